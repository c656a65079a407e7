import { expect, test } from 'vitest';
import { findExample } from '../../../src/lib/guidance/example.ts';
import { unpack } from '../../../src/lib/counting/packed.ts';
import { finish } from '../../../src/lib/counting/steps.ts';
import { PRESETS } from '../../../src/lib/rules/presets.ts';
import { rulesetWarnings } from '../../../src/lib/rules/tiling/warnings.ts';
import { boardOf } from '../../support/clue-boards.ts';

const dominoes = (rules, partial = true) => ({
  name: 'Dominoes',
  boxes: true,
  tiling: { partial, catalogue: { family: 'any', sizes: [2] }, rules },
});
const exampleOf = (ruleset, seed = 1) => finish(findExample(boardOf(4, [], { ruleset }), { seed }));
const sumOf = (value) => [{ rule: 'sum', is: 'equal', value }];

test('an example has a tile wherever one can exist', () => {
  const board = boardOf(4, [], { ruleset: dominoes(sumOf(3)) });
  for (let seed = 0; seed < 20; seed++)
    expect(unpack(exampleOf(dominoes(sumOf(3)), seed).solution, board).tiles).toContain(0);
  expect(exampleOf(dominoes(sumOf(8)))).toEqual({ is: 'no-tile' });
  expect(exampleOf(dominoes(sumOf(8), false))).toEqual({ is: 'none' });
});

test('a digit or a shape that exceeds the grid is warned of, and no preset is', () => {
  const pentominoku = PRESETS.find(({ id }) => id === 'pentominoku').ruleset(9);
  expect(rulesetWarnings(pentominoku, 8)).toEqual([
    'The digits run from 1 to 8, so shapes X and Z can never hold their key digits.',
  ]);
  expect(rulesetWarnings({ ...pentominoku, tiling: { ...pentominoku.tiling, rules: [] } }, 8)).toEqual([
    'The digits run from 1 to 8, so no star can stand in shapes X and Z.',
  ]);
  expect(rulesetWarnings(pentominoku, 3)[0]).toBe('A 3×3 grid has no room for shapes L, N and Y.');
  expect(rulesetWarnings(dominoes([{ rule: 'occurs', digit: 5, times: 1 }]), 4)[0]).toContain(
    'can never be met',
  );
  for (const { sizes, ruleset } of PRESETS)
    for (const size of sizes) expect(rulesetWarnings(ruleset(size), size)).toEqual([]);
});
