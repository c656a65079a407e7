// A formula for the whole grid, cut into the small truths that a solver reads one at a time.
import { withArticle } from '../../english/words.ts';
import { demand } from '../../model/logic/demand.ts';
import { Logic, type StatedTruth } from '../../model/logic/logic.ts';
import type { Term } from '../../model/terms/term.ts';
import { rewriter } from '../../model/terms/terms.ts';
import type { Model } from '../../model/model.ts';
import { blocksOf } from '../../puzzle/blocks.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Board } from '../../rules/board.ts';
import { cellsWords, sourceWords } from '../core/wording.ts';

/** More cells than this are not spelled out. */
const MOST_NAMED = 3;
/** A truth is about one place if it has no more cells than so many houses. */
const LOCAL_HOUSES = 2;

export interface Piece {
  /** It is told which of these differ. */
  readonly cells: readonly Cell[];
  /** Where to look. */
  readonly place: readonly Cell[];
  write(model: Model): void;
  /** Such as "the lack of the circle at r1c1". */
  subject(): string;
}

/** What a truth speaks of. */
interface Extent {
  /** The cells whose digits are in it or that it asks a layer about, ascending, if they are few enough to take in. */
  readonly cells?: readonly Cell[];
  /** Otherwise, one that is in each of its questions about two cells, as in a rule for every tile. */
  readonly hub?: Cell;
}

function extentOf(truth: Term, { size }: Board): Extent {
  const cells = new Set<Cell>();
  let hubs: readonly Cell[] | undefined;
  const met = new Set([truth]);
  for (const { unknown = { cells: [] }, args } of met) {
    const own = typeof unknown === 'number' ? [unknown] : unknown.cells;
    for (const cell of own) cells.add(cell);
    if (own.length > 1) hubs = own.filter((cell) => hubs?.includes(cell) ?? true);
    if (cells.size > LOCAL_HOUSES * size && hubs?.length === 0) break;
    for (const arg of args) met.add(arg);
  }
  return cells.size > LOCAL_HOUSES * size ? { hub: hubs?.[0] } : { cells: [...cells].sort((a, b) => a - b) };
}

/** The cells whose digits are in some truths, unless those are spread over much of the grid. */
export function digitsIn(truths: readonly Term[], { size }: Board): Cell[] {
  const cells: Cell[] = [];
  const met = new Set(truths);
  for (const { unknown, args } of met) {
    if (typeof unknown === 'number' && cells.push(unknown) > LOCAL_HOUSES * size) return [];
    for (const arg of args) met.add(arg);
  }
  return cells;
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

/**
 * Under "all given" each blank place is a piece. Of any other rule, all that it says of the same few cells is one, and
 * so is all that turns on one hub. What is left has no place, and stays together because its parts share their work.
 */
export function piecesOf({ truth, clue }: StatedTruth, board: Board): Piece[] {
  const name = (): string => sourceWords({ type: 'clue', clue }, board);
  if (clue.cells.length) {
    const subject = (): string => `the lack of ${withArticle(name().replace(/^the /, ''))}`;
    return [
      { cells: digitsIn([truth], board), place: clue.cells, write: writing([truth], clue.cells), subject },
    ];
  }
  const byExtent = new Map<string, Extent & { readonly parts: Term[] }>();
  for (const part of truth.operation === 'and' ? truth.args : [truth]) {
    const extent = extentOf(part, board);
    const key = JSON.stringify(extent);
    if (!byExtent.has(key)) byExtent.set(key, { ...extent, parts: [] });
    byExtent.get(key)?.parts.push(part);
  }
  return [...byExtent.values()].map(({ hub, cells = hub === undefined ? [] : [hub], parts }) => ({
    cells: digitsIn(parts, board),
    place: cells,
    write: writing(parts, cells),
    // What a rule says of one cell names that cell already.
    subject: () =>
      cells.length > 1 || hub !== undefined ? `${name()}, ${placeWords(cells, board)},` : name(),
  }));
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
