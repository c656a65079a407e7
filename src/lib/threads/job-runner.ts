import { type Job, type JobName, JOBS } from './jobs.ts';

export interface Request {
  readonly id: number;
  /** Comes with a job's first slice. */
  readonly start?: { readonly name: JobName; readonly input: unknown };
  readonly order: unknown;
  readonly ms: number;
}

/** What a worker offers: it keeps jobs, and works on one for as long as it is told. */
export class JobRunner {
  private readonly jobs = new Map<number, Job<unknown, unknown>>();

  advance({ id, start, order, ms }: Request): unknown {
    if (start) this.jobs.set(id, JOBS[start.name](start.input as never));
    const job = this.jobs.get(id);
    if (!job) throw new Error(`The worker has no job ${id}.`);
    return job.advance(performance.now() + ms, order);
  }

  drop(id: number): void {
    this.jobs.delete(id);
  }
}
