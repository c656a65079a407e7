import type { SharedNogood } from '../engine/exchange.ts';
import type { Board } from '../rules/board.ts';
import { type CountOptions, DEFAULT_LIMIT } from '../counting/count.ts';
import type { Batch, Subtree } from '../counting/lister.ts';
import type { Near } from '../counting/near-edit.ts';
import type { Packed } from '../counting/packed.ts';
import { type Count, Tally } from '../counting/tally.ts';
import { setAlarm } from './alarm.ts';
import type { OpenJob, Pool } from './pool.ts';

/** Most counts are over before a second thread could build its model, so none is called until then. */
const ALONE_MS = 60;
/** The first solution is what the setter waits for, and a thread that is building its model only slows it. */
const ALONE_UNSOLVED_MS = 250;
/** A thread that falls behind hears only so many of the latest nogoods. */
const MOST_NOGOODS = 500;

interface Member {
  readonly job: OpenJob<'list'>;
  /** It has built its model. */
  ready: boolean;
  hasPart: boolean;
  /** A slice is under way. */
  working: boolean;
  splitting: boolean;
  /** What the others have learnt since its last slice. */
  nogoods: SharedNogood[];
}

interface Run {
  readonly limit: number;
  readonly start: number;
  readonly timeoutMs: number;
  readonly onProgress: CountOptions['onProgress'];
  /** Calls off the time-out. */
  callOff(): void;
  resolve(count: Count): void;
  reject(error: unknown): void;
}

interface SharedCountOptions {
  /** How many solutions the tally keeps. */
  readonly keep?: number;
  /** Where the search looks first. */
  readonly near?: Near;
  /** Hears of each solution that is found there, before the count comes to it. */
  onForeseen?(solution: Packed): void;
  /** No run goes on past this time, so no model is built past it either. */
  readonly deadline?: number;
}

/**
 * A count on all of a pool's threads, which can be stopped and resumed. Whenever a thread has nothing to do,
 * a busy one gives away the untried side of its first open decision, so every solution lies in just one part.
 * The threads pass their best nogoods round, or each would have to learn the same things on a hard proof.
 */
export class SharedCount {
  readonly tally: Tally;
  private readonly pool: Pool;
  private readonly board: Board;
  private readonly options: SharedCountOptions;
  private members: Member[] = [];
  private readonly parts: Subtree[] = [];
  /** Solutions that came past the limit or after a stop, and wait for the count to go on. */
  private readonly backlog: Pick<Batch, 'found' | 'solutions'>[] = [];
  private current: Run | undefined;
  private failure: unknown;
  private ms = 0;

  constructor(pool: Pool, board: Board, options: SharedCountOptions = {}) {
    this.pool = pool;
    this.board = board;
    this.tally = new Tally(board, options.keep);
    this.options = options;
  }

  /** Counts on until the end, the limit, the time-out or `stop`. */
  run({ limit = DEFAULT_LIMIT, timeoutMs = Infinity, onProgress }: CountOptions = {}): Promise<Count> {
    return new Promise((resolve, reject) => {
      if (!this.members.length) this.enlist(true);
      const start = performance.now();
      const callOff = setAlarm(timeoutMs, () => this.proceed(true));
      this.current = { limit, timeoutMs, onProgress, start, callOff, resolve, reject };
      this.proceed();
    });
  }

  /** A model that is still being built is given up, and begun again if the count goes on. */
  stop(): void {
    this.end(false);
    for (const { job, ready } of this.members) if (!ready) job.close();
    // The first member is the only one until it is ready, and no other gets a part before it is.
    this.members = this.members.filter(({ ready }) => ready);
  }

  /** Frees the threads for good. */
  close(): void {
    this.current?.callOff();
    for (const { job } of this.members) job.close();
  }

