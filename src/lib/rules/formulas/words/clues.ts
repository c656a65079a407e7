// Words that read where other clues are. A muted clue is still there, so that muting only ever relaxes a puzzle.
import type { Cell } from '../../../puzzle/grid.ts';
import type { Ruleset } from '../../../puzzle/ruleset.ts';
import { STANDARD_KINDS } from '../../clues/index.ts';
import type { BoardView, PlacedClue } from '../../core/kind.ts';
import { coveredCells } from '../../core/covered-cells.ts';
import { type Chapter, signed } from '../language/word.ts';

const ascending = (cells: Iterable<Cell>): Cell[] => [...cells].sort((a, b) => a - b);

/** A clue's cells as a formula has them: in reading order, unless their own order means something. */
export const cellsOf = (clue: PlacedClue, board: BoardView): readonly Cell[] =>
  board.kindOf(clue).order === 'free' ? ascending(coveredCells(clue, board)) : clue.cells;

function compare(a: readonly Cell[], b: readonly Cell[]): number {
  const at = a.findIndex((cell, place) => cell !== b[place]);
  return at < 0 ? a.length - b.length : a[at] - (b[at] ?? -1);
}

/** Each once and in reading order, since neither a repeated clue nor the order in a file may mean anything. */
const cluesOf = (kind: string, board: BoardView): (readonly Cell[])[] =>
  board
    .cluesOf(kind)
    .map((clue) => cellsOf(clue, board))
    .sort(compare)
    .filter((cells, at, all) => !at || compare(cells, all[at - 1]));

const markedWith = (kind: string, board: BoardView): Cell[] =>
  ascending(new Set(board.cluesOf(kind).flatMap((clue) => coveredCells(clue, board))));

function textFault(kind: string, { kinds = [], tiling }: Ruleset): string | undefined {
  const own = [...kinds, ...(tiling?.markers ?? []), ...(tiling?.pairs ?? [])].map((each) => each.kind);
  if (
    own.includes(kind) ||
    STANDARD_KINDS.some(({ id, decorative, unpublished }) => id === kind && !decorative && !unpublished)
  )
    return undefined;
  return `There is no clue kind "${kind}".${own.length ? ` This ruleset’s own are: ${own.join(', ')}.` : ''}`;
}

export const CLUES: Chapter = {
  title: 'Other clues',
  words: [
    {
      ...signed('marked', 'cell[]', 'Every cell under a clue of this kind.'),
      readsClues: true,
      fixed: ({ kind, board }) => markedWith(kind.kind, board),
    },
    {
      ...signed('clues', 'cell[][]', 'The cells of each clue of this kind.'),
      readsClues: true,
      fixed: ({ kind, board }) => cluesOf(kind.kind, board),
    },
    {
      ...signed(
        'markedWith(kind)',
        'text -> cell[]',
        'Every cell under a clue of a kind, such as "thermometer".',
      ),
      readsClues: true,
      textFault,
      fixed: ({ board }, kind: string) => markedWith(kind, board),
    },
    {
      ...signed('cluesOf(kind)', 'text -> cell[][]', 'The cells of each clue of a kind.'),
      readsClues: true,
      textFault,
      fixed: ({ board }, kind: string) => cluesOf(kind, board),
    },
    {
      ...signed('has(cell, kind)', 'cell; text -> truth', 'The cell is under a clue of a kind.'),
      readsClues: true,
      textFault,
      fixed: ({ board }, cell: Cell, kind: string) => markedWith(kind, board).includes(cell),
    },
  ],
};
