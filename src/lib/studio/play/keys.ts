import type { Point } from '$lib/shapes/shapes.ts';
import type { CellLayer } from '$lib/play/marks.ts';
import { stepOf } from '../tools/shortcuts.ts';

export type Keystroke = Parameters<typeof stepOf>[0] & Pick<KeyboardEvent, 'timeStamp'>;

const ARROWS: Readonly<Record<string, string>> = {
  W: 'ArrowUp',
  A: 'ArrowLeft',
  S: 'ArrowDown',
  D: 'ArrowRight',
};

/**
 * A key as the player meant it. Letters go by their place, so that the modes stay in a row and WASD in a cluster
 * on every layout; with Ctrl they go by their label, as in every other program.
 */
export function keystrokeOf(event: Keystroke & Pick<KeyboardEvent, 'getModifierState'>): Keystroke {
  const { key, code, ctrlKey, metaKey, altKey, timeStamp } = event;
  const letter =
    ctrlKey || metaKey || key === '?' || key === ',' ? undefined : /^Key([A-Z])$/.exec(code)?.[1];
  // Windows hides Shift from the number pad: with Num Lock on, it sends End for Shift+1 and says no Shift is held.
  const hidesShift = /^Numpad\d$/.test(code) && !/^\d$/.test(key) && event.getModifierState('NumLock');
  return {
    key: letter ?? key,
    code,
    ctrlKey,
    metaKey,
    altKey,
    shiftKey: event.shiftKey || hidesShift,
    timeStamp,
  };
}

export function directionOf(stroke: Keystroke): Point | undefined {
  return stepOf({ ...stroke, key: ARROWS[stroke.key] ?? stroke.key });
}

/** The layer that Shift and Ctrl stand for while they are held. */
export function heldLayer({
  shiftKey,
  ctrlKey,
  metaKey,
}: Pick<Keystroke, 'shiftKey' | 'ctrlKey' | 'metaKey'>): CellLayer | undefined {
  if (ctrlKey || metaKey) return shiftKey ? 'colours' : 'centre';
  return shiftKey ? 'corner' : undefined;
}
