import type { Cell, Grid, Position } from '../puzzle/grid.ts';
import type { Catalogue } from '../puzzle/ruleset.ts';

/** A shape lying one fixed way. */
export interface Form {
  /** From the top left corner of its bounding box, in reading order. */
  readonly offsets: readonly Position[];
  readonly height: number;
  readonly width: number;
}

type Move = (position: Position) => Position;

const stay: Move = (position) => position;
const halfTurn: Move = ({ row, column }) => ({ row: -row, column: -column });
const ROTATIONS: readonly Move[] = [
  stay,
  ({ row, column }) => ({ row: column, column: -row }),
  halfTurn,
  ({ row, column }) => ({ row: -column, column: row }),
];
const REFLECTIONS: readonly Move[] = [
  ({ row, column }) => ({ row, column: -column }),
  ({ row, column }) => ({ row: -row, column }),
  ({ row, column }) => ({ row: column, column: row }),
  ({ row, column }) => ({ row: -column, column: -row }),
];
const MOVES = {
  'rotation-and-reflection': [...ROTATIONS, ...REFLECTIONS],
  rotation: ROTATIONS,
  translation: [stay],
};

function formOf(positions: readonly Position[]): Form {
  let [top, left, bottom, right] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { row, column } of positions) {
    top = Math.min(top, row);
    left = Math.min(left, column);
    bottom = Math.max(bottom, row);
    right = Math.max(right, column);
  }
  const offsets = positions
    .map(({ row, column }) => ({ row: row - top, column: column - left }))
    .sort((a, b) => a.row - b.row || a.column - b.column);
  return { offsets, height: Math.max(0, bottom - top + 1), width: Math.max(0, right - left + 1) };
}

export const formOfCells = (cells: readonly Cell[], grid: Grid): Form =>
  formOf(cells.map((cell) => ({ row: grid.rowOf(cell), column: grid.columnOf(cell) })));

export const parsePicture = (picture: string): Form =>
  formOf(
    picture
      .split('/')
      .flatMap((line, row) => [...line].flatMap((mark, column) => (mark === 'X' ? [{ row, column }] : []))),
  );

export function pictureOf({ offsets, height, width }: Form): string {
  const lines = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (const { row, column } of offsets) lines[row][column] = 'X';
  return lines.map((line) => line.join('')).join('/');
}

export const rectangle = (height: number, width: number): Form =>
  parsePicture(Array<string>(height).fill('X'.repeat(width)).join('/'));

/** Equal exactly for equal forms. */
export type FormKey = number | string;

/** The largest bounding box whose bitmap fits in a double beside four bits of width. */
const PACKED_AREA = 48;
const WEIGHTS = Array.from({ length: PACKED_AREA }, (_, place) => 16 * 2 ** place);

export function keyOf(form: Form): FormKey {
  const { offsets, height, width } = form;
  if (height * width > PACKED_AREA || width > 16) return pictureOf(form);
  let key = width - 1;
  for (const { row, column } of offsets) key += WEIGHTS[row * width + column];
  return key;
}

/** The key of the form of some ascending cells, without building the form. */
export function keyOfCells(cells: readonly Cell[], grid: Grid): FormKey {
  const { size } = grid;
  let left = size;
  let right = 0;
  for (let index = 0; index < cells.length; index++) {
    const column = cells[index] % size;
    if (column < left) left = column;
    if (column > right) right = column;
  }
  const top = (cells[0] / size) | 0;
  const width = right - left + 1;
  const height = ((cells[cells.length - 1] / size) | 0) - top + 1;
  if (height * width > PACKED_AREA) return keyOf(formOfCells(cells, grid));
  let key = width - 1;
  for (let index = 0; index < cells.length; index++) {
    const row = (cells[index] / size) | 0;
    key += WEIGHTS[(row - top) * width + cells[index] - row * size - left];
  }
  return key;
}

const moved = (form: Form, move: Move): Form => formOf(form.offsets.map(move));

/** The different forms that count as the same shape, this one first. */
export function formsOf(form: Form, sameUnder: Catalogue['sameUnder'] = 'rotation-and-reflection'): Form[] {
  const forms = MOVES[sameUnder].map((move) => moved(form, move));
  return [...new Map(forms.map((each) => [keyOf(each), each])).values()];
}

/** One picture for all the forms that count as the same shape. */
export const canonicalPicture = (form: Form, sameUnder?: Catalogue['sameUnder']): string =>
  formsOf(form, sameUnder)
    .map(pictureOf)
    .reduce((best, picture) => (picture > best ? picture : best));

export const isRectangle = ({ offsets, height, width }: Form): boolean => offsets.length === height * width;

export function isSymmetric(form: Form, symmetry?: Catalogue['symmetry']): boolean {
  const keeps = (move: Move): boolean => keyOf(moved(form, move)) === keyOf(form);
  return (symmetry !== 'mirror' && keeps(halfTurn)) || (symmetry !== 'half-turn' && REFLECTIONS.some(keeps));
}

const touch = (a: Position, b: Position): boolean =>
  Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1;

export function isConnected({ offsets }: Form): boolean {
  const reached = new Set(offsets.slice(0, 1));
  for (const from of reached) for (const to of offsets) if (touch(from, to)) reached.add(to);
  return reached.size > 0 && reached.size === offsets.length;
}

/** `polyominoes` lists no larger shapes: there are 2,725 forms of this size, and nearly four times more with each cell. */
export const LISTING_LIMIT = 8;

/** Every form so far listed, by its number of cells. */
const listed: (readonly Form[])[] = [[], [rectangle(1, 1)]];

/** Every form of `size` cells, or undefined past `LISTING_LIMIT`. */
export function polyominoes(size: number): readonly Form[] | undefined {
  if (size > LISTING_LIMIT) return undefined;
  while (listed.length <= size) {
    const forms = listed[listed.length - 1].flatMap(grown);
    listed.push([...new Map(forms.map((form) => [keyOf(form), form])).values()]);
  }
  return listed[size];
}

function grown({ offsets }: Form): Form[] {
  return offsets
    .flatMap(({ row, column }) => [
      { row, column: column + 1 },
      { row: row + 1, column },
      { row, column: column - 1 },
      { row: row - 1, column },
    ])
    .filter((next) => !offsets.some(({ row, column }) => row === next.row && column === next.column))
    .map((next) => formOf([...offsets, next]));
}

/** `halfTurnForms` is worth asking for shapes of up to this many cells. */
export const HALF_TURN_LIMIT = 12;

/** Every form of `size` cells that a half turn keeps, some more than once: a connected half, beside its own image. */
export function halfTurnForms(size: number): Form[] {
  return (polyominoes(Math.ceil(size / 2)) ?? []).flatMap(({ offsets, height, width }) => {
    const forms: Form[] = [];
    for (let rows = -1; rows < 2 * height; rows++) {
      for (let columns = -1; columns < 2 * width; columns++) {
        const added = offsets
          .map(({ row, column }) => ({ row: rows - row, column: columns - column }))
          .filter(
            (image) => !offsets.some(({ row, column }) => row === image.row && column === image.column),
          );
        const isWhole = offsets.length + added.length === size;
        if (isWhole && (size === 1 || added.some((a) => offsets.some((b) => touch(a, b)))))
          forms.push(formOf([...offsets, ...added]));
      }
    }
    return forms;
  });
}
