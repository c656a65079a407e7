import { JobGroup } from '$lib/threads/job-group.ts';
import type { Priority } from '$lib/threads/thread.ts';
import { InputError } from '$lib/puzzle/input-error.ts';
import { workers } from './workers.ts';

/** A picture that changes faster than this cannot be read, and redrawing it takes time from the search. */
const REFRESH_MS = 200;

/** Some work in the pool whose results are on screen. */
export abstract class Task {
  protected readonly jobGroup: JobGroup;
  done: boolean = $state(false);
  /** Why it could not be done. A puzzle with some clues muted may be too large, though its own count stands. */
  refusal: string | undefined = $state();
  private closed = false;
  private readonly flushes: (() => void)[] = [];

  constructor(priority?: Priority) {
    this.jobGroup = new JobGroup(workers, priority);
  }

  /** Returns the way to end it for good. */
  start(onFailure: (error: unknown) => void): () => void {
    this.work().then(
      () => {
        for (const flush of this.flushes) flush();
        this.done = true;
      },
      (error: unknown) => {
        if (!(error instanceof InputError)) return onFailure(error);
        this.refusal = error.message;
        this.done = true;
      },
    );
    return () => {
      this.closed = true;
      this.jobGroup.dismiss();
    };
  }

  hold(held: boolean): void {
    if (held) this.jobGroup.pause();
    else this.jobGroup.resume();
  }

  protected abstract work(): Promise<void>;

  /** Passes on the first value at once, and after that the latest every so often. */
  protected steadily<Value>(show: (value: Value) => void): (value: Value) => void {
    let waiting: Value | undefined;
    let resting = false;
    const flush = (): void => {
      resting = waiting !== undefined && !this.closed;
      if (!resting) return;
      show(waiting as Value);
      waiting = undefined;
      setTimeout(flush, REFRESH_MS);
    };
    this.flushes.push(flush);
    return (value) => {
      waiting = value;
      if (!resting) flush();
    };
  }
}
