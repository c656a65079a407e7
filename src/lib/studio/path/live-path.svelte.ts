import type { PathOptions, SolvingPath } from '$lib/path/path.ts';
import type { Puzzle } from '$lib/puzzle/puzzle.ts';
import { Board } from '$lib/rules/board.ts';
import { logicWords } from '$lib/wording/path.ts';
import { describeCount, isUnique } from '$lib/wording/verdict.ts';
import { untrack } from 'svelte';
import type { OpenDraft } from '../draft/open-draft.svelte.ts';
import { explain, questionOf, type Solver } from '../solver/solver.svelte.ts';
import { PathTask } from './path-task.svelte.ts';

/** Keeps the solving path of a draft up to date. Construct it inside a component or an effect root. */
export class LivePath {
  /** A unique puzzle always gets its path. Any other gets one only while this says so. */
  readonly isWanted: () => boolean;
  private readonly draft: OpenDraft;
  private readonly solver: Solver;
  private attempt: number = $state(0);
  private failed: { readonly task: PathTask; readonly message: string } | undefined = $state.raw();
  /** As text, so that a new title starts nothing. The setter's assumptions are no part of it. */
  private readonly question: string = $derived.by(() => JSON.stringify(questionOf(this.draft, false).puzzle));
  /** What the count says of the puzzle itself, once the path may run. */
  private readonly solutions: 'one' | 'several' | 'unknown' | undefined = $derived.by(() => {
    const { state, count, assumed } = this.solver.verdict;
    if (state === 'counting' || state === 'failed') return undefined;
    if (isUnique(count, assumed)) return 'one';
    if (!this.isWanted()) return undefined;
    return count.solutions > 1 ? 'several' : 'unknown';
  });

  /** An edit makes a new one, so no path can outlive its puzzle. */
  readonly task: PathTask | undefined = $derived.by(() => {
    const { solutions } = this;
    if (!solutions) return undefined;
    void this.attempt;
    const board = new Board(JSON.parse(this.question) as Puzzle);
    const proved = untrack(() => this.solver.verdict.count.first) ?? undefined;
    const options: Record<typeof solutions, PathOptions> = {
      one: { proved },
      // Cases take long to fail, and with several solutions they are bound to in the end.
      several: { hardest: 'what-if' },
      unknown: {},
    };
    return new PathTask(board, options[solutions]);
  });
  readonly path: SolvingPath | undefined = $derived(this.task?.path);
  readonly failure: string | undefined = $derived(
    this.failed && this.failed.task === this.task ? this.failed.message : this.task?.refusal,
  );
  readonly isWorking: boolean = $derived(this.task?.done === false && !this.failure);
  readonly isUnique: boolean = $derived(this.solutions === 'one');
  /** The whole path of a puzzle that is proved unique. */
  readonly graded: SolvingPath | undefined = $derived(
    this.isUnique && this.task?.done && !this.failure ? this.path : undefined,
  );

  constructor(draft: OpenDraft, solver: Solver, isWanted: () => boolean) {
    this.isWanted = isWanted;
    this.draft = draft;
    this.solver = solver;
    $effect(() => {
      const { task } = this;
      return untrack(() => task?.start((error) => (this.failed = { task, message: explain(error) })));
    });
    $effect(() => {
      void draft.work;
      const { graded } = this;
      if (!graded) return;
      untrack(() => {
        draft.noteVerdict(`${describeCount(solver.verdict.count)} · ${logicWords(graded)}`);
        solver.guide.notePath(graded.complete);
      });
    });
  }

  retry(): void {
    this.attempt++;
  }
}
