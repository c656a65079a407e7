import type { PathStep } from '$lib/path/core/step.ts';
import { played } from '$lib/play/game.ts';
import { type Hint, withStep } from '$lib/play/hint.ts';
import type { Marks } from '$lib/play/marks.ts';
import type { Cell } from '$lib/puzzle/grid.ts';
import type { Puzzle } from '$lib/puzzle/puzzle.ts';
import { untrack } from 'svelte';
import { explain } from '../solver/solver.svelte.ts';
import { Task } from '../solver/task.svelte.ts';
import type { Attempt } from './attempt.svelte.ts';

class HintTask extends Task {
  hint: Hint | undefined = $state.raw();
  readonly input: { readonly puzzle: Puzzle; readonly marks: Marks };

  constructor(puzzle: Puzzle, marks: Marks) {
    super('foreground');
    this.input = { puzzle, marks };
  }

  protected async work(): Promise<void> {
    this.hint = await this.jobGroup.ask('hint', this.input);
  }
}

/** What a hint is about. Small marks are no part of it, so that a player can make notes while reading one. */
const keyOf = ({ digits, edges, shades }: Marks): string => `${digits} ${edges} ${shades}`;

/** Gives a hint a little at a time: for each step, first where to look, and then the step. Construct it inside a component. */
export class Hints {
  private readonly attempt: Attempt;
  private asked: HintTask | undefined = $state.raw();
  /** How often more has been asked for. */
  private told: number = $state(0);

  /** A new digit, line or shade puts it away. */
  readonly task: HintTask | undefined = $derived.by(() =>
    this.asked && keyOf(this.asked.input.marks) === keyOf(this.attempt.marks) ? this.asked : undefined,
  );
  readonly hint: Hint | undefined = $derived(this.task?.hint);
  readonly steps: readonly PathStep[] = $derived(this.hint?.is === 'steps' ? this.hint.steps : []);
  readonly position: number = $derived(Math.floor(this.told / 2));
  readonly step: PathStep | undefined = $derived(this.steps[this.position]);
  /** The step itself is on show, or the place of the mistake. */
  readonly isRevealed: boolean = $derived(this.told % 2 === 1);
  readonly hasMore: boolean = $derived(
    this.hint?.is === 'mistake'
      ? this.hint.cells.length > 0 && !this.told
      : this.told < 2 * this.steps.length - 1,
  );
  /** Where to look. */
  readonly cells: readonly Cell[] = $derived.by(() => {
    const { hint, step, isRevealed } = this;
    if (hint?.is === 'mistake') return isRevealed ? hint.cells : [];
    if (!step) return [];
    const { uses, places = [], removes = [], joins = [], borders = [], excludes = [] } = step;
    const touched = [
      ...[...places, ...removes].map(({ cell }) => cell),
      ...[...joins, ...borders, ...excludes].flat(),
      ...[step.together, step.apart, step.shaded, step.unshaded].flatMap((facts = []) => facts.flat()),
    ];
    const names = uses.cells.length ? uses.cells : touched;
    return names
      .filter((name, at) => names.indexOf(name) === at)
      .map((name) => this.attempt.handout.board.cell(name));
  });

  constructor(attempt: Attempt) {
    this.attempt = attempt;
    $effect(() => {
      const { task } = this;
      if (!task) return void (this.asked = undefined);
      return untrack(() => task.start((error) => (task.refusal = explain(error))));
    });
  }

  more(): void {
    if (this.hasMore) this.told++;
    if (this.task && !this.task.refusal) return;
    this.told = 0;
    this.asked = new HintTask(this.attempt.handout.board.puzzle, this.attempt.marks);
  }

  close(): void {
    this.asked = undefined;
  }

  /** A move like any other. */
  writeIn(): void {
    const { attempt, step } = this;
    if (step) attempt.game = played(attempt.game, withStep(attempt.marks, step, attempt.handout.board));
  }
}
