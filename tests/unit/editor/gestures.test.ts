import { describe, expect, test } from 'vitest';
import { setter } from '../../support/editor.ts';

const cells = (names) => names.split(' ');

describe('cells and edges', () => {
  test('a click places, and another removes', () => {
    const user = setter({ ruleset: 'pentominoku' }).take('star').click('r1c1', 'r2c2', 'r1c1');
    expect(user.clues).toEqual([{ kind: 'star', cells: ['r2c2'] }]);
    expect(user.draft.steps.at(-1).label).toBe('Remove star r1c1');
  });

  test('a faulty clue is refused, and a drag places the rest as one edit', () => {
    const user = setter({ ruleset: 'pentominoku' }).take('star').click('r5c5');
    expect(user.clues).toEqual([]);
    expect(user.editor.activeClue.refusal).toMatch(/^Star not placed\. ./);
    user.drag('r5c4', 'r5c6');
    expect(user.clues.flatMap((clue) => clue.cells)).toEqual(['r5c4', 'r5c6']);
    expect(user.draft.steps).toHaveLength(2);
  });

  test('a marker or dot replaces its rival, but not a clue that can stand beside it', () => {
    const user = setter({ ruleset: 'kropkiomino', stage: 'sketch' });
    for (const id of ['size-circle', 'size-square', 'odd', 'minimum']) user.take(id).click('r1c1');
    for (const id of ['no-dot', 'tile-white-dot', 'tile-black-dot', 'wall']) user.take(id).click('r1c1 r1c2');
    expect(user.clues.map(({ kind }) => kind)).toEqual([
      'size-square',
      'odd',
      'minimum',
      'tile-black-dot',
      'wall',
    ]);
  });

  test.each([
    ['minimum', 'maximum', 'r2c2'],
    ['maximum', 'minimum', 'r2c2'],
    ['white-dot', 'inequality', 'r1c1 r1c2'],
    ['tile-white-dot', 'x-pair', 'r1c1 r1c2'],
  ])('%s gives way to %s', (first, second, place) => {
    const user = setter({ ruleset: 'kropkiomino', stage: 'sketch' });
    user.take(first).click(place).take(second).click(place);
    expect(user.clues.map(({ kind }) => kind)).toEqual([second]);
  });

  test('one number stands at a place outside', () => {
    const user = setter().take('sandwich').click('r0c2').keys('5');
    user.take('little-killer').click('r0c2').keys('9');
    expect(user.clues.map(({ kind }) => kind)).toEqual(['little-killer']);
  });

  test('a dot with a value is picked before it is removed', () => {
    const user = setter()
      .take('white-dot')
      .click('r1c1 r2c1')
      .keys('3', 'Escape')
      .click('r1c1 r2c1')
      .keys('4');
    expect(user.clues).toEqual([{ kind: 'white-dot', cells: ['r1c1', 'r2c1'], value: 4 }]);
    expect(user.click('r1c1 r2c1').clues).toEqual([]);
  });

  test('a corner waits for its digits', () => {
    const user = setter().take('quadruple').click('r1c1 r2c2');
    expect(user.clues).toEqual([]);
    user.keys('1', '1', '5', '6', 'Backspace');
    expect(user.clues).toEqual([
      { kind: 'quadruple', cells: cells('r1c1 r1c2 r2c1 r2c2'), values: [1, 1, 5] },
    ]);
  });

  test('allowed digits are a set', () => {
    expect(setter().take('allowed-digits').click('r1c1').keys('5', '2', '7', '5').clues[0].values).toEqual([
      2, 7,
    ]);
  });
});

