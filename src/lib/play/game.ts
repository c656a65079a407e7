import type { Grid } from '../puzzle/grid.ts';
import { blankMarks, type MarkLayer, LAYERS, type Marks } from './marks.ts';

/** A restart's move also holds the time that it took off the clock, as a change of `clock` to 0. */
export type Change = readonly [layer: MarkLayer | 'clock', place: number, before: number, after: number];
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

/** The same game comes back if nothing is different. `timeTaken` is what the move takes off the clock. */
export function played(game: Game, marks: Marks, timeTaken = 0): Game {
  const move = LAYERS.flatMap((layer) =>
    game.marks[layer].flatMap((before, place): Change[] =>
      before === marks[layer][place] ? [] : [[layer, place, before, marks[layer][place]]],
    ),
  );
  if (timeTaken) move.push(['clock', 0, timeTaken, 0]);
  return move.length ? { marks, past: [...game.past, move].slice(-MOVES_KEPT), future: [] } : game;
}

export const timeTakenBy = (move: Move | undefined): number =>
  move?.find(([layer]) => layer === 'clock')?.[2] ?? 0;

function replayed(marks: Marks, move: Move, side: 'before' | 'after'): Marks {
  return move.reduce(
    (marks, [layer, place, before, after]) =>
      layer === 'clock'
        ? marks
        : {
            ...marks,
            [layer]: marks[layer].with(place, side === 'before' ? before : after),
          },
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
