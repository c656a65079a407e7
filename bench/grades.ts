// SEEDS=3 runs only the first three seeds. PUZZLES=FILE adds each puzzle to a file, one a line, for a second opinion.
import { appendFileSync } from 'node:fs';
import { count } from '../src/lib/counting/count.ts';
import { finish } from '../src/lib/counting/steps.ts';
import { writePuzzleFile } from '../src/lib/formats/omino/file.ts';
import { isGiven } from '../src/lib/guidance/kinds.ts';
import { setToward } from '../src/lib/guidance/set-toward.ts';
import { reportPath } from '../src/lib/path-report.ts';
import { Board } from '../src/lib/rules/board.ts';
import { blankPuzzle } from '../src/lib/rules/stages.ts';
import { isUnique } from '../src/lib/wording/verdict.ts';
import { printFigure, quantile } from './figures.ts';

const SEEDS = Number(process.env.SEEDS ?? 10);

const SORTS = [
  { name: '6×6 Kropkiomino', ruleset: 'kropkiomino', size: 6, kinds: ['given'], grades: [2] },
  { name: '9×9 Kropkiomino', ruleset: 'kropkiomino', size: 9, kinds: ['given'], grades: [2, 3, 4] },
  { name: 'Pentominoku', ruleset: 'pentominoku', size: 9, kinds: ['star', 'given'], grades: [2, 3, 4] },
  { name: 'killer', ruleset: 'classic', size: 9, kinds: ['killer-cage', 'given'], grades: [2, 3, 4] },
];

/** Only the setting is timed. The count and the path that confirm it start afresh from the puzzle. */
function timeSetting(
  { name, ruleset, size, kinds }: (typeof SORTS)[number],
  grade: number,
  seed: number,
): { seconds: number; givens: number } {
  const start = performance.now();
  const blank = new Board(blankPuzzle(ruleset, size));
  const { results } = finish(setToward(blank, { grade, kinds, seed, results: 1, attempts: 200 }));
  const seconds = (performance.now() - start) / 1000;

  const board = results.length > 0 && new Board(results[0].puzzle);
  const report = board && isUnique(count(board, { limit: 2 })) && reportPath(board).report;
  if (!report || !report.complete || report.grade !== grade)
    throw new Error(`Seed ${seed} gave no unique ${name} with a complete path of grade ${grade}.`);
  if (process.env.PUZZLES)
    appendFileSync(process.env.PUZZLES, `${writePuzzleFile(board.puzzle, { oneLine: true }).trimEnd()}\n`);
  return { seconds, givens: board.clues.filter(isGiven).length };
}

/** How long it takes to set a puzzle of a grade, on one thread. */
export function benchGrades(): void {
  if (!Number.isInteger(SEEDS) || SEEDS < 1) throw new Error('SEEDS must be a whole number of at least 1.');
  for (const sort of SORTS) {
    for (const grade of sort.grades) {
      const runs = Array.from({ length: SEEDS }, (_, index) => timeSetting(sort, grade, index + 1));
      const times = runs.map(({ seconds }) => seconds);
      const givens = runs.map((run) => run.givens);
      printFigure(
        `A ${sort.name} of grade ${grade}, median of seeds 1 to ${SEEDS}`,
        quantile(times, 0.5),
        's',
      );
      printFigure('  the slowest', Math.max(...times), 's');
      printFigure('  the median number of givens', quantile(givens, 0.5), '');
    }
  }
}
