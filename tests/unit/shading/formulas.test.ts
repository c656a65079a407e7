import { expect, test } from 'vitest';
import { Random } from '$lib/engine/random.ts';
import { violations } from '$lib/rules/check.ts';
import { SHADING } from '$lib/rules/formulas/words/shading.ts';
import { PRESETS } from '$lib/rules/presets.ts';
import { READY_MADE } from '$lib/rules/ready-made/index.ts';
import { rulesetFaults } from '$lib/rules/ruleset-faults.ts';
import { solutionKeys } from '../../support/brute-force.ts';
import {
  boardOf,
  CLUE_SEED,
  engineSolutions,
  givensOf,
  trueSample,
  withClues,
} from '../../support/clue-boards.ts';
import { randomFormulaKind } from '../../support/random-formula.ts';
import { checkReasons } from '../../support/reasons.ts';
import { everyWriting, isColourBlind, latinSquare, shadedRuleset } from '../../support/shadings.ts';

const EVEN_HANDED = { shaded: ['no-2x2'], unshaded: ['no-2x2'] };
const base = boardOf(3, givensOf(latinSquare(3), [0, 1]), { ruleset: shadedRuleset(EVEN_HANDED) });
const WRITINGS = everyWriting(base);

const boardFor = (kind) => boardOf(3, base.clues, { ruleset: shadedRuleset(EVEN_HANDED, { kinds: [kind] }) });

/** Whether the clues took some solutions away and left some. */
function expectAgreement(board) {
  const note = `${board.ruleset.kinds[0].formula} ${JSON.stringify(board.puzzle.clues)}`;
  const all = WRITINGS.filter((solution) => !violations(board, solution).length);
  const wanted = isColourBlind(board) ? all.filter(({ shading }) => !shading[4]) : all;
  if (isColourBlind(board)) expect(2 * wanted.length, note).toBe(all.length);
  expect(solutionKeys(engineSolutions(board)), note).toEqual(solutionKeys(wanted));
  return all.length > 0 && all.length < WRITINGS.length;
}

test('a formula tells the colours apart just when it asks which cells are shaded', () => {
  const random = new Random(CLUE_SEED + 1);
  const telling = { true: 0, false: 0 };
  for (let round = 0; round < 48; round++) {
    const kind = randomFormulaKind(random, base.ruleset, SHADING.words[round % SHADING.words.length]);
    const empty = boardFor(kind);
    const clues = [{ ...empty.kindOf(kind).sample(random, empty), muted: !random.below(6) }];
    const board = withClues(empty, kind.allGiven ? [...clues, { kind: 'all-own', cells: [] }] : clues);
    if (expectAgreement(board)) telling[isColourBlind(board)]++;
  }
  expect(Math.min(telling.true, telling.false)).toBeGreaterThan(3);
});

/** Random answers to a ready-made rule's form. */
function randomSettings(rule, random) {
  let settings = rule.initial;
  for (let at = 0; at < rule.form(settings, 3).length; at++) {
    const field = rule.form(settings, 3)[at];
    if (field.type === 'choice') settings = field.set(random.pick(Object.keys(field.options)));
    if (field.type === 'number')
      settings = field.set(field.least + random.below(field.most - field.least + 1));
  }
  return settings;
}

function expectKindAgrees(kind, random) {
  const empty = boardFor(kind);
  expect(rulesetFaults(empty.ruleset, 3)).toEqual([]);
  const own = empty.kindOf(kind);
  const clue = trueSample(own, random.pick(WRITINGS), empty, random) ?? own.sample(random, empty);
  return expectAgreement(withClues(empty, [clue]));
}

test.each(READY_MADE.filter(({ needs }) => needs.includes('shading')))(
  '$title agrees with brute force',
  (rule) => {
    const random = new Random(CLUE_SEED + 2);
    const kinds = Array.from({ length: 4 }, () => rule.define(randomSettings(rule, random), 3));
    expect(kinds.filter((kind) => expectKindAgrees(kind, random))).not.toEqual([]);
  },
);

test.each(PRESETS.flatMap(({ ruleset }) => (ruleset(9).shading ? ruleset(9).kinds : [])))(
  'a preset’s $name agrees with brute force, and proposes only true clues',
  (kind) => {
    const random = new Random(CLUE_SEED + 3);
    expect([1, 2].filter(() => expectKindAgrees(kind, random))).not.toEqual([]);
    const board = boardFor(kind);
    const own = board.kindOf(kind);
    const proposed = random
      .shuffled(WRITINGS)
      .slice(0, 5)
      .flatMap((solution) => own.propose(solution, board).map((clue) => own.check(clue, solution, board)));
    expect(new Set(proposed)).toEqual(new Set([true]));
  },
);

test('a second search confirms the reasons about a group', () => {
  const kind = {
    kind: 'own',
    name: 'Own',
    sentence: 'Own.',
    place: 'cell',
    formula: 'cell == count(group(cell))',
  };
  const clues = [0, 8, 15, 27, 34].map((cell) => ({ kind: 'own', cells: [cell] }));
  const board = boardOf(6, clues, { ruleset: shadedRuleset({}, { kinds: [kind] }) });
  expect(checkReasons(board.puzzle, undefined, 20)).toBeGreaterThan(100);
});
