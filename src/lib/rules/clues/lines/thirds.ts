import { cycleThrough } from '../../../model/cycle.ts';
import { digitsWhere, listDigits } from '../../../model/digits.ts';
import type { ClueKind } from '../../core/kind.ts';
import { allOf, anyOf, LINE } from '../../core/words.ts';
import { allDiffer } from '../common/lists.ts';
import { type Line, line } from './family.ts';

interface Thirds extends Pick<Line, 'id' | 'name' | 'colour' | 'words' | 'fpuzzles'> {
  /** How the sentence names the line. */
  readonly called: string;
  /** Which of three classes, from 0, a digit is in. */
  classOf(digit: number, size: number): number;
}

/** A line on which any three cells in a row hold one digit of each class. */
function thirds({ called, classOf, ...named }: Thirds): ClueKind {
  const classes = (size: number): number[] =>
    [0, 1, 2].map((which) => digitsWhere(size, (digit) => classOf(digit, size) === which));
  return line({
    ...named,
    width: 0.15625,
    inFog: 'same',
    sentence({ size }) {
      const [first, second, third] = classes(size).map((digits) => `{${listDigits(digits).join(', ')}}`);
      return `Any three cells in a row on ${called} hold one digit from each of ${first}, ${second} and ${third}.`;
    },
    constrain: (cells, model) => cycleThrough(model, cells, classes(model.size)),
    check: (digits, _, { size }) =>
      digits.every((_, at) => allDiffer(digits.slice(at, at + 3).map((digit) => classOf(digit, size)))),
  });
}

export const entropic = thirds({
  id: 'entropic-line',
  name: 'Entropic line',
  called: 'a peach entropic line',
  colour: '#FFCCAA',
  words: anyOf(/entrop/, allOf(LINE, /low/, /high/, /mid|medium/)),
  fpuzzles: { key: 'entropicline', twin: 'Entropic Line' },
  // Where the size is no multiple of three, there are still as many low digits as high ones.
  classOf(digit, size) {
    const outer = Math.round(size / 3);
    return digit <= outer ? 0 : digit <= size - outer ? 1 : 2;
  },
});

export const modular = thirds({
  id: 'modular-line',
  name: 'Modular line',
  called: 'a teal modular line',
  colour: '#33BBBB',
  words: anyOf(/modul(ar|o)|\bmod 3/, allOf(LINE, /1\W{0,2}4\W{0,2}7/)),
  fpuzzles: { key: 'modularline', twin: 'Modular Line' },
  classOf: (digit) => (digit - 1) % 3,
});
