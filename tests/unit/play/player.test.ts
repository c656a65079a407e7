import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { Random } from '$lib/engine/random.ts';
import { MOVES_KEPT } from '$lib/play/game.ts';
import { handoutOf } from '$lib/play/handout.ts';
import { blankMarks } from '$lib/play/marks.ts';
import { fitsGrid } from '$lib/play/stored.ts';
import { cellWords, clockFace } from '$lib/play/wording.ts';
import { Attempt } from '$lib/studio/play/attempt.svelte.ts';
import { gridCommands, pointerOf } from '$lib/studio/play/input.ts';
import { heldLayer, keystrokeOf } from '$lib/studio/play/keys.ts';
import { Player } from '$lib/studio/play/player.svelte.ts';
import { Progress } from '$lib/studio/play/progress.ts';
import { speechOf } from '$lib/studio/play/speech.ts';
import { commandOf } from '$lib/studio/tools/shortcuts.ts';
import { pointAt } from '../../support/places.ts';
import { putRecord, refuseWrites } from '../../support/storage.ts';
import { puzzleOf } from '../../support/tilings.ts';

const FOUR = puzzleOf(4, 'classic', [{ kind: 'given', cells: ['r1c1'], value: 1 }]);
const NO_STORAGE = { load: async () => ({}), saveGame: async () => {}, saveTime: async () => {} };

/** A key as a US keyboard sends it. */
function keyEvent(chord, fields = {}) {
  const key = chord.split('+').at(-1);
  const code = /^\d$/.test(key) ? `Digit${key}` : /^[a-z]$/.test(key) ? `Key${key.toUpperCase()}` : key;
  const held = { shiftKey: chord.includes('Shift+'), ctrlKey: chord.includes('Ctrl+') };
  return { key, code, ...held, metaKey: false, altKey: false, getModifierState: () => true, ...fields };
}

function seat(puzzle = FOUR, progress = NO_STORAGE) {
  const attempt = new Attempt(handoutOf(puzzle), progress);
  const player = new Player(attempt);
  const [commands, pointer] = [gridCommands(player), pointerOf(player)];
  return {
    attempt,
    player,
    pointer,
    press(...keys) {
      for (const key of keys) {
        const stroke = keystrokeOf(typeof key === 'string' ? keyEvent(key) : key);
        player.held = heldLayer(stroke);
        commands[commandOf(stroke, 'play', true)](stroke);
        player.held = undefined;
      }
    },
    drag(first, ...rest) {
      pointer.press(pointAt(first), false);
      for (const place of rest) pointer.dragTo(pointAt(place));
      pointer.release();
    },
    read: (name) => cellWords(attempt.shown, player.grid.find(name), player.grid).join(', '),
  };
}

describe('shading', () => {
  const YIN_YANG = puzzleOf(4, 'yin-yang', [{ kind: 'unshaded', cells: ['r1c3'] }]);
  const row = (read) => ['r1c1', 'r1c2', 'r1c3', 'r1c4'].map(read);

  test('a drag shades all but the given colours in one move, and rubs out if it starts on its own', () => {
    const { press, drag, read } = seat(YIN_YANG);
    press('f');
    drag('r1c1', 'r1c4');
    expect(row(read)).toEqual(['shaded', 'shaded', 'unshaded', 'shaded']);
    press('2', 'g');
    drag('r1c2');
    expect(row(read)).toEqual(['shaded', 'unshaded', 'unshaded', 'digit 2, shaded']);
    press('f');
    drag('r1c1', 'r1c4');
    expect(row(read)).toEqual(['', 'unshaded', 'unshaded', 'digit 2']);
    press('Ctrl+z', 'Ctrl+z', 'Ctrl+z', 'Ctrl+z');
    expect(row(read)).toEqual(['', '', 'unshaded', '']);
  });

  test('the keyboard and the right button do it too, and a cancelled drag does nothing', () => {
    const { press, read, pointer, player } = seat(YIN_YANG);
    press('f', 'ArrowRight', 'Shift+ArrowRight', 'Enter');
    pointer.rightClick(pointAt('r1c4'));
    expect(row(read)).toEqual(['shaded', 'shaded', 'unshaded', 'unshaded']);
    expect(speechOf(player)).toBe('r1c4, no clue, unshaded');
    press('3', 'Delete');
    expect(read('r1c4')).toBe('digit 3');
    pointer.press(pointAt('r2c1'), false);
    expect(player.pending.shades[4]).toBe(2);
    pointer.cancel();
    expect([player.pending.shades[4], read('r2c1')]).toEqual([0, '']);
  });

  test('a puzzle without a shading has no such modes', () => {
    const { press, player } = seat();
    press('f');
    expect(player.mode).toBe('digits');
  });
});

