// Where nothing tells the colours apart, a shading and its swap are one solution.
import type { Cell, Grid } from '../../puzzle/grid.ts';
import { COLOUR_RULE_NAMES, hasRule, isTiled, type Shading } from '../../puzzle/shading.ts';
import type { BoardView } from '../core/kind.ts';

/**
 * That one solution is written with this cell unshaded, and forced colours are told relative to it. It is in the middle
 * because a cell on the rim can often change colour alone.
 */
export const anchorOf = ({ size }: Grid): Cell => ((size - 1) >> 1) * (size + 1);

export const treatsColoursAlike = (shading: Shading): boolean =>
  isTiled(shading, 'shaded') === isTiled(shading, 'unshaded') &&
  COLOUR_RULE_NAMES.every((rule) => hasRule(shading, 'shaded', rule) === hasRule(shading, 'unshaded', rule));

/** Whether a board has a shading, and no rule or unmuted clue that tells its colours apart. */
export function coloursSwap(board: BoardView): boolean {
  const { shading } = board.ruleset;
  if (!shading || !treatsColoursAlike(shading)) return false;
  return !board.clues.some((clue) => !clue.muted && board.kindOf(clue).tellsColours);
}

export const swapped = (shading: readonly number[]): number[] => shading.map((value) => 1 - value);
