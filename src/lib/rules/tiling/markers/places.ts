import type { Cell } from '../../../puzzle/grid.ts';
import type { Stage } from '../../../puzzle/puzzle.ts';
import type { Marker, TileRule, Tiling } from '../../../puzzle/ruleset.ts';
import type { PlacedClue } from '../../core/kind.ts';

export const NO_MARKER = 'no-marker';

export type CountRule = Extract<TileRule, { rule: 'marker-count' }>;

export const countRules = ({ rules }: Tiling): CountRule[] =>
  rules.filter((rule) => rule.rule === 'marker-count');

/** The markers that a tile can be short of. Only for these does it matter whether a cell is undecided. */
export function requiredMarkers(tiling: Tiling): Marker[] {
  const demanding = countRules(tiling).filter(({ least }) => least);
  return (tiling.markers ?? []).filter(({ kind }) => demanding.some(({ markers }) => markers.includes(kind)));
}

/** The cells that carry an unmuted clue of a kind, each once. One on an edge or a corner counts in its first cell. */
export const markedCells = (clues: readonly PlacedClue[], kind: string): Cell[] => [
  ...new Set(
    clues.filter((clue) => clue.kind === kind && !clue.muted).map(({ cells }) => Math.min(...cells)),
  ),
];

/**
 * Those of some cells that may yet be given markers: all in a sketch, and in either stage those with a muted
 * marker or a muted "no marker". An unmuted "no marker" settles its cell.
 */
export function undecidedCells(
  cells: readonly Cell[],
  tiling: Tiling,
  stage: Stage,
  clues: readonly PlacedClue[],
): Cell[] {
  const kinds = [NO_MARKER, ...requiredMarkers(tiling).map(({ kind }) => kind)];
  const muted = clues.filter((clue) => clue.muted && kinds.includes(clue.kind)).flatMap((clue) => clue.cells);
  const settled = markedCells(clues, NO_MARKER);
  return cells.filter((cell) => (stage === 'sketch' || muted.includes(cell)) && !settled.includes(cell));
}
