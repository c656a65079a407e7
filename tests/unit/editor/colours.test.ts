import { expect, test } from 'vitest';
import { speechOf } from '$lib/studio/tools/speech.ts';
import { isStaple } from '$lib/studio/tools/toolbox.ts';
import { setter } from '../../support/editor.ts';

const YIN_YANG = { size: 6, ruleset: 'yin-yang' };
const told = (clues) => clues.map(({ kind, cells }) => `${kind} ${cells}`);

test.each([
  ['given', '', (user) => user.clues],
  ['assumed', 'tool:', (user) => user.draft.work.assumptions],
])('%s colours go on by drag and by keyboard, replace each other, and rub out', (_, prefix, cluesOf) => {
  const user = setter(YIN_YANG).take(`${prefix}shaded`).drag('r1c1', 'r1c3');
  user.take(`${prefix}unshaded`).keys('Shift+ArrowDown', 'Enter');
  expect(told(cluesOf(user))).toEqual(['shaded r1c1', 'shaded r1c2', 'unshaded r1c3', 'unshaded r2c3']);
  user.take(`${prefix}shaded`).drag('r1c2', 'r1c4');
  expect(told(cluesOf(user))).toEqual(['shaded r1c1', 'unshaded r1c3', 'unshaded r2c3']);
  expect(user.editor.besideGrid.map(({ id }) => id)).toContain(`${prefix}unshaded`);
});

test('an assumed colour leaves a piece of one cell alone', () => {
  const tiling = { catalogue: { family: 'any' }, rules: [] };
  const user = setter({ size: 6, ruleset: { name: 'Both', boxes: true, shading: {}, tiling } });
  user.take('tool:piece').click('r1c1').take('tool:shaded').click('r1c1');
  expect(user.draft.work.assumptions).toHaveLength(2);
});

test('a screen reader hears of assumed, forced and solved colours', () => {
  const { editor } = setter(YIN_YANG).take('tool:shaded').click('r1c1');
  const forced = { candidates: [[{ digit: 2 }]], colours: ['shaded'], unsettled: 0 };
  expect(speechOf(editor, null, forced)).toBe(
    'r1c1, no clue, assumed shaded, can be 2, shaded in every solution',
  );
  expect(speechOf(editor, { digits: [2], tiles: null, shading: [1] })).toContain('solved as 2 shaded');
});

test('"No dot" is beside the grid only where dots are all given', () => {
  const idsOf = (ruleset) => {
    const { editor } = setter({ size: 6, ruleset, stage: 'sketch' });
    return editor.tools.filter((tool) => isStaple(tool, editor.setup)).map(({ id }) => id);
  };
  expect(idsOf('kropkiomino')).toContain('no-dot');
  expect(idsOf('nurikabe')).toContain('no-marker');
  expect(idsOf('nurikabe')).not.toContain('no-dot');
});
