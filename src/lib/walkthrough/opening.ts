// A solver starts with the easiest step, so a later clue can take the opening away from the clues built for it.
import type { Steps } from '../counting/steps.ts';
import {
  type PathSuggestion,
  pathSuggestions,
  type PathSuggestionsInput,
} from '../guidance/path-suggestions.ts';
import { quietly } from '../guidance/reasoning.ts';
import type { Tier } from '../path/core/step.ts';
import { findPath } from '../path/path.ts';
import type { CellName } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { addClues } from '../rules/clue-edits.ts';

export interface NextClue extends PathSuggestion {
  /** With it the path would begin here, and not at the locked clues. */
  readonly movesOpeningTo?: CellName;
}

/** Where the first step looks. Empty if there is none. */
function* openingOf(board: Board, hardest: Tier): Steps<readonly CellName[]> {
  const { steps } = yield* quietly(findPath(board, { hardest, onlyNext: true }));
  return steps.at(0)?.uses.cells ?? [];
}

/** The path's suggestions. If the path begins at the locked clues, those that would begin it elsewhere go last. */
export function* nextClues(board: Board, input: PathSuggestionsInput): Steps<NextClue[], NextClue[]> {
  // An opening that takes a what-if is slow to find, and nearly any clue offers an easier step.
  const hardest = input.hardest === 'rule' ? 'rule' : 'pattern';
  const locked = new Set(input.design?.locked.flatMap(({ cells }) => cells));
  const isAtLocks = (cells: readonly CellName[]): boolean => cells.some((cell) => locked.has(cell));
  const guards = locked.size > 0 && isAtLocks(yield* openingOf(board, hardest));

  const [keeping, moving]: NextClue[][] = [[], []];
  for (const search = pathSuggestions(board, input); ;) {
    const { done, value } = search.next();
    for (const suggestion of value?.suggestions.slice(keeping.length + moving.length) ?? []) {
      const { clue, images = [] } = suggestion;
      const cells = guards
        ? yield* openingOf(new Board(addClues(board.puzzle, [clue, ...images])), hardest)
        : [];
      if (!cells.length || isAtLocks(cells)) keeping.push(suggestion);
      else moving.push({ ...suggestion, movesOpeningTo: cells[0] });
    }
    if (done) return [...keeping, ...moving];
    yield value && keeping.length ? [...keeping] : undefined;
  }
}
