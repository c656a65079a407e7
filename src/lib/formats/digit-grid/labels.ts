// The numbers or letters that people put along the sides of a grid.

export type Table = readonly (readonly string[])[];

/** A grid of any other size is rarer than a margin, or than labels in an odd place. */
export const USUAL_SIZES = [4, 6, 8, 9, 12, 16];

const SERIES = ['abcdefghijklmnop', 'abcdefghjklmnopq'];

/** Such as 1 2 3, 0 1 2, A B C, r1 r2 r3 or 1. 2. 3. Some leave out I, which looks like 1. */
export function areLabels(words: readonly string[]): boolean {
  const plain = words.map((word) => word.toLowerCase().replace(/^[rcv](?=\d)|(?<=\w)\.$/g, ''));
  return (
    words.length > 2 &&
    (SERIES.some((series) => plain.every((word, at) => word === series[at])) ||
      [0, 1].some((first) => plain.every((word, at) => word === `${first + at}`)))
  );
}

export const runEitherWay = (words: readonly string[]): boolean =>
  areLabels(words) || areLabels(words.toReversed());

const isSquare = (table: Table): boolean => table.every((row) => row.length === table.length);

/** How many lines of labels there may be before and after the cells. */
const ENDS = [
  [1, 1],
  [1, 0],
  [0, 1],
  [0, 0],
];

/** Labels may also stand below, on the right or all round, and may count down as on a chessboard. */
function insideLabels(rows: Table, cellsOf: (words: Table) => Table): Table | undefined {
  const inner = ENDS.flatMap(([top, bottom]) => {
    const body = rows.slice(top, rows.length - bottom);
    const heads = (row: readonly string[]): boolean =>
      row.length <= body.length + 2 &&
      [0, 1].some(
        (corner) =>
          row.length >= corner + body.length && runEitherWay(row.slice(corner, corner + body.length)),
      );
    const outer = [...rows.slice(0, top), ...rows.slice(top + body.length)];
    if (!USUAL_SIZES.includes(body.length) || !outer.every(heads)) return [];
    const [firsts, lasts] = [0, -1].map((at) => runEitherWay(body.map((row) => row.at(at) ?? '')));
    return ENDS.filter(([left, right]) => (!left || firsts) && (!right || lasts)).map(([left, right]) =>
      body.map((row) => row.slice(left, row.length - right)),
    );
  });
  return inner.map(cellsOf).find(isSquare);
}

/**
 * The rows without their labels, if that leaves a square. A grid's own first row or column may well run from 1 to 9,
 * but then what is left is none. `cellsOf` splits words into cells.
 */
export function withoutLabels(rows: Table, cellsOf: (words: Table) => Table = (words) => words): Table {
  const [top = [], ...below] = rows;
  const heads = (side: number): boolean =>
    [top, [...top.join('')]].some(
      (words) => words.length >= side && words.length <= side + 1 && areLabels(words.slice(-side)),
    );
  const bodies = heads(below.length) ? [below, rows] : [rows];
  const unlabelled = bodies.flatMap((body) =>
    areLabels(body.map(([first]) => first)) ? [body.map((row) => row.slice(1)), body] : [body],
  );
  const usual = unlabelled.map(cellsOf).find(isSquare);
  if (usual && USUAL_SIZES.includes(usual.length)) return usual;
  return insideLabels(rows, cellsOf) ?? usual ?? cellsOf(rows);
}
