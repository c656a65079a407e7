// Rules written as formulas, on one thread. Every time includes building the model.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { count } from '../src/lib/counting/count.ts';
import { readPuzzleFile } from '../src/lib/formats/omino/file.ts';
import { readPuzzle } from '../src/lib/formats/read.ts';
import type { FormulaKind } from '../src/lib/puzzle/formula-kind.ts';
import type { Clue, Puzzle } from '../src/lib/puzzle/puzzle.ts';
import { Board } from '../src/lib/rules/board.ts';
import { geometricMean, median, printFigure } from './figures.ts';

const VARIANTS = process.env.VARIANTS ?? '../shared/corpus/variants.jsonl';
const HIDDEN = 'tests/fixtures/hidden';
const HIDDEN_CAP_MS = 60_000;

/** By the built-in kind that each stands in for. */
const FORMULAS: Readonly<Record<string, Pick<FormulaKind, 'place' | 'printed' | 'formula'>>> = {
  renban: { place: 'area', formula: 'distinct(cells) && max(cells) - min(cells) == count(cells) - 1' },
  whispers: { place: 'line', printed: 'number', formula: 'all(pairs(cells), (a, b) => abs(a - b) >= value)' },
  'killer-cage': {
    place: 'area',
    printed: 'optional-number',
    formula: 'distinct(cells) && (!hasValue || sum(cells) == value)',
  },
  thermometer: { place: 'line', formula: 'all(pairs(cells), (a, b) => a < b)' },
};

function withFormula(puzzle: Puzzle, builtIn: string): Puzzle {
  const kind: FormulaKind = { kind: 'written', name: builtIn, sentence: builtIn, ...FORMULAS[builtIn] };
  const rewrite = (clue: Clue): Clue[] =>
    [clue.cells, ...(clue.lines ?? [])].map((cells) => ({
      kind: kind.kind,
      cells: kind.place === 'area' ? [...new Set(cells)] : cells,
      value: clue.value ?? (kind.printed === 'number' ? Math.ceil(puzzle.size / 2) : undefined),
    }));
  return {
    ...puzzle,
    ruleset: { ...new Board(puzzle).ruleset, kinds: [kind] },
    clues: puzzle.clues.flatMap((clue) => (clue.kind === builtIn ? rewrite(clue) : clue)),
  };
}

export function benchFormulas(): void {
  if (!existsSync(VARIANTS))
    return console.log(
      'Not run: set VARIANTS to a file with a line of JSON for each puzzle, with its "link".',
    );
  const puzzles = readFileSync(VARIANTS, 'utf8')
    .trim()
    .split('\n')
    .map((line) => readPuzzle((JSON.parse(line) as { link: string }).link));
  const all = Object.keys(FORMULAS).flatMap((builtIn) => {
    const ratios = puzzles
      .filter(({ clues }) => clues.some(({ kind }) => kind === builtIn))
      .map((puzzle) => {
        const versions = [puzzle, withFormula(puzzle, builtIn)];
        const [own, written] = versions.map((each) => count(new Board(each), { limit: 2 }).solutions);
        if (own !== written)
          throw new Error(`${puzzle.title}: ${own} solutions with ${builtIn}, ${written} with its formula.`);
        const [ownMs, writtenMs] = versions.map((each) =>
          median(5, () => count(new Board(each), { limit: 2 }).ms),
        );
        return writtenMs / ownMs;
      });
    printFigure(
      `${builtIn} as a formula, time over the built-in kind's (${ratios.length} puzzles)`,
      geometricMean(ratios),
      '×',
    );
    return ratios;
  });
  printFigure(`All four (geometric mean of ${all.length})`, geometricMean(all), '×');
}

/** Whether any solution has other digits than the stored ones. Several ways to fill a hidden layer are no fault. */
function digitsVerdict(puzzle: Puzzle): { verdict: string; isProved: boolean } {
  const { exact, solutions, digitGrids, first } = count(new Board(puzzle), {
    limit: 10_000,
    timeoutMs: HIDDEN_CAP_MS,
  });
  const isStored = `${first?.digits}` === `${puzzle.solution}`;
  if (digitGrids > 1 || (first && !isStored)) return { verdict: 'other digits', isProved: false };
  if (!exact || !first)
    return { verdict: exact ? 'no solution' : `${solutions} found, unfinished`, isProved: false };
  return { verdict: solutions > 1 ? `the stored digits, in ${solutions} ways` : 'unique', isProved: true };
}

export function benchHidden(): void {
  const puzzles = readdirSync(HIDDEN).map((file) =>
    readPuzzleFile(readFileSync(`${HIDDEN}/${file}`, 'utf8')),
  );
  const nounOf = (puzzle: Puzzle): string | undefined => new Board(puzzle).layers.at(-1)?.noun;
  for (const noun of new Set(puzzles.map(nounOf))) {
    const family = puzzles.filter((puzzle) => nounOf(puzzle) === noun);
    const proved = family.filter((puzzle) => {
      const start = performance.now();
      const { verdict, isProved } = digitsVerdict(puzzle);
      printFigure(`${puzzle.title}: ${verdict}`, performance.now() - start, 'ms');
      return isProved;
    });
    console.log(`${proved.length} of ${family.length} with a ${noun} have the stored digits and no others\n`);
  }
}
