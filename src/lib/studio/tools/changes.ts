import { inSentence } from '$lib/english/words.ts';
import type { Clue } from '$lib/puzzle/puzzle.ts';
import type { Work } from '$lib/puzzle/work.ts';
import type { Board } from '$lib/rules/board.ts';
import { addClues, removeClues } from '$lib/rules/clue-edits.ts';
import type { PlacedClue } from '$lib/rules/core/kind.ts';
import { entryText } from '../grid/describe.ts';
import { sameCells } from './move.ts';
import { areRivals } from './rivals.ts';

/** The part of a draft that the tools need. */
export interface Editable {
  readonly work: Work;
  readonly board: Board;
  edit(label: string, change: Partial<Work>, options?: { readonly mergeKey?: string }): void;
}

export interface Change {
  readonly remove: readonly PlacedClue[];
  readonly add: readonly PlacedClue[];
}

/** Where a clue stands, such as "r1c1" or "r1c1–r1c2". Empty for a rule of the whole grid. */
export function placeOf({ from, cells }: PlacedClue, { grid }: Board): string {
  return (
    from ??
    cells
      .slice(0, cells.length === 2 ? 2 : 1)
      .map((cell) => grid.nameOf(cell))
      .join('–')
  );
}

/** Such as "Add killer cage 17 r1c1". `name` stands in for the kind's own. */
export function labelOf({ remove, add }: Change, board: Board, name?: string): string {
  const clues = add.length ? add : remove;
  const [first] = clues;
  const alike = clues.every(({ kind }) => kind === first.kind);
  const changes = remove.some(({ kind }) => kind === first.kind);
  const verb = !add.length ? 'Remove' : !changes ? 'Add' : entryText(first) ? 'Set' : 'Change';
  const what = name ?? (alike ? inSentence(board.kindOf(first).name) : 'clue');
  const which = clues.length > 1 ? [`× ${clues.length}`] : [entryText(first), placeOf(first, board)];
  return [verb, what, ...which].filter(Boolean).join(' ');
}

export function changedClues({ remove, add }: Change, board: Board): Partial<Work> {
  const rivals = board.clues.filter((old) => add.some((clue) => areRivals(old, clue, board)));
  const named = (clues: readonly PlacedClue[]): Clue[] => clues.map((clue) => board.name(clue));
  return { puzzle: addClues(removeClues(board.puzzle, named([...remove, ...rivals])), named(add)) };
}

export function assumptionsOf({ work, board }: Editable): PlacedClue[] {
  return work.assumptions.map((clue) => board.place(clue));
}

/** An edge is a border or a join, never both, so an assumption replaces any other of its layer about the same cells. */
export function changedAssumptions({ remove, add }: Change, draft: Editable): Partial<Work> {
  const touched = [...remove, ...add];
  const groupOf = (clue: PlacedClue): string => draft.board.kindOf(clue).group;
  const kept = assumptionsOf(draft).filter(
    (old) => !touched.some((clue) => sameCells(old.cells, clue.cells) && groupOf(old) === groupOf(clue)),
  );
  return { assumptions: [...kept, ...add].map((clue) => draft.board.name(clue)) };
}
