import { type Packed, unpack } from '$lib/counting/packed.ts';
import { sameForm } from '$lib/counting/recall.ts';
import { WorkerLost } from '$lib/threads/thread.ts';
import { describeCount, type Verdict } from '$lib/wording/verdict.ts';
import { verified } from '$lib/counting/verified.ts';
import { InputError } from '$lib/puzzle/input-error.ts';
import type { Puzzle, Solution } from '$lib/puzzle/puzzle.ts';
import { Board } from '$lib/rules/board.ts';
import { untrack } from 'svelte';
import type { OpenDraft } from '../draft/open-draft.svelte.ts';
import { toasts } from '../ui/toasts.svelte.ts';
import { GuideRecords } from './guide-records.svelte.ts';
import { Guide } from './guide.svelte.ts';
import { LiveCount, type Memory } from './live-count.svelte.ts';
import { workers } from './workers.ts';

/** The part of the work that bears on the count. */
interface Question {
  readonly puzzle: Puzzle;
  readonly assumed: boolean;
}

/** A solution that the setter chose to see. */
interface Viewing {
  readonly liveCount: LiveCount;
  readonly packed: Packed;
  readonly flipped?: Packed;
}

export function questionOf({ work, board }: OpenDraft, includeAssumptions: boolean): Question {
  const { format, size, ruleset, stage, regions, fog, clues } = work.puzzle;
  const assumptions = includeAssumptions ? work.assumptions : [];
  const counted = [...clues, ...assumptions].filter((clue) => !board.kinds.get(clue.kind)?.decorative);
  return {
    // The fog changes no count, but the guide reasons on this puzzle too.
    puzzle: { format, size, ruleset, stage, regions, fog, clues: counted },
    assumed: assumptions.some(({ muted }) => !muted),
  };
}

/** The known solution goes second: the one on show stays if it can, and the first few are always tried. */
function withKnown(memory: Memory | undefined, board: Board, known: Packed): Memory {
  if (!memory || !sameForm(memory.board, board))
    return { board, solutions: [], complete: false, hopes: [known] };
  return { ...memory, hopes: memory.hopes.toSpliced(1, 0, known) };
}

export function explain(error: unknown): string {
  if (error instanceof InputError || error instanceof WorkerLost) return error.message;
  const cause = error instanceof Error ? error.message : String(error);
  return `This is a fault in Omino Studio, not in your puzzle: ${cause}`;
}

/** Keeps the count of a draft up to date, and chooses the solution to show. */
export class Solver {
  includeAssumptions: boolean = $state(true);
  /** Whether the setter wants a solution on the grid, whenever there is one. */
  showing: boolean = $state(false);

  private readonly draft: OpenDraft;
  private attempt: number = $state(0);
  /** As text, so that an edit that leaves it the same, such as a new title, changes nothing that follows. */
  private readonly question: string = $derived.by(() =>
    JSON.stringify(questionOf(this.draft, this.includeAssumptions)),
  );
  readonly liveCount: LiveCount = $derived.by(() => {
    void this.attempt;
    const { puzzle, assumed } = JSON.parse(this.question) as Question;
    const liveCount = new LiveCount(workers, new Board(puzzle), assumed, (error) =>
      this.fail(liveCount, error),
    );
    return liveCount;
  });
  readonly verdict: Verdict = $derived(this.liveCount.verdict);

  private picked: Viewing | undefined = $state.raw();
  /** The solution that is on the grid, or would be. */
  readonly current: Packed | undefined = $derived(
    this.picked?.liveCount === this.liveCount ? this.picked.packed : this.liveCount.solutions[0],
  );
  /** While the setter flips between two solutions, the one that is not on the grid. */
  readonly flipped: Packed | undefined = $derived(
    this.picked?.liveCount === this.liveCount ? this.picked.flipped : undefined,
  );
  /** A solution that has passed the rules' own checks, or the error that says why not. */
  private readonly checked: Solution | Error | null = $derived.by(() => {
    if (!this.showing || this.current === undefined) return null;
    const { board } = this.liveCount;
    try {
      return verified(board, unpack(this.current, board));
    } catch (error) {
      return error as Error;
    }
  });
  readonly shown: Solution | null = $derived(this.checked instanceof Error ? null : this.checked);

  private memory: Memory | undefined;
  /** The question on which a worker was last lost. A second loss on it is not worth a third try unasked. */
  private lostOn: string | undefined;
  readonly dispose: () => void;
  guide!: Guide;

