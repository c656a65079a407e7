// Faults that several parts can have. `subject` names the part at the start of a sentence.
import type { Catalogue, Tiling, Uses } from '../../../puzzle/ruleset.ts';

export const boundsFaults = (subject: string, { least = 0, most = Infinity }: Uses): string[] =>
  least > most ? [`${subject}: at least ${least} is more than at most ${most}.`] : [];

/** The faults of using shapes' numbers, for the named shapes or for all. */
export function numberFaults(
  subject: string,
  { family, shapes = [] }: Catalogue,
  names?: readonly string[],
): string[] {
  if (family !== 'listed' && !names)
    return [`${subject} uses the number of a shape, but only picked shapes have numbers.`];
  const bare = shapes.find(({ name, number }) => number === undefined && (names?.includes(name) ?? true));
  return bare ? [`${subject} uses the number of a shape, but shape ${bare.name} has none.`] : [];
}

export const unknownMarkerFaults = (
  subject: string,
  kinds: readonly string[],
  { markers = [] }: Tiling,
): string[] =>
  kinds
    .filter((kind) => !markers.some((marker) => marker.kind === kind))
    .map((kind) => `${subject} speaks of the marker "${kind}", which the ruleset does not have.`);

export const unknownShapeFaults = (
  subject: string,
  names: readonly string[],
  { shapes = [] }: Catalogue,
): string[] =>
  names
    .filter((name) => !shapes.some((shape) => shape.name === name))
    .map((name) => `${subject} speaks of shape ${name}, which the catalogue does not have.`);
