// The ways to make a puzzle tell less about its solution: deleting clues, and running two cages into one.
import type { Clue, Solution } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { addClues, removeClues } from '../rules/clue-edits.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { isAmong } from '../rules/identity.ts';
import { isDictated } from '../rules/narrowing.ts';
import type { Aim } from './aim.ts';
import { removableOrbits } from './design.ts';
import { isGivenAway } from './kinds.ts';
import { imagesOf, overlap, spotKey } from './symmetry.ts';

/** The board after the cut, or undefined if an earlier one has taken what it needs. */
export type Cut = (board: Board) => Board | undefined;

/**
 * In the order to try them: givens, cages to join, and then the other clues. `added` come in the order in which they
 * went in. The first of them continue the setter's opening, and are the last to go.
 */
export function cutsOf(board: Board, added: readonly Clue[], solution: Solution, aim: Aim): Cut[] {
  const { random, design } = aim;
  const opening = added.length >> 2;
  const own = aim.removable.filter(isAmong(board.activeClues(), board));
  const clues = [added.slice(opening), own, added.slice(0, opening)]
    .flatMap((part) => random.shuffled(part))
    .filter((clue) => !isDictated(board.kindOf(clue), board) && !board.kindOf(clue).decorative);
  const orbits = removableOrbits(clues, design, board);
  const cages = orbits
    .flat()
    .filter((clue) => added.includes(clue) && board.kindOf(clue).gesture.place === 'area')
    .map((clue) => board.place(clue));
  const touch = (a: PlacedClue, b: PlacedClue): boolean =>
    a.cells.some((cell) => board.grid.neighbours[cell].some((next) => b.cells.includes(next)));
  const joins = cages.flatMap((a, at) =>
    cages
      .slice(at + 1)
      .flatMap((b) => (a.kind === b.kind && touch(a, b) ? joining(a, b, solution, aim) : [])),
  );
  return [
    ...orbits.filter(([clue]) => isGivenAway(clue)).map(deleting),
    ...random.shuffled(joins),
    ...orbits.filter(([clue]) => !isGivenAway(clue)).map(deleting),
  ];
}

const deleting =
  (orbit: readonly Clue[]): Cut =>
  (board) =>
    orbit.every(isAmong(board.activeClues(), board))
      ? new Board(removeClues(board.puzzle, orbit))
      : undefined;

/** Two cages become one, and so do their images under the symmetry. */
const joining =
  (a: PlacedClue, b: PlacedClue, solution: Solution, { design }: Aim): Cut =>
  (board) => {
    const withImages = (clue: PlacedClue): PlacedClue[] => {
      const all = [clue, ...imagesOf(clue, design?.symmetry, board)];
      return [...new Map(all.map((each) => [spotKey(each, board), each])).values()];
    };
    const present = new Map(board.activeClues().map((clue) => [spotKey(clue, board), clue]));
    const spots = [a, b].flatMap(withImages).map((clue) => spotKey(clue, board));
    const parts = spots.flatMap((spot) => present.get(spot) ?? []);
    const areas = withImages({ kind: a.kind, cells: [...a.cells, ...b.cells].sort((x, y) => x - y) });
    const wholes = areas.flatMap((area) => withTrueValue(area, solution, board) ?? []);
    if (parts.length < spots.length || wholes.length < areas.length) return undefined;
    if (wholes.slice(1).some((other) => overlap(wholes[0], other, board))) return undefined;
    const named = (clues: readonly PlacedClue[]): Clue[] => clues.map((clue) => board.name(clue));
    return new Board(addClues(removeClues(board.puzzle, named(parts)), named(wholes)));
  };

/** A cage with the number that the solution gives it, if its kind takes one and any is true. */
function withTrueValue(area: PlacedClue, solution: Solution, board: Board): PlacedClue | undefined {
  const kind = board.kindOf(area);
  const { entry } = kind.gesture;
  if (entry?.field !== 'value') return undefined;
  const [least, most] = entry.range(board.size);
  for (let value = least; value <= most; value++) {
    const clue = { ...area, value };
    if (!kind.fault?.(clue, board) && kind.check(clue, solution, board)) return clue;
  }
  return undefined;
}
