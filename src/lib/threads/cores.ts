export interface Claimant {
  /** Hears that a core is free, after being refused one. */
  sendNext(): void;
}

/** How many of a pool's threads may work at once. Those that are refused get their turns in order. */
export class Cores {
  /** Lower than the count of cores for a while after `spare`. */
  usable: number;
  private readonly count: number;
  private readonly working = new Set<Claimant>();
  private readonly refused = new Set<Claimant>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(count: number) {
    this.usable = this.count = count;
  }

  /** An urgent claim is never refused. */
  claim(claimant: Claimant, isUrgent: boolean): boolean {
    const isFree = isUrgent || this.working.size < this.usable;
    (isFree ? this.working : this.refused).add(claimant);
    return isFree;
  }

  release(claimant: Claimant): void {
    this.working.delete(claimant);
    this.admit();
  }

  /** Leaves one core idle for so long, unless it is the only one. */
  spare(ms: number): void {
    this.usable = Math.max(1, this.count - 1);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.usable = this.count;
      this.admit();
    }, ms);
  }

  private admit(): void {
    for (const claimant of [...this.refused]) {
      if (this.working.size < this.usable && this.refused.delete(claimant)) claimant.sendNext();
    }
  }
}
