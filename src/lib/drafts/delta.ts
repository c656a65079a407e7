import type { Design } from '../puzzle/design.ts';
import { withField } from '../puzzle/edits.ts';
import type { Clue, Puzzle } from '../puzzle/puzzle.ts';
import type { Work } from '../puzzle/work.ts';

type Fields = Readonly<Record<string, unknown>>;

/** One stretch of a list, replaced. */
interface Splice {
  readonly at: number;
  readonly before: readonly unknown[];
  readonly after: readonly unknown[];
}

/** What one edit changed. It can be applied either way, so a history needs only one whole work. */
export interface Delta {
  /** The puzzle's fields that differ, apart from its clues. One that is absent on a side is left out there. */
  readonly fields?: { readonly before: Fields; readonly after: Fields };
  readonly clues?: Splice;
  readonly assumptions?: Splice;
  /** Whole on both sides. */
  readonly design?: { readonly before?: Design; readonly after?: Design };
}

export type Side = 'before' | 'after';

const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

function spliceBetween(before: readonly Clue[], after: readonly Clue[]): Splice | undefined {
  const shorter = Math.min(before.length, after.length);
  let at = 0;
  while (at < shorter && same(before[at], after[at])) at++;
  if (at === before.length && at === after.length) return undefined;
  let tail = 0;
  while (at + tail < shorter && same(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  return { at, before: before.slice(at, before.length - tail), after: after.slice(at, after.length - tail) };
}

function fieldsBetween(before: Puzzle, after: Puzzle): Delta['fields'] {
  const names = Object.keys({ ...before, ...after }) as (keyof Puzzle)[];
  const changed = names.filter((name) => name !== 'clues' && !same(before[name], after[name]));
  const pick = (puzzle: Puzzle): Fields =>
    Object.fromEntries(
      changed.filter((name) => puzzle[name] !== undefined).map((name) => [name, puzzle[name]]),
    );
  return changed.length ? { before: pick(before), after: pick(after) } : undefined;
}

/** Undefined if the two are alike. */
export function deltaBetween(before: Work, after: Work): Delta | undefined {
  const fields = fieldsBetween(before.puzzle, after.puzzle);
  const clues = spliceBetween(before.puzzle.clues, after.puzzle.clues);
  const assumptions = spliceBetween(before.assumptions, after.assumptions);
  const design = same(before.design, after.design)
    ? undefined
    : { before: before.design, after: after.design };
  return fields || clues || assumptions || design ? { fields, clues, assumptions, design } : undefined;
}

/** Carries a work from the other side of a delta to `side`. What does not change keeps its identity. */
export function applyDelta(work: Work, { fields, clues, assumptions, design }: Delta, side: Side): Work {
  const other: Side = side === 'after' ? 'before' : 'after';
  const spliced = (list: readonly Clue[], splice?: Splice): readonly Clue[] =>
    splice ? list.toSpliced(splice.at, splice[other].length, ...(splice[side] as Clue[])) : list;
  const kept = Object.entries(work.puzzle).filter(([name]) => !fields || !(name in fields[other]));
  const puzzle = { ...Object.fromEntries(kept), ...fields?.[side], clues: spliced(work.puzzle.clues, clues) };
  const carried: Work = {
    puzzle: fields || clues ? (puzzle as Puzzle) : work.puzzle,
    assumptions: spliced(work.assumptions, assumptions),
  };
  return withField(carried, 'design', design ? design[side] : work.design);
}

export const WORDING = ['title', 'author', 'rules', 'notes'] as const;

/** Whether the edit leaves the solutions as they were, having changed only words or the design. */
export function changesOnlyWording({ fields, clues, assumptions }: Delta): boolean {
  const names = Object.keys({ ...fields?.before, ...fields?.after });
  return !clues && !assumptions && names.every((name) => WORDING.some((field) => field === name));
}
