export type Overlay = 'candidates' | 'borders' | 'differences' | 'spare';

const STORAGE_KEY = 'omino-guide-overlays';
const USUAL: readonly Overlay[] = ['candidates', 'borders'];

/** Which parts of the guidance are drawn on the grid. The browser remembers the choice where it may. */
export class Overlays {
  private shown: readonly string[] = $state.raw(USUAL);

  constructor() {
    try {
      this.shown = localStorage.getItem(STORAGE_KEY)?.split(' ') ?? USUAL;
    } catch {
      // Storage is switched off, and the usual choice stands.
    }
  }

  has(overlay: Overlay): boolean {
    return this.shown.includes(overlay);
  }

  toggle(overlay: Overlay): void {
    this.shown = this.has(overlay)
      ? this.shown.filter((other) => other !== overlay)
      : [...this.shown, overlay];
    try {
      localStorage.setItem(STORAGE_KEY, this.shown.join(' '));
    } catch {
      // The choice lasts for this visit.
    }
  }
}
