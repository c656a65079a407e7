// Words that make one list of another, or pick from it.
import { TooCostly } from '../../../model/terms/budget.ts';
import type { Term } from '../../../model/terms/term.ts';
import type { Terms } from '../../../model/terms/terms.ts';
import {
  blankOf,
  firstOf,
  joined,
  type Lambda,
  type List,
  listOf,
  type Member,
  narrowed,
  type Plain,
} from '../language/symbolic.ts';
import { type Chapter, defined, signed } from '../language/word.ts';

type Test = (...args: Plain[]) => boolean;

const LONGEST_RANGE = 1000;

function rangeOf(from: number, to: number): number[] {
  if (to - from >= LONGEST_RANGE) throw new TooCostly(`has a range of more than ${LONGEST_RANGE} numbers`);
  return Array.from({ length: to - from + 1 }, (_, at) => from + at);
}

/** For each member, how many are in the list before it. */
function countsBefore(list: List, terms: Terms): Term[] {
  const counts = [terms.no];
  for (const { when } of list) counts.push(terms.sum([counts[counts.length - 1], when]));
  return counts;
}

/** The members up to the first that is in the list and stops it. */
export function stopped(list: List, terms: Terms, stops: (member: Member, at: number) => Term): List {
  const kept: Member[] = [];
  let going = terms.yes;
  for (const [at, member] of list.entries()) {
    going = terms.and([going, terms.not(terms.and([member.when, stops(member, at)]))]);
    if (going === terms.no) break;
    kept.push({
      value: member.value,
      when: terms.and([member.when, going]),
      reached: terms.and([member.reached, going]),
    });
  }
  return kept;
}

/** Each earlier member that may be the one just before this, with the condition that it is. */
function predecessors(list: List, at: number, terms: Terms): Pick<Member, 'value' | 'when'>[] {
  const found: Pick<Member, 'value' | 'when'>[] = [];
  for (let earlier = at - 1, gap = terms.yes; earlier >= 0 && gap !== terms.no; earlier--) {
    const { value, when, reached } = list[earlier];
    // One that is in the list whenever a later one is leaves no doubt.
    found.push({ value, when: when === reached ? gap : terms.and([gap, when]) });
    gap = when === reached ? terms.no : terms.and([gap, terms.not(when)]);
  }
  return found;
}

/** A list from one of its members on, given that this member is in it. */
const fromMember = (list: List, at: number, { yes }: Terms): List => [
  { value: list[at].value, when: yes, reached: yes },
  ...list.slice(at + 1),
];