describe('typing', () => {
  test('a pause between two keys starts a new number, however soon the page gets to them', () => {
    const { press, drag, read } = seat(puzzleOf(12, 'classic', []));
    const at = (key, timeStamp) => keyEvent(key, { timeStamp });
    drag('r1c1');
    press(at('1', 0), at('2', 300));
    drag('r2c2');
    press(at('1', 5000), at('2', 7000));
    expect([read('r1c1'), read('r2c2')]).toEqual(['digit 12', 'digit 2']);
  });

  test('a digit too large for the grid is refused whole, and the cell keeps what it had', () => {
    const { press, drag, read, player } = seat(puzzleOf(12, 'classic', []));
    drag('r1c1');
    press('7', '1', '5');
    expect([read('r1c1'), player.refusal]).toEqual(['digit 7', 'A digit must be from 1 to 12, not 15.']);
    press('d', 'c', '1', '5');
    expect([read('r1c2'), player.refusal]).toEqual(['centre 1 5', '']);
  });

  test('a digit goes into every selected cell but a given, and out again once all have it', () => {
    const { press, drag, read } = seat();
    drag('r1c2');
    press('3');
    drag('r1c1', 'r1c3');
    press('3');
    expect(['r1c1', 'r1c2', 'r1c3'].map(read)).toEqual(['digit 1', 'digit 3', 'digit 3']);
    press('3', '5');
    expect(['r1c1', 'r1c2', 'r1c3'].map(read)).toEqual(['digit 1', '', '']);
  });

  test('held keys, mode keys and Space all reach the four layers', () => {
    const { press, drag, read } = seat();
    drag('r2c1', 'r2c1');
    press('Shift+2', 'Ctrl+3', 'Ctrl+Shift+9', 'd', 'x', '2', 'c', '3', 'v', '9', 'z', 'ArrowRight');
    press(' ', '2', ' ', '3', ' ', '9', ' ');
    expect(['r2c1', 'r2c2', 'r2c3'].map(read)).toEqual(Array(3).fill('corner 2, centre 3, pink'));
  });

  test('a digit hides the small marks, and Delete peels off one layer at a time', () => {
    const { press, drag, read } = seat();
    drag('r2c1');
    press('Shift+2', 'Ctrl+3', 'Ctrl+Shift+1', '4', 'Shift+4');
    const seen = [1, 2, 3, 4, 5].map(() => [read('r2c1'), press('Delete')][0]);
    expect(seen).toEqual(['digit 4, grey', 'corner 2, centre 3, grey', 'centre 3, grey', 'grey', '']);
  });

  test('on a large grid 1 then 2 makes 12, as one move', () => {
    const { press, drag, read, attempt } = seat(puzzleOf(16, 'classic'));
    drag('r1c1');
    press('1', '0', 'd', '1', 'd', 'c', '1', '2', '1', ',', '3');
    expect(['r1c1', 'r1c2', 'r1c3'].map(read)).toEqual(['digit 10', 'digit 1', 'centre 1 3 12']);
    expect(attempt.game.past).toHaveLength(5);
  });

  test('Shift works with the number pad, even where the system hides it', () => {
    const { press, drag, read } = seat();
    drag('r2c2');
    press(keyEvent('End', { code: 'Numpad1' }), keyEvent('Shift+ArrowDown', { code: 'Numpad2' }));
    expect(read('r2c2')).toBe('corner 1 2');
    press(keyEvent('PageDown', { code: 'Numpad3', getModifierState: () => false }));
    expect(read('r2c2')).toBe('digit 3');
  });

  test('on a French keyboard keys go by place, but Ctrl+Z by its label', () => {
    const { press, drag, read, player } = seat();
    drag('r3c2');
    press(
      keyEvent('z', { code: 'KeyW' }),
      'c',
      keyEvent('w', { code: 'KeyZ' }),
      keyEvent('é', { code: 'Digit2' }),
    );
    expect([player.mode, read('r2c2')]).toEqual(['digits', 'digit 2']);
    press(keyEvent('Ctrl+z', { code: 'KeyW' }));
    expect(read('r2c2')).toBe('');
  });
});

