// The numbers or letters that people put along the top and the left of a grid.

export type Table = readonly (readonly string[])[];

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
  const isSquare = (table: Table): boolean => table.every((row) => row.length === table.length);
  return unlabelled.map(cellsOf).find(isSquare) ?? cellsOf(rows);
}
