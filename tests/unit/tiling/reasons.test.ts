import { describe, expect, test } from 'vitest';
import { compile } from '../../../src/lib/compiler/compile.ts';
import { Random } from '../../../src/lib/engine/random.ts';
import type { Puzzle } from '../../../src/lib/puzzle/puzzle.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { violations } from '../../../src/lib/rules/check.ts';
import { backToSketch, finishSketch } from '../../../src/lib/rules/stages.ts';
import { solutionKeys } from '../../support/brute-force.ts';
import { checkReasons } from '../../support/reasons.ts';
import { puzzleOf, WILD_PUZZLES } from '../../support/tilings.ts';

function randomFinal(ruleset: string, size: number, seed: number): Puzzle {
  const sketch = backToSketch(puzzleOf(size, ruleset));
  const { search, solution } = compile(new Board(sketch));
  search.begin({ random: new Random(seed) });
  expect(search.run(Infinity)).toBe('solution');
  return finishSketch(sketch, solution());
}

const wild = (name: string): Puzzle => JSON.parse(WILD_PUZZLES.find(({ id }) => id === name)!.text);

describe('every reason that the tile layer gives is sound', () => {
  test.each(['tables', 'growth'] as const)('by %s', (method) => {
    const puzzles = [
      backToSketch(puzzleOf(5, 'kropkiomino')),
      puzzleOf(5, 'chaos-construction'),
      randomFinal('fillomino', 6, 1),
      randomFinal('kropkiomino', 8, 2),
    ];
    for (const puzzle of puzzles) expect(checkReasons(puzzle, method, 25)).toBeGreaterThan(25);
  });

  test.each(['pentominous', 'pentomino-sudoku', 'kropki-esque', 'fill-a-renban'])('in %s', (name) => {
    expect(checkReasons(wild(name), undefined, 100)).toBeGreaterThan(10);
  });
});

describe('on grids too large for brute force', () => {
  test.each([1, 2, 3, 4, 5, 6])('tables and growth list the same 7×7 Kropkiominoes, seed %i', (seed) => {
    const final = randomFinal('kropkiomino', 7, seed);
    const random = new Random(seed);
    const clues = final.clues.map((clue) => ({ ...clue, muted: random.next() < 0.1 }));
    const board = new Board({ ...final, clues });
    const [byTables, byGrowth] = (['tables', 'growth'] as const).map((method) => {
      const { search, solution } = compile(board, method);
      const found = [];
      while (search.run(Infinity) === 'solution') found.push(solution());
      expect(found.slice(0, 50).flatMap((each) => violations(board, each))).toEqual([]);
      return solutionKeys(found);
    });
    expect(byTables.length).toBeGreaterThan(0);
    expect(byGrowth).toEqual(byTables);
  });

  test.each(WILD_PUZZLES)('$id has its printed solution and no other', ({ text, solution: printed }) => {
    const { search, solution } = compile(new Board(JSON.parse(text)));
    expect(search.run(Infinity)).toBe('solution');
    expect(solution()).toEqual(printed);
    expect(search.run(Infinity)).toBe('exhausted');
  });

  test('a catalogue with too many placements is refused with the limit', () => {
    const ruleset = {
      name: 'Huge',
      boxes: false,
      tiling: { catalogue: { family: 'symmetric' }, rules: [] },
    } as const;
    expect(() => compile(new Board(puzzleOf(16, ruleset)))).toThrow(/too many placements.*160,000/);
  });
});
