import { equals, relate } from '../../../model/pairs.ts';
import type { BoardView, ClueKind, PlacedClue } from '../../core/kind.ts';
import { shading } from '../common/figures.ts';
import { readCells, writeCells } from '../common/fpuzzles.ts';
import { digitsIn } from '../common/lists.ts';
import { between, sampleArea } from '../common/samples.ts';

const kind = 'clone';
const TINTS = ['#D9D2C5', '#C9DDE8', '#E8CFDC', '#D3E3C6', '#F0DDB4', '#D8D0EC'];

/** Each pair has a tint of its own, so that two pairs of one shape can be told apart. */
function tintOf(clue: PlacedClue, board: BoardView): string {
  const place = board.cluesOf(kind).findIndex(({ cells }) => `${cells}` === `${clue.cells}`);
  return TINTS[Math.max(0, place) % TINTS.length];
}

export const clone: ClueKind = {
  id: kind,
  name: 'Clone',
  group: 'cells',
  gesture: { place: 'copy' },
  order: 'fixed',
  sentence: () =>
    'Shaded areas of one shape and tint are clones: they hold the same digits in the same places.',
  constrain: ({ cells, lines: [copy] = [] }, model) =>
    cells.forEach((cell, index) => relate(model, cell, copy[index], equals)),
  check: ({ cells, lines: [copy] = [] }, solution) =>
    `${digitsIn(cells, solution)}` === `${digitsIn(copy, solution)}`,
  draw: (clue, board) => shading(board.grid, [clue.cells, ...(clue.lines ?? [])].flat(), tintOf(clue, board)),
  sample(random, { grid }) {
    for (;;) {
      const cells = sampleArea(random, grid, between(random, 1, 3));
      const [down, right] = [between(random, 1, 3), random.pick([-2, -1, 1, 2])];
      const copy = cells.flatMap((cell) => grid.step(cell, down, right) ?? []);
      if (copy.length === cells.length) return { kind, cells, lines: [copy] };
    }
  },
  words: /clone|same digits in the same (relative )?(position|place|arrangement)/i,
  fpuzzles: {
    key: kind,
    write: ({ cells, lines: [copy] = [] }, grid) => ({
      cells: writeCells(cells, grid),
      cloneCells: writeCells(copy, grid),
    }),
    read(entry, grid) {
      const [cells, copy] = [readCells(entry.cells, grid), readCells(entry.cloneCells, grid)];
      return cells && copy && [{ kind, cells, lines: [copy] }];
    },
  },
};
