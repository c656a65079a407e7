import { describe, expect, test } from 'vitest';
import { Grid } from '$lib/puzzle/grid.ts';
import { Board } from '$lib/rules/board.ts';
import { inequality } from '$lib/rules/clues/edges/inequality.ts';
import { rayCells } from '$lib/rules/core/rays.ts';
import { clueFault } from '$lib/rules/validate.ts';
import { describeSpot } from '$lib/studio/grid/describe.ts';
import { withSymmetry } from '$lib/studio/tools/design-edits.ts';
import { toggleRays } from '$lib/studio/tools/directed-gestures.ts';
import { speechOf } from '$lib/studio/tools/speech.ts';
import { setter } from '../../support/editor.ts';
import { pointAt } from '../../support/places.ts';

const cells = (user) => user.clues.map((clue) => clue.cells.join(' '));

describe('a directed edge', () => {
  test('is placed, turned round and removed by three clicks', () => {
    const user = setter().take('inequality');
    expect(cells(user.click('r1c1 r2c1'))).toEqual(['r1c1 r2c1']);
    expect(cells(user.click('r1c1 r2c1'))).toEqual(['r2c1 r1c1']);
    expect(cells(user.click('r1c1 r2c1'))).toEqual([]);
  });

  test('points the way that a drag goes', () => {
    const user = setter().take('inequality').click('r2c2 r2c3').drag('r2c3', 'r2c1', 'r3c1');
    expect(cells(user)).toEqual(['r2c3 r2c2', 'r2c2 r2c1', 'r2c1 r3c1']);
  });

  test('is turned by Enter, and says where it points', () => {
    const user = setter().take('inequality').keys('ArrowRight', 'Enter', 'Enter');
    expect(speechOf(user.editor, null)).toBe('Edge of r1c1 and r1c2, Inequality pointing at r1c1');
    expect(user.keys('Delete').clues).toEqual([]);
  });
});

function withArrowTool() {
  const markers = [
    { kind: 'arrow-cell', name: 'Arrow cell', look: 'label', reads: 'digit', gives: 'arrows' },
  ];
  const tiling = { catalogue: { family: 'any', sizes: [4] }, rules: [], markers };
  return setter({ size: 4, ruleset: { name: 'Arrows', boxes: true, tiling } }).take('arrow-cell');
}

describe('a directed cell', () => {
  const board = new Board({ format: 'omino/1', size: 4, ruleset: 'classic', clues: [] });
  board.kindOf = () => ({ ...inequality, name: 'Arrows', gesture: { place: 'rays' } });
  const blank = { kind: 'arrows', cells: [] };
  const clue = (...neighbours) => ({ ...blank, cells: [5], lines: neighbours.map((cell) => [5, cell]) });
  const drag = (clues, ...places) => toggleRays({ spots: places.map(pointAt) }, { board, blank, clues });

  test('gains and loses an arrow by a drag, which may wobble or overshoot', () => {
    expect(drag([], 'r2c2', 'r2c3', 'r3c3', 'r4c4').add).toEqual([clue(10)]);
    expect(drag([clue(10)], 'r2c2', 'r1c2').add).toEqual([clue(1, 10)]);
    expect(drag([clue(1, 10)], 'r2c2', 'r3c3').add).toEqual([clue(1)]);
    expect(drag([clue(1)], 'r2c2', 'r1c2')).toEqual({ remove: [clue(1)] });
  });

  test('keeps the cursor, so that a digit goes into it and not where the drag ended', () => {
    const { clues } = withArrowTool().drag('r2c2', 'r2c4').keys('3');
    expect(clues.at(-1)).toEqual({ kind: 'given', cells: ['r2c2'], value: 3 });
  });

  test('takes one arrow after another from the keys', () => {
    const { clues } = withArrowTool().keys('Shift+ArrowRight', 'Enter', 'Shift+ArrowDown', 'Enter');
    expect(clues.map(({ lines }) => lines.join(' '))).toEqual(['r1c1,r1c2 r1c1,r2c1']);
  });

  test('passes a further arrow on to its symmetric image', () => {
    const user = withArrowTool();
    user.editor.redesign(withSymmetry('half-turn', user.draft));
    const { clues } = user.drag('r1c1', 'r1c2').drag('r1c1', 'r2c1');
    expect(clues.map(({ lines }) => lines.join(' '))).toEqual(['r1c1,r1c2 r1c1,r2c1', 'r4c4,r3c4 r4c4,r4c3']);
  });

  test('refuses an arrow that its kind forbids, and takes the next', () => {
    const user = withArrowTool().drag('r2c2', 'r3c3');
    expect(user.editor.activeClue.refusal).toContain('along its row or column');
    expect(user.drag('r2c2', 'r2c3').clues).toMatchObject([{ lines: [['r2c2', 'r2c3']] }]);
  });

  test('needs arrows that differ and point at neighbours', () => {
    expect(clueFault(clue(0, 6), board)).toBeUndefined();
    expect(clueFault(clue(), board)).toContain('at least one arrow');
    expect(clueFault(clue(7), board)).toContain('eight around it');
    expect(clueFault({ ...clue(), lines: [[6, 7]] }, board)).toContain('its own cell');
    expect(clueFault(clue(6, 6), board)).toContain('same way');
  });

  test('is spoken of in its own cell alone', () => {
    expect(describeSpot(pointAt('r2c2'), board, [clue(1, 10)])).toBe(
      'r2c2, Arrows pointing up and down-right',
    );
    expect(describeSpot(pointAt('r1c2'), board, [clue(1, 10)])).toBe('r1c2, no clue');
  });

  test('has rays that run to the rim', () => {
    expect(rayCells(Grid.of(4), [5, 10])).toEqual([10, 15]);
    expect(rayCells(Grid.of(4), [5, 4])).toEqual([4]);
  });
});
