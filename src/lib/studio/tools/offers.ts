import type { Looks } from './kind-look.ts';

/** A kind that the palette lists though the puzzle does not have it yet. */
export interface Offer {
  readonly id: string;
  readonly name: string;
  readonly rule: string;
  readonly looks: Looks;
  /** A word or two beside its name. */
  readonly note?: string;
  take(): void;
}

export interface OfferSection {
  readonly title: string;
  readonly offers: readonly Offer[];
}
