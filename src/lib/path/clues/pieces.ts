// A formula for the whole grid, cut into the small truths that a solver reads one at a time.
import { demand } from '../../model/logic/demand.ts';
import { Logic, type StatedTruth } from '../../model/logic/logic.ts';
import type { Term } from '../../model/logic/term.ts';
import { rewriter } from '../../model/logic/terms.ts';
import type { Model } from '../../model/model.ts';
import { blocksOf } from '../../puzzle/blocks.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Board } from '../../rules/board.ts';
import { cellsWords, sourceWords } from '../core/wording.ts';

/** More cells than this are not spelled out. */
const MOST_NAMED = 3;

export interface Piece {
  /** Those that it speaks of, ascending. */
  readonly cells: readonly Cell[];
  /** Where to look. */
  readonly place: readonly Cell[];
  write(model: Model): void;
  /** Such as "the lack of the circle at r1c1". */
  subject(): string;
}

/** The cells whose digits are in a truth, or that it asks a layer about. */
export function cellsIn(truth: Term): Cell[] {
  const cells = new Set<Cell>();
  const met = new Set([truth]);
  for (const { unknown = { cells: [] }, args } of met) {
    for (const cell of typeof unknown === 'number' ? [unknown] : unknown.cells) cells.add(cell);
    for (const arg of args) met.add(arg);
  }
  return [...cells].sort((a, b) => a - b);
}

const writing =
  (truths: readonly Term[], order: readonly Cell[]): Piece['write'] =>
  (model) => {
    const logic = model.collector(Logic);
    const { terms } = logic;
    const copy = rewriter(terms, ({ unknown, least, most }) =>
      unknown === undefined ? undefined : terms.unknown(unknown, least, most),
    );
    demand(logic, terms.and(truths.map(copy)), order);
  };

/** Under "all given" each blank place is a piece. Of any other rule, all that it says of the same few cells is one. */
export function piecesOf({ truth, clue }: StatedTruth, board: Board): Piece[] {
  const name = (): string => sourceWords({ type: 'clue', clue }, board);
  if (clue.cells.length) {
    const subject = (): string =>
      name().replace(/^the (?=(.))/, (_, next) => `the lack of ${/[aeiou]/i.test(next) ? 'an' : 'a'} `);
    return [{ cells: cellsIn(truth), place: clue.cells, write: writing([truth], clue.cells), subject }];
  }
  const isLocal = (cells: readonly Cell[]): boolean => cells.length <= 2 * board.size;
  const byCells = new Map<string, { cells: Cell[]; parts: Term[] }>();
  for (const part of truth.operation === 'and' ? truth.args : [truth]) {
    const cells = cellsIn(part);
    const key = isLocal(cells) ? `${cells}` : `part ${part.id}`;
    byCells.set(key, { cells, parts: [...(byCells.get(key)?.parts ?? []), part] });
  }
  return [...byCells.values()].map(({ cells, parts }) => {
    return {
      cells,
      place: isLocal(cells) ? cells : [],
      write: writing(parts, cells),
      subject: () => (isLocal(cells) && cells.length ? `${name()}, ${placeWords(cells, board)},` : name()),
    };
  });
}

/** Such as "in the 2×2 block at r1c1". */
function placeWords(cells: readonly Cell[], board: Board): string {
  const { grid, regions } = board;
  const isThese = (others: readonly Cell[]): boolean =>
    others.length === cells.length && others.every((cell) => cells.includes(cell));
  if (cells.length <= MOST_NAMED) return `at ${cellsWords(cells, grid)}`;
  if (blocksOf(grid).some(isThese)) return `in the 2×2 block at ${grid.nameOf(cells[0])}`;
  const houses = { row: grid.rows, column: grid.columns, region: regions };
  for (const house of ['row', 'column', 'region'] as const) {
    const index = houses[house].findIndex(isThese);
    if (index >= 0) return `in ${sourceWords({ type: 'house', house, index, cells }, board)}`;
  }
  const centre = cells.find(
    (cell) =>
      isThese([cell, ...grid.neighbours[cell]]) ||
      isThese(
        grid.cells.filter(
          (other) =>
            Math.abs(grid.rowOf(other) - grid.rowOf(cell)) < 2 &&
            Math.abs(grid.columnOf(other) - grid.columnOf(cell)) < 2,
        ),
      ),
  );
  return centre === undefined ? `on the ${cells.length} marked cells` : `around ${grid.nameOf(centre)}`;
}
