import { Remembered } from './remembered.svelte.ts';

export type Overlay = 'candidates' | 'borders' | 'differences' | 'spare';

/** Which parts of the true candidates' view are drawn on the grid. */
export class Overlays {
  private readonly choice = new Remembered<string>('omino-guide-overlays', 'candidates borders');
  private readonly shown: readonly string[] = $derived(this.choice.value.split(' '));

  has(overlay: Overlay): boolean {
    return this.shown.includes(overlay);
  }

  toggle(overlay: Overlay): void {
    const others = this.shown.filter((other) => other !== overlay);
    this.choice.value = (this.has(overlay) ? others : [...others, overlay]).join(' ');
  }
}
