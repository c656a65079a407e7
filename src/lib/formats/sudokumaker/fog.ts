// SudokuMaker's fog: one type lists the lit cells, and another may change what a right digit clears.
import type { Cell, Grid } from '../../puzzle/grid.ts';
import type { Fog } from '../../puzzle/puzzle.ts';
import { checkLimit } from '../parsing/limits.ts';
import { entriesOf, type Fields, listOf, numberOf, textOf } from '../parsing/loose.ts';
import { groupBy } from '../shapes/grouping.ts';
import { cellsOf } from './places.ts';

export const [FOG_LIGHTS, FOG_TRIGGERS] = [4000, 4001];

/** By their numbers: whether a digit clears the cell so many rows and columns away. */
const PATTERNS: readonly ((down: number, across: number) => boolean)[] = [
  (down, across) => down + across === 0,
  (down, across) => down + across === 1,
  (down, across) => down * across === 1,
  (down, across) => down * across === 2,
  (down) => down === 0,
  (_, across) => across === 0,
];

/** The cells that must be right, and those that they clear. */
type Trigger = readonly [readonly Cell[], readonly Cell[]];

function labelledTriggers({ triggers, effects }: Fields, grid: Grid): Trigger[] {
  const byLabel = groupBy(entriesOf(effects), ({ label }) => textOf(label));
  return entriesOf(triggers).map(({ label, cells }) => [
    cellsOf(cells, grid),
    (byLabel.get(textOf(label)) ?? []).flatMap((effect) => cellsOf(effect.cells, grid)),
  ]);
}

function patternTriggers(entries: readonly Fields[], grid: Grid): Trigger[] {
  const chosen = new Set(entries.flatMap(({ patterns }) => listOf(patterns).map(numberOf)));
  const spared = new Set(entries.flatMap(({ overrides }) => cellsOf(overrides, grid)));
  const clears = (a: Cell, b: Cell): boolean =>
    PATTERNS.some(
      (reaches, number) =>
        chosen.has(number) &&
        reaches(Math.abs(grid.rowOf(a) - grid.rowOf(b)), Math.abs(grid.columnOf(a) - grid.columnOf(b))),
    );
  return grid.cells
    .filter((cell) => !spared.has(cell))
    .map((cell) => [[cell], grid.cells.filter((other) => clears(cell, other))]);
}

export function fogIn(lights: readonly Fields[], lifting: readonly Fields[], grid: Grid): Fog | undefined {
  if (!lights.length) return undefined;
  const named = (cells: readonly Cell[]): string[] =>
    grid.cells.filter((cell) => cells.includes(cell)).map((cell) => grid.nameOf(cell));
  const all = [
    ...lifting.flatMap((entry) => labelledTriggers(entry, grid)),
    ...patternTriggers(lifting, grid),
  ];
  checkLimit('shapes', all.length);
  const triggers = all
    .map(([cells, cleared]) => ({ cells: named(cells), lights: named(cleared) }))
    .filter(({ cells, lights }) => cells.length && lights.length);
  return {
    lit: named(lights.flatMap(({ cells }) => cellsOf(cells, grid))),
    ...(triggers.length > 0 && { triggers }),
  };
}
