import { relate, type Relation } from '../../../model/pairs.ts';
import type { Edge } from '../../../puzzle/grid.ts';
import type { BoardView, ClueKind, PlacedClue } from '../../core/kind.ts';
import { between } from '../common/samples.ts';

export interface EdgeMark extends Pick<
  ClueKind,
  'id' | 'name' | 'key' | 'sentence' | 'draw' | 'fpuzzles' | 'words' | 'customary'
> {
  /** The value of a mark that shows none. */
  readonly usual: number;
  /** The least and greatest value that a mark may show, if it may. */
  range?(size: number): readonly [number, number];
  readonly relation: Relation;
  /** The same relation stated plainly, for the lower digit and the higher. */
  check(low: number, high: number, value: number): boolean;
  /** The switches under which a blank edge speaks of this mark. */
  readonly switches: readonly string[];
}

/** A mark between two cells that relates their digits. */
export function edgeMark({ usual, range, relation, check, switches, ...mark }: EdgeMark): ClueKind {
  const dictated = (board: BoardView): boolean => board.cluesOf(...switches).some((clue) => !clue.muted);
  const holds = ({ cells: [a, b], value = usual }: PlacedClue, digits: readonly number[]): boolean =>
    check(Math.min(digits[a], digits[b]), Math.max(digits[a], digits[b]), value);
  return {
    ...mark,
    paragraph: (board, clues) =>
      mark.sentence(board, clues) + (dictated(board) ? '' : ' Not every such pair is necessarily marked.'),
    group: 'edges',
    gesture: { place: 'edge', ...(range && { entry: { field: 'value', optional: true, range } }) },
    order: 'free',
    constrain: ({ cells: [a, b], value = usual }, model) => relate(model, a, b, relation, value),
    check: (clue, { digits }) => holds(clue, digits),
    sample: (random, { grid, size }) => ({
      kind: mark.id,
      cells: random.pick(grid.edges),
      ...(range && random.below(4) === 0 && { value: between(random, ...range(size)) }),
    }),
    propose({ digits }, board) {
      if (dictated(board)) return [];
      const clues = unmarkedEdges(board).map((cells) => ({ kind: mark.id, cells }));
      return clues.filter((clue) => holds(clue, digits));
    },
    dictated,
  };
}

/** The numbers of the edges on which some clues stand, muted or not. */
export function markedEdges({ clues, grid }: BoardView, counts: (clue: PlacedClue) => boolean): Set<number> {
  return new Set(clues.filter(counts).map(({ cells: [a, b] }) => grid.edgeBetween(a, b)));
}

/** The edges that have room for a mark. */
export function unmarkedEdges(board: BoardView): Edge[] {
  const taken = markedEdges(board, (clue) => board.kindOf(clue).gesture.place === 'edge');
  return board.grid.edges.filter((_, edge) => !taken.has(edge));
}
