import { expect, test } from 'vitest';
import { findClash } from '../../../src/lib/guidance/clash.ts';
import { analyse } from '../../../src/lib/threads/analyse.ts';
import { finish } from '../../../src/lib/counting/steps.ts';
import { Random } from '../../../src/lib/engine/random.ts';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { removeClues } from '../../../src/lib/rules/clue-edits.ts';
import { clueKey } from '../../../src/lib/rules/identity.ts';
import { clueFault } from '../../../src/lib/rules/validate.ts';
import { bruteForce } from '../../support/brute-force.ts';
import { boardOf, RULE_KINDS } from '../../support/clue-boards.ts';
import { example, localPool } from '../../support/boards.ts';

const empty = boardOf(4);
const grids = bruteForce(empty)!;

test.each(RULE_KINDS)('two listings of a $id have one key only if they mean the same', (kind) => {
  const random = new Random(7);
  const meaning = (clue) => grids.map((solution) => kind.check(clue, solution, empty));
  for (let round = 0; round < 12; round++) {
    const clue = kind.sample(random, empty)!;
    const short = { ...clue, cells: clue.cells.slice(0, 2) };
    for (const one of [clue, short].filter((each) => !clueFault(each, empty))) {
      expect(clueKey(empty.name(one), empty)).toBe(clueKey(one, empty));
      for (const cells of [one.cells.toReversed(), random.shuffled(one.cells)]) {
        const other = { ...one, cells };
        if (clueKey(other, empty) === clueKey(one, empty)) expect(meaning(other)).toEqual(meaning(one));
      }
    }
  }
});

test('a cage is the same in any order, and a whispers line from either end', () => {
  const key = (kind, ...cells) => clueKey({ kind, cells }, empty);
  expect(key('killer-cage', 4, 0, 1)).toBe(key('killer-cage', 0, 1, 4));
  expect(key('whispers', 4, 0, 1)).toBe(key('whispers', 1, 0, 4));
  expect(key('whispers', 4, 0, 1)).not.toBe(key('whispers', 0, 1, 4));
});

test('two opposite thermometers clash together', () => {
  const clues = [
    { kind: 'thermometer', cells: [0, 1] },
    { kind: 'thermometer', cells: [1, 0] },
  ];
  const { suspects, minimal } = finish(findClash(boardOf(4, clues), {}));
  expect(suspects.map(({ clue }) => clue.cells.join()).sort()).toEqual(['r1c1,r1c2', 'r1c2,r1c1']);
  expect(minimal).toBe(true);
});

const shouted = (puzzle) =>
  JSON.parse(JSON.stringify(puzzle).replace(/"r\d+c\d+"/g, (name) => name.toUpperCase()));

test('names in capitals are read as small letters', () => {
  const puzzle = {
    ...example('pentominoku-for-layla'),
    regions: [['r1c1', 'r1c2']],
    clues: [
      { kind: 'sandwich', from: 'r1c0', cells: [1, 2, 3, 4, 5, 6, 7, 8, 9].map((c) => `r1c${c}`), value: 3 },
      { kind: 'arrow', cells: ['r2c1'], lines: [['r2c1', 'r2c2']] },
    ],
  };
  expect(readPuzzle(JSON.stringify(shouted(puzzle)))).toEqual(puzzle);
});

test('a history may still hold names in capitals, and those clues are found too', async () => {
  const layla = example('pentominoku-for-layla');
  expect(removeClues(shouted(layla), layla.clues).clues).toEqual([]);
  const { spare } = await analyse(localPool(1), new Board(shouted(layla)));
  expect(spare).toHaveLength(6);
});
