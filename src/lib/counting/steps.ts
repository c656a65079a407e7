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
