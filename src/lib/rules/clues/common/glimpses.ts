// The pieces of lines and cages that show through fog.
import type { Cell, Grid } from '../../../puzzle/grid.ts';
import type { IsLit } from '../../core/kind.ts';

/** A piece of a line. Where it runs into the fog, it ends with the cell that it is heading for. */
export interface Stretch {
  readonly cells: readonly Cell[];
  /** It shows that the line starts with it, or ends with it. */
  readonly hasStart: boolean;
  readonly hasEnd: boolean;
}

/** Two pieces that meet under the fog stay apart, since they might belong to different lines. */
export function stretchesInSight(line: readonly Cell[], isLit: IsLit, grid: Grid): Stretch[] {
  const touch = (a: Cell, b: Cell): boolean =>
    Math.abs(grid.rowOf(a) - grid.rowOf(b)) < 2 && Math.abs(grid.columnOf(a) - grid.columnOf(b)) < 2;
  const follows = (at: number): boolean => at > 0 && at < line.length && touch(line[at - 1], line[at]);
  const isLoop = line[0] === line.at(-1);
  const stretches: Stretch[] = [];
  for (let first = 0; first < line.length; first++) {
    if (!isLit(line[first])) continue;
    let end = first + 1;
    while (follows(end) && isLit(line[end])) end++;
    const cells = line.slice(first - Number(follows(first)), end + Number(follows(end)));
    const [hasStart, hasEnd] = [first === 0 && !isLoop, end === line.length && !isLoop];
    if (cells.length > 1) stretches.push({ cells, hasStart, hasEnd });
    first = end - 1;
  }
  return stretches;
}

/** The groups of an area's lit cells that are joined through their sides. */
export function patchesInSight(area: readonly Cell[], isLit: IsLit, grid: Grid): Cell[][] {
  const left = new Set(area.filter(isLit));
  const patches: Cell[][] = [];
  for (const first of left) {
    left.delete(first);
    const patch = [first];
    for (const cell of patch) patch.push(...grid.neighbours[cell].filter((next) => left.delete(next)));
    patches.push(patch);
  }
  return patches;
}
