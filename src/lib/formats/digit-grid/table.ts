// Grids whose cells are fields, so that an empty one is a blank: spreadsheets and Markdown tables.
import { InputError } from '../../puzzle/input-error.ts';
import { LEAST_SIZE } from '../../puzzle/puzzle.ts';
import { runEitherWay, type Table, USUAL_SIZES, withoutLabels } from './labels.ts';

const BAR = /[|│┃║]/;

/** A column of numbers with gaps is often saved with a point, as 8.0. */
const clean = (field: string): string =>
  field
    .replace(/["'[\]]|\*\*|&nbsp;/g, '')
    .trim()
    .replace(/^(\d+)\.0+$/, '$1');

const isFilled = (row: readonly string[]): boolean => row.some(Boolean);
const turned = (rows: Table): Table => rows[0].map((_, column) => rows.map((row) => row[column]));
const isSquare = (rows: Table, side: number): boolean => rows.length === side && rows[0].length === side;

/** The least rectangle that holds all that is written. */
function cropped(rows: Table): Table {
  const trim = (table: Table): Table =>
    table.slice(table.findIndex(isFilled), table.findLastIndex(isFilled) + 1);
  return turned(trim(turned(trim(rows))));
}

/** A square table is the grid itself, unless its digits suit a smaller one that has empty lines beside it. */
function withoutMargin(rows: Table, greatest: number): Table {
  const side = rows.length;
  const [top, left] = [rows, turned(rows)].map(([[corner, ...rest]]) => !corner && runEitherWay(rest));
  if ((top || left) && !USUAL_SIZES.includes(side)) {
    const [labelled, faulty] = top ? ['columns', 'rows'] : ['rows', 'columns'];
    throw new InputError(
      `The grid's ${labelled} seem to be numbered, but not all its ${faulty}. Number both, or remove the numbers.`,
    );
  }
  const inner = withoutLabels(cropped(rows));
  const extent = Math.max(inner.length, inner[0].length, greatest);
  if (extent >= side) return rows;
  const fitsExactly = isSquare(inner, extent) && USUAL_SIZES.includes(extent);
  if (!USUAL_SIZES.includes(side) && fitsExactly) return inner;
  if (USUAL_SIZES.includes(side) && !fitsExactly) return rows;
  throw new InputError(
    `This is either a ${side}×${side} grid with no ${side} and an empty row and column at its rim, or a smaller grid with a margin. Remove the margin, or write each blank cell as a dot.`,
  );
}

/** Drops a spreadsheet's margins and spacers, where it is clear that those are what its empty lines are. */
function withoutSpacers(rows: Table): Table {
  const [{ length: width }] = rows;
  if (rows.length === 1 || rows.some((row) => row.length !== width) || !rows.some(isFilled)) return rows;
  const greatest = rows.flat().reduce((most, field) => Math.max(most, parseInt(field, 10) || 0), 0);
  const fitsNine = greatest <= 9 && !rows.flat().some((field) => /^[a-g]$/i.test(field));
  const narrowed = turned(turned(rows).filter(isFilled));
  const packed = withoutLabels(narrowed.filter(isFilled));
  if (isSquare(packed, 9) && (fitsNine || packed.length < narrowed.filter(isFilled).length)) return packed;
  if (width === rows.length) return withoutMargin(rows, greatest);
  // Some programs end every line with a separator.
  if (width === rows.length + 1 && rows.some(([first]) => first) && rows.every((row) => !row.at(-1)))
    return withoutSpacers(rows.map((row) => row.slice(0, -1)));
  const trimmed = width > rows.length ? narrowed : rows.filter(isFilled);
  if (isSquare(trimmed, Math.min(width, rows.length))) return withoutMargin(trimmed, greatest);
  const inner = withoutLabels(cropped(rows));
  return isSquare(inner, inner.length) && USUAL_SIZES.includes(inner.length) ? inner : rows;
}

/** Rows with a bar after every cell. Markdown wants a heading and a line of dashes, even if the heading is empty. */
function barredRows(lines: readonly string[]): Table {
  const rows = lines
    .filter((line) => BAR.test(line) && !/[+=─━═]|-{17}/.test(line))
    .map((line) => line.trim().replace(/^[|│┃║]|[|│┃║]$/g, ''))
    .map((line) => line.split(BAR).map(clean));
  const isRule = (row: readonly string[]): boolean => row.every((field) => /^:?-+:?$/.test(field));
  const dashIsBlank = rows.some((row) => row.includes('-') && !isRule(row));
  const cells = rows.filter((row, at) => !isRule(row) || (dashIsBlank && at !== 1 && row[0] === '-'));
  const hasEmptyHeading = cells.length > 1 && cells.length === cells[0].length + 1 && !isFilled(cells[0]);
  return cells.slice(Number(hasEmptyHeading));
}

/** `isCell` tells what can stand in one. */
function isTable(rows: Table, isCell: RegExp): boolean {
  const fields = rows.slice(rows.length > 1 ? 1 : 0).flat();
  return (
    rows.every((row) => row.length >= LEAST_SIZE) &&
    fields.filter((field) => isCell.test(field)).length > 0.8 * fields.length
  );
}

/** Undefined if the lines have no separator after each cell. `ruled` are the same lines with all that is drawn. */
export function splitFields(lines: readonly string[], ruled: readonly string[]): Table | undefined {
  const isCell = /^(.?|1\d|r\d+)$/i;
  const separated = lines.map((line) => line.split(/[,;\t]/).map(clean));
  if (isTable(separated, isCell)) return withoutSpacers(withoutLabels(separated));
  const barred = barredRows(ruled);
  if (barred.length < LEAST_SIZE || !isTable(barred, isCell)) return undefined;
  const cells = withoutLabels(barred);
  // Only a grid's own cells get bars, but a spreadsheet may have been turned into a table, margin and all.
  return isSquare(cells, cells.length) && USUAL_SIZES.includes(cells.length) ? cells : withoutSpacers(cells);
}
