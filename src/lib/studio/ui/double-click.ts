import { on } from 'svelte/events';

/** Controls that are meant to be pressed in quick succession. `data-repeats` marks one, or a group of them. */
const REPEATS =
  '[data-repeats], textarea, [contenteditable], select, input:not([type=checkbox], [type=radio], [type=file])';

/** A finger's presses are not counted by every browser, so two taps this close make a double tap. */
const TAP_MILLISECONDS = 350;
const NEAR_PIXELS = 16;

interface Press {
  readonly event: PointerEvent;
  /** The control for repeats that it landed in, if any. */
  readonly repeater: Element | null;
}

const repeaterOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest(REPEATS) : null;

/**
 * Makes a double click, a double tap or a held Enter act once. The first press often changes the page, and
 * the second would land on the next row of a list, a dialog's backdrop or the grid behind a closed dialog.
 * Returns the function that takes the guard off.
 */
export function guardDoubleClicks(): () => void {
  /** The press before this one, and the last that was let through. */
  let previous: PointerEvent | undefined;
  let first: Press | undefined;
  let ignoring = false;
  /** A mouse press that waits for its `mousedown`, since only that has the system's count of clicks. */
  let waiting: PointerEvent | undefined;

  function press(event: PointerEvent): void {
    if (!event.isTrusted) return;
    const before = previous;
    const repeater = repeaterOf(event);
    [previous, ignoring, waiting] = [event, false, undefined];
    const isNear =
      before && Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) < NEAR_PIXELS;
    if (isNear && event.button === 0 && !(repeater && repeater === first?.repeater)) {
      if (event.pointerType === 'mouse') waiting = event;
      else ignoring = event.timeStamp - before.timeStamp < TAP_MILLISECONDS;
    }
    if (waiting || ignoring) event.stopImmediatePropagation();
    else first = { event, repeater };
  }

  function mouseDown(event: MouseEvent): void {
    const held = waiting;
    waiting = undefined;
    if (held && event.detail < 2) {
      first = { event: held, repeater: repeaterOf(held) };
      if (!held.target?.dispatchEvent(new PointerEvent(held.type, held))) event.preventDefault();
    } else if (held || ignoring) {
      ignoring = true;
      event.stopImmediatePropagation();
      // The focus stays where the first press put it, but a word of text can still be selected.
      const isText =
        event.target === first?.event.target && document.activeElement?.contains(event.target as Node);
      if (!isText) event.preventDefault();
    }
  }

  function rest(event: MouseEvent): void {
    // A click by a key or a screen reader has no count.
    if (!ignoring || (event.type === 'click' && !event.detail)) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  }

  function keyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !event.repeat) return;
    // The grid takes quick presses, but there Enter would place and remove one clue by turns.
    if (repeaterOf(event)?.matches(':not([role=application])')) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  }

  const capture = { capture: true };
  const removers = [
    on(window, 'pointerdown', press, capture),
    on(window, 'mousedown', mouseDown, capture),
    ...(['pointerup', 'mouseup', 'click', 'dblclick'] as const).map((type) =>
      on(window, type, rest, capture),
    ),
    on(window, 'keydown', keyDown, capture),
  ];
  return () => removers.forEach((remove) => remove());
}
