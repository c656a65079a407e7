import { Grid } from '../../puzzle/grid.ts';
import { InputError } from '../../puzzle/input-error.ts';
import { type Clue, FORMAT, GREATEST_SIZE, LEAST_SIZE, type Puzzle } from '../../puzzle/puzzle.ts';
import { allowedDigits } from '../../rules/clues/cells/allowed-digits.ts';
import { given } from '../../rules/clues/given.ts';
import { candidatesIn } from './candidates.ts';
import { type Table, withoutLabels } from './labels.ts';
import { DECORATION, linesOf, severalGrids, splitText, wholeGrids } from './lines.ts';
import { splitFields } from './table.ts';

const BLANK = /^[.0_*?xX·•□-]?$/;
/** With this many words a grid is above 9×9, and each word is one cell. */
const WORDS_OF_A_LARGE_GRID = 90;

/** A row to a line, without the lines ruled between boxes. */
function rowsOf(lines: readonly string[]): string[] {
  const rows = lines
    .flatMap((line) => line.split(/\][ ,]*(?=\[|$)/))
    .filter((line) => /[^ ]/.test(line.replace(DECORATION, '')));
  const isWritten = (line: string): boolean => /[\da-p]/i.test(line);
  const dashIsBlank = rows.some((line) => isWritten(line) && line.includes('-'));
  return rows.filter(
    (line) => isWritten(line) || !(dashIsBlank ? /[+=─━═]|-{17}/ : /-|==|__\+|[─━═]/).test(line),
  );
}

const wordsOf = (rows: readonly string[]): Table =>
  rows
    .map((line) =>
      line
        .replace(DECORATION, ' ')
        .split(/[\s,;]+/)
        .filter(Boolean),
    )
    .filter((row) => row.length);

const cellsOf = (words: Table): Table =>
  words.flat().length >= WORDS_OF_A_LARGE_GRID ? words : words.map((row) => [...row.join('')]);

const isSide = (size: number): boolean =>
  Number.isInteger(size) && size >= LEAST_SIZE && size <= GREATEST_SIZE;

function sizeOf(rows: Table): number {
  const widths = rows.map((row) => row.length);
  const usual = [...widths].sort((a, b) => a - b)[widths.length >> 1];
  if (rows.length > 1 && isSide(usual)) {
    const odd = widths.findIndex((width) => width !== usual);
    if (odd >= 0) throw new InputError(`Row ${odd + 1} of the grid has ${widths[odd]} cells, not ${usual}.`);
    if (rows.length !== usual)
      throw new InputError(`The grid has ${rows.length} rows of ${usual} cells, and must be square.`);
    return usual;
  }
  if (rows.length > 1 && isSide(Math.sqrt(usual)) && widths.every((width) => width === usual)) {
    throw severalGrids(rows.length);
  }
  const total = rows.flat().length;
  if (isSide(Math.sqrt(total))) return Math.sqrt(total);
  throw new InputError(
    `The grid has ${total} cells, which fill no square from ${LEAST_SIZE}×${LEAST_SIZE} to ${GREATEST_SIZE}×${GREATEST_SIZE}. A 9×9 has 81.`,
  );
}

/** Letters follow 9, from A for 10. In a grid of letters alone that cannot mean those, A is 1. */
function digitsOf(cells: readonly string[], size: number): number[] {
  const hasDigits = cells.some((written) => /[1-9]/.test(written));
  const fromOne = !hasDigits && (size <= 9 || cells.some((written) => /^[h-p]$/i.test(written)));
  return cells.map((written) => {
    if (BLANK.test(written)) return 0;
    if (/^\d+$/.test(written)) return Number(written);
    return /^[a-p]$/i.test(written) ? parseInt(written, 36) - (fromOne ? 9 : 0) : NaN;
  });
}

/** Each cell's given, as its only candidate. */
function givensIn(rows: Table): number[][] {
  const size = sizeOf(rows);
  const cells = rows.flat();
  if (size > 9 && cells.includes('0') && cells.some((written) => written !== '0' && BLANK.test(written))) {
    throw new InputError(
      `The grid uses both 0 and another blank. Write its digits as 1 to ${size}, or 1 to 9 and then letters.`,
    );
  }
  return digitsOf(cells, size).map((digit, cell) => {
    if (digit <= size) return digit ? [digit] : [];
    throw new InputError(
      `Cell ${Grid.of(size).nameOf(cell)} holds "${cells[cell].slice(0, 20)}", which is neither a blank nor a digit from 1 to ${size}.`,
    );
  });
}

/** Whether the text is meant as a grid of digits, even a faulty one, rather than as a link or as prose. */
export function looksLikeDigitGrid(text: string): boolean {
  const all = linesOf(text);
  if (wholeGrids(all).length) return true;
  const written = rowsOf(splitText(all).lines)
    .join('')
    .replace(/\|/g, ',')
    .replace(DECORATION, '')
    .replace(/ |\br(?=\d)/gi, '');
  const strange = written.replace(/[\da-px._*?·•□,;\t-]/gi, '');
  return written.length >= LEAST_SIZE ** 2 && strange.length <= written.length / 10;
}

/** Reads a classic sudoku as people type or paste one: on one line, in rows, ruled, as a table or as candidates. */
export function readDigitGrid(text: string): Puzzle {
  const { title, remarks, lines, answer } = splitText(linesOf(text));
  const rows = rowsOf(lines);
  const words = wordsOf(rows);
  const candidates =
    candidatesIn(withoutLabels(words)) ?? givensIn(splitFields(rows, lines) ?? withoutLabels(words, cellsOf));
  const grid = Grid.of(Math.sqrt(candidates.length));
  const clues = candidates.flatMap((values, cell): Clue[] => {
    const cells = [grid.nameOf(cell)];
    if (values.length === 1) return [{ kind: given.id, cells, value: values[0] }];
    return values.length > 1 && values.length < grid.size ? [{ kind: allowedDigits.id, cells, values }] : [];
  });
  const solution = answer && [...answer].map(Number);
  return {
    format: FORMAT,
    ...(title && { title }),
    size: grid.size,
    ruleset: 'classic',
    clues,
    ...(remarks && { notes: remarks }),
    ...(solution &&
      solution.length === candidates.length &&
      Math.max(...solution) <= grid.size && { solution }),
  };
}
