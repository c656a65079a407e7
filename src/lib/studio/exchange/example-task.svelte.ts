import type { WorkedExample } from '$lib/guidance/worked-example.ts';
import type { Puzzle } from '$lib/puzzle/puzzle.ts';
import { untrack } from 'svelte';
import { explain } from '../solver/solver.svelte.ts';
import { Task } from '../solver/task.svelte.ts';

interface Input {
  readonly puzzle: Puzzle;
  readonly seed: number;
  readonly avoid?: readonly number[];
}

class ExampleTask extends Task {
  example: WorkedExample | undefined = $state.raw();
  private readonly input: Input;

  constructor(input: Input) {
    super('foreground');
    this.input = input;
  }

  protected async work(): Promise<void> {
    this.example = (await this.jobGroup.ask('workedExample', this.input)) ?? undefined;
  }
}

/** Keeps a worked example of a puzzle while one is wanted. Construct it inside a component. */
export class LiveExample {
  private readonly wanted: () => Omit<Input, 'seed'> | undefined;
  private seed: number = $state(1);
  /** As text, so that a count which goes on does not start it again. */
  private readonly question: string | undefined = $derived.by(() => JSON.stringify(this.wanted()));
  private readonly task: ExampleTask | undefined = $derived(
    this.question === undefined
      ? undefined
      : new ExampleTask({ ...JSON.parse(this.question), seed: this.seed }),
  );

  readonly example: WorkedExample | undefined = $derived(this.task?.example);
  readonly isWorking: boolean = $derived(this.task?.done === false && !this.task.refusal);
  /** What to say while there is none. */
  readonly status: string = $derived(
    this.isWorking ? 'Looking for a worked example…' : (this.task?.refusal ?? 'No worked example was found.'),
  );

  constructor(wanted: LiveExample['wanted']) {
    this.wanted = wanted;
    $effect(() => {
      const { task } = this;
      return untrack(() => task?.start((error) => (task.refusal = explain(error))));
    });
  }

  another(): void {
    this.seed++;
  }
}
