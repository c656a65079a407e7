// Words that make one number or truth of a list.
import { cellOf, type Term } from '../../../model/terms/term.ts';
import type { Terms } from '../../../model/terms/terms.ts';
import { valuesOf } from '../../../model/logic/values.ts';
import type { Lambda, List, Plain } from '../language/symbolic.ts';
import { type Chapter, defined, signed, type Word } from '../language/word.ts';

/** Of up to this many numbers, every two are compared. More are counted value by value. */
const FEW = 4;

const isCertain = (list: List<Term>, { yes }: Terms): boolean => list.every(({ when }) => when === yes);

/** Nested where the list may end early, so that a large total says how far the list must go. */
function total(list: List<Term>, terms: Terms): Term {
  let addends: Term[] = [];
  for (let at = list.length - 1; at >= 0; at--) {
    const { value, when, reached } = list[at];
    addends.push(when === reached ? value : terms.choose(when, value, terms.no));
    if (reached !== (list[at - 1]?.reached ?? terms.yes))
      addends = [terms.choose(reached, terms.sum(addends), terms.no)];
  }
  return terms.sum(addends);
}

/** With a number for each absent member that cannot be the extreme of those present. */
function extreme(operation: 'min' | 'max', list: List<Term>, terms: Terms): Term {
  const ends = list.map(({ value }) => (operation === 'min' ? value.most : value.least));
  const idle = terms.constant(ends.reduce((a, b) => (operation === 'min' ? Math.max(a, b) : Math.min(a, b))));
  return terms.extreme(
    operation,
    list.map(({ value, when }) => terms.choose(when, value, idle)),
  );
}

/** For each value that may occur, the truths that each member is in the list and has it. */
function occurrences(list: List<Term>, terms: Terms): Term[][] {
  const byValue = new Map<number, Term[]>();
  for (const { value, when } of list) {
    for (const each of valuesOf(value)) {
      const occurs = terms.and([when, terms.equals(value, each)]);
      if (!byValue.get(each)?.push(occurs)) byValue.set(each, [occurs]);
    }
  }
  return [...byValue.values()];
}

const extremeWord = (name: 'min' | 'max', help: string): Word => ({
  ...signed(`${name}(list)`, 'number[] -> number', help),
  run: (_, list: number[]) => list.reduce((a, b) => Math[name](a, b), list[0] ?? 0),
  expand: ({ terms }, list: List<Term>) =>
    list.length
      ? terms.choose(terms.or(list.map(({ when }) => when)), extreme(name, list, terms), terms.no)
      : terms.no,
});

const mapped = (name: string, help: string): Word =>
  defined(`${name}(list, measure)`, 'T[]; T => number -> number', help, `${name}(map(list, measure))`);

export const TOTALS: Chapter = {
  title: 'Asking of lists',
  words: [
    {
      ...signed('all(list, test)', 'T[]; T => truth -> truth', 'Every member passes a test.'),
      run: (_, list: Plain[], test: (member: Plain) => boolean) => list.every((member) => test(member)),
      expand: ({ terms }, list: List, test: Lambda<Term>) =>
        terms.and(list.map(({ value, when }) => terms.or([terms.not(when), test(value)]))),
    },
    defined(
      'any(list, test)',
      'T[]; T => truth -> truth',
      'Some member passes a test.',
      '!all(list, x => !test(x))',
    ),
    defined(
      'contains(list, n)',
      'number[]; number -> truth',
      'The number is in the list.',
      'any(list, x => x == n)',
    ),
    defined('count(list)', 'T[] -> number', 'How many members it has.', 'sum(list, x => 1)'),
    defined(
      'count(list, test)',
      'T[]; T => truth -> number',
      'How many members pass a test.',
      'count(filter(list, test))',
    ),
    {
      ...signed('sum(list)', 'number[] -> number', 'The members added up.'),
      run: (_, list: number[]) => list.reduce((a, b) => a + b, 0),
      expand: ({ terms }, list: List<Term>) => total(list, terms),
    },
    mapped('sum', 'The sum of a measure of each member.'),
    {
      ...signed('product(list)', 'number[] -> number', 'The members multiplied.'),
      run: (_, list: number[]) => list.reduce((a, b) => a * b, 1),
      expand: ({ terms }, list: List<Term>) =>
        terms.product(list.map(({ value, when }) => terms.choose(when, value, terms.yes))),
    },
    extremeWord('min', 'The smallest member, or 0 if there is none.'),
    mapped('min', 'The smallest measure of any member.'),
    extremeWord('max', 'The largest member, or 0 if there is none.'),
    mapped('max', 'The largest measure of any member.'),
    {
      ...signed('distinct(list)', 'number[] -> truth', 'No number repeats.'),
      run: (_, list: number[]) => new Set(list).size === list.length,
      expand({ terms }, list: List<Term>) {
        const areDigits = isCertain(list, terms) && list.every(({ value }) => cellOf(value) !== undefined);
        if (!areDigits && list.length > FEW)
          return terms.and(
            occurrences(list, terms).map((truths) => terms.not(terms.atLeast(terms.sum(truths), 2))),
          );
        return terms.and(
          list.flatMap((a, at) =>
            list
              .slice(at + 1)
              .map((b) => terms.not(terms.and([a.when, b.when, terms.same(a.value, b.value)]))),
          ),
        );
      },
    },
    {
      ...signed('countDistinct(list)', 'number[] -> number', 'How many different numbers it has.'),
      run: (_, list: number[]) => new Set(list).size,
      expand: ({ terms }, list: List<Term>) =>
        terms.sum(occurrences(list, terms).map((truths) => terms.or(truths))),
    },
    {
      ...signed('allEqual(list)', 'number[] -> truth', 'All the numbers are the same.'),
      run: (_, list: number[]) => list.every((member) => member === list[0]),
      expand({ terms }, list: List<Term>) {
        if (isCertain(list, terms))
          return terms.and(list.map(({ value }) => terms.same(value, list[0].value)));
        return terms.not(terms.less(extreme('min', list, terms), extreme('max', list, terms)));
      },
    },
    defined(
      'matches(list, numbers)',
      'number[]; number[] -> truth',
      'The list is these numbers, in order. A negative one, as for a printed ?, stands for any.',
      'count(list) == count(numbers) && all(range(1, count(numbers)), n => at(numbers, n) < 0 || at(list, n) == at(numbers, n))',
    ),
    defined(
      'increasing(list)',
      'number[] -> truth',
      'Each number is greater than the one before.',
      'all(pairs(list), (a, b) => a < b)',
    ),
    defined(
      'consecutive(list)',
      'number[] -> truth',
      'The numbers form a run with no gap or repeat, in any order.',
      'distinct(list) && max(list) - min(list) < max(count(list), 1)',
    ),
    {
      ...signed(
        'fold(list, start, next)',
        'T[]; number; number, T => number -> number',
        'Carries a number along the list: next gives the new one from the old one and a member.',
      ),
      run: (_, list: Plain[], start: number, next: (carried: number, member: Plain) => number) =>
        list.reduce((carried: number, member) => next(carried, member), start),
      expand: ({ terms }, list: List, start: Term, next: Lambda<Term>) =>
        list.reduce((carried, { value, when }) => terms.choose(when, next(carried, value), carried), start),
    },
  ],
};
