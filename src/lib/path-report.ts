import { finish } from './counting/steps.ts';
import { type PathStep, PATIENCE_MS } from './path/core/step.ts';
import { findPath, type SolvingPath } from './path/path.ts';
import type { Board } from './rules/board.ts';
import { withRepeatsNamed } from './walkthrough/repeats.ts';

/** The part of a step that is public. */
export type PuzzleStep = Pick<
  PathStep,
  | 'tier'
  | 'technique'
  | 'text'
  | 'because'
  | 'places'
  | 'removes'
  | 'joins'
  | 'borders'
  | 'together'
  | 'apart'
  | 'shaded'
  | 'unshaded'
  | 'excludes'
  | 'lights'
>;

/** A path as the command prints it and the library returns it. */
export interface PuzzlePath extends Pick<SolvingPath, 'start' | 'complete'> {
  readonly steps: readonly PuzzleStep[];
  /** Rises with the time that a person needs. Null for a sketch, or with no solution or several. */
  readonly score: number | null;
  /** From 1 to 5, or null with the score. */
  readonly grade: number | null;
  readonly ms: number;
}

const STEP_FIELDS: readonly (keyof PuzzleStep)[] = [
  'tier',
  'technique',
  'text',
  'because',
  'places',
  'removes',
  'joins',
  'borders',
  'together',
  'apart',
  'shaded',
  'unshaded',
  'excludes',
  'lights',
];

const publicPart = (step: PathStep): PuzzleStep =>
  Object.fromEntries(
    STEP_FIELDS.flatMap((field) => (step[field] ? [[field, step[field]]] : [])),
  ) as PuzzleStep;

/** Finds the whole path on this thread. */
export function reportPath(board: Board, timeoutMs = PATIENCE_MS): { path: SolvingPath; report: PuzzlePath } {
  const began = performance.now();
  const path = withRepeatsNamed(finish(findPath(board, { timeoutMs })), board);
  const { start, steps, complete } = path;
  const { score = null, grade = null } = (board.stage === 'final' && path.difficulty) || {};
  const ms = performance.now() - began;
  return { path, report: { start, steps: steps.map(publicPart), complete, score, grade, ms } };
}
