import type { Stage } from '../../../puzzle/puzzle.ts';
import type { Tiling } from '../../../puzzle/ruleset.ts';
import type { PlacedClue } from '../../core/kind.ts';
import type { SolvedTile } from '../common/solved-tile.ts';
import { type CountRule, countRules, markedCells, requiredMarkers, undecidedCells } from './places.ts';
import { fittingMarkers } from './truth.ts';

/**
 * Markers for a finished tile's undecided cells that would make it meet the counts: none if it already does,
 * undefined if nothing would.
 */
export function missingMarkers(
  tile: SolvedTile,
  tiling: Tiling,
  stage: Stage,
  boardClues: readonly PlacedClue[],
  rules: readonly CountRule[] = countRules(tiling),
): PlacedClue[] | undefined {
  if (!rules.length) return [];
  const clues = boardClues.filter(({ cells }) => cells.some((cell) => tile.cells.includes(cell)));
  const undecided = undecidedCells(tile.cells, tiling, stage, clues);
  const markers = requiredMarkers(tiling);
  const countWith = (added: readonly PlacedClue[], rule: CountRule): number =>
    [...new Set(rule.markers)].flatMap((kind) => markedCells([...clues, ...added], kind)).length;

  const complete = (added: PlacedClue[], index: number): PlacedClue[] | undefined => {
    if (rules.some((rule) => countWith(added, rule) > (rule.most ?? Infinity))) return undefined;
    const short = rules.filter((rule) => countWith(added, rule) < (rule.least ?? 0));
    if (!short.length) return added;
    const untried = markers.slice(index);
    if (short.some((rule) => !untried.some(({ kind }) => rule.markers.includes(kind)))) return undefined;

    const marked = markedCells(clues, untried[0].kind);
    const occupied = [...clues, ...added].map(({ cells }) => cells[0]);
    const free = undecided
      .filter((cell) => !marked.includes(cell))
      .sort((a, b) => Number(occupied.includes(a)) - Number(occupied.includes(b)));
    const fitting = fittingMarkers(untried[0], tile, free, tiling);
    const shortfall = Math.max(...short.map((rule) => (rule.least ?? 0) - countWith(added, rule)));
    for (let taken = Math.min(fitting.length, shortfall); taken >= 0; taken--) {
      const found = complete([...added, ...fitting.slice(0, taken)], index + 1);
      if (found) return found;
    }
    return undefined;
  };
  return complete([], 0);
}
