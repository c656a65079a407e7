import type { Random } from '../../src/lib/engine/random.ts';
import type { Puzzle } from '../../src/lib/puzzle/puzzle.ts';
import { Board } from '../../src/lib/rules/board.ts';
import type { ClueKind } from '../../src/lib/rules/core/kind.ts';
import { clueFault } from '../../src/lib/rules/validate.ts';

/** Random clues of some kinds, no two on one cell. */
export function sampled(blank: Puzzle, kinds: readonly ClueKind[], random: Random, tries: number): Puzzle {
  const board = new Board(blank);
  const taken = new Set<unknown>();
  const clues = Array.from({ length: tries }, () => random.pick(kinds).sample(random, board)).filter(
    (clue) => {
      if (!clue || clueFault(clue, board)) return false;
      const places = clue.cells.length
        ? [clue.cells, ...(clue.lines ?? []), clue.from ?? []].flat()
        : [clue.kind];
      return !places.some((place) => taken.has(place)) && places.map((place) => taken.add(place));
    },
  );
  return { ...blank, clues: clues.map((clue) => board.name(clue!)) };
}
