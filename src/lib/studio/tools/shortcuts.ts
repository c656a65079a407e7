import type { Point } from '$lib/shapes/shapes.ts';

/** Where a shortcut works. */
export type Scope = 'editor' | 'path' | 'play';

export interface Shortcut {
  readonly command: string;
  /** Chords as `chordOf` spells them. Ctrl also stands for Command. */
  readonly keys: readonly string[];
  /** Chords that work too, but would only clutter the help. */
  readonly also?: readonly string[];
  readonly does: string;
}

interface Section {
  readonly title: string;
  readonly scopes: readonly Scope[];
  /** Its keys have other uses on buttons and tabs, so they work only while the grid has the focus. */
  readonly onGrid?: boolean;
  readonly shortcuts: readonly Shortcut[];
}

/** The one table that both defines the shortcuts and makes their help. The tools' letters come from the registry. */
export const SHORTCUTS: readonly Section[] = [
  {
    title: 'Anywhere',
    scopes: ['editor', 'path', 'play'],
    shortcuts: [
      { command: 'undo', keys: ['Ctrl+Z'], does: 'Undo' },
      { command: 'redo', keys: ['Ctrl+Y', 'Ctrl+Shift+Z'], does: 'Redo' },
      { command: 'help', keys: ['?'], does: 'Show these shortcuts' },
    ],
  },
  {
    title: 'Clues',
    scopes: ['editor'],
    shortcuts: [
      { command: 'palette', keys: ['/', 'Ctrl+K'], does: 'Find a kind of clue' },
      {
        command: 'digit',
        keys: ['Digits'],
        also: ['Shift+Digits'],
        does: 'Type a given, or a value on the clue in hand. 1 then 2 makes 12, unless you pause',
      },
      { command: 'end-number', keys: [','], does: 'End a number, so that 1 then 2 stay apart' },
      { command: 'backspace', keys: ['Backspace'], does: 'Erase the last digit' },
      { command: 'delete', keys: ['Delete'], does: 'Delete the clue in hand, or what is in the selection' },
      { command: 'mute', keys: ['M'], does: 'Mute or unmute it' },
      { command: 'lock', keys: ['Shift+M'], does: 'Lock or unlock it' },
      { command: 'escape', keys: ['Escape'], does: 'Let go of the stroke, the clue or the tool' },
    ],
  },
  {
    title: 'On the grid',
    scopes: ['editor'],
    onGrid: true,
    shortcuts: [
      {
        command: 'move',
        keys: ['Arrows'],
        does: 'Move the cursor over cells, edges, corners or the outside',
      },
      { command: 'move', keys: ['Home', 'PageUp', 'End', 'PageDown'], does: 'Move diagonally: ↖ ↗ ↙ ↘' },
      {
        command: 'extend',
        keys: ['Shift+Arrows'],
        also: ['Ctrl+Arrows', 'Shift+Home', 'Shift+PageUp', 'Shift+End', 'Shift+PageDown'],
        does: 'Select more cells, or start a drag',
      },
      {
        command: 'enter',
        keys: ['Enter', 'Space'],
        also: ['Shift+Enter', 'Shift+Space'],
        does: 'Click at the cursor, or finish the drag',
      },
      { command: 'enter-adding', keys: ['Ctrl+Enter'], does: 'The same as a Shift-click or Shift-drag' },
      { command: 'select-all', keys: ['Ctrl+A'], does: 'Select every cell' },
    ],
  },
  {
    title: 'The solving path',
    scopes: ['path'],
    onGrid: true,
    shortcuts: [
      {
        command: 'step',
        keys: ['Arrows'],
        does: 'Left and right step. Up and down go through a chain, or through tiles',
      },
      { command: 'first', keys: ['Home'], does: 'The first step' },
      { command: 'last', keys: ['End'], does: 'The end' },
      { command: 'play', keys: ['Space'], does: 'Play the chain, or pause it' },
      { command: 'pick', keys: ['Shift+Arrows'], does: 'Pick a cell' },
      { command: 'why', keys: ['Enter'], does: 'Why? Go to the step that settles it' },
      { command: 'why-digit', keys: ['Digits'], does: 'The same for one of its candidates' },
      { command: 'escape', keys: ['Escape'], does: 'Let go of the cell' },
    ],
  },
  {
    title: 'Filling in',
    scopes: ['play'],
    shortcuts: [
      { command: 'type', keys: ['Digits'], does: 'Type in the present mode. 1 then 2 makes 12' },
      { command: 'type', keys: ['Shift+Digits'], does: 'Corner mark' },
      { command: 'type', keys: ['Ctrl+Digits'], does: 'Centre mark' },
      { command: 'type', keys: ['Ctrl+Shift+Digits'], does: 'Colour' },
      { command: 'end-number', keys: [','], does: 'End a number, so that 1 then 2 stay apart' },
      {
        command: 'erase',
        keys: ['Delete', 'Backspace'],
        also: ['Shift+Delete', 'Shift+Backspace', 'Ctrl+Delete', 'Ctrl+Backspace'],
        does: 'Erase',
      },
      { command: 'check', keys: ['K'], does: 'Check the digits, and any tiles or shading' },
      { command: 'hint', keys: ['H'], does: 'Ask for a hint, or for more of it' },
      { command: 'pause', keys: ['P'], does: 'Pause or go on' },
    ],
  },
  {
    title: 'Modes',
    scopes: ['play'],
    shortcuts: [
      { command: 'mode-digits', keys: ['Z'], does: 'Digits' },
      { command: 'mode-corner', keys: ['X'], does: 'Corner marks' },
      { command: 'mode-centre', keys: ['C'], does: 'Centre marks' },
      { command: 'mode-colours', keys: ['V'], does: 'Colours' },
      { command: 'mode-shaded', keys: ['F'], does: 'Shade, in a puzzle with a shading' },
      { command: 'mode-unshaded', keys: ['G'], does: 'Mark as unshaded' },
      { command: 'mode-border', keys: ['B'], does: 'Border pen' },
      { command: 'mode-join', keys: ['N'], does: 'Join pen' },
    ],
  },
  {
    title: 'On the grid',
    scopes: ['play'],
    onGrid: true,
    shortcuts: [
      { command: 'next-mode', keys: ['Space'], does: 'Next of the four typing modes' },
      { command: 'move', keys: ['Arrows', 'W', 'A', 'S', 'D'], does: 'Move the cursor' },
      {
        command: 'extend',
        keys: ['Shift+Arrows'],
        also: ['Ctrl+Arrows', 'Shift+W', 'Shift+A', 'Shift+S', 'Shift+D'],
        does: 'Select more cells, or start a line with a pen',
      },
      {
        command: 'enter',
        keys: ['Enter'],
        also: ['Shift+Enter'],
        does: 'Select like cells, as a double click does. With a pen, draw; with a shade, mark the selection',
      },
      { command: 'select-all', keys: ['Ctrl+A'], does: 'Select every cell' },
      { command: 'escape', keys: ['Escape'], does: 'Let go of the line or the selection' },
    ],
  },
];

