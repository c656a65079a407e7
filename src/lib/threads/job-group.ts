import type { AnswerOf, InputOf, JobName, StepwiseName, Update } from './jobs.ts';
import type { OpenJob, Pool } from './pool.ts';
import type { Priority } from './thread.ts';

/** The jobs that serve one purpose. Once it is dismissed they stop, and whatever awaits them never resumes. */
export class JobGroup {
  private readonly pool: Pool;
  private readonly priority: Priority | undefined;
  private readonly deadline: number | undefined;
  private readonly jobs = new Set<{ close(): void }>();
  private dismissed = false;
  /** While the group is paused, the slices that wait for it to go on. */
  private held: (() => void)[] | undefined;

  constructor(pool: Pool, priority?: Priority, deadline?: number) {
    this.pool = pool;
    this.priority = priority;
    this.deadline = deadline;
  }

  /** How many jobs can run at once. */
  get size(): number {
    return this.pool.size;
  }

  /** Opens a job for as long as `use` takes. */
  async using<Name extends JobName, Result>(
    name: Name,
    input: InputOf<Name>,
    use: (job: OpenJob<Name>) => Promise<Result>,
  ): Promise<Result> {
    if (this.dismissed) return new Promise(() => {});
    const job = this.pool.open(name, input, this.priority, this.deadline);
    this.jobs.add(job);
    try {
      return await use({
        advance: async (order) => {
          if (this.held) await new Promise<void>((resolve) => this.held?.push(resolve));
          return job.advance(order);
        },
        close: job.close,
      });
    } finally {
      this.jobs.delete(job);
      job.close();
    }
  }

  /** Runs a job to its end. `onUpdate` hears the answer as it fills in, and last of all when it is whole. */
  ask<Name extends StepwiseName>(
    name: Name,
    input: InputOf<Name>,
    onUpdate?: (answer: AnswerOf<Name>) => void,
  ): Promise<AnswerOf<Name>> {
    return this.using(name, input, async (job) => {
      for (;;) {
        const update = (await job.advance(undefined)) as Update<AnswerOf<Name>>;
        if (update.value !== undefined) onUpdate?.(update.value);
        if (update.done) return update.value;
      }
    });
  }

  /** Runs a job for at most so many slices, and returns what it knew by then. */
  glance<Name extends StepwiseName>(
    name: Name,
    input: InputOf<Name>,
    slices: number,
  ): Promise<AnswerOf<Name> | undefined> {
    return this.using(name, input, async (job) => {
      let known: AnswerOf<Name> | undefined;
      for (let left = slices; left > 0; left--) {
        const update = (await job.advance(undefined)) as Update<AnswerOf<Name>>;
        known = update.value ?? known;
        if (update.done) break;
      }
      return known;
    });
  }

  /** Runs `work` once for each thread, and returns the results in order. */
  onEachThread<Result>(work: (index: number) => Promise<Result>): Promise<Result[]> {
    return Promise.all(Array.from({ length: this.size }, (_, index) => work(index)));
  }

  /** Each job stops after its present slice, and keeps its place. */
  pause(): void {
    this.held ??= [];
  }

  resume(): void {
    for (const release of this.held ?? []) release();
    this.held = undefined;
  }

  dismiss(): void {
    this.dismissed = true;
    for (const job of this.jobs) job.close();
  }
}
