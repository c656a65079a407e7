import { Board } from '$lib/rules/board.ts';
import { validatePuzzle } from '$lib/rules/validate.ts';
import { Editor } from '$lib/studio/tools/editor.svelte.ts';
import { gridCommands, pointerOf } from '$lib/studio/tools/input.ts';
import { commandOf } from '$lib/studio/tools/shortcuts.ts';
import { pointAt } from './places.ts';

/** A draft in memory that, like the real one, refuses a puzzle that could not be opened again. */
class Draft {
  steps = [];

  constructor(puzzle) {
    this.edit('Start', { puzzle, assumptions: [] });
  }

  get work() {
    return this.steps.at(-1).work;
  }

  get board() {
    return this.steps.at(-1).board;
  }

  edit(label, change, { mergeKey = undefined } = {}) {
    const work = { ...this.steps.at(-1)?.work, ...change };
    validatePuzzle(work.puzzle);
    validatePuzzle({ ...work.puzzle, clues: work.assumptions });
    if (mergeKey && this.steps.at(-1).mergeKey === mergeKey) this.steps.pop();
    this.steps.push({ label, work, mergeKey, board: new Board(work.puzzle) });
  }
}

export function keystroke(chord) {
  const held = chord.split('+');
  const key = held.pop();
  const code = /^\d$/.test(key) ? `Digit${key}` : key;
  return { key, code, ctrlKey: held.includes('Ctrl'), shiftKey: held.includes('Shift') };
}

/** An editor without a page, and what a setter can do to it. */
export function setter(fields = {}) {
  const draft = new Draft({ format: 'omino/1', size: 9, ruleset: 'classic', clues: [], ...fields });
  const editor = new Editor(draft);
  const pointer = pointerOf(editor);
  const commands = gridCommands(editor);
  let time = 0;
  const stroke = (places, adding) => {
    const [first, ...rest] = places.map(pointAt);
    pointer.press(first, adding);
    for (const point of rest) pointer.dragTo(point);
    pointer.release();
    return user;
  };
  const user = {
    draft,
    editor,
    pointer,
    get clues() {
      return draft.work.puzzle.clues;
    },
    take(id) {
      editor.choose(editor.tools.find((tool) => tool.id === id));
      return user;
    },
    drag: (...places) => stroke(places, false),
    shiftDrag: (...places) => stroke(places, true),
    click(...places) {
      for (const place of places) stroke([place], false);
      return user;
    },
    keys(...chords) {
      for (const event of chords.map(keystroke))
        commands[commandOf(event, 'editor', true)]({ ...event, timeStamp: (time += 200) });
      return user;
    },
    pause() {
      time += 2000;
      return user;
    },
  };
  return user;
}
