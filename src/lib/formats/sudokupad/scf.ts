import { readRules } from '../fpuzzles/rules.ts';
import { damaged } from '../parsing/packing.ts';
import type { Sheet } from '../sheet/sheet.ts';
import { plainBoard } from '../sheet/valid.ts';

const BASE62 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const SIZE = 9;

/** The four shaded windows of a windoku. */
function windows(): { cells: string[] }[] {
  const block = (top: number, left: number): string[] =>
    Array.from({ length: SIZE }, (_, index) => `R${top + Math.floor(index / 3)}C${left + (index % 3)}`);
  return [2, 6].flatMap((top) => [2, 6].map((left) => ({ cells: block(top, left) })));
}

/** SudokuPad's short form of a classic 9×9: each character is a digit and the blanks after it, then come flags. */
export function readScf(payload: string): Sheet {
  const givens: number[] = [];
  let at = 0;
  for (; givens.length < SIZE ** 2 && at < payload.length && payload[at] !== '*'; at++) {
    const code = BASE62.indexOf(payload[at]);
    if (code < 0) throw damaged('SudokuPad link', `its grid holds a stray "${payload[at]}"`);
    givens.push(code % 10, ...Array<number>(Math.floor(code / 10)).fill(0));
  }

  const flags: string[] = payload.slice(at).match(/[ta][^*]*|[xw]/g) ?? [];
  const flagged = (letter: string): string => flags.find((flag) => flag[0] === letter)?.slice(1) ?? '';
  const diagonals = flags.includes('x');
  const rules = {
    'diagonal+': diagonals,
    'diagonal-': diagonals,
    extraregion: flags.includes('w') && windows(),
  };
  const board = plainBoard(SIZE);
  return {
    size: SIZE,
    title: flagged('t'),
    author: flagged('a'),
    rules: '',
    regions: board.regions,
    givens: board.grid.cells.map((cell) => givens[cell] ?? 0),
    clues: readRules(rules, board),
    shapes: [],
    names: 'all',
  };
}
