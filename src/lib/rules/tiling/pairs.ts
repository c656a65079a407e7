import { capitalised, pluralOf } from '../../english/words.ts';
import type { TileDemands } from '../../model/tile-demands.ts';
import type { Edge } from '../../puzzle/grid.ts';
import type { Solution } from '../../puzzle/puzzle.ts';
import type { PairClue, Tiling } from '../../puzzle/ruleset.ts';
import type { BoardView, ClueKind } from '../core/kind.ts';
import type { Violation } from '../core/violation.ts';
import { comparisonWords } from './common/comparison.ts';
import { drawPair } from './common/figures.ts';
import { isSet } from './common/is-set.ts';
import { allGivenPairs, demandPair, NO_DOT, pairHolds } from './common/pair-test.ts';

const KEYS: Partial<Record<PairClue['look'], string>> = { 'white-dot': 'w', 'black-dot': 'b' };

const nounOf = ({ look }: PairClue): string =>
  look === 'diamond' ? 'small diamond' : look.replace('-', ' ');

export function pairSentence(pair: PairClue): string {
  const cases = (['inside', 'across'] as const).flatMap((side) => {
    const asked = pair[side];
    if (asked === 'never') return [];
    const where = side === 'inside' ? 'are in the same tile' : 'are not in the same tile';
    return [asked === 'any' ? where : `${where} and their digits ${comparisonWords(asked)}`];
  });
  const noun = nounOf(pair);
  const meaning = cases.length > 1 ? `either ${cases.join(', or ')}` : cases[0];
  const sentence = `The two cells beside a ${noun} ${meaning}.`;
  return pair.allGiven ? `${sentence} ${allGivenSentence(pair)}` : sentence;
}

const SIDES = { inside: 'Inside a tile', across: 'Across a border' };

/** The sentence with what is not given. In a puzzle that has none of an "all given" clue, only what follows from that. */
function pairParagraph(pair: PairClue, isAbsent: boolean): string {
  const { inside, across } = pair;
  const noun = nounOf(pair);
  if (!pair.allGiven)
    return `${pairSentence(pair)} Not all possible ${pluralOf(noun)} are necessarily given.`;
  const tests = (['inside', 'across'] as const).flatMap((side) => {
    const asked = pair[side];
    return typeof asked === 'string' ? [] : { side, words: comparisonWords(asked) };
  });
  if (inside === 'any' || across === 'any' || !tests.length) return pairSentence(pair);
  if (isAbsent)
    return tests.map(({ side, words }) => `${SIDES[side]}, no two neighbouring digits ${words}.`).join(' ');
  if (tests.length > 1) return pairSentence(pair);
  const [{ side, words }] = tests;
  return `${pairSentence(pair)} ${SIDES[side === 'inside' ? 'across' : 'inside']} there is no ${noun}, even where the digits ${words}.`;
}

export function pairKind(pair: PairClue): ClueKind {
  const { kind: id, name, look } = pair;
  return {
    id,
    name,
    group: 'tiling',
    key: KEYS[look],
    gesture: { place: 'edge' },
    order: 'free',
    heading: (board, clues) => (!clues.length && isSet(board) ? 'Neighbours' : capitalised(nounOf(pair))),
    sentence: () => pairSentence(pair),
    paragraph: (board, clues) => pairParagraph(pair, !clues.length && isSet(board)),
    constrain: ({ cells }, { tiles }) => demandPair(pair, true, cells, tiles),
    check: ({ cells }, solution) => pairHolds(pair, cells, solution),
    draw: ({ cells }, { grid }) => drawPair(look, cells, grid),
    sample: (random, { grid }) => ({ kind: id, cells: random.pick(grid.edges) }),
    propose: (solution, { grid }) =>
      grid.edges.filter((edge) => pairHolds(pair, edge, solution)).map((cells) => ({ kind: id, cells })),
    dictated: () => Boolean(pair.allGiven),
  };
}

/**
 * The edges that lack a pair clue for good: none in a sketch, and otherwise all but those that have it and
 * those left undecided by a muted dot or a muted "no dot".
 */
function edgesWithout(pair: PairClue, tiling: Tiling, board: BoardView): Edge[] {
  if (board.stage === 'sketch') return [];
  const { grid } = board;
  const excused = new Set(
    board
      .cluesOf(NO_DOT, ...allGivenPairs(tiling).map(({ kind }) => kind))
      .filter(({ kind, muted }) => muted || kind === pair.kind)
      .map(({ cells: [a, b] }) => grid.edgeBetween(a, b)),
  );
  return grid.edges.filter((_, edge) => !excused.has(edge));
}

export const allGivenSentence = (pair: PairClue): string =>
  `All possible ${pluralOf(nounOf(pair))} are given.`;

export function constrainAllGiven(
  pair: PairClue,
  tiling: Tiling,
  board: BoardView,
  tiles: TileDemands,
): void {
  for (const edge of edgesWithout(pair, tiling, board)) demandPair(pair, false, edge, tiles);
}

export function allGivenViolations(
  pair: PairClue,
  tiling: Tiling,
  solution: Solution,
  board: BoardView,
): Violation[] {
  return edgesWithout(pair, tiling, board)
    .filter((edge) => pairHolds(pair, edge, solution))
    .map((cells) => ({ rule: 'all-given', message: `A ${nounOf(pair)} is missing.`, cells }));
}
