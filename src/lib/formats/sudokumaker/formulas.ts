// The rules of SudokuMaker that no standard kind or ready-made rule states.
import { listWords } from '../../english/words.ts';
import type { FormulaKind } from '../../puzzle/formula-kind.ts';
import type { Colour } from '../../shapes/shapes.ts';

type Sets = readonly (readonly number[])[];

const inWords = (sets: Sets): string =>
  listWords(
    sets.map((set) => `{${set.join(', ')}}`),
    'and',
  );

const line = (colour: Colour): Pick<FormulaKind, 'place' | 'look'> => ({
  place: 'line',
  look: { figure: 'line', colour },
});

export const blocksMeet = (sets: Sets): FormulaKind => ({
  kind: 'block-sets',
  name: '2×2 sets',
  sentence: `Every 2×2 block holds a digit from each of ${inWords(sets)}.`,
  place: 'every-block',
  formula: `all(${JSON.stringify(sets)}, set => any(cells, c => contains(set, c)))`,
});

export const setsLine = (sets: Sets, colour: Colour): FormulaKind => ({
  kind: 'sets-line',
  name: 'Line of sets',
  sentence: `Any ${sets.length} cells in a row on a line of sets hold one digit from each of ${inWords(sets)}.`,
  ...line(colour),
  // A line may be shorter than the number of sets.
  formula: [
    `let sets = ${JSON.stringify(sets)};`,
    'all(cells, c => contains(flatten(sets), c)) &&',
    `  all(windows(cells, min([${sets.length}, count(cells)])), near => all(sets, set => count(near, c => contains(set, c)) <= 1))`,
  ].join('\n'),
});

export const sequenceLine = (colour: Colour): FormulaKind => ({
  kind: 'sequence-line',
  name: 'Sequence line',
  sentence: 'The digits along a sequence line go up or down in equal steps, which may be 0.',
  ...line(colour),
  formula: 'allEqual(map(pairs(cells), (a, b) => b - a))',
});

export const regionTotalLine = (colour: Colour): FormulaKind => ({
  kind: 'region-total-line',
  name: 'Region total line',
  sentence: 'A region total line has the same sum in every region that it visits, all visits taken together.',
  ...line(colour),
  formula: [
    'let parts = map(boxes, box => filter(box, c => includes(cells, c)));',
    'allEqual(map(filter(parts, part => count(part) > 0), sum))',
  ].join('\n'),
});

export const LOOK_AND_SAY: FormulaKind = {
  kind: 'look-and-say',
  name: 'Look-and-say cage',
  sentence:
    'Each number in a look-and-say cage is a count and then a digit: 23 says that it holds exactly two 3s.',
  place: 'area',
  printed: 'numbers',
  formula: 'all(values, said => 10 * count(cells, c => c == said % 10) + said % 10 == said)',
};

export const PAIR_SUM: FormulaKind = {
  kind: 'printed-sum',
  name: 'Sum of a pair',
  sentence: 'A number between two cells is their sum.',
  place: 'edge',
  printed: 'number',
  look: { figure: 'label' },
  formula: 'sum(cells) == value',
};

const PAIRS = {
  difference: { words: 'differ by', test: (value: number) => `max(cells) - min(cells) != ${value}` },
  ratio: { words: 'have a ratio of', test: (value: number) => `max(cells) != ${value} * min(cells)` },
  sum: { words: 'sum to', test: (value: number) => `sum(cells) != ${value}` },
};

/** `marks` are the kinds of clue that excuse a pair. */
export function barredPairs(
  of: keyof typeof PAIRS,
  values: readonly number[],
  marks: readonly string[],
): FormulaKind {
  const excuses = marks.map((kind) => `any(cluesOf("${kind}"), mark => all(cells, c => includes(mark, c)))`);
  return {
    kind: `barred-${of}`,
    name: `No ${of} of ${values.slice(0, 9).join(' or ')}`,
    sentence: `Cells that share a side never ${PAIRS[of].words} ${values.join(' or ')}${marks.length ? ', unless a clue between them says so' : ''}.`,
    place: 'every-edge',
    formula: [...excuses, values.map(PAIRS[of].test).join(' && ')].join(' ||\n  '),
  };
}