  constructor(draft: OpenDraft) {
    this.draft = draft;
    this.dispose = $effect.root(() => {
      const records = new GuideRecords(draft);
      this.guide = new Guide(
        () => this.liveCount,
        () => draft.work,
        records,
        (liveCount, error) => this.fail(liveCount, error),
      );
      // After the guide's effects, which drop its old jobs, so that the count finds an idle thread.
      $effect(() => {
        const { liveCount } = this;
        untrack(() => this.begin(liveCount, records.solutionOf(liveCount.board)));
        return () => liveCount.close();
      });
      $effect(() => {
        // The count does not wait for storage. It starts again if that has a solution before it has found one.
        if (!records.loaded) return;
        untrack(() => {
          const { board, solutions, verdict } = this.liveCount;
          if (verdict.state === 'counting' && !solutions.length && records.solutionOf(board)) this.attempt++;
        });
      });
      const first = $derived(this.liveCount.solutions.at(0));
      $effect(() => {
        if (records.loaded && first) untrack(() => records.noteSolution(this.liveCount.board, first));
      });
      $effect(() => {
        const { board, solutions, complete } = this.liveCount;
        // A puzzle with no solution is mostly a step between two that have some, so it leaves the memory alone.
        if (!solutions.length) return;
        const { advice, target } = this.guide;
        // The solution on show goes first, so that it stays on the grid if it survives. Neighbours in the list
        // mostly stand or fall together, so the target and the random solutions are the next best hopes.
        const hopes = [
          this.current,
          target ?? advice?.input.target,
          solutions[1],
          ...(advice?.samples ?? []),
        ];
        this.memory = { board, solutions, complete, hopes: hopes.filter((packed) => packed !== undefined) };
      });
      $effect(() => {
        const { checked, liveCount } = this;
        if (checked instanceof Error) untrack(() => this.fail(liveCount, checked));
      });
      $effect(() => {
        void draft.work;
        const { state, count, assumed } = this.verdict;
        const worthNoting = state === 'finished' || (state !== 'counting' && count.solutions > 0);
        if (!worthNoting) return;
        const words = describeCount(count, assumed);
        // The path adds a grade to the note, which holds until that is found again.
        const isGraded = (): boolean =>
          draft.steps[draft.position].verdict?.startsWith(`${words} · `) ?? false;
        untrack(() => isGraded() || draft.noteVerdict(words));
      });
    });
  }

  /** Puts one of the present puzzle's solutions on the grid. */
  show(packed: Packed): void {
    this.picked = { liveCount: this.liveCount, packed };
    this.showing = true;
  }

  /** Shows the next or the previous solution, going round at the ends. */
  step(by: 1 | -1): void {
    const { solutions } = this.liveCount;
    if (!solutions.length) return;
    const place = Math.max(solutions.indexOf(this.current ?? ''), by === 1 ? -1 : 0);
    this.show(solutions[(place + by + solutions.length) % solutions.length]);
  }

  /** Shows the other of two solutions: the target or else the first, and the one that was last on show. */
  flip(): void {
    const { solutions } = this.liveCount;
    const first = this.guide.target ?? solutions[0];
    const second = [this.current, this.flipped, ...solutions].find((packed) => packed && packed !== first);
    if (!second) return;
    const next = this.showing && this.current === first ? second : first;
    this.picked = { liveCount: this.liveCount, packed: next, flipped: next === first ? second : first };
    this.showing = true;
  }

  /** Stops the count, and the guidance with it. */
  stop(): void {
    this.liveCount.stop();
    this.guide.stop();
  }

  goOn(): void {
    this.guide.goOn();
    try {
      this.liveCount.goOn();
    } catch (error) {
      this.fail(this.liveCount, error);
    }
  }

  /** Counts afresh, relying on no list that was found before. */
  retry(): void {
    this.memory = undefined;
    this.attempt++;
  }

  /** `known` is a solution of the live count's board. */
  private begin(liveCount: LiveCount, known: Packed | undefined): void {
    try {
      liveCount.start(known ? withKnown(this.memory, liveCount.board, known) : this.memory);
    } catch (error) {
      this.fail(liveCount, error);
    }
  }

  private fail(liveCount: LiveCount, error: unknown): void {
    if (liveCount !== this.liveCount) return;
    if (error instanceof WorkerLost && this.lostOn !== this.question) {
      this.lostOn = this.question;
      toasts.show({ message: `${error.message} A new one has taken over, and your puzzle is untouched.` });
      return this.retry();
    }
    this.memory = this.picked = undefined;
    liveCount.fail(explain(error));
  }
}
