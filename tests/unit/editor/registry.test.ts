import { describe, expect, test } from 'vitest';
import { Random } from '$lib/engine/random.ts';
import { hintOf } from '$lib/studio/tools/hints.ts';
import { iconOf } from '$lib/studio/tools/icons.ts';
import { searchTools } from '$lib/studio/tools/toolbox.ts';
import { setter } from '../../support/editor.ts';

const SKETCH = { ruleset: 'kropkiomino', stage: 'sketch' };

const PLACE = {
  digit: (user) => user.click('r1c1'),
  cell: (user) => user.click('r1c1'),
  rays: (user) => user.drag('r1c1', 'r1c2'),
  edge: (user) => user.click('r1c1 r1c2'),
  corner: (user) => user.click('r1c1 r2c2'),
  area: (user) => user.drag('r1c1', 'r1c3'),
  line: (user) => user.drag('r1c2', 'r1c5'),
  tree: (user) => user.drag('r1c1', 'r1c3'),
  arrow: (user) => user.drag('r1c1', 'r1c3'),
  copy: (user) => user.drag('r1c1', 'r1c2').click('r5c5'),
  side: (user) => user.click('r0c2'),
  diagonal: (user) => user.click('r0c7'),
  switch: () => {},
};

describe('every kind of the registry', () => {
  const { editor, draft } = setter(SKETCH);
  const kinds = [...draft.board.kinds.values()].filter((kind) => !kind.imported);

  test.each(kinds.map((kind) => [kind.id, kind]))('%s is placed by its gesture', (id, { gesture }) => {
    const user = setter(SKETCH).take(id);
    PLACE[gesture.place](user);
    if (gesture.entry?.field === 'text' && !gesture.entry.choices) user.editor.activeClue.write('A');
    else if (gesture.entry && gesture.entry.field !== 'text') user.keys('3');
    expect(user.clues.map(({ kind }) => kind)).toEqual([id]);
  });

  test('has an icon unless it is a switch, and no key is given twice', () => {
    const plain = editor.tools.filter(
      (tool) => tool.kind && tool.does !== 'switch' && !iconOf(tool, draft.board),
    );
    expect(plain).toEqual([]);
    const keys = editor.tools.flatMap(({ key }) => key ?? []);
    expect(new Set(keys).size).toBe(keys.length);
  });

  test('keeps a key under a tiling, with Shift if the letter is taken', () => {
    expect(editor.tools.filter(({ kind, key }) => kind?.key && !key)).toEqual([]);
    expect(editor.tools.find(({ id }) => id === 'little-killer').key).toBe('Shift+I');
  });

  test('names no key and no click on a touch screen', () => {
    expect(editor.tools.map((tool) => hintOf(tool, true)).join(' ')).not.toMatch(/shift|ctrl|click/i);
  });

  test('is found by its name before its rule', () => {
    const found = searchTools(editor.tools, 'CAGE kill', draft.board);
    expect(found[0].id).toBe('killer-cage');
    expect(searchTools(editor.tools, 'bulb', draft.board).map(({ id }) => id)).toContain('thermometer');
  });
});

test('a kind in use stays beside the grid', () => {
  const besideGrid = (fields) => setter(fields).editor.besideGrid.map(({ id }) => id);
  expect(besideGrid({})).not.toContain('odd');
  expect(besideGrid({ clues: [{ kind: 'odd', cells: ['r1c1'] }] })).toContain('odd');
});

// The draft of these tests throws on any faulty clue or region that reaches it.
test.each([
  [1, { size: 4 }],
  [2, { ruleset: 'pentominoku' }],
  [3, { ...SKETCH, size: 5 }],
  [4, { size: 12 }],
])('random strokes and keys store only sound clues (seed %i)', (seed, fields) => {
  const random = new Random(seed);
  const user = setter(fields);
  const { size } = user.draft.board;
  const point = () => ({ x: random.next() * 6 - 1, y: random.next() * (size + 2) - 1 });
  const KEYS =
    '0 1 2 4 9 , m Backspace Delete Escape Enter Ctrl+Enter ArrowUp ArrowLeft Shift+ArrowDown Shift+ArrowRight End';
  for (let step = 0; step < 500; step++) {
    const roll = random.below(20);
    if (roll < 2) user.editor.choose(random.pick(user.editor.tools));
    else if (roll < 3) user.pointer.rightClick(point());
    else if (roll < 12) user.keys(random.pick(KEYS.split(' ')));
    else {
      user.pointer.press(point(), random.below(4) === 0);
      for (let moves = random.below(3); moves > 0; moves--) user.pointer.dragTo(point());
      user.pointer.release();
    }
  }
  expect(user.draft.steps.length).toBeGreaterThan(50);
});
