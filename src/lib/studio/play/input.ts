import { otherShade } from '$lib/puzzle/shading.ts';
import type { GridPointer } from '../grid/GridSurface.svelte';
import { cellAt } from '../grid/spots.ts';
import { digitOf } from '../tools/shortcuts.ts';
import { PauseWatch } from '../ui/pause.ts';
import { directionOf, type Keystroke } from './keys.ts';
import { ALL_MODES, isPen, isShade, modeCommand } from './modes.ts';
import type { Player } from './player.svelte.ts';

export type Commands = Readonly<Record<string, (stroke: Keystroke) => void>>;

/** The pointer draws with a pen, and selects otherwise. With a shade, what it selects takes that colour. */
export function pointerOf(player: Player): GridPointer {
  const { pen, selection } = player;
  const draws = (): boolean => isPen(player.mode);
  let adding = false;
  return {
    press(point, withKey) {
      adding = withKey || player.adding;
      player.endNumber();
      player.shading = isShade(player.mode) ? player.mode : undefined;
      if (draws()) pen.press(point);
      else selection.press(point, adding && !player.shading);
    },
    dragTo: (point) => (draws() ? pen.dragTo(point) : selection.dragTo(point)),
    release: () => (player.shading ? player.shade(player.shading) : player.draw(pen.lift())),
    cancel() {
      player.shading = undefined;
      pen.lift();
    },
    hover: (point) => pen.hover(draws() ? point : undefined),
    doubleClick(point) {
      const cell = cellAt(player.grid, point);
      if (cell !== undefined && !draws() && !isShade(player.mode)) player.selectLike(cell, adding);
    },
    rightClick(point) {
      if (!isShade(player.mode)) return;
      selection.press(point, false);
      player.shade(otherShade(player.mode));
    },
  };
}

/** What each command of the shortcuts table does to the grid. */
export function gridCommands(player: Player): Commands {
  const { pen, selection } = player;
  const pause = new PauseWatch();

  function move(stroke: Keystroke, extending: boolean): void {
    const step = directionOf(stroke);
    if (!step) return;
    player.endNumber();
    if (isPen(player.mode)) pen.step(step, extending);
    else selection.move(step, extending);
  }

  return {
    ...Object.fromEntries(ALL_MODES.map((mode) => [modeCommand(mode), () => player.choose(mode)])),
    'next-mode': () => player.nextMode(),
    type(stroke) {
      if (pause.pausedBefore(stroke.timeStamp)) player.endNumber();
      player.type(digitOf(stroke) ?? 0);
    },
    'end-number': () => player.endNumber(),
    erase: () => player.erase(),
    undo: () => player.travel(-1),
    redo: () => player.travel(1),
    check: () => player.attempt.check(),
    move: (stroke) => move(stroke, false),
    extend: (stroke) => move(stroke, true),
    enter({ shiftKey }) {
      if (isPen(player.mode)) player.draw(pen.enter());
      else if (isShade(player.mode)) player.shade(player.mode);
      else player.selectLike(selection.cursor, shiftKey);
    },
    'select-all': () => selection.select(player.grid.cells),
    escape() {
      player.shading = undefined;
      if (!pen.lift()) selection.select([]);
    },
  };
}
