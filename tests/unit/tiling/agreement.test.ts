import { describe, expect, test } from 'vitest';
import { compile } from '../../../src/lib/compiler/compile.ts';
import { Random } from '../../../src/lib/engine/random.ts';
import type { Store } from '../../../src/lib/engine/store.ts';
import { Grid } from '../../../src/lib/puzzle/grid.ts';
import type { Clue, Puzzle, Solution } from '../../../src/lib/puzzle/puzzle.ts';
import type { Tiling } from '../../../src/lib/puzzle/ruleset.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { noDot } from '../../../src/lib/rules/clues/edges/no-dot.ts';
import type { ClueKind } from '../../../src/lib/rules/core/kind.ts';
import { tilingKinds } from '../../../src/lib/rules/tiling/index.ts';
import { requiredMarkers } from '../../../src/lib/rules/tiling/markers/places.ts';
import { MEANING_NAMES, MEANINGS } from '../../../src/lib/rules/tiling/meanings/index.ts';
import { backToSketch, finishSketch } from '../../../src/lib/rules/stages.ts';
import { TILE_RULES } from '../../../src/lib/rules/tiling/tile-rules/index.ts';
import { bruteForce, solutionKeys } from '../../support/brute-force.ts';
import { randomRuleset, rulesetWith } from '../../support/random-ruleset.ts';
import { puzzleOf } from '../../support/tilings.ts';

/** Set TILING_ROUNDS to run that many times more cases. */
const ROUNDS = Number(process.env.TILING_ROUNDS ?? 1);
const TIMEOUT = 180_000 * ROUNDS;
const CANDIDATE_LIMIT = 400;
const METHODS = [undefined, 'options', 'tables', 'growth'] as const;

/** An untrue citation can teach the search a wrong nogood, or send it into an endless loop. */
function insistOnTrueCitations(store: Store): void {
  const cite = store.cite.bind(store);
  store.cite = (literal) => {
    if (!store.truth[literal]) throw new Error('A pruner cited a literal that is not true.');
    cite(literal);
  };
}

/** The puzzle's solutions, once every method has agreed on them. Undefined if brute force would take too long. */
function agreedSolutions(puzzle: Puzzle): Solution[] | undefined {
  const board = new Board(puzzle);
  const expected = bruteForce(board, CANDIDATE_LIMIT);
  if (!expected) return undefined;
  for (const method of METHODS) {
    const { search, solution } = compile(board, method);
    insistOnTrueCitations(search.store);
    const found: Solution[] = [];
    while (found.length <= expected.length && search.run(Infinity) === 'solution') found.push(solution());
    expect(solutionKeys(found), `${method} on ${JSON.stringify(puzzle)}`).toEqual(solutionKeys(expected));
  }
  return expected;
}

const adding = (puzzle: Puzzle, clues: readonly Clue[]): Puzzle => ({
  ...puzzle,
  clues: [...puzzle.clues, ...clues],
});

function randomGivens(random: Random, size: number, count: number): Clue[] {
  const grid = Grid.of(size);
  const [square] = random.shuffled(bruteForce(new Board(puzzleOf(size, 'classic'))) ?? []);
  return random
    .shuffled(grid.cells)
    .slice(0, count)
    .map((cell) => ({ kind: 'given', cells: [grid.nameOf(cell)], value: square.digits[cell] }));
}

/** Takes a sketch through clues, finishing, muting and damage. Returns how many of those puzzles had a solution. */
function explore(empty: Puzzle, random: Random): number {
  const board = new Board(empty);
  const kinds: ClueKind[] = [...tilingKinds(board.ruleset.tiling!), noDot];
  const anyClue = (): Clue => board.name(random.pick(kinds).sample(random, board)!);
  let solvable = 0;
  const solve = (puzzle: Puzzle): string[] | undefined => {
    const solutions = agreedSolutions(puzzle);
    if (solutions?.length) solvable++;
    return solutions && solutionKeys(solutions);
  };
  const expectToKeep = (puzzle: Puzzle, kept: string[] | undefined): string[] | undefined => {
    const keys = solve(puzzle);
    if (keys && kept) expect(keys, JSON.stringify(puzzle)).toEqual(expect.arrayContaining(kept));
    return keys;
  };

  solve(adding(empty, [anyClue(), anyClue()]));
  const completions = agreedSolutions(empty);
  if (!completions?.length) return solvable;
  const target = random.pick(completions);

  let sketch = empty;
  for (const kind of random.shuffled(kinds).slice(0, 3)) {
    const [clue] = random.shuffled(kind.propose?.(target, new Board(sketch)) ?? []);
    if (clue) sketch = adding(sketch, [board.name(clue)]);
  }
  expectToKeep(sketch, solutionKeys([target]));

  const final = finishSketch(sketch, target);
  const finals = expectToKeep(final, solutionKeys([target]));
  const blanks = kinds
    .flatMap((kind) => kind.implied?.(new Board(final)) ?? [])
    .map((clue) => board.name(clue));
  const spelled = adding(final, blanks);
  expect(solve(spelled)).toEqual(finals);
  const muted = spelled.clues.map((clue) => ({
    ...clue,
    muted: clue.kind !== 'given' && random.next() < 0.35,
  }));
  const relaxed = expectToKeep({ ...final, clues: muted }, finals);
  expectToKeep(backToSketch({ ...final, clues: muted }), relaxed);

  const thinned = final.clues.filter(({ kind }) => kind === 'given' || random.next() < 0.8);
  solve({ ...final, clues: [...thinned, { ...anyClue(), muted: random.next() < 0.5 }] });
  return solvable;
}

