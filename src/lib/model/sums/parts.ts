import { WORD_BITS } from '../../engine/literal.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Model } from '../model.ts';
import type { Sum } from './sum.ts';

/** Cells of one weight in a sum that must all differ, and the bounds of what their digits add up to. */
export interface SumPart {
  readonly cells: readonly Cell[];
  readonly weight: number;
  readonly least: number;
  readonly most: number;
}

function partOf(cells: readonly Cell[], weight: number, size: number): SumPart {
  const least = (cells.length * (cells.length + 1)) / 2;
  return { cells, weight, least, most: least + cells.length * (size - cells.length) };
}

/** On a large grid a part can have more sums than a variable has values. It is then cut further. */
export function fitted(part: SumPart, size: number): SumPart[] {
  const { cells, weight } = part;
  if (part.most - part.least < WORD_BITS) return [part];
  return [partOf(cells.slice(0, 2), weight, size), ...fitted(partOf(cells.slice(2), weight, size), size)];
}

/** Cuts a sum into parts, by taking the largest that it can find again and again. */
export function partsOf({ cells, weights }: Sum, model: Model): SumPart[] {
  const parts: SumPart[] = [];
  for (let left = cells.map((_, at) => at); left.length;) {
    let largest: number[] = [];
    for (const seed of left) {
      if (largest.includes(seed)) continue;
      const members = [seed];
      for (const at of left) {
        if (weights[at] !== weights[seed]) continue;
        if (members.every((member) => model.sight.sees(cells[at], cells[member]))) members.push(at);
      }
      if (members.length > largest.length) largest = members;
    }
    parts.push(
      partOf(
        largest.map((at) => cells[at]),
        weights[largest[0]],
        model.size,
      ),
    );
    left = left.filter((at) => !largest.includes(at));
  }
  return parts;
}

/** The least and the most that some parts, with their weights, add up to. */
export function rangeOf(parts: readonly SumPart[]): [number, number] {
  const range: [number, number] = [0, 0];
  for (const { weight, least, most } of parts) {
    range[0] += Math.min(weight * least, weight * most);
    range[1] += Math.max(weight * least, weight * most);
  }
  return range;
}

/** Narrows each part's bounds to what the others leave of a total in a range. Undefined if none can be met. */
export function tightened(parts: readonly SumPart[], least: number, most: number): SumPart[] | undefined {
  const [lowest, highest] = rangeOf(parts);
  if (most < lowest || least > highest) return undefined;
  const tight = parts.map((part) => {
    const { weight } = part;
    if (weight === 0) return part;
    const [rise, fall] = weight > 0 ? [most - lowest, highest - least] : [highest - least, most - lowest];
    return {
      cells: part.cells,
      weight,
      least: Math.max(part.least, part.most - Math.floor(fall / Math.abs(weight))),
      most: Math.min(part.most, part.least + Math.floor(rise / Math.abs(weight))),
    };
  });
  return tight.every((part) => part.least <= part.most) ? tight : undefined;
}
