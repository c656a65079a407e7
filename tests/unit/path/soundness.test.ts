import { expect, test } from 'vitest';
import { Random } from '../../../src/lib/engine/random.ts';
import { Context } from '../../../src/lib/path/core/context.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { violations } from '../../../src/lib/rules/check.ts';
import { hasSketchStage } from '../../../src/lib/rules/stages.ts';
import { boardOf, RULE_KINDS, withClues } from '../../support/clue-boards.ts';
import { largeRectangles, randomRuleset, rulesetWith } from '../../support/random-ruleset.ts';
import { byBruteForce, expectSeen, expectSound, randomBoard, SEED } from '../../support/sound-path.ts';
import { everyGrid, searchedCounterexample } from '../../support/step-check.ts';
import { randomKind } from '../../support/boards.ts';

function emptyTiling(random, size) {
  const preset =
    size > 3 && random.pick(['kropkiomino', 'chaos-construction', 'fillomino', 'shikaku', ...Array(6)]);
  const board = boardOf(size, [], { ruleset: preset || randomRuleset(random, size) });
  return hasSketchStage(board.ruleset) ? new Board({ ...board.puzzle, stage: 'sketch' }) : board;
}

const SQUARES = everyGrid(boardOf(4));

test.each(RULE_KINDS.map((kind, index) => ({ kind, index })))(
  'each step around a $kind.id follows from what it cites',
  ({ kind, index }) => {
    let isCited = false;
    for (let seed = SEED + 100 * index, left = 40; left > (isCited ? 35 : 0); seed++, left--) {
      const random = new Random(seed);
      const pickKind = () => (random.below(2) ? kind : random.pick([RULE_KINDS[0], random.pick(RULE_KINDS)]));
      // A whole-grid rule is seldom true of a grid by chance, so the grid is chosen to suit it.
      // Some kinds have no room on a 4×4 grid.
      const bare = boardOf(left > 32 ? 4 : 6, [], seed % 2 ? { regions: [] } : {});
      const empty = kind.gesture.place === 'switch' ? withClues(bare, [kind.sample(random, bare)]) : bare;
      const board = randomBoard(empty, random, pickKind, 7);
      if (!board) continue;
      const steps =
        board.size === 4
          ? expectSound(board, byBruteForce(board, SQUARES), seed)
          : expectSound(board, (step) => searchedCounterexample(step, board), seed, 'pattern');
      isCited ||= steps.some(({ uses }) => uses.clues.some((clue) => clue.kind === kind.id));
    }
    // Givens are known from the start, and "no dot" says nothing without a tiling.
    expect(isCited).toBe(!['given', 'no-dot'].includes(kind.id));
  },
);

test.each([0, 1, 2])(
  'each step under a random ruleset follows from what it cites, by brute force (%i)',
  (part) => {
    let checked = 0;
    for (let seed = SEED + 14 * part; seed < SEED + 14 * (part + 1); seed++) {
      const random = new Random(seed);
      const board = randomBoard(emptyTiling(random, 3), random, (each) => randomKind(each, random), 5);
      if (board) checked += expectSound(board, byBruteForce(board, everyGrid(board)), seed).length;
    }
    expect(checked).toBeGreaterThan(20);
  },
);

test.each([4, 5])('and on a tiled grid of %i, where the engine looks for the counterexample', (size) => {
  const tiers = size === 4 ? ['rule', 'pattern', 'what-if'] : ['rule', 'pattern'];
  expectSeen(tiers, 1000 * size, size === 4 ? 16 : 6, (seed) => {
    const random = new Random(seed);
    const board = randomBoard(
      emptyTiling(random, size),
      random,
      (each) => randomKind(each, random),
      3 * size,
    );
    const steps = board
      ? expectSound(
          board,
          (step) => searchedCounterexample(step, board),
          seed,
          size === 4 ? 'what-if' : 'pattern',
        )
      : [];
    return steps.map(({ tier }) => tier);
  });
});

