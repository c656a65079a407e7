import type { Point } from '$lib/shapes/shapes.ts';
import type { GridPointer } from '../grid/GridSurface.svelte';
import type { Editor } from './editor.svelte.ts';
import { digitOf, stepOf } from './shortcuts.ts';

/** What the pointer does in the editor: it selects with a typing tool, and makes strokes with any other. */
export function pointerOf(editor: Editor): GridPointer {
  const { pen, selection, activeClue } = editor;
  const selects = (): boolean => editor.tool.does === 'type';

  function pick(point: Point): void {
    editor.begin();
    editor.pickAt(point);
    if (activeClue.held) selection.select([]);
  }

  return {
    press(point, adding) {
      editor.begin();
      pen.adding = adding || editor.adding;
      pen.byKeyboard = false;
      if (editor.lattice === 'anywhere') {
        pen.press(point);
        pen.lift();
        return editor.apply({ spots: [point], adding: false });
      }
      if (!selects()) return pen.press(point);
      activeClue.drop();
      selection.press(point, pen.adding);
      // Outside the grid there is no cell to select, so the click is for the clue there.
      if (!pen.adding && !selection.cells.length) editor.pickAt(point);
    },
    dragTo: (point) => (selects() ? selection.dragTo(point) : pen.dragTo(point)),
    release() {
      const spots = pen.lift();
      if (spots) editor.apply({ spots, adding: pen.adding });
      else if ('rule' in editor.tool) activeClue.drop();
    },
    cancel: () => void pen.lift(),
    hover: (point) => pen.hover(point),
    doubleClick(point) {
      if (selects() && !pen.adding && selection.cells.length) pick(point);
    },
    rightClick: pick,
  };
}

/** What each command of the shortcuts table does to the grid. */
export function gridCommands(editor: Editor): Readonly<Record<string, (event: KeyboardEvent) => void>> {
  const { pen, selection, activeClue } = editor;

  function move(step: Point | undefined, extending: boolean): void {
    if (!step) return;
    editor.begin();
    pen.adding = false;
    pen.byKeyboard = true;
    const { tool } = editor;
    // A clue stays in hand only if the next stroke could add to it.
    if (!('grows' in tool)) activeClue.drop();
    if (tool.does === 'type') selection.move(step, extending);
    else pen.step(step, extending && editor.lattice !== 'anywhere');
  }

  function enter(adding: boolean): void {
    editor.begin();
    if (editor.tool.does === 'type') return activeClue.drop();
    const spots = pen.enter();
    if (spots) editor.apply({ spots, adding });
    else activeClue.refusal = 'Move the cursor onto an edge first.';
  }

  return {
    digit: (event) => editor.type(digitOf(event) ?? 0, event.timeStamp),
    'end-number': () => editor.endNumber(),
    backspace: () => editor.erase(false),
    delete: () => editor.erase(true),
    mute: () => editor.toggleMuted(),
    lock: () => editor.toggleLocked(),
    escape: () => editor.escape(),
    move: (event) => move(stepOf(event), false),
    extend: (event) => move(stepOf(event), true),
    enter: () => enter(editor.adding),
    'enter-adding': () => enter(true),
    'select-all'() {
      if (editor.tool.does !== 'type') editor.choose(editor.tools[0]);
      editor.begin();
      activeClue.drop();
      selection.select(editor.draft.board.grid.cells);
    },
  };
}
