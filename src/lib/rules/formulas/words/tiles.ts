import type { Term } from '../../../model/terms/term.ts';
import { IN_TILE, SAME_TILE } from '../../../model/tiling/answers.ts';
import type { Cell } from '../../../puzzle/grid.ts';
import { NO_TILE } from '../../../puzzle/puzzle.ts';
import type { Ruleset, Tiling } from '../../../puzzle/ruleset.ts';
import { catalogueOf } from '../../../tiles/catalogue.ts';
import {
  canonicalPicture,
  type Form,
  formOfCells,
  formsOf,
  isConnected,
  parsePicture,
} from '../../../tiles/shape.ts';
import { holesOf } from '../../tiling/common/coverage.ts';
import { keepsDistinct } from '../../tiling/digit-rules/scope.ts';
import { tilingOf } from '../../tiling/layer.ts';
import { type CellChoice, lifted, type List, narrowed, ofCell } from '../language/symbolic.ts';
import { type Chapter, defined, type Expanding, type Running, signed, type Word } from '../language/word.ts';

const tileAt = ({ solution }: Running, cell: Cell): number => solution.tiles?.[cell] ?? NO_TILE;

const cellsWith = (context: Running, cell: Cell): Cell[] =>
  context.board.grid.cells.filter(
    (other) => tileAt(context, cell) !== NO_TILE && tileAt(context, other) === tileAt(context, cell),
  );

/** The truth that two cells are in one tile. Of a cell and itself, that it is in any. */
function sharing({ board, terms }: Expanding): (a: Cell, b: Cell) => Term {
  const { grid, size } = board;
  const tiling = tilingOf(board.ruleset);
  const holes = holesOf(board);
  const largest = Math.max(...catalogueOf(tiling, size).sizes);
  return (a, b) => {
    const distance = Math.abs(grid.rowOf(a) - grid.rowOf(b)) + Math.abs(grid.columnOf(a) - grid.columnOf(b));
    if (distance >= largest || holes.includes(a) || holes.includes(b)) return terms.no;
    if (a === b) return tiling.partial ? terms.unknown({ topic: IN_TILE, cells: [a] }, 0, 1) : terms.yes;
    return terms.unknown({ topic: SAME_TILE, cells: [Math.min(a, b), Math.max(a, b)] }, 0, 1);
  };
}

function greatestSum(tiling: Tiling, size: number): number {
  const largest = Math.max(0, ...catalogueOf(tiling, size).sizes);
  const cells = Math.min(largest, size);
  return keepsDistinct(tiling) ? (cells * (2 * size - cells + 1)) / 2 : largest * size;
}

const everyCell = ({ board, terms }: Expanding): List => lifted(board.grid.cells, 'cell[]', terms) as List;

function formOf(text: string, { tiling }: Ruleset): Form | undefined {
  const picture = tiling?.catalogue.shapes?.find(({ name }) => name === text)?.picture ?? text;
  const form =
    /^[X.]{1,16}(\/[X.]{1,16}){0,15}$/.test(picture) && picture.includes('X')
      ? parsePicture(picture)
      : undefined;
  return form && isConnected(form) ? form : undefined;
}