test.each([
  {
    part: 'galaxy centres',
    size: 4,
    cases: 8,
    draw: () => 'spiral-galaxies',
    technique: 'A clue about tiles',
  },
  {
    part: 'tiles kept apart',
    size: 4,
    cases: 10,
    draw: (random) =>
      rulesetWith(
        ({ pairs, rules }) => !pairs.length && rules.some(({ rule }) => rule === 'apart'),
        random,
        4,
      ),
    technique: 'Tiles kept apart',
  },
  { part: 'large rectangles', size: 6, cases: 6, draw: largeRectangles, technique: 'A clue about tiles' },
])('and with $part', ({ size, cases, draw, technique }) => {
  expectSeen([technique], 5500, cases, (seed) => {
    const random = new Random(seed);
    const empty = boardOf(size, [], { ruleset: draw(random), stage: 'sketch' });
    const kinds = [...empty.kinds.values()].filter(({ id, group }) => group === 'tiling' || id === 'given');
    const board = randomBoard(empty, random, () => random.pick(kinds), 3 * size);
    const steps = board
      ? expectSound(board, (step) => searchedCounterexample(step, board), seed, 'pattern')
      : [];
    return steps.map((step) => step.technique);
  });
});

test('and on 6×6 variants, which have room for patterns and what-ifs', () => {
  const kinds = RULE_KINDS.filter(({ gesture }) => gesture.place !== 'switch');
  const cage = RULE_KINDS.find(({ id }) => id === 'killer-cage');
  expectSeen(['Pointing', 'Naked pair', 'Leftover sum', 'What-if'], 6000, 25, (seed) => {
    const random = new Random(seed);
    const board = randomBoard(boardOf(6), random, () => (random.below(3) ? random.pick(kinds) : cage), 16);
    const steps = expectSound(board, (step) => searchedCounterexample(step, board), seed, 'what-if');
    return steps.map(({ technique }) => technique);
  });
});

test('and in "Cavalry Archer" by Phistomefel, which needs cases', () => {
  const arrow = (bulb, ...shafts) => ({
    kind: 'arrow',
    cells: [bulb],
    lines: shafts.map((shaft) => [bulb, ...shaft.split(' ')]),
  });
  const clues = [
    arrow('r4c3', 'r3c2 r2c1'),
    arrow('r4c6', 'r3c5 r2c4', 'r3c7 r2c8', 'r4c7 r5c7'),
    arrow('r6c8', 'r7c7 r8c6'),
    arrow('r6c4', 'r7c5 r6c6'),
    arrow('r7c3', 'r6c3 r6c2', 'r8c4 r9c5 r9c6'),
    { kind: 'anti-knight', cells: [] },
  ];
  const board = new Board({ format: 'omino/1', size: 9, ruleset: 'classic', clues });
  const steps = expectSound(board, (step) => step.chains && searchedCounterexample(step, board), 0);
  expect(steps.map(({ technique }) => technique)).toEqual(
    expect.arrayContaining(['Cases', 'What-if within a what-if']),
  );
});

test('and in small Chaos Constructions, where digits point into tiles and out of them', () => {
  expectSeen(['Pointing into a tile', 'Pointing out of a tile'], 7000, 80, (seed) => {
    const random = new Random(seed);
    const empty = boardOf(5, [], { ruleset: 'chaos-construction' });
    const pickKind = () => empty.kinds.get(random.pick(['killer-cage', 'same-tile', 'wall', 'given']));
    const board = randomBoard(empty, random, pickKind, 24);
    const steps = expectSound(board, (step) => searchedCounterexample(step, board), seed, 'pattern');
    const { peers } = new Context(board);
    // The sentence must be reason enough: each cell that loses the digit sees every place that it names.
    for (const { text, removes = [] } of steps.filter(
      ({ technique }) => technique === 'Pointing out of a tile',
    )) {
      const places = text.match(/^[^.]*? in ([^.]*?), so [^.]*\.$/)?.[1].match(/r\dc\d/g) ?? [];
      for (const place of places)
        for (const { cell } of removes) expect(peers[board.cell(cell)], text).toContain(board.cell(place));
    }
    return steps.map(({ technique }) => technique);
  });
});

test('a path to a contradiction tells every step that the contradiction needs', () => {
  let contradictions = 0;
  const kinds = RULE_KINDS.filter(({ gesture }) => gesture.place !== 'switch');
  for (let seed = SEED + 8000; seed < SEED + 8060; seed++) {
    const random = new Random(seed);
    const empty = boardOf(4);
    const board = withClues(
      empty,
      [1, 2, 3, 4].flatMap(() => random.pick(kinds).sample(random, empty) ?? []),
    );
    const steps = expectSound(board, byBruteForce(board, SQUARES), seed);
    if (steps.length > 1 && !SQUARES.some((grid) => !violations(board, grid).length)) contradictions++;
  }
  expect(contradictions).toBeGreaterThan(10);
});