test('a double click selects like cells, givens among them', () => {
  const { press, drag, pointer, player } = seat();
  drag('r2c3');
  press('1', 's', 'Ctrl+2', 'Ctrl+3', 's', 'Ctrl+2');
  pointer.doubleClick(pointAt('r2c3'));
  expect(player.selection.cells).toEqual([0, 6]);
  pointer.doubleClick(pointAt('r4c3'));
  expect(player.selection.cells).toEqual([10, 14]);
});

describe('the pens', () => {
  test('a drag draws, and one that starts on its own kind of line rubs out', () => {
    const { press, drag, read } = seat();
    press('b');
    drag('r1c1 r2c2', 'r1c2 r2c3', 'r2c2 r3c3');
    press('n');
    drag('r2c1', 'r2c2', 'r3c2');
    expect(read('r2c2')).toBe('border above and right, join left and below');
    drag('r2c1', 'r2c3');
    expect(read('r2c2')).toBe('border above and right, join below');
  });

  test('the keys draw and erase too, and each edge speaks', () => {
    const { press, read, player } = seat();
    press('b', 'd', 'Enter');
    expect(speechOf(player)).toBe('Edge of r1c1 and r1c2, no clue, border');
    press('Shift+s', 'Shift+s', 'Enter');
    expect(read('r2c1')).toBe('');
    press('Shift+w', 'Shift+d', 'Enter');
    expect(read('r2c2')).toBe('border above and left');
    press('Delete');
    expect(read('r2c2')).toBe('border left');
  });
});

test('any run of moves undoes to a blank grid and redoes to where it was', () => {
  const keys = [...'1234wasdzxcvbn', 'Shift+d', 'Shift+s', 'Delete', 'Enter', 'Ctrl+a', 'Ctrl+z', 'Escape'];
  for (let seed = 1; seed <= 10; seed++) {
    const random = new Random(seed);
    const { press, attempt, player } = seat();
    for (let step = 0; step < MOVES_KEPT; step++) press(random.pick(keys));
    const { marks, past } = attempt.game;
    expect(fitsGrid(attempt.game, player.grid)).toBe(true);
    past.forEach(() => press('Ctrl+z'));
    expect(attempt.marks).toEqual(blankMarks(player.grid));
    past.forEach(() => press('Ctrl+y'));
    expect(attempt.marks).toEqual(marks);
  }
});

