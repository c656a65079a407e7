import type { Cell } from '../../puzzle/grid.ts';

/** One walk over lines that meet. Where they fork it goes out along a branch and back. */
export function walk(lines: readonly (readonly Cell[])[]): Cell[] {
  const directed = lines.flatMap((cells) => [cells, cells.toReversed()]);
  const neighbours = new Map<Cell, Set<Cell>>();
  for (const cells of directed) {
    cells
      .slice(1)
      .forEach((cell, index) => neighbours.set(cell, (neighbours.get(cell) ?? new Set()).add(cells[index])));
  }
  const ends = directed.map(([first]) => first);
  const stack = [ends.find((cell) => neighbours.get(cell)!.size === 1) ?? ends[0]];
  const path = [...stack];
  let length = 1;
  while (stack.length) {
    const cell = stack[stack.length - 1];
    const [next] = neighbours.get(cell)!;
    if (next === undefined) {
      stack.pop();
      path.push(...stack.slice(-1));
      continue;
    }
    neighbours.get(cell)!.delete(next);
    neighbours.get(next)!.delete(cell);
    stack.push(next);
    length = path.push(next);
  }
  return path.slice(0, length);
}
