// Makes drawings the clues of a formula kind.
import type { FormulaKind } from '../../puzzle/formula-kind.ts';
import type { Clue, Puzzle } from '../../puzzle/puzzle.ts';
import { Board } from '../../rules/board.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { raysFrom } from '../../rules/core/rays.ts';
import { distinctClues, isAmong } from '../../rules/identity.ts';
import { clueFault } from '../../rules/validate.ts';
import { colourGap, SAME_COLOUR } from '../shapes/colours.ts';
import type { Drawn } from './drawn.ts';
import { drawnOf, standsAt } from './drawn-kind.ts';
import { joinedDrawn } from './drawn-parts.ts';

/** A decoration, or a clue that is only our guess at one. */
export function isAdoptable(clue: PlacedClue, board: Board): boolean {
  return !clue.muted && (!!clue.guessed || !!board.kindOf(clue).decorative) && !!drawnOf(clue, board);
}

function areAlike(a: Drawn, b: Drawn): boolean {
  const isDot = a.look.figure === 'dot' || a.look.figure === 'ring';
  const [first, second] = [a.look.colour, b.look.colour];
  return (
    (a.place === b.place || (isDot && standsAt(a, 'point') && standsAt(b, 'point'))) &&
    a.look.figure === b.look.figure &&
    a.look.label === b.look.label &&
    (first && second ? colourGap(first, second) < SAME_COLOUR : first === second)
  );
}

/** The drawings that look as this one does, itself included. Dots are alike in cells, on edges and on corners. */
export function likeDrawings(clue: PlacedClue, board: Board): PlacedClue[] {
  const model = drawnOf(clue, board);
  return board.clues.filter((other) => {
    const drawn = isAdoptable(other, board) && drawnOf(other, board);
    return model && drawn && areAlike(model, drawn);
  });
}

/** The clues that a drawing becomes, unless that would lose a number or make a faulty clue. */
function cluesOf(
  drawn: Drawn,
  { kind, place, printed }: FormulaKind,
  board: Board,
): PlacedClue[] | undefined {
  const { numbers, spots } = drawn;
  const isLost = numbers && printed !== 'numbers' && !/^\d+$/.test(numbers);
  if (!standsAt(drawn, place) || isLost) return undefined;
  const entry = !numbers ? {} : printed === 'numbers' ? { text: numbers } : { value: Number(numbers) };
  const places = place === 'cell' ? spots[0].cells.map((cell) => ({ cells: [cell] })) : spots;
  const clues = places.map((spot) => ({ kind, ...spot, ...entry }));
  return clues.some((clue) => clueFault(clue, board)) ? undefined : clues;
}

/** Each little arrow is a drawing of its own, but those of one cell are one clue. */
function withArrowsJoined(clues: readonly PlacedClue[], { grid }: Board): PlacedClue[] {
  return clues.map((clue) => {
    const [cell] = clue.cells;
    const aimed = clues.flatMap(({ cells, lines = [] }) =>
      cells[0] === cell ? lines.map(([, to]) => to) : [],
    );
    return { ...clue, lines: raysFrom(grid, cell).filter(([, to]) => aimed.includes(to)) };
  });
}

export interface Adoption {
  readonly puzzle: Puzzle;
  /** How many drawings became clues, and how many do not fit the kind and stay as they are. */
  readonly taken: number;
  readonly left: number;
}

/** `kind` is in the puzzle's ruleset. Those of `drawings` that the puzzle no longer has are passed over. */
export function adoptDrawings(puzzle: Puzzle, drawings: readonly Clue[], kind: FormulaKind): Adoption {
  const board = new Board(puzzle);
  const known = drawings.filter(
    ({ kind, cells }) => board.kinds.has(kind) && cells.every((name) => board.grid.find(name) !== undefined),
  );
  const chosen = board.clues.filter(isAmong(known, board));
  const drawn = chosen.map((clue) => drawnOf(clue, board));
  const all = drawn.filter((each) => each !== undefined);
  const readings = drawn.map((each) => each && cluesOf(joinedDrawn(each, all), kind, board));
  const taken = chosen.filter((_, index) => readings[index]);
  const rest = board.clues.filter((clue) => !taken.includes(clue));
  const made = [
    ...rest.filter((clue) => clue.kind === kind.kind),
    ...readings.flatMap((clues) => clues ?? []),
  ];
  const clues = [
    ...rest.filter((clue) => clue.kind !== kind.kind),
    ...distinctClues(kind.place === 'rays' ? withArrowsJoined(made, board) : made, board),
  ];
  return {
    puzzle: { ...puzzle, clues: clues.map((clue) => board.name(clue)) },
    taken: taken.length,
    left: chosen.length - taken.length,
  };
}