const WORDS: readonly Word[] = [
  {
    ...signed('sameTile(a, b)', 'cell; cell -> truth', 'The two cells are in one tile. They need not touch.'),
    run: (context, a: Cell, b: Cell) =>
      tileAt(context, a) !== NO_TILE && tileAt(context, a) === tileAt(context, b),
    expand(context, a: CellChoice, b: CellChoice) {
      const { terms } = context;
      const share = sharing(context);
      return ofCell(a, 'truth', terms, (one) => ofCell(b, 'truth', terms, (other) => share(one, other)));
    },
  },
  defined('inTile(cell)', 'cell -> truth', 'Some tile covers it.', 'sameTile(cell, cell)'),
  {
    ...signed('tile(cell)', 'cell -> cell[]', 'The cells of its tile, in reading order.'),
    run: cellsWith,
    expand(context, cell: CellChoice) {
      const { terms } = context;
      const share = sharing(context);
      return narrowed(everyCell(context), terms, (_, other) =>
        ofCell(cell, 'truth', terms, (one) => share(one, other)),
      );
    },
  },
  {
    ...signed('tiles', 'cell[][]', 'Every tile, in the reading order of their first cells.'),
    run: (context) =>
      context.board.grid.cells
        .map((cell) => cellsWith(context, cell))
        .filter(([first], cell) => first === cell),
    expand(context) {
      const { terms, board } = context;
      const share = sharing(context);
      const cells = everyCell(context);
      const led = cells.map((member, first) => ({
        ...member,
        value: narrowed(cells, terms, (_, other) =>
          other > first ? share(first, other) : other === first ? terms.yes : terms.no,
        ),
      }));
      return narrowed(led, terms, (_, first) =>
        terms.and([
          share(first, first),
          ...board.grid.cells.slice(0, first).map((earlier) => terms.not(share(earlier, first))),
        ]),
      );
    },
  },
  {
    ...signed(
      'tileSum(cell)',
      'cell -> number',
      'The same as sum(tile(cell)), but cheaper where many tiles are compared.',
    ),
    run: (context, cell: Cell) =>
      cellsWith(context, cell).reduce((sum, other) => sum + context.solution.digits[other], 0),
    expand(context, cell: CellChoice) {
      const { terms, board } = context;
      const share = sharing(context);
      // Far more cells are within a tile's reach than can be in it at once, which a plain sum does not know.
      const most = terms.constant(greatestSum(tilingOf(board.ruleset), board.size));
      return ofCell(cell, 'number', terms, (one) => {
        const digits = board.grid.cells.map((other) =>
          terms.choose(share(one, other), terms.unknown(other, 1, board.size), terms.no),
        );
        return terms.extreme('min', [terms.sum(digits), most]);
      });
    },
  },
  defined(
    'sight(cell, ray)',
    'cell; cell[] -> cell[]',
    'The cells of a ray that the cell sees before a border.',
    'map(until(pairs(flatten([[cell], ray])), (a, b) => !sameTile(a, b)), last)',
  ),
  defined(
    'borders(cells)',
    'cell[] -> number',
    'How often one cell and the next are not in one tile.',
    'count(pairs(cells), (a, b) => !sameTile(a, b))',
  ),
  {
    ...signed('countTiles(cells)', 'cell[] -> number', 'How many different tiles they are in.'),
    run: (context, cells: Cell[]) =>
      new Set(cells.map((cell) => tileAt(context, cell)).filter((tile) => tile !== NO_TILE)).size,
    expand(context, cells: List<CellChoice>) {
      const { terms } = context;
      const share = sharing(context);
      // Each cell is taken once, however often the list may have it, as a list of a tile's neighbours does.
      const whens = new Map<Cell, Term>();
      for (const member of cells) {
        for (const { cell, when } of member.value.choices)
          whens.set(cell, terms.or([whens.get(cell) ?? terms.no, terms.and([member.when, when])]));
      }
      const listed = [...whens];
      const isLastOfTile = ([cell, when]: [Cell, Term], at: number): Term =>
        terms.and([
          when,
          share(cell, cell),
          ...listed.slice(at + 1).map(([later, isIn]) => terms.not(terms.and([isIn, share(cell, later)]))),
        ]);
      return terms.sum(listed.map(isLastOfTile));
    },
  },
  {
    ...signed(
      'isShape(cell, shape)',
      'cell; text -> truth',
      'Its tile has a shape of the catalogue, such as "L", or a drawn one, such as "XX/X.".',
    ),
    textFault: (text, ruleset) =>
      formOf(text, ruleset)
        ? undefined
        : `"${text}" is neither a shape of the catalogue nor a picture of one piece, such as "XX/X.".`,
    run(context, cell: Cell, shape: string) {
      const { grid, ruleset } = context.board;
      const cells = cellsWith(context, cell);
      const pictureOf = (form: Form): string => canonicalPicture(form, tilingOf(ruleset).catalogue.sameUnder);
      return (
        cells.length > 0 && pictureOf(formOfCells(cells, grid)) === pictureOf(formOf(shape, ruleset) as Form)
      );
    },
    expand(context, cell: CellChoice, shape: string) {
      const { terms, board } = context;
      const { grid, ruleset } = board;
      const share = sharing(context);
      const isTile = (cells: readonly Cell[]): Term =>
        terms.and([
          share(cells[0], cells[0]),
          ...cells.flatMap((a) =>
            grid.neighbours[a].map((b) => (cells.includes(b) ? share(a, b) : terms.not(share(a, b)))),
          ),
        ]);
      const forms = formsOf(formOf(shape, ruleset) as Form, tilingOf(ruleset).catalogue.sameUnder);
      const placementsOver = (over: Cell): Cell[][] =>
        forms.flatMap(({ offsets }) =>
          offsets
            .map((pivot) =>
              offsets.flatMap(
                ({ row, column }) => grid.step(over, row - pivot.row, column - pivot.column) ?? [],
              ),
            )
            .filter(({ length }) => length === offsets.length),
        );
      return ofCell(cell, 'truth', terms, (over) => terms.or(placementsOver(over).map(isTile)));
    },
  },
];

const absence = ({ tiling }: Ruleset): string | undefined =>
  tiling ? undefined : 'this ruleset has no tiles';

export const TILES: Chapter = { title: 'Tiles', words: WORDS.map((word) => ({ ...word, absence })) };
