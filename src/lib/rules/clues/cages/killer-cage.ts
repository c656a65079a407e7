import { listDigits } from '../../../model/digits.ts';
import { canHold, setsWithSum } from '../../../model/sets/tables.ts';
import { sumAtMost } from '../../../model/sums/at-most.ts';
import { sumTo } from '../../../model/sums/sums.ts';
import type { Cell } from '../../../puzzle/grid.ts';
import { INK } from '../../../shapes/shapes.ts';
import type { ClueKind } from '../../core/kind.ts';
import { cage } from '../common/figures.ts';
import { readCells, readValue, writeCells, writeValue } from '../common/fpuzzles.ts';
import { patchesInSight } from '../common/glimpses.ts';
import { allDiffer, crowdingFault, digitsIn, inReadingOrder, total } from '../common/lists.ts';
import { between, sampleArea, sampleDigits } from '../common/samples.ts';

const kind = 'killer-cage';

export const killerCage: ClueKind = {
  id: kind,
  name: 'Killer cage',
  group: 'cages',
  key: 'k',
  gesture: {
    place: 'area',
    entry: { field: 'value', optional: true, range: (size) => [1, (size * (size + 1)) / 2] },
  },
  order: 'free',
  sentence: () => 'Digits in a cage do not repeat, and sum to the number in its corner, if it has one.',
  fault: ({ cells }, { size }) => crowdingFault(cells, size),
  constrain({ cells, value }, model) {
    model.distinct(cells);
    if (value !== undefined) sumTo(model, cells, value);
  },
  check({ cells, value }, solution) {
    const digits = digitsIn(cells, solution);
    return allDiffer(digits) && (value === undefined || total(digits) === value);
  },
  reading({ cells, value }, candidates, { size }) {
    if (value === undefined || cells.length < 2) return undefined;
    const masks = cells.map(candidates);
    const sets = setsWithSum(size, cells.length, value).filter((set) => canHold(masks, set));
    const sums = sets.map((set) => listDigits(set).join('+'));
    return sums.length && sums.length <= 4 ? `can only be ${sums.join(' or ')}` : undefined;
  },
  glimpses: ({ cells: area, value }, isLit, { grid }) =>
    patchesInSight(area, isLit, grid).map((patch) => {
      // The outline is open towards each cell that it goes on into.
      const shows = (cell: Cell): boolean =>
        [cell, ...grid.neighbours[cell]].some((near) => patch.includes(near));
      const cells = inReadingOrder(area.filter(shows));
      if (value === undefined || !patch.includes(Math.min(...area))) return { part: { kind, cells } };
      const part = { kind, cells, value };
      const mayGoOn = (cell: Cell): boolean =>
        !isLit(cell) && grid.neighbours[cell].some((next) => !isLit(next) && !cells.includes(next));
      if (cells.length === area.length && !cells.some(mayGoOn)) return { part };
      return {
        part,
        constrain(model) {
          model.distinct(cells);
          sumAtMost(model, cells, [], value);
        },
      };
    }),
  draw: ({ cells, value }, { grid }) => [{ ...cage(grid, cells, INK, value?.toString()), role: 'killer' }],
  sample(random, { grid, size }) {
    const cells = sampleArea(random, grid, between(random, 2, Math.min(size, 5)));
    return {
      kind,
      cells,
      ...(random.below(8) > 0 && { value: total(sampleDigits(random, size, cells.length)) }),
    };
  },
  propose(solution, board) {
    const caged = new Set(board.cluesOf(kind).flatMap(({ cells }) => cells));
    return board.grid.edges
      .filter((cells) => !cells.some((cell) => caged.has(cell)))
      .map((cells) => ({ kind, cells, value: total(digitsIn(cells, solution)) }));
  },
  fpuzzles: {
    key: 'killercage',
    write: ({ cells, value }, grid) => ({
      cells: writeCells(inReadingOrder(cells), grid),
      ...writeValue(value),
    }),
    read(entry, grid) {
      const [cells, value] = [readCells(entry.cells, grid), readValue(entry, 0)];
      return cells && value && [{ kind, cells, ...value }];
    },
  },
  words: /cage|killer(?<!little killer)/i,
  customary: true,
};
