/**
 * Work that can be put down at each `yield`, which comes every few milliseconds at most. It may yield what it
 * knows so far, and returns the whole answer.
 */
export type Steps<Answer, Progress = never> = Generator<Progress | undefined, Answer, void>;

/** How many steps a search takes between looks at the clock. One can cost a millisecond on a large tiling. */
export const STRIDE = 16;

/** Runs work to its end, on this thread. */
export function finish<Answer>(steps: Steps<Answer, unknown>): Answer {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Building a model takes about as long as a search takes for so many pauses, and more for each clue that is not plain. */
const PAUSES_PER_COMPILE = 24;

/** A limit on work, counted in its pauses. Unlike a time-out, it runs out at the same point on every machine. */
export class Allowance {
  private left: number;

  constructor(pauses: number) {
    this.left = pauses;
  }

  get isSpent(): boolean {
    return this.left <= 0;
  }

  /** Passes on some work, and counts its pauses. It is for the work to stop. */
  *spentOn<Answer, Progress>(steps: Steps<Answer, Progress>): Steps<Answer, Progress> {
    for (; ; this.left--) {
      const step = steps.next();
      if (step.done) return step.value;
      yield step.value;
    }
  }

  /** Counts the building of a model, which has no pauses. */
  compiled(clues = 0): void {
    this.left -= PAUSES_PER_COMPILE + 1.5 * clues;
  }
}
