import type { Random } from '../../../engine/random.ts';
import type { Cell, Grid } from '../../../puzzle/grid.ts';
import { inReadingOrder } from './lists.ts';

export const between = (random: Random, least: number, most: number): number =>
  least + random.below(most - least + 1);

/** A path of up to `length` cells that does not cross itself. A few of its steps are diagonal. */
export function samplePath(
  random: Random,
  grid: Grid,
  length: number,
  start = random.pick(grid.cells),
): Cell[] {
  const path = [start];
  for (let end = start; path.length < length; path.push(end)) {
    const corners = [-1, 1].flatMap((down) => [-1, 1].flatMap((right) => grid.step(end, down, right) ?? []));
    const choices = random.below(4)
      ? grid.neighbours[end]
      : [...corners, ...corners, ...grid.neighbours[end]];
    const steps = choices.filter((cell) => !path.includes(cell));
    if (!steps.length) break;
    end = random.pick(steps);
  }
  return path;
}

/** Cells joined through their sides, in reading order. */
export function sampleArea(random: Random, grid: Grid, count: number): Cell[] {
  const area = new Set([random.pick(grid.cells)]);
  while (area.size < count) area.add(random.pick(grid.neighbours[random.pick([...area])]));
  return inReadingOrder([...area]);
}

/** Different digits in a random order. */
export const sampleDigits = (random: Random, size: number, count = size): number[] =>
  random.shuffled(Array.from({ length: size }, (_, index) => index + 1)).slice(0, count);

/** Every path of three cells through sides, once in each direction. */
export const shortPaths = (grid: Grid): Cell[][] =>
  grid.cells.flatMap((middle) =>
    grid.neighbours[middle].flatMap((first) =>
      grid.neighbours[middle].filter((last) => last !== first).map((last) => [first, middle, last]),
    ),
  );
