import type { ClueKind } from '../../core/kind.ts';
import { allOf, anyOf } from '../../core/words.ts';
import { shading } from '../common/figures.ts';
import { readCells, writeCells } from '../common/fpuzzles.ts';
import { patchesInSight } from '../common/glimpses.ts';
import { allDiffer, crowdingFault, digitsIn } from '../common/lists.ts';
import { between, sampleArea } from '../common/samples.ts';

const kind = 'extra-region';
const TINTS = ['#DCE3EA', '#E9E2D3', '#DAE8DA', '#EBDCE3'];

export const extraRegion: ClueKind = {
  id: kind,
  name: 'Extra region',
  group: 'grid',
  gesture: { place: 'area' },
  order: 'free',
  sentence: () => 'Digits do not repeat in a shaded extra region.',
  fault: ({ cells }, { size }) => crowdingFault(cells, size),
  constrain: ({ cells }, model) => model.distinct(cells),
  check: ({ cells }, solution) => allDiffer(digitsIn(cells, solution)),
  glimpses: (clue, isLit, { grid }) =>
    patchesInSight(clue.cells, isLit, grid).map((cells) => ({ part: { kind, cells } })),
  draw({ cells }, board) {
    // Regions that touch would merge into one if they shared a tint.
    const regions = board.cluesOf(kind).map((clue) => clue.cells);
    const touching = regions.some((region, index) =>
      region.some((cell) =>
        board.grid.neighbours[cell].some((other) => regions.slice(0, index).flat().includes(other)),
      ),
    );
    const place = touching ? regions.findIndex((region) => `${region}` === `${cells}`) : 0;
    return shading(board.grid, cells, TINTS[Math.max(0, place) % TINTS.length]);
  },
  sample: (random, { grid, size }) => ({
    kind,
    cells: sampleArea(random, grid, between(random, size - 1, size)),
  }),
  fpuzzles: {
    key: 'extraregion',
    write: ({ cells }, grid) => ({ cells: writeCells(cells, grid) }),
    read(entry, grid) {
      const cells = readCells(entry.cells, grid);
      return cells && [{ kind, cells }];
    },
  },
  words: anyOf(
    /windoku|extra[ -]?region/,
    allOf(
      /(shaded|highlighted|colou?red|gr[ae]y|green|blue|purple|yellow|red|orange) (\w+ )?(region|area)/,
      /1 ?(-|to) ?9|once each|not repeat/,
    ),
  ),
};
