import { inSentence, plural } from '$lib/english/words.ts';
import { isLocked } from '$lib/guidance/design.ts';
import { type Design, redesigned, type Symmetry } from '$lib/puzzle/design.ts';
import type { Cell } from '$lib/puzzle/grid.ts';
import type { Clue } from '$lib/puzzle/puzzle.ts';
import type { Board } from '$lib/rules/board.ts';
import type { PlacedClue } from '$lib/rules/core/kind.ts';
import { distinctClues, isAmong } from '$lib/rules/identity.ts';
import type { Point } from '$lib/shapes/shapes.ts';
import { clueWords } from '$lib/wording/clue.ts';
import { cellsAround, distance, nearestSpot } from '../grid/spots.ts';
import { ASSUMING } from './assumptions.ts';
import { assumptionsOf, type Editable } from './changes.ts';
import { sameCells } from './move.ts';
import { cluesAt } from './picking.ts';

export interface DesignEdit {
  readonly label: string;
  readonly design: Design | undefined;
}

export const SYMMETRY_NAMES: Readonly<Record<Symmetry, string>> = {
  'half-turn': 'Half turn',
  'quarter-turn': 'Quarter turn',
  'left-right': 'Left–right mirror',
  'top-bottom': 'Top–bottom mirror',
  'both-mirrors': 'Both mirrors',
  'falling-diagonal': 'Falling diagonal',
  'rising-diagonal': 'Rising diagonal',
  'both-diagonals': 'Both diagonals',
};

/** How near a click must be to the middle of an edge to mean the border or join on it. */
const EDGE_REACH = 0.3;

/** Such as "Star r1c1", "Piece r1c1…r2c3" or "3 clues". */
export function lockedWords(
  clues: readonly Clue[],
  { work, board }: Pick<Editable, 'work' | 'board'>,
): string {
  if (clues.length > 1) return plural(clues.length, 'clue');
  const [clue] = clues;
  const tool = isAmong(work.assumptions, board)(clue)
    ? ASSUMING.find(({ kind }) => kind.id === clue.kind)
    : undefined;
  return clueWords(clue, board, { name: tool?.name });
}

export const lockedSentence = (clues: readonly Clue[], draft: Pick<Editable, 'work' | 'board'>): string =>
  `${lockedWords(clues, draft)} ${clues.length > 1 ? 'are' : 'is'} locked.`;

/** A blank is left out: finishing makes it part of the rules, and remembers it. */
export function isLockable(clue: PlacedClue, board: Board): boolean {
  const { decorative, unpublished } = board.kindOf(clue);
  return !decorative && !unpublished && !clue.muted;
}

/** What a click with the lock means: a border or join right under it, else the nearest clue, else a piece. */
export function lockableAt(point: Point, draft: Editable): PlacedClue | undefined {
  const { board } = draft;
  const assumed = assumptionsOf(draft);
  const isOnEdge = (clue: PlacedClue): boolean => board.kindOf(clue).gesture.place === 'edge';
  const middle = nearestSpot('edges', board.size, point);
  const edge = distance(middle, point) < EDGE_REACH ? cellsAround(board.grid, middle) : [];
  const [cell] = cellsAround(board.grid, nearestSpot('cells', board.size, point));
  return [
    ...assumed.filter((clue) => isOnEdge(clue) && sameCells(clue.cells, edge)),
    ...cluesAt(point, board),
    ...assumed.filter((clue) => !isOnEdge(clue) && clue.cells.includes(cell)),
  ].find((clue) => isLockable(clue, board));
}

/** Locks some clues or, if all of them are locked, unlocks them. */
export function toggledLocks(placed: readonly PlacedClue[], draft: Editable): DesignEdit {
  const { board } = draft;
  const { design } = draft.work;
  const clues = distinctClues(placed, board).map((clue) => board.name(clue));
  const unlocks = clues.every((clue) => isLocked(clue, design, board));
  const isNamed = isAmong(clues, board);
  const others = design?.locked.filter((clue) => !isNamed(clue)) ?? [];
  return {
    label: `${unlocks ? 'Unlock' : 'Lock'} ${inSentence(lockedWords(clues, draft))}`,
    design: redesigned(design, { locked: unlocks ? others : [...others, ...clues] }),
  };
}

export function withBarred(
  label: string,
  isBarred: (cell: Cell, was: boolean) => boolean,
  { work: { design }, board: { grid } }: Editable,
): DesignEdit {
  const before = new Set(design?.barred);
  const cells = grid.cells.filter((cell) => isBarred(cell, before.has(grid.nameOf(cell))));
  return { label, design: redesigned(design, { barred: cells.map((cell) => grid.nameOf(cell)) }) };
}

/** A stroke bars its cells, unless it starts on a barred one: then it allows them. */
export function paintedBarred(cells: readonly Cell[], draft: Editable): DesignEdit {
  const bars = !draft.work.design?.barred.includes(draft.board.grid.nameOf(cells[0]));
  const label = `${bars ? 'Bar clues from' : 'Allow clues in'} ${plural(new Set(cells).size, 'cell')}`;
  return withBarred(label, (cell, was) => (cells.includes(cell) ? bars : was), draft);
}

export function withSymmetry(symmetry: Symmetry | undefined, { work }: Editable): DesignEdit {
  return {
    label: symmetry ? `Set the symmetry: ${inSentence(SYMMETRY_NAMES[symmetry])}` : 'Turn symmetry off',
    design: redesigned(work.design, { symmetry }),
  };
}
