// Players show a tiling in different ways, so the same marks are read in each of them.
import { clusters } from '../formats/shapes/grouping.ts';
import type { Cell, Grid } from '../puzzle/grid.ts';
import { NO_TILE } from '../puzzle/puzzle.ts';
import type { Tiling } from '../puzzle/ruleset.ts';
import { tileableCells } from '../rules/tiling/common/coverage.ts';
import { catalogueOf } from '../tiles/catalogue.ts';
import type { Handout } from './handout.ts';
import { LINES, type Marks } from './marks.ts';

export type DrawnWith = 'borders' | 'colours' | 'joins';

export interface Reading {
  readonly source: DrawnWith;
  /** As a solution has them. */
  readonly tiles: readonly number[];
}

type Area = readonly Cell[];

const edgesOf = (cell: Cell, grid: Grid): number[] =>
  grid.neighbours[cell].map((other) => grid.edgeBetween(cell, other));

/** The ways in which the player has begun to show a tiling. */
export function sourcesIn({ edges, colours }: Marks): DrawnWith[] {
  const used = {
    borders: edges.includes(LINES.border),
    colours: colours.some(Boolean),
    joins: edges.includes(LINES.join),
  };
  return (['borders', 'colours', 'joins'] as const).filter((source) => used[source]);
}

/** Every tiling that the marks may stand for. With nothing drawn, that is what the printed walls enclose. */
export function readings(marks: Marks, tiling: Tiling, handout: Handout): Reading[] {
  const sources = sourcesIn(marks);
  return (sources.length ? sources : (['borders'] as const)).flatMap((source) => {
    const areas = areasOf(source, marks, handout);
    const choices = tiling.partial
      ? choicesOfTiles(areas, marks, tiling, handout).map((chosen) => {
          const leftovers = areas.filter((cells) => !chosen.includes(cells));
          return [...chosen, ...markedAsTiles(leftovers, source, marks, handout)];
        })
      : [areas];
    return choices.map((chosen) => {
      const tiles = handout.board.grid.cells.map(() => NO_TILE);
      chosen.forEach((cells, tile) => cells.forEach((cell) => (tiles[cell] = tile)));
      return { source, tiles };
    });
  });
}

/** A border always parts two cells and a join always unites them. The source decides about a blank edge. */
function areasOf(source: DrawnWith, { edges, colours }: Marks, { board, parted, joined }: Handout): Area[] {
  const { grid } = board;
  const unites = (edge: number): boolean => {
    if (edges[edge]) return edges[edge] === LINES.join;
    if (parted.has(edge) || joined.has(edge)) return joined.has(edge);
    const [a, b] = grid.edges[edge];
    return source === 'borders' || (source === 'colours' && colours[a] === colours[b]);
  };
  return clusters(tileableCells(board), (cell) => edgesOf(cell, grid).filter(unites));
}

/** Where cells may stay uncovered, some of the areas are no tiles. These are the usual ways to show which. */
function choicesOfTiles(areas: readonly Area[], marks: Marks, tiling: Tiling, { board }: Handout): Area[][] {
  const catalogue = catalogueOf(tiling, board.size);
  const largest = Math.max(...catalogue.sizes);
  const butColoured = [...new Set([0, ...marks.colours])].map((colours) =>
    areas.filter((cells) => cells.some((cell) => marks.colours[cell] !== colours)),
  );
  return [
    ...(marks.colours.some(Boolean) ? butColoured : []),
    // This one keeps a misshapen tile, so that the check can point at it.
    areas.filter(({ length }) => length > 1 && length <= largest),
    areas.filter((cells) => cells.length <= largest && catalogue.shapeOf(cells)),
  ];
}

/**
 * The areas among a reading's leftovers that the player has set off from the others, by a colour or by borders.
 * They are meant as tiles whatever their shape, so the check must judge them.
 */
function markedAsTiles(
  leftovers: readonly Area[],
  source: DrawnWith,
  { edges, colours }: Marks,
  { board: { grid }, parted }: Handout,
): Area[] {
  const used = leftovers.flat().map((cell) => colours[cell]);
  // A colour of their own says that all of them are uncovered, whatever is drawn between them.
  if (used[0] && used.every((colour) => colour === used[0])) return [];
  const usesOf = (colour: number): number => used.filter((each) => each === colour).length;
  const [background] = used.includes(0) ? [0] : used.toSorted((a, b) => usesOf(b) - usesOf(a));
  const coloured = leftovers.filter(
    (cells) => source === 'colours' && cells.some((cell) => colours[cell] !== background),
  );

  const isOpen = (edge: number): boolean => edges[edge] !== LINES.border || parted.has(edge);
  const plain = leftovers.filter((cells) => !coloured.includes(cells)).flat();
  const pockets = clusters(plain, (cell) => edgesOf(cell, grid).filter(isOpen)).sort(
    (a, b) => b.length - a.length,
  );
  const touch = (a: Area, b: Area): boolean =>
    a.some((cell) => grid.neighbours[cell].some((other) => b.includes(other)));
  // A border runs along some tile, and the smaller side is the likelier one. Cells boxed in one by one are none.
  const outlined = pockets.filter((pocket, index) =>
    pockets.slice(0, index).some((larger) => larger.length > 1 && touch(pocket, larger)),
  );
  return [...coloured, ...outlined];
}
