import { allDigits } from '../../../model/digits.ts';
import type { Cell } from '../../../puzzle/grid.ts';
import type { Colour } from '../../../shapes/shapes.ts';
import type { BoardView, ClueKind } from '../../core/kind.ts';
import { cage, shading } from '../common/figures.ts';
import { readCells, writeCells } from '../common/fpuzzles.ts';
import { inReadingOrder } from '../common/lists.ts';
import { between, sampleArea } from '../common/samples.ts';

interface Indexer {
  readonly of: 'Row' | 'Column' | 'Box';
  readonly colour: Colour;
  readonly sentence: string;
  /** The cells that a marked cell's digit counts along, itself among them. None if it lies in no such group. */
  along(cell: Cell, board: BoardView): readonly Cell[];
}

/** Digit V at place I of a group of cells puts I at place V. */
function indexer({ of, colour, sentence, along }: Indexer): ClueKind {
  const kind = `${of.toLowerCase()}-indexer`;
  return {
    id: kind,
    name: `${of} indexer`,
    group: 'cells',
    gesture: { place: 'area' },
    order: 'free',
    sentence: () => sentence,
    constrain({ cells }, model, board) {
      for (const cell of cells) {
        const group = along(cell, board);
        const place = group.indexOf(cell) + 1;
        if (place) model.allow(cell, allDigits(group.length));
        group.forEach((other, index) => {
          model.problem.imply(model.holds(cell, index + 1), model.holds(other, place));
          model.problem.imply(model.holds(other, place), model.holds(cell, index + 1));
        });
      }
    },
    check: ({ cells }, { digits }, board) =>
      cells.every((cell) => {
        const group = along(cell, board);
        return !group.length || group[digits[group[digits[cell] - 1]] - 1] === cell;
      }),
    glimpses: ({ cells }, isLit) => cells.filter(isLit).map((cell) => ({ part: { kind, cells: [cell] } })),
    draw: ({ cells }, { grid }) => [...shading(grid, cells, `${colour}40`), cage(grid, cells, colour)],
    sample: (random, { grid }) => ({ kind, cells: sampleArea(random, grid, between(random, 1, 3)) }),
    words: new RegExp(
      `${of} index|(indicates?|gives?|names?|index(es)?)\\b.{0,12} the (${of} (in which|where|of|location)${of === 'Box' ? '|place, in reading order' : ''})`,
      'i',
    ),
    fpuzzles: {
      key: kind.replace('-', ''),
      twin: () => `${of} Indexer`,
      write: ({ cells }, grid) => ({ cells: writeCells(cells, grid) }),
      read(entry, grid) {
        const cells = readCells(entry.cells, grid);
        return cells && [{ kind, cells }];
      },
    },
  };
}

export const rowIndexer = indexer({
  of: 'Row',
  colour: '#7CC77C',
  sentence:
    "A green cell's digit names the row in which its column holds the number of the green cell's row.",
  along: (cell, { grid }) => grid.columns[grid.columnOf(cell)],
});

export const columnIndexer = indexer({
  of: 'Column',
  colour: '#C77C7C',
  sentence: "A red cell's digit names the column in which its row holds the number of the red cell's column.",
  along: (cell, { grid }) => grid.rows[grid.rowOf(cell)],
});

export const boxIndexer = indexer({
  of: 'Box',
  colour: '#7C7CC7',
  sentence:
    "A blue cell's digit names the place, in reading order, at which its box holds the number of the blue cell's place.",
  along: (cell, { regions }) => inReadingOrder(regions.find((region) => region.includes(cell)) ?? []),
});
