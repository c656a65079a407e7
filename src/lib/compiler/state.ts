import { Model } from '../model/model.ts';
import type { TileSpace } from '../model/tiling/frame.ts';
import type { Tiling } from '../puzzle/ruleset.ts';
import { Board } from '../rules/board.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { coverageSentence, holesOf } from '../rules/tiling/common/coverage.ts';
import { constrainTiling } from '../rules/tiling/index.ts';
import { catalogueSentence } from '../rules/tiling/sentences.ts';
import { catalogueOf } from '../tiles/catalogue.ts';

/**
 * Has every house, rule and clue of a board say what it demands, each under its own origin. The model is left
 * unfinished: it holds their own words, and nothing that is merged or deduced from several.
 */
export function stateRules(board: Board): Model {
  const { grid, regions } = board;
  const model = new Model(grid, regions);
  const houses = { row: grid.rows, column: grid.columns, region: regions };
  for (const house of ['row', 'column', 'region'] as const) {
    houses[house].forEach((cells, index) =>
      model.from({ type: 'house', house, index, cells }, () => model.distinct(cells)),
    );
  }
  const { tiling } = board.ruleset;
  if (tiling) constrainTiling(tiling, board, model);
  for (const clue of board.activeClues()) stateClue(clue, model, board);
  return model;
}

export function stateClue(clue: PlacedClue, model: Model, board: Board): void {
  model.from({ type: 'clue', clue }, () => board.kindOf(clue).constrain(clue, model, board));
}

/** Where a board's tiles may lie, and what shapes they may have. */
export function tileSpaceOf(tiling: Tiling, board: Board): TileSpace {
  return {
    origin: {
      type: 'rule',
      id: 'catalogue',
      sentence: () => `${catalogueSentence(tiling.catalogue, board.size)} ${coverageSentence(tiling)}`,
    },
    catalogue: catalogueOf(tiling, board.size),
    anyShape: tiling.catalogue.family === 'any',
    partial: tiling.partial ?? false,
    holes: holesOf(board),
    stage: board.stage,
  };
}