  private proceed(isLate = false): void {
    const run = this.current;
    if (!run) return;
    try {
      if (this.failure) throw this.failure;
      this.takeBacklog(run.limit);
      const ms = performance.now() - run.start;
      if (this.tally.solutions >= run.limit) return this.end(false);
      if (!this.parts.length && !this.members.some(({ hasPart }) => hasPart)) return this.end(true);
      if (isLate || ms >= run.timeoutMs) return this.end(false);
      const aloneMs = this.tally.solutions ? ALONE_MS : ALONE_UNSOLVED_MS;
      if (this.members[0].ready && this.ms + ms > aloneMs) this.recruit();
      this.assign(run.limit);
      run.onProgress?.(this.tally.count(false, this.ms + ms));
    } catch (error) {
      this.current = undefined;
      run.callOff();
      run.reject(error);
    }
  }

  private end(exact: boolean): void {
    const run = this.current;
    if (!run) return;
    run.callOff();
    this.ms += performance.now() - run.start;
    run.resolve(this.tally.count(exact, this.ms));
    this.current = undefined;
  }

  private takeBacklog(limit: number): void {
    const { backlog, tally } = this;
    while (backlog.length && tally.solutions < limit) {
      const { found, solutions } = backlog[0];
      const taken = Math.min(found, limit - tally.solutions);
      tally.add(taken, solutions.slice(0, taken));
      if (taken === found) backlog.shift();
      else backlog[0] = { found: found - taken, solutions: solutions.slice(taken) };
    }
  }

  /** A newcomer builds its model before it is given a part, which would otherwise lie waiting. */
  private recruit(): void {
    while (this.members.length < this.pool.cores.usable) this.send(this.enlist(false), 0);
  }

  /** The first member has the whole puzzle for its part. */
  private enlist(isFirst: boolean): Member {
    const { near, deadline } = this.options;
    const input = { puzzle: this.board.puzzle, near: isFirst ? near : undefined };
    const job = this.pool.open('list', input, 'count', deadline);
    const member = { job, ready: false, hasPart: isFirst, working: false, splitting: false, nogoods: [] };
    this.members.push(member);
    return member;
  }

  private assign(limit: number): void {
    const { members, parts } = this;
    // The second solution makes it "several", so that one does not wait for the end of a slice.
    const { solutions } = this.tally;
    const most = (solutions < 2 ? Math.min(limit, 2) : limit) - solutions;
    const isIdle = ({ ready, hasPart }: Member): boolean => ready && !hasPart;
    for (const member of members.filter(isIdle).slice(0, parts.length)) {
      member.hasPart = true;
      this.send(member, most, parts.pop());
    }
    for (const member of members.filter(({ hasPart, working }) => hasPart && !working)) {
      member.splitting = members.filter(isIdle).length > members.filter(({ splitting }) => splitting).length;
      this.send(member, most);
    }
  }

  private send(member: Member, most: number, part?: Subtree): void {
    const nogoods = this.members.length > 1 ? member.nogoods.splice(0) : undefined;
    member.working = true;
    member.job.advance({ part, most, nogoods, split: member.splitting, spelled: this.tally.wanted }).then(
      (batch) => {
        member.ready = true;
        member.working = member.splitting = false;
        if (batch.exhausted) member.hasPart = false;
        if (batch.givenAway) this.parts.push(batch.givenAway);
        for (const solution of batch.foreseen ?? []) this.options.onForeseen?.(solution);
        if (batch.found) this.backlog.push(batch);
        for (const other of this.members) {
          if (other !== member)
            other.nogoods = other.nogoods.concat(batch.nogoods ?? []).slice(-MOST_NOGOODS);
        }
        this.proceed();
      },
      (error: unknown) => {
        this.failure = error;
        this.proceed();
      },
    );
  }
}

/** Like `count`, on all of a pool's threads. The signal ends it early, as a time-out would. */
export async function countInPool(
  pool: Pool,
  board: Board,
  { signal, ...options }: CountOptions & { readonly signal?: AbortSignal } = {},
): Promise<Count> {
  const deadline = performance.now() + (options.timeoutMs ?? Infinity);
  const shared = new SharedCount(pool, board, { deadline });
  const stop = (): void => shared.stop();
  signal?.addEventListener('abort', stop);
  try {
    return await shared.run(signal?.aborted ? { timeoutMs: 0 } : options);
  } finally {
    signal?.removeEventListener('abort', stop);
    shared.close();
  }
}
