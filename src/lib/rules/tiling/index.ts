import { Model } from '../../model/model.ts';
import type { Source } from '../../model/origin.ts';
import type { TileDemands } from '../../model/tile-demands.ts';
import type { Solution } from '../../puzzle/puzzle.ts';
import type { Tiling } from '../../puzzle/ruleset.ts';
import type { BoardView, ClueKind } from '../core/kind.ts';
import type { Violation } from '../core/violation.ts';
import { coverageViolations } from './common/coverage.ts';
import { allGivenPairs } from './common/pair-test.ts';
import { type SolvedTile, solvedTiles } from './common/solved-tile.ts';
import { givenTile, sameTile } from './groups.ts';
import { markerKind } from './markers/kind.ts';
import { noMarkerKind } from './markers/no-marker.ts';
import { requiredMarkers } from './markers/places.ts';
import { allGivenSentence, allGivenViolations, constrainAllGiven, pairKind } from './pairs.ts';
import { constrainUses, usesSentence, usesViolations } from './shape-uses.ts';
import { partOf } from './tile-rules/index.ts';
import type { Jointly } from './tile-rules/part.ts';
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

/** One thing that a tiling demands apart from any clue. */
export interface TilingRule {
  /** As its violations name it. A tiling may have several of one sort. */
  readonly id: string;
  /** Its entry in the tiling's `rules`, if it is one. */
  readonly entry?: Tiling['rules'][number];
  sentence(): string;
  constrain(board: BoardView, tiles: TileDemands, jointly: Jointly): void;
  violations(board: BoardView, solution: Solution, tiles: readonly SolvedTile[]): Violation[];
}

/** The uses of shapes, each entry of `rules`, and each "all are given". */
function tilingRules(tiling: Tiling): TilingRule[] {
  return [
    {
      id: 'shape-uses',
      sentence: () => usesSentence(tiling.catalogue),
      constrain: (board, tiles) => constrainUses(tiling, board, tiles),
      violations: (board, _solution, tiles) => usesViolations(tiling, tiles, board),
    },
    ...tiling.rules.map((rule): TilingRule => {
      const part = partOf(rule);
      return {
        id: part.name,
        entry: rule,
        sentence: () => part.sentence(rule, tiling),
        constrain: (board, tiles, jointly) => part.constrain(rule, tiling, board, tiles, jointly),
        violations: (board, _solution, tiles) =>
          part.check(rule, tiling, board, tiles).map((found) => ({ rule: part.name, ...found })),
      };
    }),
    ...allGivenPairs(tiling).map((pair): TilingRule => ({
      id: 'all-given',
      sentence: () => allGivenSentence(pair),
      constrain: (board, tiles) => constrainAllGiven(pair, tiling, board, tiles),
      violations: (board, solution) => allGivenViolations(pair, tiling, solution, board),
    })),
  ];
}

/** Tells the tile layer what the tiling's own rules demand, one rule at a time. */
export function constrainTiling(tiling: Tiling, board: BoardView, model: Model): void {
  const rules = tilingRules(tiling);
  const sources = rules.map(({ id, sentence }): Source => ({ type: 'rule', id, sentence }));
  const jointly: Jointly = (entries, demand) =>
    model.from(
      sources.filter((_, at) => entries.some((entry) => entry === rules[at].entry)),
      demand,
    );
  rules.forEach(({ constrain }, at) => model.from(sources[at], () => constrain(board, model.tiles, jointly)));
}

export function tilingViolations(tiling: Tiling, solution: Solution, board: BoardView): Violation[] {
  const tiles = solvedTiles(solution, board);
  return [
    ...coverageViolations(tiling, tiles, solution, board),
    ...tilingRules(tiling).flatMap((rule) => rule.violations(board, solution, tiles)),
  ];
}
