import { Grid } from '../../puzzle/grid.ts';
import { InputError } from '../../puzzle/input-error.ts';
import { type Clue, FORMAT, GREATEST_SIZE, LEAST_SIZE, type Puzzle } from '../../puzzle/puzzle.ts';

const BLANK = /^[.0_*?xX·•□-]?$/;
/** What people draw between and around cells. */
const DECORATION = /[|!+:=[\](){}"'`/\u2500-\u257f]/g;
const DELIMITER = /[,;\t]/;
const COMMENT = /^\s*(#|\/\/|```|sep=.\s*$)/;
/** Cells use at most the letters A to G, and X for a blank. */
const WORD = /(?![a-gx])\p{L}/iu;
/** With this many words a grid is above 9×9, and each word is one cell. */
const WORDS_OF_A_LARGE_GRID = 90;

/** Parts the rows from the heading above them, from comments and from the lines ruled between boxes. */
function splitLines(text: string): { title?: string; lines: string[] } {
  const all = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\][ ,]*(?=\[|$)/gm, '\n')
    .split(/\r\n|[\r\n]/)
    .filter((line) => !COMMENT.test(line) && /[^ ]/.test(line.replace(DECORATION, '')));
  const isProse = (line: string): boolean => WORD.test(line) && /^[^,;\t]*\p{L}{2}/u.test(line);
  const start = all.findIndex((line) => !isProse(line));
  const body = start < 0 ? [] : all.slice(start);
  const dashIsBlank = body.some((line) => /\d/.test(line) && line.includes('-'));
  const isRuled = (line: string): boolean =>
    !/[\da-g]/i.test(line) && (dashIsBlank ? /[+=─━═]|-{17}/ : /-|==|__\+|[─━═]/).test(line);
  const title = start > 0 ? all[0].replace(/^[\s"]+|[\s,;"]+$/g, '') : undefined;
  return { title, lines: body.filter((line) => !isRuled(line)) };
}

/** Drops a spreadsheet's margins and spacers, where it is clear that those are what its empty lines are. */
function withoutSpacers(rows: string[][]): string[][] {
  const [{ length: width }] = rows;
  if (rows.length === 1 || rows.some((row) => row.length !== width)) return rows;
  const used = rows[0].map((_, column) => rows.some((row) => row[column]));
  const narrowed = rows.map((row) => row.filter((_, column) => used[column]));
  const shortened = (table: string[][]): string[][] => table.filter((row) => row.some(Boolean));
  const isSquare = (table: string[][], side: number): boolean =>
    table.length === side && table[0].length === side;
  const fitsNine = rows.flat().every((field) => !(digitOf(field) > 9));
  if (fitsNine && isSquare(shortened(narrowed), 9)) return shortened(narrowed);
  // Some programs end every line with a separator.
  if (width === rows.length + 1 && used[0] && !used.at(-1)) return rows.map((row) => row.slice(0, -1));
  const trimmed = width > rows.length ? narrowed : shortened(rows);
  return isSquare(trimmed, Math.min(width, rows.length)) ? trimmed : rows;
}

/** The fields of a spreadsheet, where an empty one is a blank. Undefined if the lines are not one. */
function splitFields(lines: readonly string[]): string[][] | undefined {
  // A column of numbers with gaps is often saved with a point, as 8.0.
  const clean = (field: string): string =>
    field
      .replace(/["'[\]]/g, '')
      .trim()
      .replace(/^(\d+)\.0+$/, '$1');
  const rows = lines.map((line) => line.split(DELIMITER).map(clean));
  const fields = rows.flat();
  const isSheet =
    rows.every((row) => row.length >= LEAST_SIZE) &&
    fields.filter((field) => /^(.?|1\d)$/.test(field)).length > 0.8 * fields.length;
  return isSheet ? withoutSpacers(rows) : undefined;
}

/** What each typed line says of each of its cells. */
function splitCells(lines: readonly string[]): string[][] {
  const words = lines
    .map((line) =>
      line
        .replace(DECORATION, ' ')
        .split(/[\s,;]+/)
        .filter(Boolean),
    )
    .filter((row) => row.length);
  return words.flat().length >= WORDS_OF_A_LARGE_GRID ? words : words.map((row) => [...row.join('')]);
}

const isSide = (size: number): boolean =>
  Number.isInteger(size) && size >= LEAST_SIZE && size <= GREATEST_SIZE;

function sizeOf(rows: readonly (readonly string[])[]): number {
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
    throw new InputError(
      `These are ${rows.length} grids, one to a line. Give one, or use the command's --lines.`,
    );
  }
  const total = rows.flat().length;
  if (isSide(Math.sqrt(total))) return Math.sqrt(total);
  throw new InputError(
    `The grid has ${total} cells, which fill no square from ${LEAST_SIZE}×${LEAST_SIZE} to ${GREATEST_SIZE}×${GREATEST_SIZE}. A 9×9 has 81.`,
  );
}

/** Above 9, a digit is written as a number or as a letter from A. */
function digitOf(written: string): number {
  if (/^\d+$/.test(written)) return Number(written);
  return /^[a-g]$/i.test(written) ? parseInt(written, 17) : NaN;
}

/** Whether the text is meant as a grid of digits, even a faulty one, rather than as a link or as prose. */
export function looksLikeDigitGrid(text: string): boolean {
  const written = splitLines(text).lines.join('').replace(DECORATION, '').replace(/ /g, '');
  const strange = written.replace(/[\da-gx._*?·•□,;\t-]/gi, '');
  return written.length >= LEAST_SIZE ** 2 && strange.length <= written.length / 10;
}

/** Reads a classic sudoku as people type or paste one: on one line, in rows, ruled, or from a spreadsheet. */
export function readDigitGrid(text: string): Puzzle {
  const { title, lines } = splitLines(text);
  const rows = splitFields(lines) ?? splitCells(lines);
  const size = sizeOf(rows);
  const cells = rows.flat();
  if (size > 9 && cells.includes('0') && cells.some((written) => written !== '0' && BLANK.test(written))) {
    throw new InputError(
      `The grid uses both 0 and another blank. Write its digits as 1 to ${size}, or 1 to 9 and then letters.`,
    );
  }
  const clues = cells.flatMap((written, cell): Clue[] => {
    const value = digitOf(written);
    if (BLANK.test(written) || value === 0) return [];
    const name = Grid.of(size).nameOf(cell);
    if (value <= size) return [{ kind: 'given', cells: [name], value }];
    throw new InputError(
      `Cell ${name} holds "${written.slice(0, 20)}", which is neither a blank nor a digit from 1 to ${size}.`,
    );
  });
  return { format: FORMAT, ...(title && { title }), size, ruleset: 'classic', clues };
}
