import { count } from '../src/lib/counting/count.ts';
import { finish } from '../src/lib/counting/steps.ts';
import { generate } from '../src/lib/guidance/generate.ts';
import { FORMAT } from '../src/lib/puzzle/puzzle.ts';
import { Board } from '../src/lib/rules/board.ts';
import { PRESETS } from '../src/lib/rules/presets.ts';
import { isUnique } from '../src/lib/wording/verdict.ts';
import { printFigure, quantile } from './figures.ts';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 3) }, (_, index) => index + 1);

function timeGenerating(ruleset: string, size: number, seed: number): number {
  const start = performance.now();
  const puzzle = finish(generate({ format: FORMAT, size, ruleset, clues: [] }, seed));
  const ms = performance.now() - start;
  if (!isUnique(count(new Board(puzzle), { limit: 2 })))
    throw new Error(`Seed ${seed} gave no unique ${size}×${size} ${ruleset}.`);
  return ms;
}

/** Generates every preset at every size, and proves each puzzle unique afresh. */
export function benchGenerate(): void {
  for (const { id, sizes } of PRESETS) {
    const times = sizes.map((size) => SEEDS.map((seed) => timeGenerating(id, size, seed)));
    const [largest, ofLargest] = [sizes[sizes.length - 1], times[times.length - 1]];
    printFigure(
      `${largest}×${largest} ${id}, median of ${SEEDS.length} seeds`,
      quantile(ofLargest, 0.5),
      'ms',
    );
    printFigure('  the slowest of any size', Math.max(...times.flat()), 'ms');
  }
}
