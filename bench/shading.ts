import { count } from '../src/lib/counting/count.ts';
import { Board } from '../src/lib/rules/board.ts';
import { PRESETS } from '../src/lib/rules/presets.ts';
import { blankPuzzle } from '../src/lib/rules/stages.ts';
import { printFigure, quantile } from './figures.ts';

const RUNS = 9;

function timeFirstSolution(preset: string): number {
  const start = performance.now();
  if (!count(new Board(blankPuzzle(preset, 9)), { limit: 1 }).first)
    throw new Error(`No ${preset} was found.`);
  return performance.now() - start;
}

/** From each shading preset's empty 9×9 to a checked solution. */
export function benchShading(): void {
  for (const { id } of PRESETS.filter(({ ruleset }) => ruleset(9).shading)) {
    const times = Array.from({ length: RUNS }, () => timeFirstSolution(id));
    printFigure(`First solution of an empty 9×9 ${id}, median of ${RUNS}`, quantile(times, 0.5), 'ms');
    printFigure('  the slowest', Math.max(...times), 'ms');
  }
}
