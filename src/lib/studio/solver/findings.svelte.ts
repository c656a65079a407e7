import type { Clash } from '$lib/analysis/clash.ts';
import type { Estimate } from '$lib/analysis/estimate.ts';
import { type Forced, readStandings, type Standings } from '$lib/analysis/forced.ts';
import { cluesBeyond, sameForm } from '$lib/analysis/recall.ts';
import type { Spares } from '$lib/analysis/spare.ts';
import { estimateAll, settleAll, spareAll } from '$lib/analysis/threads/questions.ts';
import { Errand } from './errand.svelte.ts';
import type { Inquiry } from './inquiry.svelte.ts';

/** What guidance can go by: nothing yet, no solution, every solution, or just some. */
export type Basis = 'nothing' | 'clash' | 'list' | 'search';

/** What guidance finds out about one board, whatever the setter's choices. Each part fills in as it is found. */
export class Findings extends Errand {
  readonly basis: Basis;
  private readonly inquiry: Inquiry;
  private standings: Standings | undefined = $state.raw();
  readonly forced: Forced | undefined = $derived.by(
    () => this.standings && readStandings(this.inquiry.board, this.standings),
  );
  estimate: Estimate | undefined = $state.raw();
  clash: Clash | undefined = $state.raw();
  spares: Spares | undefined = $state.raw();

  constructor(inquiry: Inquiry, basis: Basis) {
    super();
    this.inquiry = inquiry;
    this.basis = basis;
  }

  protected async work(): Promise<void> {
    const { basis, crew, inquiry } = this;
    const { board, solutions, complete, verdict, assumed } = inquiry;
    if (basis === 'nothing') return;
    if (basis === 'clash') return this.findClash();

    const settling = settleAll(
      crew,
      board,
      { solutions, complete },
      this.steadily((next) => (this.standings = next)),
    );
    if (!verdict.count.exact) {
      await Promise.all([
        settling,
        estimateAll(
          crew,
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
    this.spares = await spareAll(crew, board, input, (next) => (this.spares = next));
  }

  private async findClash(): Promise<void> {
    const { board, memory } = this.inquiry;
    const before = memory && sameForm(memory.board, board) ? memory : undefined;
    const changed = before ? [...cluesBeyond(board, before.board), ...cluesBeyond(before.board, board)] : [];
    const hints = { around: changed.flatMap(({ cells }) => cells), near: before?.hopes[0] };
    await this.crew.ask(
      'clash',
      { puzzle: board.puzzle, ...hints },
      this.steadily((next) => (this.clash = next)),
    );
  }
}