export const LISTS: Chapter = {
  title: 'Making lists',
  words: [
    {
      ...signed('map(list, change)', 'T[]; T => U -> U[]', 'What a function makes of each member.'),
      run: (_, list: Plain[], change: (member: Plain) => Plain) => list.map((member) => change(member)),
      expand: (_, list: List, change: Lambda) =>
        list.map((member) => ({ ...member, value: change(member.value) })),
    },
    {
      ...signed('filter(list, test)', 'T[]; T => truth -> T[]', 'The members that pass a test.'),
      run: (_, list: Plain[], test: Test) => list.filter((member) => test(member)),
      expand: ({ terms }, list: List, test: Lambda<Term>) =>
        narrowed(list, terms, ({ value }) => test(value)),
    },
    {
      ...signed(
        'until(list, test)',
        'T[]; T => truth -> T[]',
        'The members before the first that passes a test.',
      ),
      run(_, list: Plain[], test: Test) {
        const end = list.findIndex((member) => test(member));
        return end < 0 ? list : list.slice(0, end);
      },
      expand: ({ terms }, list: List, test: Lambda<Term>) => stopped(list, terms, ({ value }) => test(value)),
    },
    {
      ...signed(
        'first(list)',
        'T[] -> T',
        'The first member. Of an empty list it is 0, false, an empty list or no cell.',
      ),
      run: ({ type }, list: Plain[]) => list[0] ?? blankOf(type),
      expand({ terms, type }, list: List) {
        const sure = list.findIndex(({ when, reached }) => when === reached);
        return firstOf(sure < 0 ? list : list.slice(0, sure + 1), type, terms);
      },
    },
    defined('last(list)', 'T[] -> T', 'The last member.', 'first(reverse(list))'),
    {
      ...signed('at(list, n)', 'T[]; number -> T', 'The nth member, counting from 1.'),
      run: ({ type }, list: Plain[], n: number) => list[n - 1] ?? blankOf(type),
      expand({ terms, type }, list: List, n: Term) {
        const counts = countsBefore(list, terms);
        const before = terms.minus(n, terms.yes);
        return firstOf(
          narrowed(list, terms, (_, at) => terms.same(counts[at], before)),
          type,
          terms,
        );
      },
    },
    {
      ...signed('take(list, n)', 'T[]; number -> T[]', 'The first n members.'),
      run: (_, list: Plain[], n: number) => list.slice(0, Math.max(n, 0)),
      expand({ terms }, list: List, n: Term) {
        const counts = countsBefore(list, terms);
        return stopped(list, terms, (_, at) => terms.not(terms.less(counts[at], n)));
      },
    },
    {
      ...signed('drop(list, n)', 'T[]; number -> T[]', 'All but the first n members.'),
      run: (_, list: Plain[], n: number) => list.slice(Math.max(n, 0)),
      expand({ terms }, list: List, n: Term) {
        const counts = countsBefore(list, terms);
        return narrowed(list, terms, (_, at) => terms.not(terms.less(counts[at], n)));
      },
    },
    {
      ...signed('reverse(list)', 'T[] -> T[]', 'The members from last to first.'),
      run: (_, list: Plain[]) => list.toReversed(),
      expand: ({ terms }, list: List) => list.map((member) => ({ ...member, reached: terms.yes })).reverse(),
    },
    defined('inner(list)', 'T[] -> T[]', 'All but the two ends.', 'reverse(drop(reverse(drop(list, 1)), 1))'),
    {
      ...signed('flatten(lists)', 'T[][] -> T[]', 'The members of several lists, as one list.'),
      run: (_, lists: Plain[][]) => lists.flat(),
      expand: ({ terms }, lists: List<List>) =>
        joined(
          lists.map(({ value, when }) => narrowed(value, terms, () => when)),
          terms,
        ),
    },
    {
      ...signed(
        'range(from, to)',
        'number; number -> number[]',
        'The whole numbers from one to another, both included.',
      ),
      run: (_, from: number, to: number) => rangeOf(from, to),
      expand: ({ terms }, from: Term, to: Term) =>
        narrowed(
          listOf(
            rangeOf(from.least, to.most).map((n) => terms.constant(n)),
            terms,
          ),
          terms,
          ({ value }) => terms.not(terms.or([terms.less(value, from), terms.less(to, value)])),
        ),
    },
    {
      ...signed(
        'pairs(list)',
        'T[] -> T[][]',
        'Each member with the next. A function may name both: (a, b) => ….',
      ),
      run: (_, list: Plain[]) => list.slice(1).map((member, at) => [list[at], member]),
      expand: ({ terms }, list: List) =>
        list.flatMap((member, at) =>
          predecessors(list, at, terms).map(({ value, when }) => ({
            value: listOf([value, member.value], terms),
            when: terms.and([when, member.when]),
            reached: member.reached,
          })),
        ),
    },
    defined(
      'allPairs(list)',
      'T[] -> T[][]',
      'Each member with every later one.',
      'flatten(map(suffixes(list), s => map(drop(s, 1), b => [first(s), b])))',
    ),
    defined(
      'windows(list, n)',
      'T[]; number -> T[][]',
      'Every n members in a row.',
      'map(filter(suffixes(list), s => count(s) >= n), s => take(s, n))',
    ),
    {
      ...signed('suffixes(list)', 'T[] -> T[][]', 'For each member, the list from that one on.'),
      run: (_, list: Plain[]) => list.map((_member, at) => list.slice(at)),
      expand({ terms }, list: List) {
        terms.budget.spend(list.length ** 2 / 8);
        return list.map((member, at) => ({ ...member, value: fromMember(list, at, terms) }));
      },
    },
    defined(
      'prefixes(list)',
      'T[] -> T[][]',
      'For each member, the list as far as that one.',
      'reverse(map(suffixes(reverse(list)), reverse))',
    ),
    {
      ...signed(
        'runs(list, together)',
        'T[]; T, T => truth -> T[][]',
        'The list cut wherever two members in a row fail a test. runs(cells, sameTile) cuts at borders.',
      ),
      run(_, list: Plain[], together: Test) {
        const runs: Plain[][] = [];
        list.forEach((member, at) =>
          at && together(list[at - 1], member) ? runs[runs.length - 1].push(member) : runs.push([member]),
        );
        return runs;
      },
      expand({ terms }, list: List, together: Lambda<Term>) {
        const starts = list.map((member, at) =>
          terms.not(
            terms.or(
              predecessors(list, at, terms).map(({ value, when }) =>
                terms.and([when, together(value, member.value)]),
              ),
            ),
          ),
        );
        const runs = list.map((member, start) => ({
          ...member,
          value: stopped(fromMember(list, start, terms), terms, (_, at) =>
            at ? starts[start + at] : terms.no,
          ),
        }));
        return narrowed(runs, terms, (_, at) => starts[at]);
      },
    },
    defined(
      'stretches(list, test)',
      'T[]; T => truth -> T[][]',
      'The unbroken runs of members that pass a test.',
      'filter(runs(list, (a, b) => test(a) && test(b)), run => test(first(run)))',
    ),
    defined(
      'between(cells, a, b)',
      'cell[]; number; number -> cell[]',
      'The cells between the first two that hold a or b, as in a sandwich.',
      'map(filter(prefixes(cells), p => last(p) != a && last(p) != b && count(p, c => c == a || c == b) == 1), last)',
    ),
  ],
};
