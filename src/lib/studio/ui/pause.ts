/** A figure typed longer than this after the one before starts a new number. */
export const PAUSE_MILLISECONDS = 1200;

/** Tells the figures of one number from those of the next, by the time between them. */
export class PauseWatch {
  private last: number | undefined;

  /** Notes a figure. `time` is its event's own, so that a busy page does not pass for a pause. */
  pausedBefore(time: number): boolean {
    const paused = this.last !== undefined && time - this.last > PAUSE_MILLISECONDS;
    this.last = time;
    return paused;
  }

  /** The next figure goes on with the number, however late it comes. */
  wait(): void {
    this.last = undefined;
  }
}
