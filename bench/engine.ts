// The engine on one thread. Every time includes building the model.
import { existsSync, readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import layla from '../examples/pentominoku-for-layla.json';
import { count } from '../src/lib/counting/count.ts';
import { compile } from '../src/lib/compiler/compile.ts';
import { Random } from '../src/lib/engine/random.ts';
import { parsePuzzle } from '../src/lib/formats/omino/file.ts';
import { readPuzzle } from '../src/lib/formats/read.ts';
import { Board } from '../src/lib/rules/board.ts';
import { blankPuzzle } from '../src/lib/rules/stages.ts';
import { classicCover, countByDancingLinks, countByDlxlib, pentominokuCover } from './exact-cover.ts';
import { geometricMean, median, printFigure } from './figures.ts';
import { wildPuzzles } from './wild.ts';

const PEER_CAP_MS = 30_000;
const WILD_CAP_MS = 60_000;
const CLASSICS = process.env.CLASSICS ?? '../shared/corpus/classic-hard.txt';

/** Times a proof that a puzzle has one solution. */
function timeProof(countSolutions: () => number): number {
  const start = performance.now();
  const solutions = countSolutions();
  if (solutions !== 1) throw new Error(`A unique puzzle was given ${solutions} solutions.`);
  return performance.now() - start;
}

const countToTwo = (board: Board): number => count(board, { limit: 2 }).solutions;

export function benchLayla(): void {
  const board = new Board(parsePuzzle(layla));
  const prove = (): number => timeProof(() => countToTwo(board));
  printFigure('Layla proved unique, first run', prove(), 'ms');
  printFigure('Layla proved unique, warm (median of 15)', median(15, prove), 'ms');
}

export function benchLaylaPeers(): void {
  const cover = pentominokuCover(new Board(parsePuzzle(layla)));
  for (const [name, peer] of Object.entries({
    'dancing-links': countByDancingLinks,
    dlxlib: countByDlxlib,
  })) {
    try {
      // Neither can be told to stop, but a script can be timed out.
      const prove = (): number => timeProof(() => peer(cover));
      printFigure(`Layla by ${name}`, runInNewContext('prove()', { prove }, { timeout: PEER_CAP_MS }), 'ms');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      printFigure(`Layla by ${name}: unfinished after`, PEER_CAP_MS, 'ms');
    }
  }
}

export function benchSketches(): void {
  for (const ruleset of ['kropkiomino', 'pentominoku']) {
    const board = new Board(blankPuzzle(ruleset, 9));
    const complete = (seed: number): number => {
      const start = performance.now();
      const { search } = compile(board);
      search.begin({ random: new Random(seed) });
      if (search.run(Infinity) !== 'solution') throw new Error(`An empty ${ruleset} has no completion.`);
      return performance.now() - start;
    };
    printFigure(
      `First completion of an empty 9×9 ${ruleset} (median of 21 seeds)`,
      median(21, complete),
      'ms',
    );
  }
}

export function benchClassics(): void {
  if (!existsSync(CLASSICS)) {
    console.log(
      'Not run: set CLASSICS to a file of unique 9×9 sudokus, 81 characters a line with . for a blank.',
    );
    return;
  }
  const times = readFileSync(CLASSICS, 'utf8')
    .trim()
    .split(/\s+/)
    .map((grid) => {
      const board = new Board(readPuzzle(grid));
      const cover = classicCover(grid);
      return {
        ours: median(5, () => timeProof(() => countToTwo(board))),
        theirs: median(5, () => timeProof(() => countByDancingLinks(cover))),
      };
    });
  const ours = geometricMean(times.map((time) => time.ours));
  const theirs = geometricMean(times.map((time) => time.theirs));
  printFigure(`${times.length} hard classics proved unique (geometric mean)`, ours, 'ms');
  printFigure('The same by dancing-links', theirs, 'ms');
  printFigure('Their time over ours', theirs / ours, '×');
}

export function benchWild(): void {
  for (const puzzle of wildPuzzles()) {
    const { exact, solutions, ms } = count(new Board(puzzle), { limit: 2, timeoutMs: WILD_CAP_MS });
    const verdict =
      exact && solutions === 1 ? 'unique' : `${solutions} found, ${exact ? 'exact' : 'unfinished'}`;
    printFigure(`${puzzle.title}: ${verdict}`, ms, 'ms');
  }
}
