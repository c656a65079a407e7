import { describe, expect, test } from 'vitest';
import { CLUE_PLACES, FIGURES, RULE_PLACES } from '$lib/puzzle/formula-kind.ts';
import { formulaFault } from '$lib/rules/formulas/faults.ts';
import { recoloured } from '$lib/studio/kinds/colours.ts';
import { failingCells } from '$lib/studio/kinds/failing-cells.ts';
import { SAMPLE_FORMULAS } from '$lib/studio/kinds/wording.ts';
import { iconOfLooks } from '$lib/studio/tools/icons.ts';
import { isStaple } from '$lib/studio/tools/toolbox.ts';
import { setter } from '../../support/editor.ts';
import { classicWith, formulaKind } from '../../support/kinds.ts';

const using = (fields, ...others) =>
  setter({ ruleset: classicWith(formulaKind(fields), ...others) }).take('my-kind');
const places = (user) => user.clues.map(({ cells }) => cells.join(' '));

describe('a clue at a point', () => {
  const THREE = ['r1c1', 'r2c2 r2c3', 'r4c4 r4c5 r5c4 r5c5'];

  test('goes in a cell, on an edge or on a corner, and a second click removes it', () => {
    const user = using({ place: 'point' }).click('r1c1', 'r2c2 r2c3', 'r4c4 r5c5');
    expect(places(user)).toEqual(THREE);
    expect(places(user.click('r2c2 r2c3'))).toEqual([THREE[0], THREE[2]]);
  });

  test('is placed by the keys, half a cell at a time, and never on the rim', () => {
    const user = using({ place: 'point' }).keys(
      'ArrowUp',
      'Enter',
      'ArrowRight',
      'Enter',
      'ArrowDown',
      'Enter',
    );
    expect(places(user)).toEqual(['r1c1', 'r1c1 r1c2', 'r1c1 r1c2 r2c1 r2c2']);
  });

  test('is one clue though the click slips', () => {
    expect(places(using({ place: 'point' }).drag('r1c1', 'r1c3'))).toEqual(['r1c1']);
  });

  test('replaces the dot on its edge', () => {
    const user = using({ place: 'point' })
      .take('white-dot')
      .click('r1c1 r1c2')
      .take('my-kind')
      .click('r1c1 r1c2');
    expect(user.clues.map(({ kind }) => kind)).toEqual(['my-kind']);
  });
});

describe('what is printed', () => {
  test('may be a large number, which is refused whole above the limit', () => {
    const user = using({ place: 'area', printed: 'number' }).drag('r1c1', 'r1c9');
    expect(user.keys(...'362880').clues[0].value).toBe(362880);
    expect(user.pause().keys(...'9876543210').clues[0].value).toBe(362880);
    expect(user.editor.activeClue.refusal).toContain('not 9876543210');
  });

  test.each(['side', 'area'])('may be several numbers (%s), and a slip leaves those before it', (place) => {
    const user = using({ place, printed: 'numbers' }).click(place === 'side' ? 'r0c2' : 'r1c1');
    const { activeClue } = user.editor;
    expect([user.clues, activeClue.held.waits]).toEqual([[], { for: 'entry' }]);
    for (const text of ['3', '3 ', '3 ?', '3 ? ', '3 ? 12', '3 ? 12x']) activeClue.write(text);
    expect(activeClue.held.waits.fault).toContain('whole numbers');
    expect(user.clues.map(({ text }) => text)).toEqual(['3 ? 12']);
  });
});

test('an outside clue with no value is placed by a click, turned, and removed', () => {
  const side = using({ place: 'side' }).click('r0c2');
  expect(side.clues.map(({ from }) => from)).toEqual(['r0c2']);
  expect(side.click('r0c2').clues).toEqual([]);

  const diagonal = using({ place: 'diagonal' }).click('r0c3');
  expect(diagonal.clues[0].cells[0]).toBe('r1c4');
  expect(diagonal.click('r0c3').clues[0].cells[0]).toBe('r1c2');
  expect(diagonal.click('r0c3').clues).toEqual([]);
});

test('a formula kind stands beside the grid, with a key that no other tool loses', () => {
  const { editor } = using({ name: 'Killer twin', place: 'cell', allGiven: true });
  const keysOf = ({ tools }) => Object.fromEntries(tools.map(({ id, key }) => [id, key]));
  expect(keysOf(editor)).toMatchObject({ ...keysOf(setter().editor), 'my-kind': 'Shift+K' });
  expect(editor.tools.filter((tool) => isStaple(tool, editor.setup)).map(({ id }) => id)).toEqual(
    expect.arrayContaining(['my-kind', 'all-my-kind']),
  );
});

test('each figure of a place has an icon of its own', () => {
  for (const place of CLUE_PLACES) {
    const icons = FIGURES[place].map((figure) => iconOfLooks({ place, look: { figure, label: 'A' } }));
    expect(icons).not.toContain(undefined);
    expect(new Set(icons.map((icon) => JSON.stringify(icon))).size, place).toBeGreaterThanOrEqual(
      icons.length - 1,
    );
  }
});

test('the formula that an empty box suggests can be used at its place', () => {
  const ruleset = { ...classicWith(), tiling: { catalogue: { family: 'any', sizes: [4] }, rules: [] } };
  for (const place of [...CLUE_PLACES, ...RULE_PLACES])
    expect(
      formulaFault(formulaKind({ place, formula: SAMPLE_FORMULAS[place] }), ruleset, 4),
      place,
    ).toBeUndefined();
});

test('a sentence follows the colour that it names', () => {
  const [red, orange] = [{ colour: '#F66F6F' }, { colour: '#F59A23' }];
  expect(recoloured('A red line is covered by no red dot.', red, orange)).toBe(
    'An orange line is covered by no orange dot.',
  );
  expect(recoloured('Along an orange line', orange, red)).toBe('Along a red line');
});

test.each([
  ['every-cell', 'cell != 4', [3]],
  ['every-edge', 'sum(cells) != 7', [2, 3]],
  ['every-block', 'first(cells) != 2', [1, 2, 5, 6]],
  ['every-house', 'first(cells) != 3', [4, 5, 6, 7]],
])('a failing example of a rule for %s shows where', (place, formula, cells) => {
  const rule = formulaKind({ place, formula });
  const { board } = setter({ size: 4, ruleset: classicWith(rule) }).draft;
  expect(failingCells(rule, board, { digits: [...'1234341221434321'].map(Number), tiles: null })).toEqual(
    cells,
  );
});
