import type { FogKey } from '$lib/play/fog-key.ts';
import { Task } from '../solver/task.svelte.ts';
import type { Attempt } from './attempt.svelte.ts';

/** Finds which digits are right, so that they can clear the fog of an attempt. */
export class FogTask extends Task {
  private readonly attempt: Attempt;
  private key: FogKey | undefined = $state.raw();

  /** What a player has to know about how this fog clears, if anything. */
  readonly notice: string | undefined = $derived.by(() => {
    const { key, refusal } = this;
    if (refusal) return `The fog cannot clear. ${refusal}`;
    if (!key) return undefined;
    if (!key.digits) return 'The puzzle has no solution, so no digit clears the fog.';
    return key.hasRival
      ? 'The puzzle has several solutions, and only the digits of one clear the fog.'
      : undefined;
  });

  constructor(attempt: Attempt) {
    super('foreground');
    this.attempt = attempt;
  }

  protected async work(): Promise<void> {
    this.key = await this.jobGroup.ask('fogKey', { puzzle: this.attempt.handout.board.puzzle });
    this.attempt.answer = this.key.digits;
  }
}
