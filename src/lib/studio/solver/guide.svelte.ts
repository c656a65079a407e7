import { pack, type Packed, withoutRepeats } from '$lib/counting/packed.ts';
import { spread } from '$lib/counting/sample.ts';
import { asSolutionOf, solves } from '$lib/counting/verified.ts';
import { plainBreaks } from '$lib/guidance/breaks.ts';
import { type Design, lockedAssumptions } from '$lib/guidance/design.ts';
import { respecting } from '$lib/guidance/finish-record.ts';
import { suggestibleKinds, usualKinds } from '$lib/guidance/kinds.ts';
import type { Facts, Tier } from '$lib/path/core/step.ts';
import type { Clue } from '$lib/puzzle/puzzle.ts';
import type { Work } from '$lib/puzzle/work.ts';
import type { Board } from '$lib/rules/board.ts';
import type { Violation } from '$lib/rules/core/violation.ts';
import { COMMON_TILING_KINDS } from '$lib/rules/tiling/index.ts';
import { Advice } from './advice.svelte.ts';
import { type Basis, Findings } from './findings.svelte.ts';
import { type ActionWork, GuideAction } from './guide-action.svelte.ts';
import type { GuideRecords } from './guide-records.svelte.ts';
import type { LiveCount } from './live-count.svelte.ts';
import { Knowledge, PathAdvice, SpareGrades } from './logic-tasks.svelte.ts';
import { Overlays } from './overlays.svelte.ts';
import { Remembered } from './remembered.svelte.ts';
import type { Task } from './task.svelte.ts';
import type { Goal } from './toward.ts';
import { untrack } from 'svelte';
import { workers } from './workers.ts';

/** The count has the threads to itself for this long. If it goes on after that, guidance runs beside it. */
const HEAD_START_MS = 400;
/** With no more workers than this, even what a solver knows would slow "none, unique or several", and waits a little for it. */
const FEW_WORKERS = 2;
const VERDICT_FIRST_MS = 150;
/** So many solutions are looked through for one that has the pieces of a finish. */
const TRIED_FOR_PIECES = 64;
const PATH_SOURCES = 4;
/** With more solutions than this, the grid shows what a solver knows unless the setter chooses. */
const FEW_SOLUTIONS = 100;

/** What the grid shows: what a solver knows so far, or the true candidates. */
export type View = 'logic' | 'true';

/** A clue that the pointer or the focus is on in the panel, to be picked out on the grid. */
export interface Spotlight {
  readonly clue: Clue;
  /** Its symmetric companions. */
  readonly images?: readonly Clue[];
  /** It is not on the grid yet. */
  readonly preview?: boolean;
  /** What a solver would learn from it. */
  readonly unlocks?: Facts;
}

/** Everything that the studio says beyond the count. Construct it inside an effect root. */
export class Guide {
  readonly overlays = new Overlays();
  /** The hardest steps that the view of a solver's knowledge and the path's suggestions take. */
  readonly tier = new Remembered<Tier>('omino-guide-tier', 'pattern', [
    'rule',
    'pattern',
    'what-if',
    'cases',
  ]);
  readonly ranking = new Remembered('omino-guide-ranking', 'path', ['path', 'count']);
  goal: Goal = $state('path');
  chosenView: View | undefined = $state();
  /** It stands while a new count has not said, so that an edit does not flash the other view. */
  private hasMany: boolean = $state(true);
  readonly view: View = $derived(this.chosenView ?? (this.hasMany ? 'logic' : 'true'));
  /** Whether the path of a unique puzzle is complete. Set by whoever finds that path. */
  private graded: { readonly on: LiveCount; readonly complete: boolean } | undefined = $state.raw();
  /** The setter has stopped the guidance. The next edit starts it again. */
  private stoppedOn: LiveCount | undefined = $state.raw();
  readonly records: GuideRecords;
  /** The kinds that the setter has switched on or off. */
  private readonly choices: Record<string, boolean> = $state({});
  private lit: (Spotlight & { readonly on: LiveCount }) | undefined = $state.raw();
  private asked:
    { readonly action: GuideAction; readonly on: LiveCount; readonly design?: Design } | undefined =
    $state.raw();
  private pausedFor: LiveCount | undefined = $state.raw();
  private waitedFor: LiveCount | undefined = $state.raw();
  /** The target that guidance last picked for itself. Keeping to it makes its suggestions add up. */
  private ownTarget: Packed | undefined;
  /** Likewise the solutions that the path's last suggestions kept. */
  private ownSources: readonly Packed[] = [];

