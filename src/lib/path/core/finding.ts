import { atMostOneBit } from '../../engine/bits.ts';
import type { Origin } from '../../model/origin.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { lose, type Losses, Lost, type Masks, restore, type Unknown } from './knowledge.ts';
import type { Tier } from './step.ts';

export interface Technique {
  readonly name: string;
  readonly tier: Tier;
  /** How hard it is to find, with a single as 1. */
  readonly effort: number;
}

/** The order in which rules are tried. A what-if follows all up to `TILES`, and a harder one all up to `CLUE_PATTERNS`. */
export const Rank = { SINGLES: 0, CLUES: 1, TILES: 2, PAIRS: 3, CLUE_PATTERNS: 4, TRIPLES: 5 } as const;

/** One way of looking at one part of the grid. It keeps no state, so it can be asked under any assumption. */
export interface Rule {
  readonly rank: number;
  /** It has nothing new to say until one of these changes. */
  readonly watches: readonly Unknown[];
  find(masks: Masks): Finding | undefined;
}

/** Something new that follows from what is known. Most are never told, so it is explained only on request. */
export interface Finding {
  /** None at a contradiction. */
  readonly losses: Losses;
  /** Of several findings of one rank, the one with the least is taken. */
  readonly effort?: number;
  /** A solver does it without thinking, and it is no step. */
  readonly tacit?: boolean;
  explain(wanted: Lost, past: Past): Grounds;
}

/** What was known just before a finding. */
export interface Past {
  readonly masks: Masks;
  /** Under an assumption: what was known before it was made. */
  readonly outer: Masks;
  /** Of a cell's lost digits, those that placed digits account for, which costs no step to know. */
  tacitlyLost(unknown: Unknown): number;
  readonly roots: Masks;
}

/** Why the wanted part of a finding holds. */
export interface Grounds {
  readonly technique: Technique;
  readonly needs: Lost;
  readonly origin: Origin;
  /** Where to look. */
  readonly cells: readonly Cell[];
  /** More that follows from the same needs, and makes the step easier to state. */
  readonly also?: Lost;
  readonly chains?: readonly (readonly Link[])[];
  /** Conclusions that its words state already. */
  readonly stated?: readonly Unknown[];
  /** It only puts what is known in another layer's terms. The reader is taken to know it, and it is no step. */
  readonly silent?: boolean;
  /** It only rules out tiles. Those go by the dozen, and are told together. */
  readonly plentiful?: boolean;
  /** What was known when its chains were followed. */
  readonly then?: Masks;
  /** What it shows to be false, if it is a what-if. */
  readonly refutes?: Assumption;
  /** The sentence up to its conclusion, or the whole of it at a contradiction. `masks` is what the reader knows. */
  words(masks: Masks): string;
  /** Detail for whoever doubts the sentence. */
  because?(): string[];
  /** The same step for a reader who knows more of the unknowns that it needs. */
  restated?(masks: Masks): Grounds;
  tiles?(masks: Masks): (readonly Cell[])[];
}

/** A finding that was acted on. */
export interface Deduction {
  readonly finding: Finding;
  /** Those of its losses that were news. */
  readonly changes: Losses;
}

/** A deduction that something later needs, cut down to what is needed. */
export interface Link {
  readonly wanted: Lost;
  readonly grounds: Grounds;
  readonly tacit: boolean;
}

/** One thing that might be so. */
export interface Assumption {
  readonly losses: Losses;
  /** What is known if it is refuted. */
  denial(): Losses;
  /** Follows "If". */
  words(): string;
  readonly cells: readonly Cell[];
  /** It is about a whole tile. Those are refuted by the dozen, and only a few turn out to matter. */
  readonly plentiful?: boolean;
}

/** Assumptions of which exactly one is true. */
export interface Split {
  readonly assumptions: readonly Assumption[];
  /** Why there are no others. */
  explain(past: Past): Pick<Grounds, 'needs' | 'origin'>;
}

/**
 * As little of what was known of some unknowns as still passes a test, with nothing known of all others. It gives
 * up first what an assumption led to, and last what placed digits say, so that few steps are needed.
 * `byHalves` is quicker where few of many unknowns matter.
 */
export function leastKnown(
  scope: Iterable<Unknown>,
  past: Past,
  suffices: (masks: Masks) => boolean,
  { start = past.roots, byHalves = false } = {},
): number[] {
  const masks = [...start];
  const unknowns = [...new Set(scope)].filter((unknown) => start[unknown] & ~past.masks[unknown]);
  for (const unknown of unknowns) masks[unknown] &= past.masks[unknown];
  const forget = (unknown: Unknown, values: number): boolean => {
    const lost = values & start[unknown] & ~masks[unknown];
    if (!lost) return true;
    masks[unknown] |= lost;
    if (suffices(masks)) return true;
    masks[unknown] ^= lost;
    return false;
  };
  const forgetEach = (unknown: Unknown, values: number): void => {
    const lost = values & start[unknown] & ~masks[unknown];
    if (forget(unknown, lost) || atMostOneBit(lost)) return;
    for (let rest = lost; rest; rest &= rest - 1) forget(unknown, rest & -rest);
  };
  const sweep = (
    some: readonly Unknown[],
    valuesOf: (unknown: Unknown) => number,
    each: (unknown: Unknown, values: number) => void,
  ): void => {
    if (!byHalves || some.length < 3) return some.forEach((unknown) => each(unknown, valuesOf(unknown)));
    const losses = some.flatMap((unknown) => [unknown, valuesOf(unknown) & start[unknown] & ~masks[unknown]]);
    if (!losses.some((lost, at) => at % 2 && lost)) return;
    restore(masks, losses);
    if (suffices(masks)) return;
    lose(masks, losses);
    sweep(some.slice(0, some.length >> 1), valuesOf, each);
    sweep(some.slice(some.length >> 1), valuesOf, each);
  };
  sweep(unknowns, (unknown) => past.outer[unknown], forgetEach);
  sweep(unknowns, (unknown) => ~past.outer[unknown] & ~past.tacitlyLost(unknown), forgetEach);
  sweep(unknowns, (unknown) => ~past.outer[unknown], forget);
  return masks;
}

/** Whether some losses, or a contradiction if there are none, take all that is wanted from these masks. */
export function achieves(losses: Losses | undefined, wanted: Lost, masks: Masks): boolean {
  if (!losses || !losses.length) return losses !== undefined;
  if (!wanted.size) return false;
  const lost = Lost.of(losses);
  for (const [unknown, mask] of wanted) if (mask & masks[unknown] & ~(lost.get(unknown) ?? 0)) return false;
  return true;
}
