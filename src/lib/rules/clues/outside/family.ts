import type { Point, Shape } from '../../../shapes/shapes.ts';
import type { Model } from '../../../model/model.ts';
import { type Cell, type Grid, parsePosition, type Position, positionName } from '../../../puzzle/grid.ts';
import type { ClueKind, FPuzzlesEntry, PlacedClue } from '../../core/kind.ts';
import { label } from '../common/figures.ts';
import { readValue, writeCells, writeValue } from '../common/fpuzzles.ts';
import { digitsIn } from '../common/lists.ts';
import { sampleDigits } from '../common/samples.ts';

export interface OutsideClue extends Pick<
  ClueKind,
  'id' | 'name' | 'key' | 'sentence' | 'words' | 'customary'
> {
  readonly place: 'side' | 'diagonal';
  readonly fpuzzles?: { readonly key: string; readonly twin?: string };
  range(size: number): readonly [number, number];
  constrain(model: Model, cells: readonly Cell[], value: number): void;
  /** The number that belongs beside these digits, nearest first. */
  measure(digits: readonly number[]): number;
  /** What is drawn with the number, which stands at `centre` and looks along `step`. */
  adorn?(centre: Point, step: Point): Shape;
}

/** A place outside the grid, and the cells that it looks along. */
type Sight = Required<Pick<PlacedClue, 'from' | 'cells'>>;

/** Steps as f-puzzles names them. */
const STEPS: Readonly<Record<OutsideClue['place'], Readonly<Record<string, Point>>>> = {
  side: { R: { x: 1, y: 0 }, D: { x: 0, y: 1 }, L: { x: -1, y: 0 }, U: { x: 0, y: -1 } },
  diagonal: { DR: { x: 1, y: 1 }, DL: { x: -1, y: 1 }, UR: { x: 1, y: -1 }, UL: { x: -1, y: -1 } },
};

function sight(origin: Position, { x, y }: Point, grid: Grid): Sight {
  const cells: Cell[] = [];
  let cell = grid.at(origin.row + y, origin.column + x);
  for (; cell !== undefined; cell = grid.step(cell, y, x)) cells.push(cell);
  return { from: positionName(origin), cells };
}

export function allSights(place: OutsideClue['place'], grid: Grid): Sight[] {
  return Object.values(STEPS[place]).flatMap((step) =>
    grid.cells
      .filter((cell) => grid.step(cell, -step.y, -step.x) === undefined)
      .map((cell) =>
        sight({ row: grid.rowOf(cell) - step.y, column: grid.columnOf(cell) - step.x }, step, grid),
      )
      .filter(({ cells }) => cells.length > 1),
  );
}

export function bearing({ from = '', cells }: PlacedClue, grid: Grid): { centre: Point; step: Point } {
  const { row, column } = parsePosition(from) ?? { row: -1, column: -1 };
  const step = { x: grid.columnOf(cells[0]) - column, y: grid.rowOf(cells[0]) - row };
  return { centre: { x: column + 0.5, y: row + 0.5 }, step };
}

function writeDirection(clue: PlacedClue, grid: Grid): FPuzzlesEntry {
  const { x, y } = bearing(clue, grid).step;
  return { cells: writeCells(clue.cells, grid), direction: `${y > 0 ? 'D' : 'U'}${x > 0 ? 'R' : 'L'}` };
}

/** A number outside the grid that measures the row, column or diagonal it looks along. */
export function outsideClue({
  place,
  fpuzzles,
  range,
  constrain,
  measure,
  adorn,
  ...named
}: OutsideClue): ClueKind {
  const { id: kind } = named;
  const twin = fpuzzles?.twin;
  return {
    ...named,
    group: 'outside',
    gesture: { place, entry: { field: 'value', range } },
    order: 'fixed',
    constrain: ({ cells, value = 0 }, model) => constrain(model, cells, value),
    check: ({ cells, value }, solution) => measure(digitsIn(cells, solution)) === value,
    draw(clue, { grid }) {
      const { centre, step } = bearing(clue, grid);
      return [...(adorn ? [adorn(centre, step)] : []), label(centre, clue.value ?? '?', adorn ? 0.4 : 0.5)];
    },
    sample(random, { grid, size }) {
      const seen = random.pick(allSights(place, grid));
      return { kind, ...seen, value: measure(sampleDigits(random, size, seen.cells.length)) };
    },
    propose(solution, board) {
      const taken = new Set(board.clues.map(({ from }) => from));
      return allSights(place, board.grid)
        .filter(({ from }) => !taken.has(from))
        .map((seen) => ({ kind, ...seen, value: measure(digitsIn(seen.cells, solution)) }));
    },
    fpuzzles: fpuzzles && {
      key: fpuzzles.key,
      ...(twin && { twin: () => twin }),
      write: (clue, grid) => ({
        cell: clue.from?.toUpperCase(),
        ...(place === 'diagonal' && writeDirection(clue, grid)),
        ...writeValue(clue.value),
      }),
      read(entry, grid) {
        const [origin, value] = [parsePosition(`${entry.cell}`), readValue(entry)];
        if (!origin || !value) return undefined;
        return Object.entries(STEPS[place])
          .filter(([direction]) => place === 'side' || direction === entry.direction)
          .map(([, step]) => [{ kind, ...sight(origin, step, grid), ...value }])
          .find(([{ cells }]) => cells.length > 0);
      },
    },
  };
}
