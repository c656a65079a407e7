import type { TileDemands } from '../../model/tiling/demands.ts';
import type { Solution } from '../../puzzle/puzzle.ts';
import type { Tiling } from '../../puzzle/ruleset.ts';
import type { Board } from '../board.ts';
import type { Violation } from '../check.ts';
import type { ClueKind } from '../kind.ts';

/** The clue kinds that a tiling brings. */
export declare function tilingKinds(tiling: Tiling): ClueKind[];

/** Tells the tile layer what the tiling's own rules demand, apart from any one clue. */
export declare function constrainTiling(tiling: Tiling, board: Board, tiles: TileDemands): void;

export declare function tilingViolations(tiling: Tiling, solution: Solution, board: Board): Violation[];
