import { relate, type Relation } from '../../../model/pairs.ts';
import type { Cell, Edge } from '../../../puzzle/grid.ts';
import type { BoardView, ClueKind } from '../../core/kind.ts';
import { allOf, anyOf, LOCAL, NEGATION, NEIGHBOURS, without } from '../../core/words.ts';
import { type GridRule, gridRule } from '../grid/family.ts';
import { markedEdges } from './family.ts';

interface AllGiven extends Omit<GridRule, 'constrain' | 'check'> {
  /** The kinds whose marks exempt an edge. */
  readonly marks: readonly string[];
  /** The values that no blank edge may have. */
  values(board: BoardView): readonly number[];
  /** Passes two digits that do not have a value. */
  readonly lacks: Relation;
  valueOf(low: number, high: number): number;
}

const DOTS = ['white-dot', 'black-dot'];
const XV = ['x-pair', 'v-pair'];

/** An edge with a muted mark, or a muted "no dot", is undecided. */
function blankEdges(board: BoardView, marks: readonly string[]): Edge[] {
  const exempt = markedEdges(
    board,
    ({ kind, muted }) => marks.includes(kind) || (kind === 'no-dot' && !!muted),
  );
  return board.grid.edges.filter((_, edge) => !exempt.has(edge));
}

/** Muted dots count too: leaving one out could bring back the usual value, and muting must only relax. */
function valuesInUse(board: BoardView, kind: string, usual: number): number[] {
  const values = board.cluesOf(kind).map(({ value = usual }) => value);
  return values.length ? [...new Set(values)].sort((a, b) => a - b) : [usual];
}

const marksBySwitch = new Map<string, readonly string[]>();

function allGiven({ marks, values, lacks, valueOf, ...rule }: AllGiven): ClueKind {
  marksBySwitch.set(rule.id, marks);
  return gridRule({
    group: 'edges',
    ...rule,
    constrain(model, board) {
      const edges = blankEdges(board, marks);
      for (const value of values(board)) for (const [a, b] of edges) relate(model, a, b, lacks, value);
    },
    check(digits, board) {
      const barred = values(board);
      const isExcused = (a: Cell, b: Cell): boolean =>
        board.clues.some(
          ({ kind, cells, muted }) =>
            cells.includes(a) && cells.includes(b) && (kind === 'no-dot' ? muted : marks.includes(kind)),
        );
      return board.grid.edges.every(
        ([a, b]) =>
          !barred.includes(valueOf(Math.min(digits[a], digits[b]), Math.max(digits[a], digits[b]))) ||
          isExcused(a, b),
      );
    },
  });
}

/** The edges whose blankness says something under the switches that are on. */
export function tellingBlanks(board: BoardView): Edge[] {
  const on = board.clues.filter(({ kind, muted }) => !muted && marksBySwitch.has(kind));
  return [...new Set(on.flatMap(({ kind }) => blankEdges(board, marksBySwitch.get(kind) ?? [])))];
}

const NO_DIFFERENCE = {
  marks: DOTS,
  lacks: (a, b, gap) => Math.abs(a - b) !== gap,
  valueOf: (low, high) => high - low,
} satisfies Partial<AllGiven>;

const differences = (board: BoardView): number[] => valuesInUse(board, 'white-dot', 1);
const ratios = (board: BoardView): number[] => valuesInUse(board, 'black-dot', 2);

/** Words that say that every mark of a sort is shown. */
const allShown = (marks: string): RegExp =>
  new RegExp(
    `\\ball (of )?(the )?(possible )?(such )?${marks} (are|have been) (given|shown|marked|placed)`,
    'i',
  );

export const nonConsecutive = allGiven({
  ...NO_DIFFERENCE,
  id: 'non-consecutive',
  name: 'Non-consecutive',
  group: 'grid',
  values: () => [1],
  sentence: (board) =>
    `Cells that share a side never hold consecutive digits${board.cluesOf(...DOTS).length ? ', unless a dot joins them' : ''}.`,
  fpuzzles: { flag: 'nonconsecutive' },
  words: anyOf(
    allOf(/non-? ?consecutive/, without(LOCAL)),
    allOf(NEIGHBOURS, NEGATION, /consecutive/, without(LOCAL), without(/diagonal|knight|king|three|\d/)),
    allOf(
      NEIGHBOURS,
      NEGATION,
      /differ(ence of| by) (exactly )?(1|one)\W*$/,
      without(LOCAL),
      without(/diagonal|knight|king/),
    ),
  ),
});

export const allWhiteDots = allGiven({
  ...NO_DIFFERENCE,
  id: 'all-white-dots',
  name: 'All white dots given',
  heading: () => 'White dot',
  values: differences,
  sentence: (board) =>
    `All white dots are given: neighbours with no dot never differ by ${differences(board).join(' or ')}.`,
  fpuzzles: { flag: 'nonconsecutive', fits: (board) => `${differences(board)}` === '1' },
  words: allShown('(white |black and white |white and black )?(kropki )?(dots|circles)'),
});

export const allBlackDots = allGiven({
  id: 'all-black-dots',
  name: 'All black dots given',
  heading: () => 'Black dot',
  marks: DOTS,
  values: ratios,
  lacks: (a, b, ratio) => a !== ratio * b && b !== ratio * a,
  valueOf: (low, high) => high / low,
  sentence: (board) =>
    `All black dots are given: neighbours with no dot are never in the ratio 1:${ratios(board).join(' or 1:')}.`,
  fpuzzles: { negative: 'ratio' },
  words: allShown('(black |black and white |white and black )?(kropki )?(dots|circles)'),
});

export const allXv = allGiven({
  id: 'all-xv',
  name: 'All X and V given',
  heading: () => 'X and V',
  marks: XV,
  values: () => [5, 10],
  lacks: (a, b, sum) => a + b !== sum,
  valueOf: (low, high) => low + high,
  sentence: () => 'All Xs and Vs are given: neighbours with neither never sum to 5 or 10.',
  fpuzzles: { negative: 'xv' },
  words: allShown("[XV]['’]?s?( and | ?[/&] ?)?[XV]['’]?s?( clues| pairs| marks)?"),
});
