import { unpack } from '$lib/analysis/packed.ts';
import { Crew } from '$lib/analysis/threads/crew.ts';
import { WorkerLost } from '$lib/analysis/threads/thread.ts';
import { verified } from '$lib/analysis/verified.ts';
import { InputError } from '$lib/puzzle/input-error.ts';
import type { Puzzle, Solution } from '$lib/puzzle/puzzle.ts';
import { Board } from '$lib/rules/board.ts';
import { finishSketch } from '$lib/rules/tiling/stages.ts';
import { workers } from '../solver/workers.ts';

/** A run of clicks or keystrokes starts one search, not one each. */
const DELAY_MS = 120;
const SLOW_MS = 3000;
/** After so long the search rests until the setter asks for more. */
export const PATIENCE_SECONDS = 30;

export type Finding =
  | { readonly is: 'looking' | 'slow' | 'resting' | 'none' | 'too-large' }
  | { readonly is: 'example'; readonly board: Board; readonly solution: Solution }
  | { readonly is: 'refused' | 'failed'; readonly message: string };

/** The search for one grid that satisfies a ruleset. A changed ruleset gets a new trial, so no answer is stale. */
export class Trial {
  finding: Finding = $state.raw({ is: 'looking' });
  private readonly puzzle: Puzzle;
  private readonly seed: number;
  private readonly crew = new Crew(workers);
  private timers: ReturnType<typeof setTimeout>[] = [];

  /** The puzzle has no clues. */
  constructor(puzzle: Puzzle, seed: number) {
    this.puzzle = puzzle;
    this.seed = seed;
  }

  /** Returns the way to end it. */
  start(): () => void {
    this.timers = [
      setTimeout(() => this.search().catch((error: unknown) => this.end(failureOf(error))), DELAY_MS),
      setTimeout(() => (this.finding = { is: 'slow' }), SLOW_MS),
      setTimeout(() => this.rest(), 1000 * PATIENCE_SECONDS),
    ];
    return () => this.end();
  }

  rest(): void {
    this.timers.forEach(clearTimeout);
    this.crew.pause();
    this.finding = { is: 'resting' };
  }

  goOn(): void {
    this.crew.resume();
    this.finding = { is: 'slow' };
  }

  private async search(): Promise<void> {
    const { puzzle, seed } = this;
    const [packed] = await this.crew.ask('sample', { puzzle, seed, draws: 1 });
    if (packed === undefined) return this.end({ is: 'none' });
    const solution = unpack(packed, puzzle.size);
    // A sketch's example is shown with the markers and dots that the real rules ask for.
    const board = new Board(puzzle.stage === 'sketch' ? finishSketch(puzzle, solution) : puzzle);
    this.end({ is: 'example', board, solution: verified(board, solution) });
  }

  private end(finding?: Finding): void {
    this.timers.forEach(clearTimeout);
    this.crew.dismiss();
    if (finding) this.finding = finding;
  }
}

function failureOf(error: unknown): Finding {
  if (error instanceof InputError) return { is: 'refused', message: error.message };
  // A worker that is out of memory dies or cannot allocate, and one that is stuck on its model is ended.
  if (error instanceof WorkerLost || error instanceof RangeError) return { is: 'too-large' };
  return { is: 'failed', message: error instanceof Error ? error.message : String(error) };
}
