import { buildingUntil } from '../engine/deadline.ts';
import { type Job, type JobName, JOBS } from './jobs.ts';

export interface Request {
  readonly id: number;
  /** Comes with a job's first slice. */
  readonly start?: { readonly name: JobName; readonly input: unknown };
  readonly order: unknown;
  readonly ms: number;
  /** How long the job has until its deadline, if it has one. Threads do not share a clock. */
  readonly msLeft?: number;
}

/** What a worker offers: it keeps jobs, and works on one for as long as it is told. */
export class JobRunner {
  private readonly jobs = new Map<number, Job<unknown, unknown>>();

  /** The slice's report. Undefined if the job's deadline came while it was building a model, which ends it. */
  advance({ id, start, order, ms, msLeft = Infinity }: Request): unknown {
    return buildingUntil(performance.now() + msLeft, () => {
      if (start) this.jobs.set(id, JOBS[start.name](start.input as never));
      const job = this.jobs.get(id);
      if (!job) throw new Error(`The worker has no job ${id}.`);
      return job.advance(performance.now() + ms, order);
    });
  }

  drop(id: number): void {
    this.jobs.delete(id);
  }
}
