import { Model } from '../model/model.ts';
import { Board } from '../rules/board.ts';
import type { PlacedClue } from '../rules/core/kind.ts';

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
  for (const layer of board.layers) layer.constrain(board, model);
  for (const clue of board.activeClues()) stateClue(clue, model, board);
  return model;
}

export function stateClue(clue: PlacedClue, model: Model, board: Board): void {
  model.from({ type: 'clue', clue }, () => board.kindOf(clue).constrain(clue, model, board));
}
