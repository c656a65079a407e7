// Where the clues in sight settle no digit, a solver under fog has to guess.
import { compile } from '../compiler/compile.ts';
import { find } from '../counting/find.ts';
import type { Steps } from '../counting/steps.ts';
import { countBits } from '../engine/bits.ts';
import { not } from '../engine/literal.ts';
import { digitBit, leastDigit } from '../model/digits.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import type { Finding } from './core/finding.ts';
import { Lost } from './core/knowledge.ts';
import { GUESS, POSSIBLE_GUESS } from './core/step.ts';
import type { Logic } from './logic.ts';

/** The blank cells that have one digit in every grid which fits a board's clues and the digits written so far. */
export function* forcedCells({ context }: Logic, board = context.board): Steps<Cell[]> {
  const { grid, knowledge } = context;
  const { masks } = knowledge;
  const compiled = compile(board);
  const written = grid.cells.filter((cell) => context.isPlaced(cell, masks));
  const assume = written.map((cell) => compiled.holds(cell, leastDigit(masks[cell])));
  let forced = grid.cells.filter((cell) => !written.includes(cell));
  const [first] = (yield* find(compiled, { assume })).solutions;
  // With no such grid, logic is left to find the contradiction.
  if (!first) return forced;
  for (const cell of forced) {
    if (!forced.includes(cell)) continue;
    const denial = not(compiled.holds(cell, first.digits[cell]));
    const [other] = (yield* find(compiled, { assume: [...assume, denial] })).solutions;
    if (other) forced = forced.filter((each) => other.digits[each] === first.digits[each]);
  }
  return forced;
}

/**
 * The right digit in one of some blank cells, which nothing in sight settles. It is the one with the fewest
 * candidates, of those that the rest of a partly hidden clue would settle, or else of those that uncover a clue.
 */
export function* guessed(logic: Logic, blanks: readonly Cell[], { digits }: Solution): Steps<Finding> {
  const { context } = logic;
  const atBest = logic.fogged?.atBest();
  const inReach = atBest ? yield* forcedCells(logic, atBest) : [];
  const choices = inReach.length ? inReach : blanks;
  const telling = choices.filter((cell) => logic.uncovers(cell));
  const [cell] = (telling.length ? telling : choices).toSorted(
    (a, b) => countBits(context.knowledge.masks[a]) - countBits(context.knowledge.masks[b]),
  );
  const losses = context.placing(cell, digitBit(digits[cell]));
  const words = inReach.length
    ? 'what shows of the clues settles no further digit. A solver has to guess, or work out how a clue goes on under the fog, to find that'
    : 'the clues in sight settle no further digit, so a solver has to guess. The right guess is that';
  return {
    losses,
    explain: () => ({
      technique: { name: inReach.length ? POSSIBLE_GUESS : GUESS, tier: 'search', effort: 60 },
      needs: new Lost(),
      also: Lost.of(losses),
      origin: [],
      cells: [cell],
      words: () => words,
    }),
  };
}
