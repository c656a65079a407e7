const TICK_MS = 250;

/** A stopwatch. It counts by the page's steady time, so that setting the device's clock does not move it. */
export class Clock {
  private banked = 0;
  private since: number | undefined;

  /** The time in milliseconds, a tick old at most. */
  shown: number = $state(0);

  get elapsed(): number {
    return this.banked + (this.since === undefined ? 0 : performance.now() - this.since);
  }

  set(milliseconds: number): void {
    this.shown = this.banked = milliseconds;
    if (this.since !== undefined) this.since = performance.now();
  }

  /** Returns the way to stop. */
  run(): () => void {
    this.since = performance.now();
    const ticker = setInterval(() => (this.shown = this.elapsed), TICK_MS);
    return () => {
      clearInterval(ticker);
      this.shown = this.banked = this.elapsed;
      this.since = undefined;
    };
  }
}
