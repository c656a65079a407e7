// Where the clues of a formula's kind can stand.
import type { Random } from '../../engine/random.ts';
import { blocksOf } from '../../puzzle/blocks.ts';
import { type FormulaKind, isRulePlace } from '../../puzzle/formula-kind.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { between, sampleArea, samplePath, shortPaths } from '../clues/common/samples.ts';
import { allSights } from '../clues/outside/family.ts';
import type { BoardView, PlacedClue } from '../core/kind.ts';
import { raysFrom } from '../core/rays.ts';

/** The places of which a grid has few enough for every one to have a clue. */
export const LISTED_PLACES = ['cell', 'rays', 'edge', 'corner', 'point', 'side', 'diagonal'] as const;

export const isDirected = ({ place, look }: FormulaKind): boolean =>
  place === 'edge' && look?.figure === 'chevron';

/** A clue with no value at each place. A cell has one arrow at a time, a line three cells and an area two. */
export function plainClues(definition: FormulaKind, { grid }: BoardView): PlacedClue[] {
  const { kind, place } = definition;
  const on = (places: readonly (readonly Cell[])[]): PlacedClue[] => places.map((cells) => ({ kind, cells }));
  const singles = grid.cells.map((cell) => [cell]);
  if (isRulePlace(place)) return on([[]]);
  switch (place) {
    case 'cell':
      return on(singles);
    case 'rays':
      return grid.cells.flatMap((cell) =>
        raysFrom(grid, cell).map((ray) => ({ kind, cells: [cell], lines: [ray] })),
      );
    case 'edge':
      return on(
        isDirected(definition)
          ? grid.edges.flatMap(([a, b]) => [
              [a, b],
              [b, a],
            ])
          : grid.edges,
      );
    case 'corner':
      return on(blocksOf(grid));
    case 'point':
      return on([...singles, ...grid.edges, ...blocksOf(grid)]);
    case 'line':
      return on(shortPaths(grid));
    case 'area':
      return on(grid.edges);
    case 'side':
    case 'diagonal':
      return allSights(place, grid).map((sight) => ({ kind, ...sight }));
  }
}

export function samplePlace(definition: FormulaKind, random: Random, board: BoardView): PlacedClue {
  const { kind, place } = definition;
  const { grid, size } = board;
  const longest = Math.min(size, 5);
  if (place === 'line') return { kind, cells: samplePath(random, grid, between(random, 3, longest)) };
  if (place === 'area') return { kind, cells: sampleArea(random, grid, between(random, 2, longest)) };
  const clue = random.pick(plainClues(definition, board));
  if (!clue.lines) return clue;
  const [[, first]] = clue.lines;
  return {
    ...clue,
    lines: raysFrom(grid, clue.cells[0]).filter(([, towards]) => towards === first || !random.below(4)),
  };
}
