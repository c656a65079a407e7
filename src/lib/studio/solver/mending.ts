import type { Clash, Suspect } from '$lib/guidance/clash.ts';
import type { Clue } from '$lib/puzzle/puzzle.ts';
import type { Work } from '$lib/puzzle/work.ts';
import { Board } from '$lib/rules/board.ts';
import { addClues, removeClues, setMuted } from '$lib/rules/clue-edits.ts';
import { isAmong } from '$lib/rules/identity.ts';

export const isAssumption = ({ puzzle, assumptions }: Work, clue: Clue): boolean =>
  isAmong(assumptions, new Board(puzzle))(clue);

/** An assumption is not worth keeping muted, so it goes. */
export function muted({ puzzle, assumptions }: Work, clues: readonly Clue[]): Work {
  const board = new Board(puzzle);
  const [isNamed, isWritten, isAssumed] = [clues, puzzle.clues, assumptions].map((list) =>
    isAmong(list, board),
  );
  const own = clues.filter((clue) => isWritten(clue) || !isAssumed(clue));
  return { puzzle: setMuted(puzzle, own, true), assumptions: assumptions.filter((clue) => !isNamed(clue)) };
}

/** A clue that its blank place would imply anyway is not left written down. */
export function unmuted({ puzzle }: Work, clues: readonly Clue[]): Partial<Work> {
  const without = new Board(removeClues(puzzle, clues));
  const implied = [...without.kinds.values()].flatMap((kind) => kind.implied?.(without) ?? []);
  return {
    puzzle: removeClues(
      setMuted(puzzle, clues, false),
      implied.map((clue) => without.name(clue)),
    ),
  };
}

export function replaced({ puzzle }: Work, { clue, replacement = [] }: Suspect): Partial<Work> {
  return { puzzle: addClues(removeClues(puzzle, [clue]), replacement) };
}

/** A clash still being narrowed down starts as the whole puzzle. Marking that much would say nothing. */
const MOST_DOUBTFUL = 30;

/** The suspects to show, first those that would mend the puzzle. */
export function worthShowing({ suspects }: Clash): Suspect[] {
  const tooMany = suspects.filter(({ needed }) => !needed).length > MOST_DOUBTFUL;
  return suspects
    .filter(({ needed }) => needed || !tooMany)
    .sort((a, b) => Number(b.mends) - Number(a.mends));
}
