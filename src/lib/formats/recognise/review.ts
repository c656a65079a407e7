// A puzzle's guesses and decorations, sorted for the setter to confirm or correct.
import { withField } from '../../puzzle/edits.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import type { Board } from '../../rules/board.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { groupBy } from '../shapes/grouping.ts';
import { asDecoration, readingsOf } from './convert.ts';
import { figuresOf } from './figures.ts';

export interface ReviewGroup {
  readonly name: string;
  readonly guessed: boolean;
  readonly invisible: boolean;
  /** Places in `board.clues`. */
  readonly indexes: readonly number[];
}

/** The name of a decoration's figure, such as "Circle shaded", and what else keeps it apart from its like. */
function describe(clue: PlacedClue, board: Board): [name: string, look?: string] {
  if (clue.foreign) return [`Unknown rule "${clue.foreign.key}"`];
  const [figure, more] = figuresOf(clue.drawing ?? [], board, false).figures;
  if (!figure || more) return [board.kindOf(clue).name];
  const { type, style, colour } = figure;
  const name = type === 'mark' ? style : [type, style].filter(Boolean).join(', ');
  return [name[0].toUpperCase() + name.slice(1), colour];
}

/** The guesses and the invisible clues by kind, then the decorations by their look. */
export function reviewGroups(board: Board): ReviewGroup[] {
  const entries = board.clues.flatMap((clue, index) => {
    if (clue.muted || !(clue.guessed || clue.invisible || board.kindOf(clue).decorative)) return [];
    const [name, look] = describe(clue, board);
    return [{ name, look, index, guessed: !!clue.guessed, invisible: !!clue.invisible }];
  });
  return [...groupBy(entries, ({ name, look, invisible }) => `${name} ${look} ${invisible}`).values()]
    .map((alike) => ({
      name: alike[0].name,
      guessed: alike[0].guessed,
      invisible: alike[0].invisible,
      indexes: alike.map(({ index }) => index),
    }))
    .sort((a, b) => Number(b.guessed) - Number(a.guessed));
}

/** Something that a setter can make of some clues. */
export interface Choice {
  readonly label: string;
  /** What takes the place of each. Undefined removes it. */
  readonly clues: readonly (PlacedClue | undefined)[];
}

/** What all of these clues can be turned into: the guess confirmed, another kind, a mere drawing, or nothing. */
export function choicesFor(clues: readonly PlacedClue[], board: Board): Choice[] {
  const readings = clues.map((clue) => readingsOf(clue, board));
  const kinds = (readings[0] ?? []).flatMap((reading, index, all): Choice[] => {
    const isReversed = all.findIndex(({ kind }) => kind === reading.kind) < index;
    if (isReversed && clues.length > 1) return [];
    const label = `Count as ${board.kindOf(reading).name}${isReversed ? ', from the other end' : ''}`;
    const others = readings.slice(1).map((list) => list.find(({ kind }) => kind === reading.kind));
    return others.every(Boolean) ? [{ label, clues: [reading, ...others] }] : [];
  });
  const drawings = clues.map((clue) => asDecoration(clue, board));
  const confirmed = clues.map((clue) => withField(clue, 'guessed', undefined));
  const shown = clues.map((clue) => withField(clue, 'invisible', undefined));
  // A rule that draws nothing cannot be picked on the grid, so it is removed here.
  const unseen = clues.every((clue) => !board.kindOf(clue).draw(clue, board).length);
  return [
    ...(clues.every(({ guessed }) => guessed) ? [{ label: 'Confirm the guess', clues: confirmed }] : []),
    ...(drawings.every(Boolean) ? [{ label: 'Keep as a drawing only', clues: drawings }] : []),
    ...(clues.every(({ invisible }) => invisible) ? [{ label: 'Draw it', clues: shown }] : []),
    ...kinds,
    ...(unseen ? [{ label: 'Remove', clues: clues.map(() => undefined) }] : []),
  ];
}

/** The puzzle with a choice made for the clues at these places. */
export function withChoice(board: Board, indexes: readonly number[], choice: Choice): Puzzle {
  const chosen = new Map(indexes.map((index, at) => [index, choice.clues[at]]));
  const clues = board.puzzle.clues.flatMap((clue, index) => {
    const replacement = chosen.get(index);
    return replacement ? [board.name(replacement)] : chosen.has(index) ? [] : [clue];
  });
  return { ...board.puzzle, clues };
}

/** Confirms every guess, and that the clues say what the rules text says. */
export function confirmGuesses(puzzle: Puzzle): Puzzle {
  const clues = puzzle.clues.map((clue) => withField(clue, 'guessed', undefined));
  return withField({ ...puzzle, clues }, 'imported', undefined);
}
