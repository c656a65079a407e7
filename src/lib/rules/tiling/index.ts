import type { TileDemands } from '../../model/tiling/demands.ts';
import type { Solution } from '../../puzzle/puzzle.ts';
import type { Tiling } from '../../puzzle/ruleset.ts';
import type { Board } from '../board.ts';
import type { Violation } from '../check.ts';
import type { ClueKind } from '../kind.ts';
import { coverageViolations } from './coverage.ts';
import { constrainDigitRules, digitRuleSentence, isDigitRule, obeys } from './digit-rules/index.ts';
import { givenTile, sameTile } from './groups.ts';
import { constrainCounts, countViolations } from './markers/count.ts';
import { markerKind } from './markers/kind.ts';
import { noMarkerKind } from './markers/no-marker.ts';
import { markedCells, requiredMarkers } from './markers/places.ts';
import { constrainNoTouching, noTouchingViolations } from './no-touching.ts';
import { allGivenViolations, constrainAllGiven, pairKind } from './pairs.ts';
import { constrainUses, usesViolations } from './shape-uses.ts';
import { solvedTiles } from './solved-tile.ts';
import { wall } from './wall.ts';

/** The kinds that come with any tiling. */
export const COMMON_TILING_KINDS: readonly ClueKind[] = [wall, sameTile, givenTile];

/** The clue kinds that a tiling brings. */
export function tilingKinds(tiling: Tiling): ClueKind[] {
  return [
    ...(tiling.markers ?? []).map((marker) => markerKind(marker, tiling)),
    ...(tiling.pairs ?? []).map(pairKind),
    ...(requiredMarkers(tiling).length ? [noMarkerKind(tiling)] : []),
    ...COMMON_TILING_KINDS,
  ];
}

/** Tells the tile layer what the tiling's own rules demand, apart from any one clue. */
export function constrainTiling(tiling: Tiling, board: Board, tiles: TileDemands): void {
  constrainUses(tiling, board, tiles);
  constrainDigitRules(tiling, board.grid, tiles);
  constrainCounts(tiling, board, tiles);
  constrainAllGiven(tiling, board, tiles);
  for (const rule of tiling.rules) if (rule.rule === 'no-touching') constrainNoTouching(rule, board, tiles);
}

export function tilingViolations(tiling: Tiling, solution: Solution, board: Board): Violation[] {
  const tiles = solvedTiles(solution, board);
  const found = [
    ...coverageViolations(tiling, tiles, solution, board),
    ...usesViolations(tiling, tiles, board),
    ...countViolations(tiling, tiles, board),
    ...allGivenViolations(tiling, solution, board),
  ];
  for (const rule of tiling.rules) {
    if (rule.rule === 'no-touching') found.push(...noTouchingViolations(rule, tiles));
    if (!isDigitRule(rule)) continue;
    const marked = rule.marker === undefined ? undefined : markedCells(board.clues, rule.marker);
    for (const tile of tiles) {
      const applies = marked?.some((cell) => tile.cells.includes(cell)) ?? true;
      if (!applies || obeys(tile, rule)) continue;
      const message = `A tile breaks this rule: ${digitRuleSentence(rule, tiling)}`;
      found.push({ rule: rule.rule, message, cells: tile.cells });
    }
  }
  return found;
}