  private readonly currentCount: () => LiveCount;
  private readonly liveCount: LiveCount = $derived.by(() => this.currentCount());
  readonly board: Board = $derived(this.liveCount.board);
  private readonly currentWork: () => Work;
  /** Only an edit of the design makes a new one, so that other edits start nothing again on its account. */
  readonly design: Design | undefined = $derived.by(() => this.currentWork().design);
  readonly stopped: boolean = $derived(this.stoppedOn === this.liveCount);
  readonly breaks: readonly Violation[] = $derived(plainBreaks(this.liveCount.board));
  readonly spotlight: Spotlight | undefined = $derived(
    this.lit?.on === this.liveCount ? this.lit : undefined,
  );
  readonly action: GuideAction | undefined = $derived(
    this.asked?.on === this.liveCount && this.asked.design === this.design ? this.asked.action : undefined,
  );
  readonly target: Packed | undefined = $derived.by(() =>
    asSolutionOf(this.records.target, this.liveCount.board),
  );
  readonly lockedPieces: readonly Clue[] = $derived.by(() => {
    void this.design;
    const { board } = this.liveCount;
    return untrack(() => lockedAssumptions(this.currentWork(), board));
  });
  /** What is locked, and what was painted when the puzzle was finished. A sketch has that on the grid again, or has done with it. */
  readonly pieces: readonly Clue[] = $derived.by(() => [
    ...this.lockedPieces,
    ...(this.liveCount.board.stage === 'final' ? (this.records.finish?.assumptions ?? []) : []),
  ]);
  /** The ids of the kinds to suggest. */
  readonly kinds: readonly string[] = $derived.by(() => {
    const { board, assumed } = this.liveCount;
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

  private readonly awaitsVerdict: boolean = $derived.by(() => {
    const { state, count } = this.liveCount.verdict;
    return (
      workers.size <= FEW_WORKERS &&
      state === 'counting' &&
      count.solutions < 2 &&
      this.pausedFor !== this.liveCount
    );
  });
  private readonly basis: Basis = $derived.by(() => {
    const { verdict, complete, solutions } = this.liveCount;
    if (complete) return solutions.length ? 'list' : 'clash';
    const ripe = verdict.state !== 'counting' || this.waitedFor === this.liveCount;
    return ripe && solutions.length > 1 ? 'search' : 'nothing';
  });
  private readonly hasPath: boolean | undefined = $derived(
    this.graded?.on === this.liveCount ? this.graded.complete : undefined,
  );
  /** The puzzle is unique, but logic does not finish it. */
  readonly stalls: boolean = $derived(this.hasPath === false);
  private readonly searches: boolean = $derived(this.basis === 'search' && this.view === 'true');
  readonly findings: Findings = $derived(new Findings(this.liveCount, this.basis, this.searches));
  readonly advice: Advice | PathAdvice | undefined = $derived.by(() => {
    const { liveCount, basis, target, kinds, pieces, design, stalls } = this;
    const hardest = stalls || this.ranking.value === 'path' ? this.tier.value : undefined;
    return untrack(() => {
      const { board, solutions, complete } = liveCount;
      if (basis === 'nothing' || (solutions.length < 2 && !stalls)) return undefined;
      const own = this.fits(this.ownTarget) ? this.ownTarget : solutions[0];
      const [built] = pieces.length ? this.withPieces(spread(solutions, TRIED_FOR_PIECES)) : [];
      const chosen = target ?? built;
      if (!hardest)
        return new Advice(board, {
          solutions,
          complete,
          target: chosen ?? (complete ? undefined : own),
          kinds,
          design,
        });
      const kept = this.ownSources.filter((packed) => this.fits(packed));
      const sources = kept.length ? kept : spread(solutions, PATH_SOURCES);
      return new PathAdvice(board, { hardest, target: chosen, solutions: sources, kinds, design });
    });
  });
  /** The preview of a suggestion builds on it too. */
  private readonly wantsKnowledge: boolean = $derived(
    this.view === 'logic' || this.advice instanceof PathAdvice,
  );
  readonly knowledge: Knowledge | undefined = $derived(
    this.wantsKnowledge ? new Knowledge(this.liveCount.board, this.tier.value) : undefined,
  );
  readonly spareGrades: SpareGrades | undefined = $derived.by(() => {
    const spare = this.hasPath && this.findings.done ? this.findings.spares?.spare : undefined;
    return spare?.length ? new SpareGrades(this.liveCount.board, spare) : undefined;
  });
  readonly working: boolean = $derived(
    (this.basis !== 'nothing' && !this.findings.done) ||
      [this.advice, this.knowledge, this.spareGrades].some((task) => task?.done === false),
  );

  constructor(
    currentCount: () => LiveCount,
    currentWork: () => Work,
    records: GuideRecords,
    onFailure: (liveCount: LiveCount, error: unknown) => void,
  ) {
    this.currentCount = currentCount;
    this.currentWork = currentWork;
    this.records = records;
    const keepRunning = (current: () => Task | undefined): void => {
      $effect(() => {
        const task = current();
        const { liveCount } = this;
        return untrack(() => task?.start((error) => onFailure(liveCount, error)));
      });
    };
    // What the setter asked for gets the threads to itself.
    $effect(() => {
      const held = this.stopped || this.action?.done === false;
      // Settling by search can take long, so the suggestions go first unless the setter has asked to see it.
      const canWait = this.basis === 'search' && this.chosenView !== 'true';
      this.findings.hold(held || (canWait && this.advice?.done === false && !this.advice.suggestions));
      for (const task of [this.advice, this.spareGrades]) task?.hold(held);
      this.knowledge?.hold(held || this.awaitsVerdict);
    });
    keepRunning(() => this.knowledge);
    keepRunning(() => this.spareGrades);
    keepRunning(() => this.findings);
    keepRunning(() => this.advice);
    keepRunning(() => this.action);
    $effect(() => {
      const { liveCount } = this;
      const timers = [
        setTimeout(() => (this.pausedFor = liveCount), VERDICT_FIRST_MS),
        setTimeout(() => (this.waitedFor = liveCount), HEAD_START_MS),
      ];
      return () => timers.forEach(clearTimeout);
    });
    $effect(() => {
      const { liveCount, waitedFor } = this;
      const { exact, solutions } = liveCount.verdict.count;
      if (exact || solutions > FEW_SOLUTIONS) this.hasMany = solutions > FEW_SOLUTIONS;
      else if (waitedFor === liveCount) this.hasMany = true;
    });
    $effect(() => {
      const { advice } = this;
      this.ownTarget = advice?.input.target ?? this.ownTarget;
      if (advice instanceof PathAdvice && advice.samples.length) this.ownSources = advice.samples;
    });
  }

  stop(): void {
    this.stoppedOn = this.liveCount;
  }

  goOn(): void {
    this.stoppedOn = undefined;
  }

  notePath(complete: boolean): void {
    this.graded = { on: this.liveCount, complete };
  }

  choose(kind: string, wanted: boolean): void {
    this.choices[kind] = wanted;
  }

  light(spotlight: Spotlight | undefined): void {
    this.lit = spotlight && { ...spotlight, on: this.liveCount };
  }

  /** An edit calls the action off. */
  ask(name: string, work: ActionWork): void {
    this.asked = { action: new GuideAction(name, work), on: this.liveCount, design: this.design };
  }

  callOff(): void {
    this.asked = undefined;
  }

  /** Those of some solutions that have the pieces of the finish, after the finish's own if that still fits. */
  withPieces(solutions: readonly Packed[]): Packed[] {
    const { pieces, records } = this;
    const { board } = this.liveCount;
    const own = pieces.length && records.finish ? pack(records.finish.solution) : undefined;
    return withoutRepeats(respecting([asSolutionOf(own, board) ?? [], solutions].flat(), pieces, board));
  }

  private fits(packed: Packed | undefined): boolean {
    const { board } = this.liveCount;
    return packed !== undefined && solves(packed, board);
  }
}
