/** The `count`-th change by one writer. A draft gets a new writer each time it is opened. */
export interface Revision {
  readonly writer: string;
  readonly count: number;
}

/**
 * The last revision by each of a draft's writers, oldest first. It tells which of two copies grew from the
 * other, which clocks cannot: the later of two may still lack work that the earlier has.
 */
export type Lineage = readonly Revision[];

/** A copy from longer ago no longer counts as an ancestor, and so is kept beside the draft. */
const WRITERS_REMEMBERED = 64;

export function newId(): string {
  // Not randomUUID, which a page served over plain HTTP lacks.
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export const tipOf = (lineage: Lineage): Revision => lineage[lineage.length - 1];

export function revise(lineage: Lineage, writer: string): Lineage {
  const tip = lineage.at(-1);
  if (tip?.writer === writer) return lineage.with(-1, { writer, count: tip.count + 1 });
  return [...lineage, { writer, count: 1 }].slice(-WRITERS_REMEMBERED);
}

export function includes(lineage: Lineage, revision: Revision): boolean {
  return lineage.some(({ writer, count }) => writer === revision.writer && count >= revision.count);
}

export type Kinship = 'same' | 'older' | 'newer' | 'diverged';

/** How one copy of a draft stands to another. */
export function kinship(copy: Lineage, other: Lineage): Kinship {
  const holdsOther = includes(copy, tipOf(other));
  if (includes(other, tipOf(copy))) return holdsOther ? 'same' : 'older';
  return holdsOther ? 'newer' : 'diverged';
}
