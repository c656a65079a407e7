import { InputError } from '../lib/puzzle/input-error.ts';

const EXIT_OUR_FAULT = 1;
export const EXIT_BAD_INPUT = 2;

const CLEAR_LINE = '\r\x1b[K';
/** Quick work shows no progress at all, and slow work does not flicker. */
const PROGRESS_INTERVAL_MS = 250;

/** Text from a puzzle must not steer the terminal. */
export const printable = (text: string): string => text.replace(/(?!\n)\p{Cc}/gu, ' ');

/** Says something beside the result, on standard error. */
export function warn(message: string): void {
  process.stderr.write(`omino: ${printable(message)}\n`);
}

/** Sets the exit code that an error calls for, and returns its message. */
export function noteFailure(error: unknown): string {
  if (error instanceof InputError) {
    process.exitCode ||= EXIT_BAD_INPUT;
    return error.message;
  }
  process.exitCode = EXIT_OUR_FAULT;
  if (process.env.OMINO_DEBUG) console.error(error);
  const cause = error instanceof Error ? error.message : String(error);
  return `A fault in Omino Studio, not in the input: ${cause} (set OMINO_DEBUG=1 for a trace)`;
}

/** One line on standard error that is rewritten as work goes on, if that is a terminal. */
export class ProgressLine {
  private due = performance.now() + PROGRESS_INTERVAL_MS;
  private shown = false;

  update(text: () => string): void {
    if (!process.stderr.isTTY || performance.now() < this.due) return;
    this.due = performance.now() + PROGRESS_INTERVAL_MS;
    this.shown = true;
    process.stderr.write(CLEAR_LINE + text().slice(0, (process.stderr.columns || 80) - 1));
  }

  clear(): void {
    if (this.shown) process.stderr.write(CLEAR_LINE);
    this.shown = false;
  }
}
