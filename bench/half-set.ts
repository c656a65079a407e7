import { count } from '../src/lib/counting/count.ts';
import { Random } from '../src/lib/engine/random.ts';
import { Board } from '../src/lib/rules/board.ts';
import { geometricMean, printFigure } from './figures.ts';
import { halfSet, wildPuzzles } from './wild.ts';

const PERCENTS_KEPT = [0, 25, 50, 75, 90];
const CAP_MS = 10_000;

/** Until "unique" or "several", from nothing and on one thread. No answer counts as the cap. */
function timeVerdict(board: Board): number {
  const { solutions, exact, ms } = count(board, { limit: 2, timeoutMs: CAP_MS });
  if (exact && !solutions) throw new Error(`With fewer clues, ${board.puzzle.title} lost its solution.`);
  return exact || solutions > 1 ? Math.min(ms, CAP_MS) : CAP_MS;
}

/** The published tilings with random clues left out. `SEED` chooses which. */
export function benchHalfSet(): void {
  const random = new Random(Number(process.env.SEED ?? 1));
  const columns = (texts: readonly string[]): string => texts.map((text) => text.padStart(9)).join('');
  console.log(
    'Milliseconds, by the share of clues kept'.padEnd(44) + columns(PERCENTS_KEPT.map((kept) => `${kept}%`)),
  );
  const times = wildPuzzles().flatMap((puzzle) => {
    const clues = random.shuffled(puzzle.clues);
    const row = PERCENTS_KEPT.map((kept) =>
      timeVerdict(new Board(halfSet(puzzle, clues.slice(0, (kept * clues.length) / 100)))),
    );
    console.log(
      `${puzzle.title}`.padEnd(44) + columns(row.map((ms) => (ms < CAP_MS ? ms.toFixed(0) : 'late'))),
    );
    return row;
  });
  printFigure(`${times.length} half-set tilings, geometric mean`, geometricMean(times), 'ms');
  printFigure('  over 1 s', times.filter((ms) => ms > 1000).length, '');
  printFigure(`  with no answer in ${CAP_MS / 1000} s`, times.filter((ms) => ms === CAP_MS).length, '');
}
