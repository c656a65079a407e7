import { holeShapes, inPaintOrder, publishedClues } from '../../drawing/scene.ts';
import type { Shape } from '../../shapes/shapes.ts';
import type { Puzzle, Solution } from '../../puzzle/puzzle.ts';
import { Board } from '../../rules/board.ts';
import { given } from '../../rules/clues/given.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import type { Layer } from '../../rules/core/layer.ts';
import { rulesText } from '../../rules/text.ts';
import { writeCarried } from '../sheet/carried.ts';
import type { Fields } from '../parsing/loose.ts';

/** The puzzle without what is the setter's alone: notes, the stored answer, muted clues and working marks. */
export function forPlayers(puzzle: Puzzle): Puzzle {
  const board = new Board(puzzle);
  const clues = publishedClues(board).map((clue) => board.name({ ...clue, guessed: undefined }));
  return { ...puzzle, clues, notes: undefined, solution: undefined, imported: undefined };
}

/** What every writer of a player's link starts from. */
export interface Publication {
  /** Holds only what players may see. */
  readonly board: Board;
  readonly title: string;
  readonly author: string;
  readonly rules: string;
  /** Row by row, 0 for a blank. */
  readonly givens: readonly number[];
  /** All but the givens. */
  readonly clues: readonly PlacedClue[];
  /** The digits for the answer check. */
  readonly answer: readonly number[] | undefined;
  /** The solution whose hidden layers the answer check is to want too, where a player can check those. */
  readonly checked?: Solution;
  /** The ruleset's named shapes are to be drawn beside the grid, where a player has room. */
  readonly showsShapes?: boolean;
}

export function publicationOf(puzzle: Puzzle, answer?: readonly number[]): Publication {
  const board = new Board(forPlayers(puzzle));
  const givens = board.grid.cells.map(() => 0);
  // A cell has room for one given. A second, which only a broken puzzle has, is drawn.
  const clues = board.clues.filter(({ kind, cells: [cell], value = 0 }) => {
    if (kind !== given.id || (givens[cell] && givens[cell] !== value)) return true;
    givens[cell] = value;
    return false;
  });
  const { title = '', author = '', rules = rulesText(board) } = puzzle;
  return { board, title, author, rules, givens, clues, answer };
}

/** The extra field from which we read the puzzle again. `drawing` is what the writer made of the board. */
export function carriedOf({ board, clues }: Publication, drawing: unknown): Fields {
  return writeCarried(
    board.puzzle,
    clues.map((clue) => board.name(clue)),
    drawing,
  );
}

/** The ruleset's shading and some clues, in the order of painting. Decorations say that they are. */
export function drawingOf(clues: readonly PlacedClue[], board: Board): Shape[] {
  const shapes = clues.flatMap((clue) => {
    const kind = board.kindOf(clue);
    const drawn = kind.draw(clue, board);
    return kind.decorative ? drawn.map((shape): Shape => ({ ...shape, role: 'decoration' })) : drawn;
  });
  return inPaintOrder([...holeShapes(board), ...shapes]);
}

/** A puzzle in a player's format. */
export interface Written {
  readonly link: string;
  /** The clues whose rule the player's own checker knows. The others are only drawn. */
  readonly enforced: (clue: PlacedClue) => boolean;
  /** The hidden layers that its answer check wants. */
  readonly checks?: readonly Layer[];
  /** What else the format cannot hold, as sentences. */
  readonly losses: readonly string[];
}

/** The loss that follows from shapes which a format had to move or simplify, if there are any. */
export function approximations(count: number): string[] {
  const subject = count === 1 ? '1 shape is' : `${count} shapes are`;
  return count
    ? [
        `${subject} drawn only roughly, or left out, as the format has nothing like ${count === 1 ? 'it' : 'them'}.`,
      ]
    : [];
}
