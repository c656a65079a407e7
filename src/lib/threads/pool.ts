import { Cores } from './cores.ts';
import type { InputOf, JobName, OrderOf, ReportOf } from './jobs.ts';
import { type Connect, type Priority, Thread, WorkerLost } from './thread.ts';

/** Short enough that an edit is heard within a frame or two, long enough that the messages cost little. */
const SLICE_MS = 20;
const CLOSED = 'The solver was closed.';

/** A job on one of the pool's threads. */
export interface OpenJob<Name extends JobName> {
  /** Does one slice. Once the job is closed, the promise never settles: no stale answer gets through. */
  advance(order: OrderOf<Name>): Promise<ReportOf<Name>>;
  close(): void;
}

/** Workers, started as they are needed, that share nothing but messages. */
export class Pool {
  readonly size: number;
  readonly cores: Cores;
  private readonly connect: Connect;
  private threads: Thread[] = [];
  private jobCount = 0;
  private closings = 0;

  constructor(size: number, connect: Connect) {
    this.size = size;
    this.cores = new Cores(size);
    this.connect = connect;
  }

  /**
   * A job goes to the thread that has least to do when its first slice is asked for. If it is building a model at its
   * `deadline`, it gives up and answers no more, so the caller needs a timer of its own.
   */
  open<Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
    priority: Priority = name === 'list' ? 'count' : 'background',
    deadline = Infinity,
  ): OpenJob<Name> {
    const id = ++this.jobCount;
    let thread: Thread | undefined;
    let isClosed = false;
    const { closings } = this;
    return {
      advance: (order) => {
        if (isClosed) return new Promise(() => {});
        if (closings !== this.closings) return Promise.reject(new WorkerLost(CLOSED));
        const start = thread ? undefined : { name, input };
        if (!thread) (thread = this.leastLoaded()).jobs.add(id);
        const request = { id, start, order, ms: SLICE_MS, msLeft: deadline - performance.now() };
        return thread.call(request, priority) as Promise<ReportOf<Name>>;
      },
      close() {
        isClosed = true;
        thread?.drop(id);
      },
    };
  }

  close(): void {
    for (const thread of this.threads) thread.end(CLOSED);
    this.closings++;
    this.threads = [];
  }

  private leastLoaded(): Thread {
    const loadOf = (thread: Thread): number => 2 * thread.jobs.size + (thread.busy ? 1 : 0);
    this.threads = this.threads.filter((thread) => !thread.loss);
    if (this.threads.length < this.size && this.threads.every((thread) => thread.jobs.size > 0)) {
      this.threads.push(new Thread(this.connect, this.cores));
    }
    return this.threads.reduce((best, thread) => (loadOf(thread) < loadOf(best) ? thread : best));
  }
}
