import { InputError } from '$lib/puzzle/input-error.ts';
import type { FormulaKind } from '$lib/puzzle/formula-kind.ts';
import type { Puzzle } from '$lib/puzzle/puzzle.ts';
import { JobGroup } from '$lib/threads/job-group.ts';
import type { AnswerOf } from '$lib/threads/jobs.ts';
import { workers } from '../solver/workers.ts';

/** A run of keystrokes starts one search, not one each. */
const DELAY_MS = 300;
/** After so long the search rests until the setter asks for more. */
const PATIENCE_MS = 20_000;

/** The search for a grid on which a kind holds, and one on which it fails. A changed kind gets a new search. */
export class ExampleSearch {
  found: AnswerOf<'kindExamples'> = $state.raw({});
  state: 'looking' | 'resting' | 'done' = $state('looking');
  /** That the formula is too costly, which only compiling it shows. */
  fault: AnswerOf<'formulaFault'> = $state.raw(null);
  /** Why it could not be searched. */
  refusal: string | undefined = $state();
  readonly kind: FormulaKind;
  private readonly puzzle: Puzzle;
  private readonly seed: number;
  private readonly jobGroup = new JobGroup(workers, 'foreground');

  constructor(puzzle: Puzzle, kind: FormulaKind, seed: number) {
    this.puzzle = puzzle;
    this.kind = kind;
    this.seed = seed;
  }

  /** Returns the way to end it. */
  start(): () => void {
    const timers = [
      setTimeout(() => void this.search(), DELAY_MS),
      setTimeout(() => this.rest(), PATIENCE_MS),
    ];
    return () => {
      timers.forEach(clearTimeout);
      this.jobGroup.dismiss();
    };
  }

  goOn(): void {
    this.jobGroup.resume();
    this.state = 'looking';
  }

  private rest(): void {
    if (this.state !== 'looking') return;
    this.jobGroup.pause();
    this.state = 'resting';
  }

  private async search(): Promise<void> {
    const { puzzle, kind, seed, jobGroup } = this;
    try {
      this.fault = await jobGroup.ask('formulaFault', { puzzle, kind });
      if (!this.fault)
        await jobGroup.ask(
          'kindExamples',
          { puzzle, kind: kind.kind, seed },
          (found) => (this.found = found),
        );
    } catch (error) {
      const { message } = error as Error;
      this.refusal = error instanceof InputError ? message : `The solver gave up: ${message}`;
    }
    this.state = 'done';
  }
}
