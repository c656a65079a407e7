import { describe, expect, test } from 'vitest';
import { Random } from '$lib/engine/random.ts';
import { hintOf } from '$lib/studio/tools/hints.ts';
import { iconOf } from '$lib/studio/tools/icons.ts';
import { searchTools } from '$lib/studio/tools/toolbox.ts';
import { setter } from '../../support/editor.ts';

const SKETCH = { ruleset: 'kropkiomino', stage: 'sketch' };

const PLACE = {
  digit: (hands) => hands.click('r1c1'),
  cell: (hands) => hands.click('r1c1'),
  rays: (hands) => hands.drag('r1c1', 'r1c2'),
  edge: (hands) => hands.click('r1c1 r1c2'),
  corner: (hands) => hands.click('r1c1 r2c2'),
  area: (hands) => hands.drag('r1c1', 'r1c3'),
  line: (hands) => hands.drag('r1c2', 'r1c5'),
  tree: (hands) => hands.drag('r1c1', 'r1c3'),
  arrow: (hands) => hands.drag('r1c1', 'r1c3'),
  copy: (hands) => hands.drag('r1c1', 'r1c2').click('r5c5'),
  side: (hands) => hands.click('r0c2'),
  diagonal: (hands) => hands.click('r0c7'),
  switch: () => {},
};

describe('every kind of the registry', () => {
  const { editor, draft } = setter(SKETCH);
  const kinds = [...draft.board.kinds.values()].filter((kind) => !kind.imported);

  test.each(kinds.map((kind) => [kind.id, kind]))('%s is placed by its gesture', (id, { gesture }) => {
    const hands = setter(SKETCH).take(id);
    PLACE[gesture.place](hands);
    if (gesture.entry?.field === 'text' && !gesture.entry.choices) hands.editor.activeClue.write('A');
    else if (gesture.entry && gesture.entry.field !== 'text') hands.keys('3');
    expect(hands.clues.map(({ kind }) => kind)).toEqual([id]);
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

test('a kind in use stays at hand', () => {
  const atHand = (fields) => setter(fields).editor.atHand.map(({ id }) => id);
  expect(atHand({})).not.toContain('odd');
  expect(atHand({ clues: [{ kind: 'odd', cells: ['r1c1'] }] })).toContain('odd');
});

// The draft of these tests throws on any faulty clue or region that reaches it.
test.each([
  [1, { size: 4 }],
  [2, { ruleset: 'pentominoku' }],
  [3, { ...SKETCH, size: 5 }],
  [4, { size: 12 }],
])('random strokes and keys store only sound clues (seed %i)', (seed, fields) => {
  const random = new Random(seed);
  const hands = setter(fields);
  const { size } = hands.draft.board;
  const point = () => ({ x: random.next() * 6 - 1, y: random.next() * (size + 2) - 1 });
  const KEYS =
    '0 1 2 4 9 , m Backspace Delete Escape Enter Ctrl+Enter ArrowUp ArrowLeft Shift+ArrowDown Shift+ArrowRight End';
  for (let step = 0; step < 500; step++) {
    const roll = random.below(20);
    if (roll < 2) hands.editor.choose(random.pick(hands.editor.tools));
    else if (roll < 3) hands.pointer.rightClick(point());
    else if (roll < 12) hands.keys(random.pick(KEYS.split(' ')));
    else {
      hands.pointer.press(point(), random.below(4) === 0);
      for (let moves = random.below(3); moves > 0; moves--) hands.pointer.dragTo(point());
      hands.pointer.release();
    }
  }
  expect(hands.draft.steps.length).toBeGreaterThan(50);
});
