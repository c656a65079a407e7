import { DEFAULT_LIMIT } from '$lib/counting/count.ts';
import type { Near } from '$lib/counting/near-edit.ts';
import type { Packed } from '$lib/counting/packed.ts';
import { cluesBeyond, onlyTightens, sameForm, siftBriefly } from '$lib/counting/recall.ts';
import { spread } from '$lib/counting/sample.ts';
import { solves } from '$lib/counting/verified.ts';
import { SharedCount } from '$lib/threads/shared-count.ts';
import { type Count, Tally } from '$lib/counting/tally.ts';
import { JobGroup } from '$lib/threads/job-group.ts';
import type { Pool } from '$lib/threads/pool.ts';
import type { Listed } from '$lib/threads/questions.ts';
import type { Verdict } from '$lib/wording/verdict.ts';
import type { Board } from '$lib/rules/board.ts';
import { coveredCells } from '$lib/rules/core/covered-cells.ts';
import type { PlacedClue } from '$lib/rules/core/kind.ts';

/** How many solutions are kept, to step through and to read guidance from. */
const KEPT_SOLUTIONS = DEFAULT_LIMIT;
/** How long the page itself may spend trying old solutions on a new puzzle. */
const RECALL_MS = 4;
const RECALLED_FROM_LIST = 256;
/** A figure that changes faster than this cannot be read. */
const REFRESH_MS = 120;

/** What a live count leaves to the next. */
export interface Memory extends Listed {
  readonly board: Board;
  /** The solutions to try first on the next board. */
  readonly hopes: readonly Packed[];
}

/** The count of one board. An edit makes a new live count, so no answer can outlive the puzzle it is about. */
export class LiveCount {
  readonly board: Board;
  readonly assumed: boolean;
  verdict: Verdict;
  /** The solutions found so far, up to `KEPT_SOLUTIONS`. */
  solutions: readonly Packed[] = $state.raw([]);

  /** The last board that had a solution. */
  memory: Memory | undefined;

  private readonly pool: Pool;
  private readonly onFailure: (error: unknown) => void;
  private jobGroup: JobGroup | undefined;
  private shared: SharedCount | undefined;
  /** Solutions of the last puzzle that solve this one too, and those found near them. They stand in until the count has found as many. */
  private readonly recalled: Tally;
  private near: Near | undefined;
  private limit = DEFAULT_LIMIT;
  private refreshed = 0;

  constructor(pool: Pool, board: Board, assumed: boolean, onFailure: (error: unknown) => void) {
    this.pool = pool;
    this.board = board;
    this.assumed = assumed;
    this.onFailure = onFailure;
    this.recalled = new Tally(board, KEPT_SOLUTIONS);
    this.verdict = $state.raw({ state: 'counting', count: this.recalled.count(false, 0), assumed });
  }

  /** Whether `solutions` holds every solution. */
  get complete(): boolean {
    const { exact, solutions } = this.verdict.count;
    return exact && solutions === this.solutions.length;
  }

  start(memory?: Memory): void {
    this.memory = memory;
    if (!memory || !sameForm(memory.board, this.board)) return this.goOn();
    const added = cluesBeyond(this.board, memory.board);
    const tried = this.recall([...memory.hopes, ...spread(memory.solutions, RECALLED_FROM_LIST)], added);
    if (!memory.complete || !onlyTightens(memory.board, this.board)) {
      const solution = this.recalled.kept[0] ?? memory.hopes[0];
      const edited = [
        ...added.flatMap((clue) => coveredCells(clue, this.board)),
        ...cluesBeyond(memory.board, this.board).flatMap((clue) => coveredCells(clue, memory.board)),
      ];
      // With two solutions at hand, the verdict waits for nothing that a search near the edit could find.
      if (solution) this.near = { solution, edited: this.recalled.solutions < 2 ? edited : undefined };
      return this.goOn();
    }
    this.publish('counting', this.recalled.count(false, 0));
    this.siftRest(
      memory.solutions.filter((packed) => !tried.has(packed)),
      added,
    ).catch(this.onFailure);
  }

  /** Starts or resumes the count. From the limit, it goes on to the end. */
  goOn(): void {
    if (this.verdict.state === 'limit') this.limit = Infinity;
    const shared = (this.shared ??= new SharedCount(this.pool, this.board, {
      keep: KEPT_SOLUTIONS,
      near: this.near,
      onForeseen: (solution) => this.foresee(solution),
    }));
    this.publish('counting', shared.tally.count(false, 0));
    shared
      .run({ limit: this.limit, onProgress: (count) => this.progress(count) })
      .then((count) => {
        if (count.exact) shared.close();
        this.publish(count.exact ? 'finished' : count.solutions >= this.limit ? 'limit' : 'stopped', count);
      })
      .catch(this.onFailure);
  }

  stop(): void {
    if (this.verdict.state !== 'counting') return;
    this.jobGroup?.dismiss();
    this.shared?.stop();
    this.verdict = { ...this.verdict, state: 'stopped' };
  }

  fail(error: string): void {
    this.close();
    this.solutions = [];
    this.verdict = {
      state: 'failed',
      count: new Tally(this.board).count(false, 0),
      assumed: this.assumed,
      error,
    };
  }

  close(): void {
    this.jobGroup?.dismiss();
    this.shared?.close();
  }

  /** Returns those that it had time to try. */
  private recall(solutions: readonly Packed[], added: readonly PlacedClue[]): ReadonlySet<Packed> {
    const { tried, survivors } = siftBriefly(this.board, solutions, added, RECALL_MS);
    this.recalled.add(survivors.length, survivors);
    return tried;
  }

  private foresee(solution: Packed): void {
    const { recalled, board } = this;
    if (recalled.kept.includes(solution) || !solves(solution, board)) return;
    recalled.add(1, [solution]);
    if (this.verdict.state === 'counting') this.publish('counting', recalled.count(false, 0));
  }

  private async siftRest(solutions: readonly Packed[], added: readonly PlacedClue[]): Promise<void> {
    if (solutions.length) {
      this.jobGroup = new JobGroup(this.pool);
      const survivors = await this.jobGroup.ask('sift', { puzzle: this.board.puzzle, added, solutions });
      this.recalled.add(survivors.length, survivors);
    }
    this.publish('finished', this.recalled.count(true, 0));
  }

  private progress(count: Count): void {
    const known = this.verdict.count.solutions;
    if (count.solutions <= known || (known >= 2 && performance.now() < this.refreshed + REFRESH_MS)) return;
    this.publish('counting', count);
  }

  private publish(state: Verdict['state'], count: Count): void {
    const { recalled, shared, assumed } = this;
    const lags = count.solutions < recalled.solutions;
    if (lags && count.exact) throw new Error('The search missed a solution that the rules accept.');
    this.refreshed = performance.now();
    this.verdict = { state, count: lags ? recalled.count(false, count.ms) : count, assumed };
    const { kept } = lags || !shared ? recalled : shared.tally;
    if (kept.length !== this.solutions.length || kept[0] !== this.solutions[0]) this.solutions = [...kept];
  }
}
