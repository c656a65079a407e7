import type { Solution } from '../../puzzle/puzzle.ts';
import type { Facts } from './step.ts';

/** Something that a solver has to find out, such as a cell's digit. What it may still be is a bit mask. */
export type Unknown = number;

/** By unknown. */
export type Masks = readonly number[];

/** Values that unknowns cannot have, as a list of unknown, mask, unknown, mask… */
export type Losses = readonly number[];

/** The same, to add to and look up. */
export class Lost extends Map<Unknown, number> {
  static of(losses: Losses): Lost {
    const lost = new Lost();
    for (let at = 0; at < losses.length; at += 2) lost.add(losses[at], losses[at + 1]);
    return lost;
  }

  add(unknown: Unknown, mask: number): this {
    return mask ? this.set(unknown, (this.get(unknown) ?? 0) | mask) : this;
  }

  addAll(other: Lost): this {
    for (const [unknown, mask] of other) this.add(unknown, mask);
    return this;
  }
}

/** What an unknown stands for. */
export interface Meaning {
  /** Writes down that it has lost some values. */
  note(facts: Facts, lost: number): void;
  /** Its one value in a solution, as a mask, if it is part of what a solver is asked for. */
  valueIn?(solution: Solution): number;
  /** Finishes "so" when it has no value left. */
  readonly impossible: string;
  /** The rules that watch these look again when it changes. */
  readonly wakes?: readonly Unknown[];
}

/** What the solver knows just now. */
export class Knowledge {
  readonly masks: number[] = [];
  /** What each unknown could be before any reasoning. */
  readonly roots: number[] = [];
  readonly meanings: Meaning[] = [];

  add(mask: number, meaning: Meaning): Unknown {
    this.roots.push(mask);
    this.meanings.push(meaning);
    return this.masks.push(mask) - 1;
  }

  /** All that some unknowns have lost. */
  lostBy(unknowns: Iterable<Unknown>, masks: Masks): Lost {
    const lost = new Lost();
    for (const unknown of unknowns) lost.add(unknown, this.roots[unknown] & ~masks[unknown]);
    return lost;
  }
}

/** Takes values away, and returns those that were still there. */
export function lose(masks: number[], losses: Losses): number[] {
  const changes: number[] = [];
  for (let at = 0; at < losses.length; at += 2) {
    const lost = masks[losses[at]] & losses[at + 1];
    if (!lost) continue;
    masks[losses[at]] ^= lost;
    changes.push(losses[at], lost);
  }
  return changes;
}

export function restore(masks: number[], changes: Losses): void {
  for (let at = 0; at < changes.length; at += 2) masks[changes[at]] |= changes[at + 1];
}
