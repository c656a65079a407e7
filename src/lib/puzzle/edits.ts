import type { CellName, Clue, Puzzle } from './puzzle.ts';

/** The same for two clues of one kind in one place, whatever their values and whether or not they are muted. */
export function placeKey<C>({ kind, cells, lines, from, drawing, foreign }: Clue<C>): string {
  // Up to two cells with nothing attached are an edge, which reads the same from either side.
  const isEdge = cells.length === 2 && !lines && !from;
  return JSON.stringify([kind, isEdge ? cells.toSorted() : cells, lines ?? [], from, drawing, foreign]);
}

/** The same for two clues that say the same, muted or not. */
export function clueKey<C>(clue: Clue<C>): string {
  return placeKey(clue) + JSON.stringify([clue.value, clue.values, clue.text]);
}

/** Each new clue takes the place of any of its kind that stands where it does. */
export function addClues(puzzle: Puzzle, clues: readonly Clue[]): Puzzle {
  const places = new Set(clues.map(placeKey));
  return { ...puzzle, clues: [...puzzle.clues.filter((clue) => !places.has(placeKey(clue))), ...clues] };
}

export function removeClues(puzzle: Puzzle, clues: readonly Clue[]): Puzzle {
  const keys = new Set(clues.map(clueKey));
  return { ...puzzle, clues: puzzle.clues.filter((clue) => !keys.has(clueKey(clue))) };
}

/** Muting a clue that is only implied, such as a blank edge's "no dot", writes it down. */
export function setMuted(puzzle: Puzzle, clues: readonly Clue[], muted: boolean): Puzzle {
  const keys = new Set(clues.map(clueKey));
  const present = new Set(puzzle.clues.map(clueKey));
  const implied = muted ? clues.filter((clue) => !present.has(clueKey(clue))) : [];
  const change = (clue: Clue): Clue => (keys.has(clueKey(clue)) ? withMuted(clue, muted) : clue);
  return { ...puzzle, clues: [...puzzle.clues, ...implied].map(change) };
}

function withMuted<C>(clue: Clue<C>, muted: boolean): Clue<C> {
  return withField(clue, 'muted', muted || undefined);
}

/** An empty list means no regions; undefined brings back the ruleset's own. */
export function setRegions(puzzle: Puzzle, regions: readonly (readonly CellName[])[] | undefined): Puzzle {
  return withField(puzzle, 'regions', regions);
}

/** Undefined removes the text. The rules are then generated again. */
export function setText(
  puzzle: Puzzle,
  field: 'title' | 'author' | 'rules' | 'notes',
  text: string | undefined,
): Puzzle {
  return withField(puzzle, field, text);
}

/** Undefined leaves the field out, so that the object equals what its file reads back as. */
export function withField<T extends object, K extends keyof T>(object: T, field: K, value: T[K]): T {
  const copy = { ...object, [field]: value };
  if (value === undefined) delete copy[field];
  return copy;
}
