import { plainBreaks } from '$lib/analysis/breaks.ts';
import { respects } from '$lib/analysis/finish-record.ts';
import { suggestibleKinds, usualKinds } from '$lib/analysis/kinds.ts';
import { pack, type Packed, unpack, withoutRepeats } from '$lib/analysis/packed.ts';
import { spread } from '$lib/analysis/sample.ts';
import { solves } from '$lib/analysis/verified.ts';
import type { Clue } from '$lib/puzzle/puzzle.ts';
import type { Violation } from '$lib/rules/check.ts';
import { COMMON_TILING_KINDS } from '$lib/rules/tiling/index.ts';
import { untrack } from 'svelte';
import { Advice } from './advice.svelte.ts';
import { Chore, type ChoreWork } from './chore.svelte.ts';
import type { Errand } from './errand.svelte.ts';
import { type Basis, Findings } from './findings.svelte.ts';
import type { GuideRecords } from './guide-records.svelte.ts';
import type { Inquiry } from './inquiry.svelte.ts';
import { Overlays } from './overlays.svelte.ts';

/** The count has the threads to itself for this long. If it goes on after that, guidance runs beside it. */
const HEAD_START_MS = 400;
/** So many solutions are looked through for one that has the pieces of a finish. */
const TRIED_FOR_PIECES = 64;

/** A clue that the pointer or the focus is on in the panel, to be picked out on the grid. */
export interface Spotlight {
  readonly clue: Clue;
  /** It is not on the grid yet. */
  readonly preview?: boolean;
}

/** Everything that the studio says beyond the count. Construct it inside an effect root. */
export class Guide {
  readonly overlays = new Overlays();
  /** The setter has stopped the guidance. The next edit starts it again. */
  private stoppedOn: Inquiry | undefined = $state.raw();
  readonly records: GuideRecords;
  /** The kinds that the setter has switched on or off. */
  private readonly choices: Record<string, boolean> = $state({});
  private lit: (Spotlight & { readonly on: Inquiry }) | undefined = $state.raw();
  private asked: { readonly chore: Chore; readonly on: Inquiry } | undefined = $state.raw();
  private waitedFor: Inquiry | undefined = $state.raw();
  /** The target that guidance last picked for itself. Keeping to it makes its suggestions add up. */
  private ownTarget: Packed | undefined;

  private readonly currentInquiry: () => Inquiry;
  private readonly inquiry: Inquiry = $derived.by(() => this.currentInquiry());
  readonly stopped: boolean = $derived(this.stoppedOn === this.inquiry);
  readonly breaks: readonly Violation[] = $derived(plainBreaks(this.inquiry.board));
  readonly spotlight: Spotlight | undefined = $derived(this.lit?.on === this.inquiry ? this.lit : undefined);
  readonly chore: Chore | undefined = $derived(
    this.asked?.on === this.inquiry ? this.asked.chore : undefined,
  );
  readonly target: Packed | undefined = $derived.by(() =>
    this.fits(this.records.target) ? this.records.target : undefined,
  );
  /** What was painted when the puzzle was finished. A sketch has it on the grid again, or has done with it. */
  readonly pieces: readonly Clue[] = $derived.by(() =>
    this.inquiry.board.stage === 'final' ? (this.records.finish?.assumptions ?? []) : [],
  );
  /** The ids of the kinds to suggest. */
  readonly kinds: readonly string[] = $derived.by(() => {
    const { board, assumed } = this.inquiry;
    // A painted piece is no sign that the setter wants given tiles in the puzzle.
    const painted = assumed ? COMMON_TILING_KINDS.map(({ id }) => id) : [];
    const usual = usualKinds(
      board,
      board.clues.filter(({ kind }) => !painted.includes(kind)),
    );
    return suggestibleKinds(board).flatMap(({ id }) =>
      (this.choices[id] ?? usual.includes(id)) ? [id] : [],
    );
  });

  private readonly basis: Basis = $derived.by(() => {
    const { verdict, complete, solutions } = this.inquiry;
    if (complete) return solutions.length ? 'list' : 'clash';
    const ripe = verdict.state !== 'counting' || this.waitedFor === this.inquiry;
    return ripe && solutions.length > 1 ? 'search' : 'nothing';
  });
  readonly findings: Findings = $derived(new Findings(this.inquiry, this.basis));
  readonly advice: Advice | undefined = $derived.by(() => {
    const { inquiry, basis, target, kinds, pieces } = this;
    return untrack(() => {
      const { board, solutions, complete } = inquiry;
      if (basis === 'nothing' || solutions.length < 2) return undefined;
      const fallback = complete ? undefined : this.fits(this.ownTarget) ? this.ownTarget : solutions[0];
      const [built] = pieces.length ? this.withPieces(spread(solutions, TRIED_FOR_PIECES)) : [];
      return new Advice(board, { solutions, complete, target: target ?? built ?? fallback, kinds });
    });
  });
  readonly working: boolean = $derived(
    this.basis !== 'nothing' && (!this.findings.done || this.advice?.done === false),
  );

  constructor(
    currentInquiry: () => Inquiry,
    records: GuideRecords,
    onFailure: (inquiry: Inquiry, error: unknown) => void,
  ) {
    this.currentInquiry = currentInquiry;
    this.records = records;
    const keepRunning = (current: () => Errand | undefined): void => {
      $effect(() => {
        const errand = current();
        const { inquiry } = this;
        return untrack(() => errand?.start((error) => onFailure(inquiry, error)));
      });
    };
    // What the setter asked for gets the threads to itself.
    $effect(() => {
      const held = this.stopped || this.chore?.done === false;
      // Settling by search can take long, so the suggestions go first.
      this.findings.hold(
        held || (this.basis === 'search' && this.advice?.done === false && !this.advice.suggestions),
      );
      this.advice?.hold(held);
    });
    keepRunning(() => this.findings);
    keepRunning(() => this.advice);
    keepRunning(() => this.chore);
    $effect(() => {
      const { inquiry } = this;
      const timer = setTimeout(() => (this.waitedFor = inquiry), HEAD_START_MS);
      return () => clearTimeout(timer);
    });
    $effect(() => {
      this.ownTarget = this.advice?.input.target ?? this.ownTarget;
    });
  }

  stop(): void {
    this.stoppedOn = this.inquiry;
  }

  goOn(): void {
    this.stoppedOn = undefined;
  }

  choose(kind: string, wanted: boolean): void {
    this.choices[kind] = wanted;
  }

  light(spotlight: Spotlight | undefined): void {
    this.lit = spotlight && { ...spotlight, on: this.inquiry };
  }

  /** An edit calls the chore off. */
  ask(name: string, work: ChoreWork): void {
    this.asked = { chore: new Chore(name, work), on: this.inquiry };
  }

  callOff(): void {
    this.asked = undefined;
  }

  /** Those of some solutions that have the pieces of the finish, after the finish's own if that still fits. */
  withPieces(solutions: readonly Packed[]): Packed[] {
    const { pieces, records } = this;
    const { board } = this.inquiry;
    const own = pieces.length && records.finish ? pack(records.finish.solution) : undefined;
    return withoutRepeats([...(own && this.fits(own) ? [own] : []), ...solutions]).filter((packed) =>
      respects(unpack(packed, board.size), pieces, board),
    );
  }

  private fits(packed: Packed | undefined): boolean {
    const { board } = this.inquiry;
    return packed !== undefined && solves(unpack(packed, board.size), board);
  }
}