type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

const STEPS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  Home: { x: -1, y: -1 },
  PageUp: { x: 1, y: -1 },
  End: { x: -1, y: 1 },
  PageDown: { x: 1, y: 1 },
};

/** The digit typed, or else the one on the physical key, so that every layout works with or without Shift. */
export function digitOf({ key, code }: Keystroke): number | undefined {
  const digit = /^\d$/.test(key) ? key : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

export function stepOf({ key }: Keystroke): Point | undefined {
  return STEPS[key];
}

function keyName(event: Keystroke): string {
  const { key, code } = event;
  if (digitOf(event) !== undefined) return 'Digits';
  if (key.startsWith('Arrow')) return 'Arrows';
  if (key === ' ') return 'Space';
  if (/^[!-~]$/.test(key)) return key.toUpperCase();
  // On a layout without Latin letters, a key goes by its place.
  return /^Key([A-Z])$/.exec(code)?.[1] ?? key;
}

/** The sign that a key types, such as `/`, whether that takes Shift, Option or AltGr, which is Ctrl+Alt. */
function signOf({ key, ctrlKey, metaKey, altKey }: Keystroke): string | undefined {
  return /^[!-/:-@[-`{-~]$/.test(key) && !metaKey && (altKey || !ctrlKey) ? key : undefined;
}

/** Such as `Ctrl+Shift+Z`. A sign like `?` goes alone, since layouts differ in what must be held for it. */
export function chordOf(event: Keystroke): string {
  const name = keyName(event);
  if (name === signOf(event)) return name;
  const held = [(event.ctrlKey || event.metaKey) && 'Ctrl', event.altKey && 'Alt', event.shiftKey && 'Shift'];
  return [...held.filter(Boolean), name].join('+');
}

export function commandOf(event: Keystroke, scope: Scope, onGrid: boolean): string | undefined {
  const sections = SHORTCUTS.filter(
    (section) => section.scopes.includes(scope) && (onGrid || !section.onGrid),
  );
  const shortcuts = sections.flatMap((section) => section.shortcuts);
  const find = (chord = ''): string | undefined =>
    shortcuts.find(({ keys, also }) => keys.includes(chord) || also?.includes(chord))?.command;
  // Many layouts have `/` or `?` on Shift+7. In play that chord is the only one for a corner mark, so it stays one.
  return (scope === 'play' ? undefined : find(signOf(event))) ?? find(chordOf(event));
}
