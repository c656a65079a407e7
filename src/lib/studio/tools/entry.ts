import { withField } from '$lib/puzzle/edits.ts';
import type { Entry, Gesture, PlacedClue } from '$lib/rules/core/kind.ts';

/** A clue and the number being typed on it, which the next digit may continue. */
export interface Typing {
  readonly clue: PlacedClue;
  readonly typed?: number;
  /** Why the digit was not taken. */
  readonly refusal?: string;
}

/** A key held down must not run up to infinity. A number may pass its kind's limit, so as to be refused. */
const longestNumber = (most: number): number => Math.max(99_999, most * 100);

/** A range that ends above this says nothing worth reading. */
const WIDEST_RANGE = 99_999;

/** Whether a clue means nothing until something is typed on it. An area shows without a label. */
export function lacksEntry(clue: PlacedClue, { place, entry }: Gesture): boolean {
  if (!entry || clue[entry.field] !== undefined) return false;
  if (entry.field === 'value') return !entry.optional;
  return entry.field === 'values' || !!entry.numbers || place !== 'area';
}

/** The number that a digit continues, as 2 does 1 on a large grid, unless that would pass `most`. */
export function continued(typed: number | undefined, digit: number, most: number): number | undefined {
  const number = Number(`${typed}${digit}`);
  return typed && number <= most ? number : undefined;
}

export function typeDigit({ clue, typed }: Typing, digit: number, entry: Entry, size: number): Typing {
  if (entry.field === 'text')
    return { clue: entry.choices ? clue : { ...clue, text: `${clue.text ?? ''}${digit}` } };
  if (entry.field === 'value') {
    // Out of range it is still one number, so that it is refused whole and not cut down to its last figure.
    const value = typed ? (continued(typed, digit, longestNumber(entry.range(size)[1])) ?? typed) : digit;
    return { clue: { ...clue, value }, typed: value };
  }
  const joined = continued(typed, digit, size);
  const value = joined ?? digit;
  if (value < 1 || value > size)
    return { clue, refusal: `Its digits must be from 1 to ${size}, not ${value}.` };
  const earlier = clue.values ?? [];
  const kept = joined && typed ? retracted(earlier, typed, entry.most) : earlier;
  // A limited list may repeat digits, and starts again when full. An unlimited one is a set.
  const values = entry.most ? [...(kept.length < entry.most ? kept : []), value] : toggled(kept, value);
  return { clue: withField(clue, 'values', values.length ? values : undefined), typed: value };
}

function toggled(set: readonly number[], value: number): number[] {
  return set.includes(value) ? set.filter((other) => other !== value) : [...set, value].sort((a, b) => a - b);
}

/** The list as it was before `typed` went in. */
function retracted(values: readonly number[], typed: number, most: number | undefined): readonly number[] {
  return most ? values.slice(0, -1) : toggled(values, typed);
}

/** The clue without its last typed digit, or nothing if it has none to lose. */
export function eraseDigit(clue: PlacedClue): Typing | undefined {
  if (clue.value !== undefined) {
    const value = Math.floor(clue.value / 10) || undefined;
    return { clue: withField(clue, 'value', value), typed: value };
  }
  if (!clue.values) return undefined;
  return { clue: withField(clue, 'values', clue.values.length > 1 ? clue.values.slice(0, -1) : undefined) };
}

/** Asks for what a clue takes. */
export function promptFor(entry: Entry, size: number): string {
  if (entry.field === 'text')
    return entry.numbers
      ? 'Write its numbers in the field, with spaces between. ? is an unknown one.'
      : 'Write its text in the field.';
  if (entry.field === 'values') return `Type ${entry.most ? `up to ${entry.most}` : 'its'} digits.`;
  const [least, most] = entry.range(size);
  const range = most > WIDEST_RANGE ? '' : `, from ${least} to ${most}`;
  return `Type its value${range}${entry.optional ? ', or leave it blank' : ''}.`;
}