describe('areas', () => {
  test('a cage is a drag and its digits, which undo together', () => {
    const user = setter().take('killer-cage').drag('r2c1', 'r1c1', 'r1c2').keys('1', '7');
    expect(user.clues).toEqual([{ kind: 'killer-cage', cells: cells('r1c1 r1c2 r2c1'), value: 17 }]);
    expect(user.draft.steps.map(({ label }) => label).slice(1)).toEqual([
      'Add killer cage r1c1',
      'Set killer cage 17 r1c1',
    ]);
  });

  test('a drag from inside grows it, Shift takes a cell off, and a click starts its value afresh', () => {
    const user = setter().take('killer-cage').drag('r1c1', 'r1c2').keys('1').drag('r1c2', 'r1c4');
    user.shiftDrag('r1c1').click('r1c3').keys('9');
    expect(user.clues).toEqual([{ kind: 'killer-cage', cells: cells('r1c2 r1c3 r1c4'), value: 9 }]);
  });

  test('a faulty value leaves the stored one, and says so', () => {
    const user = setter()
      .take('killer-cage')
      .drag('r1c1', 'r1c2')
      .keys('9')
      .click('r1c1')
      .keys('0', 'Escape');
    expect(user.clues).toMatchObject([{ value: 9 }]);
    expect(user.editor.activeClue.refusal).toBe(
      'Killer cage not changed. Its value must be from 1 to 45, not 0.',
    );
  });

  test('a clone is stored once its copy fits', () => {
    const user = setter().take('clone').drag('r1c1', 'r1c2').click('r5c9');
    expect([user.clues, user.editor.activeClue.refusal]).toEqual([
      [],
      'The copy would not fit on the grid there.',
    ]);
    expect(user.click('r5c5').clues).toEqual([
      { kind: 'clone', cells: cells('r1c1 r1c2'), lines: [cells('r5c5 r5c6')] },
    ]);
  });

  test('a colour carries over to the next area', () => {
    const user = setter().take('cell-colour');
    user.editor.makeChoice('cell-colour', 'red');
    expect(user.click('r1c1', 'r3c3').clues.map(({ text }) => text)).toEqual(['red', 'red']);
  });
});

describe('lines', () => {
  test('one drag steps diagonally, and going back rubs out', () => {
    const user = setter().take('renban').drag('r1c1', 'r3c3', 'r3c6', 'r3c4');
    expect(user.clues[0].cells).toEqual(cells('r1c1 r2c2 r3c3 r3c4'));
  });

  test('a drag that strays off the grid still holds every cell that its line crosses', () => {
    const user = setter().take('renban').drag('r1c1', 'r0c1', 'r0c4', 'r1c4');
    expect(user.clues[0].cells).toEqual(cells('r1c1 r1c2 r1c3 r1c4'));
  });

  test('lines may meet end to end; one that is clicked grows at either end', () => {
    const user = setter().take('renban').drag('r1c2', 'r1c3').drag('r1c3', 'r2c3');
    user.click('r1c2').drag('r1c2', 'r1c1');
    expect(user.clues.map((clue) => clue.cells)).toEqual([cells('r1c3 r2c3'), cells('r1c1 r1c2 r1c3')]);
  });

  test('a thermometer grows at its tip and branches in its middle', () => {
    const user = setter().take('thermometer').drag('r1c1', 'r1c2').drag('r1c2', 'r1c3').drag('r1c2', 'r2c2');
    expect(user.clues).toEqual([
      { kind: 'thermometer', cells: cells('r1c1 r1c2 r1c3'), lines: [cells('r1c1 r1c2 r2c2')] },
    ]);
    expect(user.drag('r2c2', 'r1c2').clues).toEqual([
      { kind: 'thermometer', cells: cells('r1c1 r1c2 r1c3') },
    ]);
  });

  test('an arrow takes further shafts, and its bulb grows into a pill', () => {
    const user = setter().take('arrow').drag('r1c1', 'r1c4').drag('r1c1', 'r3c1').shiftDrag('r1c1', 'r1c2');
    expect(user.clues).toEqual([
      { kind: 'arrow', cells: cells('r1c1 r1c2'), lines: [cells('r1c2 r1c3 r1c4'), cells('r1c1 r2c1 r3c1')] },
    ]);
  });

  test('a pill waits for its shaft', () => {
    const user = setter().take('arrow').shiftDrag('r1c2', 'r1c1');
    expect(user.clues).toEqual([]);
    expect(user.drag('r1c2', 'r2c3').clues).toEqual([
      { kind: 'arrow', cells: cells('r1c1 r1c2'), lines: [cells('r1c2 r2c3')] },
    ]);
  });
});

