import { applyDelta, WORDING } from '$lib/drafts/delta.ts';
import type { Draft } from '$lib/drafts/draft.ts';
import { setText } from '$lib/puzzle/edits.ts';
import type { Clue, Puzzle } from '$lib/puzzle/puzzle.ts';
import type { Work } from '$lib/puzzle/work.ts';
import { Board } from '$lib/rules/board.ts';

const TAKEN_BACK = 'Take back: ';

/** The way to undo the last edit that bears on the solutions. */
export interface LastEdit {
  readonly label: string;
  /** If words or drawings were edited since, an edit that spares them. Otherwise a plain undo does it. */
  readonly reversal?: { readonly label: string; readonly work: Work };
}

function splitClues(puzzle: Puzzle): { counted: Clue[]; drawn: Clue[] } {
  const { kinds } = new Board(puzzle);
  const isDrawn = ({ kind }: Clue): boolean => Boolean(kinds.get(kind)?.decorative);
  return { counted: puzzle.clues.filter((clue) => !isDrawn(clue)), drawn: puzzle.clues.filter(isDrawn) };
}

function countedPart({ puzzle, assumptions }: Work): string {
  const { size, ruleset, stage, regions } = puzzle;
  return JSON.stringify([size, ruleset, stage, regions, splitClues(puzzle).counted, assumptions]);
}

function withPresentWords({ puzzle, assumptions }: Work, present: Puzzle): Work {
  const clues =
    present.size === puzzle.size
      ? [...splitClues(puzzle).counted, ...splitClues(present).drawn]
      : puzzle.clues;
  const worded = WORDING.reduce<Puzzle>((each, field) => setText(each, field, present[field]), {
    ...puzzle,
    clues,
  });
  return { puzzle: worded, assumptions };
}

export function lastEditOf({
  work,
  steps,
  position,
}: Pick<Draft, 'work' | 'steps' | 'position'>): LastEdit | undefined {
  let before = work;
  /** Reversals met on the way back. Each cancels an earlier edit, so that pressing again goes further back. */
  let reversals = 0;
  for (let index = position; index > 0; index--) {
    const { label, delta = {} } = steps[index];
    const after = before;
    before = applyDelta(after, delta, 'before');
    if (countedPart(before) === countedPart(after)) continue;
    if (label.startsWith(TAKEN_BACK)) reversals++;
    else if (reversals) reversals--;
    else if (index === position) return { label };
    else
      return { label, reversal: { label: TAKEN_BACK + label, work: withPresentWords(before, work.puzzle) } };
  }
  return undefined;
}
