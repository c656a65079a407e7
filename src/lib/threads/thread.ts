import { InputError } from '../puzzle/input-error.ts';
import type { Claimant, Cores } from './cores.ts';
import { JobRunner, type Request } from './job-runner.ts';

/** A runner, wherever it runs. */
export interface Connection {
  readonly runner: { advance(request: Request): Promise<unknown>; drop(id: number): unknown };
  terminate(): void;
}

/** Starts a worker. `onCrash` hears if it dies. */
export type Connect = (onCrash: (cause: string) => void) => Connection;

/** A runner on the caller's own thread. Timers get their turn between its slices. */
export const connectHere: Connect = () => {
  const runner = new JobRunner();
  const advance = async (request: Request): Promise<unknown> => {
    await new Promise((resolve) => setTimeout(resolve));
    return runner.advance(request);
  };
  // As with a worker, a drop waits behind the slice that was asked for before it.
  return { runner: { advance, drop: (id) => setTimeout(() => runner.drop(id)) }, terminate() {} };
};

/** The worker crashed or stopped answering, and its jobs went with it. The pool starts another. */
export class WorkerLost extends Error {
  override readonly name = 'WorkerLost';
}

/** The watch counts ticks rather than reading the clock, so a computer that slept does not look like a hang. */
const TICK_MS = 500;
const TICKS_UNTIL_STUCK = 60;
/** A worker hears nothing while it builds a model. If nobody wants that any more, a new worker is ready sooner. */
const TICKS_UNTIL_ABANDONED = 3;
/** One that has never answered may still be loading its code, as its successor would have to. */
const TICKS_FOR_LOADING = 10;

/**
 * A job's claim on its thread. One in the `foreground` is what the setter is looking at and waiting for, and the others
 * get no turn while it works. Counts get every other turn between them.
 */
export type Priority = 'foreground' | 'count' | 'background';

interface Call {
  readonly request: Request;
  readonly priority: Priority;
  resolve(report: unknown): void;
  reject(error: Error): void;
}

/** One worker. Its jobs take turns, a slice each, and wait here so that a dropped one never gets its turn. */
export class Thread implements Claimant {
  readonly jobs = new Set<number>();
  /** Set once the worker is gone. */
  loss: WorkerLost | undefined;
  private readonly connect: () => Connection;
  private readonly cores: Cores;
  private connection: Connection;
  private waiting: Call[] = [];
  private current: Call | undefined;
  private watch: ReturnType<typeof setInterval> | undefined;
  private hasAnswered = false;
  private countWentLast = false;

  constructor(connect: Connect, cores: Cores) {
    this.cores = cores;
    this.connect = () => connect((cause) => this.end(`The solver crashed (${cause}).`));
    this.connection = this.connect();
  }

  get busy(): boolean {
    return this.current !== undefined;
  }

  /** The promise never settles if the job is dropped first, or gives up at its deadline. */
  call(request: Request, priority: Priority): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!this.jobs.has(request.id)) return;
      if (this.loss) return reject(this.loss);
      this.waiting.push({ request, priority, resolve, reject });
      this.sendNext();
    });
  }

  drop(id: number): void {
    if (!this.jobs.delete(id) || this.loss) return;
    this.waiting = this.waiting.filter(({ request }) => request.id !== id);
    this.connection.runner.drop(id);
    // Nobody should wait for a slice that is no longer wanted.
    if (this.current?.request.id === id) this.cores.release(this);
  }

  end(message: string): void {
    if (this.loss) return;
    this.loss = new WorkerLost(message);
    clearInterval(this.watch);
    this.connection.terminate();
    for (const call of [this.current, ...this.waiting]) if (this.isWanted(call)) call.reject(this.loss);
    this.current = undefined;
    this.waiting = [];
    this.cores.release(this);
  }

  sendNext(): void {
    if (this.current) return;
    const call = this.nextInTurn();
    if (!call) return;
    // Another thread's slice may be a long one, and the setter is waiting for these.
    const isUrgent = call.priority === 'foreground' || (call.priority === 'count' && !!call.request.start);
    if (!this.cores.claim(this, isUrgent)) return;
    this.current = call;
    this.waiting = this.waiting.filter((other) => other !== call);
    this.countWentLast = call.priority === 'count';
    let ticks = 0;
    this.watch = setInterval(() => this.lookIn(++ticks), TICK_MS);
    this.connection.runner.advance(call.request).then(
      (report) => this.settle(call, () => report !== undefined && call.resolve(report)),
      // An error loses its class on the way from a worker.
      (error: Error) =>
        this.settle(call, () =>
          call.reject(error.name === 'InputError' ? new InputError(error.message) : error),
        ),
    );
  }

  private isWanted(call: Call | undefined): call is Call {
    return call !== undefined && this.jobs.has(call.request.id);
  }

  private nextInTurn(): Call | undefined {
    const first = (wanted: Priority): Call | undefined =>
      this.waiting.find(({ priority }) => priority === wanted);
    return first('foreground') ?? first(this.countWentLast ? 'background' : 'count') ?? this.waiting[0];
  }

  private settle(call: Call, tell: () => void): void {
    if (this.current !== call) return;
    clearInterval(this.watch);
    this.hasAnswered = true;
    this.current = undefined;
    this.cores.release(this);
    if (this.isWanted(call)) tell();
    // A job asks for its next slice only once it has heard of the last, and one in the foreground is given time to.
    if (call.priority === 'foreground') setTimeout(() => this.sendNext());
    else this.sendNext();
  }

  private lookIn(ticks: number): void {
    const patience = TICKS_UNTIL_ABANDONED + (this.hasAnswered ? 0 : TICKS_FOR_LOADING);
    if (ticks >= TICKS_UNTIL_STUCK) this.end('The solver stopped answering.');
    else if (ticks >= patience && !this.isWanted(this.current)) this.renew();
  }

  /** Swaps the worker for a new one, provided that no wanted job has begun on it. */
  private renew(): void {
    if (this.waiting.filter(({ request }) => request.start).length < this.jobs.size) return;
    clearInterval(this.watch);
    this.connection.terminate();
    this.connection = this.connect();
    this.hasAnswered = false;
    this.current = undefined;
    this.sendNext();
  }
}
