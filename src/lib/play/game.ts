import type { Grid } from '../puzzle/grid.ts';
import { blankMarks, type Layer, LAYERS, type Marks } from './marks.ts';

export type Change = readonly [layer: Layer, place: number, before: number, after: number];
export type Move = readonly Change[];

/** The marks with the moves that can be undone and redone, the nearest last. */
export interface Game {
  readonly marks: Marks;
  readonly past: readonly Move[];
  readonly future: readonly Move[];
}

/** The whole game is saved after each move, so it must stay small. */
export const MOVES_KEPT = 500;

export const newGame = (grid: Grid): Game => ({ marks: blankMarks(grid), past: [], future: [] });

/** The same game comes back if the marks are no different. */
export function played(game: Game, marks: Marks): Game {
  const move = LAYERS.flatMap((layer) =>
    game.marks[layer].flatMap((before, place): Change[] =>
      before === marks[layer][place] ? [] : [[layer, place, before, marks[layer][place]]],
    ),
  );
  return move.length ? { marks, past: [...game.past, move].slice(-MOVES_KEPT), future: [] } : game;
}

function replayed(marks: Marks, move: Move, side: 'before' | 'after'): Marks {
  return move.reduce(
    (marks, [layer, place, before, after]) => ({
      ...marks,
      [layer]: marks[layer].with(place, side === 'before' ? before : after),
    }),
    marks,
  );
}

export function undone(game: Game): Game {
  const { marks, past, future } = game;
  const move = past.at(-1);
  return move
    ? { marks: replayed(marks, move, 'before'), past: past.slice(0, -1), future: [...future, move] }
    : game;
}

export function redone(game: Game): Game {
  const { marks, past, future } = game;
  const move = future.at(-1);
  return move
    ? { marks: replayed(marks, move, 'after'), past: [...past, move], future: future.slice(0, -1) }
    : game;
}