describe('the engine agrees with brute force', () => {
  test.each([
    { ruleset: 'kropkiomino', givens: 7, cases: 6 },
    { ruleset: 'chaos-construction', givens: 4, cases: 2 },
    { ruleset: 'fillomino', givens: 7, cases: 3 },
    { ruleset: 'shikaku', givens: 7, cases: 2 },
  ])('on 4×4 $ruleset', { timeout: TIMEOUT }, ({ ruleset, givens, cases }) => {
    let solvable = 0;
    for (let seed = 0; seed < cases * ROUNDS; seed++) {
      const random = new Random(seed);
      solvable += explore(backToSketch(puzzleOf(4, ruleset, randomGivens(random, 4, givens))), random);
    }
    expect(solvable).toBeGreaterThanOrEqual(2 * cases * ROUNDS);
  });

  test.each([
    { size: 3, givens: 2, cases: 120 },
    { size: 4, givens: 8, cases: 30 },
  ])('on random rulesets of size $size', { timeout: TIMEOUT }, ({ size, givens, cases }) => {
    let solvable = 0;
    for (let seed = 0; seed < cases * ROUNDS; seed++) {
      const random = new Random(seed);
      const puzzle = puzzleOf(size, randomRuleset(random, size), randomGivens(random, size, givens));
      solvable += explore(backToSketch(puzzle), random);
    }
    expect(solvable).toBeGreaterThanOrEqual(cases * ROUNDS);
  });

  /** Explores small rulesets that have a part, until enough of their puzzles have had solutions. */
  function explorePart(has: (tiling: Tiling) => boolean): void {
    let solvable = 0;
    for (let seed = 0; solvable < 12 * ROUNDS; seed++) {
      expect(seed, 'Too few of its rulesets have solutions.').toBeLessThan(100 * ROUNDS);
      const random = new Random(seed);
      const puzzle = puzzleOf(3, rulesetWith(has, random, 3), randomGivens(random, 3, 3));
      solvable += explore(backToSketch(puzzle), random);
    }
  }

  test.each(TILE_RULES)('with the rule $name', { timeout: TIMEOUT }, ({ name }) =>
    explorePart(({ rules }) => rules.some(({ rule }) => rule === name)),
  );

  const readings = MEANING_NAMES.flatMap((gives) =>
    (['digit', 'printed'] as const).flatMap((reads) =>
      typeof MEANINGS[gives][reads] === 'string' ? [] : { gives, reads },
    ),
  );

  // A marker that every tile needs is placed by finishing, and judged while it is still undecided.
  test.each(readings)(
    'with a required marker whose $reads gives $gives',
    { timeout: TIMEOUT },
    ({ gives, reads }) =>
      explorePart((tiling) =>
        requiredMarkers(tiling).some((marker) => marker.gives === gives && marker.reads === reads),
      ),
  );

  test.each([
    { family: 'any', sizes: [4] },
    { family: 'symmetric', symmetry: 'half-turn', sizes: [2, 5, 6] },
    { family: 'symmetric', symmetry: 'half-turn', sizes: [4, 8] },
  ] as const)('on 4×4 galaxies of $sizes cells', { timeout: TIMEOUT }, (catalogue) => {
    const markers = [
      { kind: 'centre', name: 'Centre', look: 'grey-dot', reads: 'digit', gives: 'centre' },
    ] as const;
    const rules = [{ rule: 'marker-count', markers: ['centre'], least: 1, most: 1 }] as const;
    const ruleset = { name: 'Galaxies', boxes: false, tiling: { catalogue, rules, markers } };
    let solvable = 0;
    for (let seed = 0; seed < ROUNDS; seed++) {
      const random = new Random(seed);
      solvable += explore(backToSketch(puzzleOf(4, ruleset, randomGivens(random, 4, 14))), random);
    }
    expect(solvable).toBeGreaterThanOrEqual(4 * ROUNDS);
  });

  test.each(['digit', 'printed'] as const)(
    'on 4×4 tiles with arrows, read by %s',
    { timeout: TIMEOUT },
    (reads) => {
      const markers = [{ kind: 'arrows', name: 'Arrows', look: 'label', reads, gives: 'arrows' }] as const;
      const rules = [{ rule: 'marker-count', markers: ['arrows'], least: 1 }] as const;
      const tiling = { catalogue: { family: 'any', sizes: [4] }, rules, markers } as const;
      let solvable = 0;
      for (let seed = 0; seed < ROUNDS; seed++) {
        const random = new Random(seed);
        solvable += explore(
          backToSketch(puzzleOf(4, { name: 'Arrows', boxes: false, tiling }, randomGivens(random, 4, 12))),
          random,
        );
      }
      expect(solvable).toBeGreaterThanOrEqual(4 * ROUNDS);
    },
  );
});
