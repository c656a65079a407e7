import type { Estimate } from '$lib/counting/estimate.ts';
import { cluesBeyond, sameForm } from '$lib/counting/recall.ts';
import type { Clash } from '$lib/guidance/clash.ts';
import { type Forced, readStandings, type Standings } from '$lib/guidance/forced.ts';
import type { Spares } from '$lib/guidance/spare.ts';
import type { ClashReason } from '$lib/guidance/why-clash.ts';
import { estimateAll, settleAll, spareAll } from '$lib/threads/questions.ts';
import type { LiveCount } from './live-count.svelte.ts';
import { Task } from './task.svelte.ts';

/** What guidance can go by: nothing yet, no solution, every solution, or just some. */
export type Basis = 'nothing' | 'clash' | 'list' | 'search';

/** What guidance finds out about one board, whatever the setter's choices. Each part fills in as it is found. */
export class Findings extends Task {
  readonly basis: Basis;
  private readonly liveCount: LiveCount;
  /** Whether the true candidates are wanted even if they take a search for each. */
  private readonly searches: boolean;
  private standings: Standings | undefined = $state.raw();
  readonly forced: Forced | undefined = $derived.by(
    () => this.standings && readStandings(this.liveCount.board, this.standings),
  );
  estimate: Estimate | undefined = $state.raw();
  clash: Clash | undefined = $state.raw();
  clashReason: ClashReason | undefined = $state.raw();
  spares: Spares | undefined = $state.raw();

  constructor(liveCount: LiveCount, basis: Basis, searches: boolean) {
    super();
    this.liveCount = liveCount;
    this.basis = basis;
    this.searches = searches;
  }

  protected async work(): Promise<void> {
    const { basis, jobGroup, liveCount } = this;
    const { board, solutions, complete, verdict, assumed } = liveCount;
    if (basis === 'nothing') return;
    if (basis === 'clash') return this.findClash();

    const settling =
      (complete || this.searches) &&
      settleAll(
        jobGroup,
        board,
        { solutions, complete },
        this.steadily((next) => (this.standings = next)),
      );
    if (!verdict.count.exact) {
      await Promise.all([
        settling,
        estimateAll(
          jobGroup,
          board,
          this.steadily((next) => (this.estimate = next)),
        ),
      ]);
      return;
    }
    await settling;
    // What is spare only while the assumptions stand is not spare.
    if (!complete || assumed || board.stage === 'sketch') return;
    const input = { solutions: solutions.length, near: solutions[0] };
    this.spares = await spareAll(jobGroup, board, input, (next) => (this.spares = next));
  }

  private async findClash(): Promise<void> {
    const { board, memory } = this.liveCount;
    const before = memory && sameForm(memory.board, board) ? memory : undefined;
    const changed = before ? [...cluesBeyond(board, before.board), ...cluesBeyond(before.board, board)] : [];
    const hints = { around: changed.flatMap(({ cells }) => cells), near: before?.hopes[0] };
    const { suspects } = await this.jobGroup.ask(
      'clash',
      { puzzle: board.puzzle, ...hints },
      this.steadily((next) => (this.clash = next)),
    );
    const clues = suspects.map(({ clue }) => clue);
    this.clashReason = await this.jobGroup.ask('whyClash', { puzzle: board.puzzle, clues });
  }
}
