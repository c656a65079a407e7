import { checkDeadline } from '../../engine/deadline.ts';
import { InputError } from '../../puzzle/input-error.ts';

/** The work on a formula has passed a limit. */
export class TooCostly extends InputError {
  /** It follows "it". */
  readonly reason: string;

  constructor(reason: string) {
    super(`A formula is too costly: it ${reason}.`);
    this.reason = reason;
  }
}

/** Counts work in steps, so that what is refused is refused on every machine. */
export class Budget {
  left: number;
  private readonly reason: string;

  constructor(steps: number, reason: string) {
    this.left = steps;
    this.reason = reason;
  }

  spend(steps: number): void {
    checkDeadline();
    if ((this.left -= steps) < 0) throw new TooCostly(this.reason);
  }
}
