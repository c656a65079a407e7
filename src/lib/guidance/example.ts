import { compile } from '../compiler/compile.ts';
import { Random } from '../engine/random.ts';
import { NO_TILE } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { addClues } from '../rules/clue-edits.ts';
import { tileableCells } from '../rules/tiling/common/coverage.ts';
import { sameTile } from '../rules/tiling/groups.ts';
import { pack, type Packed } from '../counting/packed.ts';
import { randomSolution } from '../counting/sample.ts';
import type { Steps } from '../counting/steps.ts';

/** Both negatives are proved: the board has no solution, or none with a tile in it. */
export type Example =
  { readonly is: 'found'; readonly solution: Packed } | { readonly is: 'none' | 'no-tile' };

/** A random solution that shows the rules at work. Where cells may stay uncovered, one without a tile does not. */
export function* findExample(board: Board, { seed }: { seed: number }): Steps<Example> {
  const random = new Random(seed);
  const any = yield* randomSolution(compile(board), random);
  if (!any) return { is: 'none' };
  if (!any.tiles || any.tiles.some((tile) => tile !== NO_TILE)) return { is: 'found', solution: pack(any) };

  for (const cell of random.shuffled(tileableCells(board))) {
    const covered = addClues(board.puzzle, [board.name({ kind: sameTile.id, cells: [cell] })]);
    const tiled = yield* randomSolution(compile(new Board(covered)), random);
    if (tiled) return { is: 'found', solution: pack(tiled) };
  }
  return { is: 'no-tile' };
}
