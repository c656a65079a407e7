import type { CellName, Puzzle } from './puzzle.ts';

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