describe('saved progress', () => {
  const reopened = async (puzzle, draftId) => {
    const table = seat(puzzle, new Progress(puzzle, draftId && { id: draftId }));
    await table.attempt.load();
    return table;
  };
  const fixture = (version) =>
    JSON.parse(readFileSync(new URL(`../../fixtures/stored/play-${version}.json`, import.meta.url), 'utf8'));
  const FIXTURE = fixture(1);
  const store = (records) =>
    Promise.all(records.map((kept) => putRecord(['kept', kept.shelf, kept.key], kept)));

  test('version 1 opens, with its time, undo and redo', async () => {
    await store(FIXTURE);
    const { attempt, read, press } = await reopened(FOUR);
    expect(read('r1c3')).toBe('corner 2 4, centre 4, red, pink, border left, join below');
    expect(clockFace(attempt.clock.shown)).toBe('4:07');
    expect(attempt.showsConflicts).toBe(false);
    press('Ctrl+y');
    expect(read('r1c4')).toBe('digit 2');
    press('Ctrl+z', 'Ctrl+z');
    expect(read('r1c2')).toBe('border right');
  });

  test('version 2 opens, with the time from before a restart', async () => {
    await store(fixture(2));
    const { attempt, read, press } = await reopened(FOUR);
    press('Ctrl+z');
    expect([read('r1c2'), clockFace(attempt.clock.shown)]).toEqual(['digit 3', '4:12']);
  });

  test('version 3 opens, with its shades', async () => {
    await store(fixture(3));
    const { attempt, press } = await reopened({ ...FOUR, ruleset: 'yin-yang' });
    expect(attempt.marks.shades.slice(4, 7)).toEqual([2, 2, 0]);
    press('Ctrl+z');
    expect(attempt.marks.shades.slice(4, 7)).toEqual([0, 0, 0]);
  });

  test('shades outlast a reload', async () => {
    const { player, drag, press } = await reopened({ ...FOUR, ruleset: 'yin-yang' });
    press('f');
    drag('r2c1', 'r2c2');
    await vi.waitFor(async () =>
      expect((await reopened({ ...FOUR, ruleset: 'yin-yang' })).attempt.game).toEqual(player.attempt.game),
    );
    expect(player.attempt.marks.shades.slice(4, 7)).toEqual([2, 2, 0]);
  });

  test('undoing a restart brings the time back, also after a reload', async () => {
    await store(FIXTURE);
    (await reopened(FOUR)).player.restart(true);
    const { attempt, read, press } = await reopened(FOUR);
    const state = () => [read('r1c2'), clockFace(attempt.clock.shown)];
    expect(state()).toEqual(['', '0:00']);
    press('Ctrl+z');
    expect(state()).toEqual(['digit 3, border right', '4:07']);
    press('Ctrl+y');
    expect(state()).toEqual(['', '0:00']);
  });

  test('a game that does not fit the grid is passed over', async () => {
    await store([{ ...FIXTURE[0], value: { ...FIXTURE[0].value, past: [[['digits', 99, 0, 3]]] } }]);
    expect((await reopened(FOUR)).read('r1c2')).toBe('');
  });

  test("a draft's marks outlast a change of its clues, and are no other draft's", async () => {
    const { drag, press } = await reopened(FOUR, 'one');
    drag('r2c2');
    press('4');
    expect((await reopened({ ...FOUR, clues: [] }, 'one')).read('r2c2')).toBe('digit 4');
    expect((await reopened(FOUR, 'two')).read('r2c2')).toBe('');
    expect((await reopened(puzzleOf(6, 'classic'), 'one')).read('r2c2')).toBe('');
  });

  test('an idle tab catches up with another, and does not write over it', async () => {
    const [idle, busy] = [await reopened(FOUR), await reopened(FOUR)];
    busy.drag('r2c2');
    busy.press('4');
    idle.attempt.saveTime();
    await idle.attempt.load();
    expect(idle.read('r2c2')).toBe('digit 4');
  });

  test('a refused write is told, and the marks stay', async () => {
    const { attempt, drag, press, read } = await reopened(FOUR);
    refuseWrites();
    drag('r2c2');
    press('4');
    await vi.waitUntil(() => attempt.refusal, { timeout: 60_000 });
    await attempt.load();
    expect(read('r2c2')).toBe('digit 4');
  });
});

test('the clock shows hours only when it has some', () => {
  expect([0, 59_999, 600_000, 3_847_000].map(clockFace)).toEqual(['0:00', '0:59', '10:00', '1:04:07']);
});
