import type { Model } from '../../../model/model.ts';
import type { Cell } from '../../../puzzle/grid.ts';
import type { Solution } from '../../../puzzle/puzzle.ts';
import type { Colour, Shape } from '../../../shapes/shapes.ts';
import type { BoardView, ClueKind, IsLit, PlacedClue } from '../../core/kind.ts';
import { stroke } from '../common/figures.ts';
import { readLines, writeCells } from '../common/fpuzzles.ts';
import { type Stretch, stretchesInSight } from '../common/glimpses.ts';
import { digitsIn } from '../common/lists.ts';
import { between, samplePath, shortPaths } from '../common/samples.ts';

export interface Line extends Pick<ClueKind, 'id' | 'name' | 'key' | 'sentence' | 'fault' | 'customary'> {
  readonly colour: Colour;
  readonly width: number;
  readonly words: RegExp;
  /** Its key in f-puzzles, and the name of its twin if plain f-puzzles does not know the key. */
  readonly fpuzzles?: {
    readonly key: string;
    readonly twin?: string;
    /** The cells to name there. Other solvers count a cell twice if a closed line names it twice. */
    cells?(cells: readonly Cell[], board: BoardView): readonly Cell[];
  };
  constrain(cells: readonly Cell[], model: Model, clue: PlacedClue): void;
  /** `digits` are those on the line, in order. */
  check(digits: readonly number[], clue: PlacedClue, board: BoardView): boolean;
  /** What a stretch of it that shows through fog says. `same` if the rule holds of any stretch as it does of the whole. */
  readonly inFog?: 'same' | ((stretch: Stretch, model: Model, isLit: IsLit) => void);
  /** What is drawn on each of its two ends. */
  end?(cell: Cell, board: BoardView): Shape;
}

/** A line that means the same in both directions. */
export function line({
  colour,
  width,
  words,
  fpuzzles,
  constrain,
  check,
  inFog,
  end,
  ...named
}: Line): ClueKind {
  const { id: kind } = named;
  const twin = fpuzzles?.twin;
  const holds = (clue: PlacedClue, solution: Solution, board: BoardView): boolean =>
    check(digitsIn(clue.cells, solution), clue, board);
  return {
    ...named,
    group: 'lines',
    gesture: { place: 'line' },
    order: 'reversible',
    constrain: (clue, model) => constrain(clue.cells, model, clue),
    check: holds,
    glimpses:
      inFog &&
      ((clue, isLit, { grid }) =>
        stretchesInSight(clue.cells, isLit, grid)
          // A line's number stands at its start.
          .filter(({ cells }) => clue.value === undefined || cells[0] === clue.cells[0])
          .map((stretch) => ({
            part: { ...clue, cells: stretch.cells },
            ...(inFog !== 'same' && { constrain: (model) => inFog(stretch, model, isLit) }),
          }))),
    draw: ({ cells }, board) => [
      stroke(board.grid, cells, colour, width),
      ...(end ? [end(cells[0], board), end(cells[cells.length - 1], board)] : []),
    ],
    sample: (random, { grid, size }) => ({
      kind,
      cells: samplePath(random, grid, between(random, 3, Math.min(size, 5))),
    }),
    propose: (solution, board) =>
      freePaths(board)
        .filter(([first, , last]) => first < last)
        .map((cells) => ({ kind, cells }))
        .filter((clue) => holds(clue, solution, board)),
    fpuzzles: fpuzzles && {
      key: fpuzzles.key,
      ...(twin && { twin: () => twin }),
      restate: (clue, board) => ({ ...clue, cells: fpuzzles.cells?.(clue.cells, board) ?? clue.cells }),
      write: ({ cells }, grid) => ({ lines: [writeCells(cells, grid)] }),
      read: (entry, grid) => readLines(entry.lines, grid)?.map((cells) => ({ kind, cells })),
    },
    words,
  };
}

/** The short paths that keep clear of every line, so that a suggestion can be read once it is drawn. */
export function freePaths(board: BoardView): Cell[][] {
  const lines = board.clues.filter((clue) => board.kindOf(clue).group === 'lines');
  const taken = new Set(lines.flatMap(({ cells, lines = [] }) => [cells, ...lines].flat()));
  return shortPaths(board.grid).filter((path) => !path.some((cell) => taken.has(cell)));
}

/** The cells between a line's ends. */
export const inner = <T>(list: readonly T[]): T[] => list.slice(1, -1);

export const ends = <T>(list: readonly T[]): [T, T] => [list[0], list[list.length - 1]];
