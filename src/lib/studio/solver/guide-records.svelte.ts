import { pack, type Packed } from '$lib/counting/packed.ts';
import { asSolutionOf } from '$lib/counting/verified.ts';
import { finishOf, type FinishRecord } from '$lib/guidance/finish-record.ts';
import { InputError } from '$lib/puzzle/input-error.ts';
import type { Board } from '$lib/rules/board.ts';
import { hasSketchStage } from '$lib/rules/stages.ts';
import type { OpenDraft } from '../draft/open-draft.svelte.ts';
import { finishShelf, guideKey, solutionShelf, targetShelf } from './guide-shelves.ts';
import { untrack } from 'svelte';

const MOST_FINISHES = 40;
const MOST_SOLUTIONS = 12;

/** The draft's own status tells of storage that the browser refuses. Without these records the guide searches or asks. */
function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}

/** What the guide keeps beside a draft: its finishes, some known solutions and the target. Needs an effect root. */
export class GuideRecords {
  /** What was stored has been read. */
  loaded: boolean = $state(false);
  /** Both lists run latest first. */
  private finishes: readonly FinishRecord[] = $state.raw([]);
  private solutions: readonly Packed[] = [];
  private pinned: Packed | undefined = $state();
  private readonly draft: OpenDraft;

  private readonly time: number = $derived.by(() => this.draft.steps[this.draft.position].time);
  /** The finish that the present puzzle grew from. */
  readonly finish: FinishRecord | undefined = $derived.by(() => {
    const { board } = this.draft;
    return hasSketchStage(board.ruleset) ? finishOf(board, this.finishes, this.time) : undefined;
  });

  constructor(draft: OpenDraft) {
    this.draft = draft;
    void this.load();
    $effect(() => {
      // The edit may be a finish that was made in another tab.
      if (hasSketchStage(draft.board.ruleset)) untrack(() => void this.loadFinishes());
    });
  }

  /** The solution that the setter chose. It is remembered while it does not fit, in case of an undo. */
  get target(): Packed | undefined {
    return this.pinned;
  }

  set target(packed: Packed | undefined) {
    this.pinned = packed;
    (packed ? targetShelf.set(this.key, packed) : targetShelf.remove(this.key)).catch(ignoreRefusal);
  }

  /** A remembered solution that the rules' own checks accept for this board. */
  solutionOf(board: Board): Packed | undefined {
    const known = [this.pinned, this.finish && pack(this.finish.solution), ...this.solutions];
    for (const packed of known) {
      const solution = asSolutionOf(packed, board);
      if (solution) return solution;
    }
    return undefined;
  }

  /** Keeps one of a board's solutions, unless one is known. */
  noteSolution(board: Board, packed: Packed): void {
    if (this.solutions.some((known) => asSolutionOf(known, board))) return;
    this.solutions = [packed, ...this.solutions].slice(0, MOST_SOLUTIONS);
    solutionShelf.set(this.key, this.solutions).catch(ignoreRefusal);
  }

  noteFinish(record: FinishRecord): void {
    this.finishes = [record, ...this.finishes].slice(0, MOST_FINISHES);
    finishShelf.set(this.key, this.finishes).catch(ignoreRefusal);
  }

  private get key(): string {
    return guideKey(this.draft.id);
  }

  private async load(): Promise<void> {
    const [solutions, target] = await Promise.all([
      solutionShelf.get(this.key).catch(ignoreRefusal),
      targetShelf.get(this.key).catch(ignoreRefusal),
      this.loadFinishes(),
    ]);
    this.solutions = solutions ?? [];
    this.pinned ??= target;
    this.loaded = true;
  }

  private async loadFinishes(): Promise<void> {
    const stored = (await finishShelf.get(this.key).catch(ignoreRefusal)) ?? [];
    const unheard = stored.filter(({ time }) => !this.finishes.some((known) => known.time === time));
    if (unheard.length) this.finishes = [...this.finishes, ...unheard].sort((a, b) => b.time - a.time);
  }
}
