import type { Example } from '$lib/guidance/example.ts';
import { unpack } from '$lib/counting/packed.ts';
import { JobGroup } from '$lib/threads/job-group.ts';
import { WorkerLost } from '$lib/threads/thread.ts';
import { verified } from '$lib/counting/verified.ts';
import { InputError } from '$lib/puzzle/input-error.ts';
import type { Puzzle, Solution } from '$lib/puzzle/puzzle.ts';
import { Board } from '$lib/rules/board.ts';
import { violations } from '$lib/rules/check.ts';
import { finishSketch } from '$lib/rules/stages.ts';
import { workers } from '../solver/workers.ts';

/** A run of clicks or keystrokes starts one search, not one each. */
const DELAY_MS = 120;
const SLOW_MS = 3000;
/** After so long the search rests until the setter asks for more. */
const PATIENCE_MS = 30_000;

export type Finding =
  | { readonly is: 'looking' | 'slow' | 'resting' | 'none' | 'no-tile' }
  | { readonly is: 'example'; readonly board: Board; readonly solution: Solution }
  | { readonly is: 'too-large' | 'refused' | 'failed'; readonly message: string };

/** The search for one grid that satisfies a ruleset. A changed ruleset gets a new trial, so no answer is stale. */
export class Trial {
  finding: Finding = $state.raw({ is: 'looking' });
  private readonly puzzle: Puzzle;
  private readonly seed: number;
  private readonly lead: () => Puzzle | undefined;
  private readonly jobGroup = new JobGroup(workers, 'foreground');
  private timers: ReturnType<typeof setTimeout>[] = [];

  /** `puzzle` has no clues. `lead` gives one under the same rules whose clues may show the way, if there is one. */
  constructor(puzzle: Puzzle, seed: number, lead: () => Puzzle | undefined) {
    this.lead = lead;
    this.puzzle = puzzle;
    this.seed = seed;
  }

  /** Returns the way to end it. */
  start(): () => void {
    const after = (ms: number, step: () => Promise<void>): ReturnType<typeof setTimeout> =>
      setTimeout(() => step().catch((error: unknown) => this.end(failureOf(error))), ms);
    this.timers = [
      after(DELAY_MS, () => this.search()),
      after(SLOW_MS, () => this.followLead()),
      after(PATIENCE_MS, async () => this.rest()),
    ];
    return () => this.end();
  }

  rest(): void {
    this.timers.forEach(clearTimeout);
    this.jobGroup.pause();
    this.finding = { is: 'resting' };
  }

  goOn(): void {
    this.jobGroup.resume();
    this.finding = { is: 'slow' };
  }

  private async search(): Promise<void> {
    const example = await this.solve(this.puzzle);
    if (example.is === 'found') this.show(unpack(example.solution, new Board(this.puzzle)));
    else this.end(example);
  }

  /** Tight rules can be far easier to satisfy with clues than without. If the clues fail, that proves nothing. */
  private async followLead(): Promise<void> {
    this.finding = { is: 'slow' };
    const lead = this.lead();
    const example = lead?.clues.length ? await this.solve(lead) : undefined;
    if (!lead || example?.is !== 'found') return;
    const solution = unpack(example.solution, new Board(lead));
    if (!violations(new Board(this.puzzle), solution).length) this.show(solution);
  }

  private solve(puzzle: Puzzle): Promise<Example> {
    return this.jobGroup.ask('example', { puzzle, seed: this.seed });
  }

  private show(solution: Solution): void {
    const { puzzle } = this;
    // A sketch's example is shown with the markers and dots that the real rules ask for.
    const board = new Board(puzzle.stage === 'sketch' ? finishSketch(puzzle, solution) : puzzle);
    this.end({ is: 'example', board, solution: verified(board, solution) });
  }

  private end(finding?: Finding): void {
    this.timers.forEach(clearTimeout);
    this.jobGroup.dismiss();
    if (finding) this.finding = finding;
  }
}

function failureOf(error: unknown): Finding {
  if (error instanceof InputError) return { is: 'refused', message: error.message };
  // A worker that is out of memory dies or cannot allocate, and one that is stuck on its model is ended.
  if (error instanceof WorkerLost || error instanceof RangeError)
    return { is: 'too-large', message: error.message };
  return { is: 'failed', message: error instanceof Error ? error.message : String(error) };
}