describe('outside', () => {
  test('a click and its digits', () => {
    const user = setter({ size: 4 }).take('x-sum').click('r5c2', 'r2c0').keys('1', '0');
    expect(user.clues).toEqual([
      { kind: 'x-sum', from: 'r2c0', cells: cells('r2c1 r2c2 r2c3 r2c4'), value: 10 },
    ]);
  });

  test('a diagonal is aimed by a drag, and turned by a click', () => {
    const user = setter({ size: 4 }).take('little-killer').drag('r0c3', 'r1c2').keys('4');
    expect(user.clues).toMatchObject([{ from: 'r0c3', cells: cells('r1c2 r2c1'), value: 4 }]);
    expect(user.click('r0c3').clues).toMatchObject([{ cells: ['r1c4'], value: 4 }]);
  });

  test('a clue goes with its last digit, and comes back with the next', () => {
    const user = setter().take('sandwich').click('r0c1').keys('7', 'Backspace');
    expect(user.clues).toEqual([]);
    expect(user.keys('8').clues).toMatchObject([{ from: 'r0c1', value: 8 }]);
  });

  test('a click picks it even with the tool for givens', () => {
    const user = setter().take('sandwich').click('r0c1').keys('7').take('given').click('r0c1').keys('9');
    expect(user.clues).toMatchObject([{ from: 'r0c1', value: 9 }]);
  });
});

test('a switch goes on and off without becoming the tool', () => {
  const user = setter().take('anti-knight');
  expect([user.clues, user.editor.tool.id]).toEqual([[{ kind: 'anti-knight', cells: [] }], 'given']);
  expect(user.take('anti-knight').clues).toEqual([]);
});

describe('regions', () => {
  const regionsOf = (user) => user.draft.work.puzzle.regions?.map((region) => region.join(' '));

  test('a drag takes its cells from the other regions', () => {
    const user = setter({ size: 4 }).take('tool:regions').drag('r2c1', 'r1c1', 'r1c3').click('r2c2');
    user.shiftDrag('r2c3', 'r2c2');
    expect(regionsOf(user).slice(0, 2)).toEqual(['r1c1 r1c2 r1c3 r2c1', 'r1c4 r2c2 r2c3 r2c4']);
  });

  test('one with too many cells is refused', () => {
    const user = setter({ size: 4 }).take('tool:regions').drag('r1c1', 'r1c4', 'r2c4');
    expect([regionsOf(user), user.editor.activeClue.refusal]).toEqual([
      undefined,
      'A region has at most 4 cells.',
    ]);
  });
});

describe('assumptions', () => {
  const assumed = (user) => user.draft.work.assumptions.map((clue) => `${clue.kind} ${clue.cells.join(' ')}`);

  test('a border drawn from a corner takes only the edges it runs along', () => {
    const user = setter({ ruleset: 'pentominoku' }).take('tool:border').drag('r1c1 r2c2', 'r3c1 r4c2');
    expect([assumed(user), user.clues]).toEqual([['wall r2c1 r2c2', 'wall r3c1 r3c2'], []]);
  });

  test('a join replaces a border', () => {
    const user = setter({ ruleset: 'pentominoku' }).take('tool:border').click('r1c1 r1c2');
    user.take('tool:join').drag('r1c1', 'r1c3');
    expect(assumed(user)).toEqual(['same-tile r1c1 r1c2', 'same-tile r1c2 r1c3']);
  });

  test('a piece replaces one that it covers, and a click removes it', () => {
    const user = setter({ ruleset: 'kropkiomino' })
      .take('tool:piece')
      .drag('r1c1', 'r1c2')
      .drag('r2c2', 'r1c2');
    expect(assumed(user)).toEqual(['given-tile r1c2 r2c2']);
    expect(assumed(user.click('r2c2'))).toEqual([]);
  });
});
