// Other tools' data is read loosely: any field may be absent, or of another type than its format says.
import { checkLimit } from './limits.ts';

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The objects of a list, without the empty ones that deletions and zipping leave behind. */
export function entriesOf(value: unknown): Fields[] {
  const list = listOf(value);
  checkLimit('shapes', list.length);
  return list.filter(isFields).filter((entry) => Object.keys(entry).length > 0);
}

export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function numberOf(value: unknown): number | undefined {
  const number = textOf(value).trim() ? Number(value) : NaN;
  return Number.isFinite(number) ? number : undefined;
}

/** The digit that a value spells on a grid of this size, or 0. */
export function digitOf(value: unknown, size: number): number {
  const digit = /^\d{1,2}$/.test(textOf(value).trim()) ? Number(value) : 0;
  return digit <= size ? digit : 0;
}

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += Number(character === '\\');
    else if (character === '[' || character === '{') checkLimit('nesting', ++depth);
    else if (character === ']' || character === '}') depth--;
  }
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** JSON in ASCII alone. SudokuPad takes a payload for plain text if it is longer than twice what it packs. */
export function asciiJson(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\u007f-\uffff]/g, escape);
}
