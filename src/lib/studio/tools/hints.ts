import type { Tool } from './toolbox.ts';

/** Words for a mouse, said of a finger. */
export function inTouchWords(text: string): string {
  return text.replace(/\b[Cc]lick/g, (word) => (word === 'Click' ? 'Tap' : 'tap'));
}

/** How a tool is worked. On a touch screen that names no key. */
export function hintOf({ hint, modifierHint }: Tool, byTouch: boolean): string {
  const whole = [hint, modifierHint?.[byTouch ? 'touch' : 'keys']].filter(Boolean).join(' ');
  return byTouch ? inTouchWords(whole) : whole;
}
