import { listWords } from '../english/words.ts';
import type { SolvingPath } from '../path/path.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Board } from '../rules/board.ts';
import { peersOf } from './known.ts';

/** Beyond so many, repeats are only marked. */
const MOST_TOLD = 3;

function reasonWords(pair: readonly Cell[], { grid, regions }: Board): string {
  const houses = {
    row: grid.rows,
    column: grid.columns,
    [regions === grid.boxes ? 'box' : 'region']: regions,
  };
  for (const [name, groups] of Object.entries(houses)) {
    const index = groups.findIndex((group) => pair.every((cell) => group.includes(cell)));
    if (index >= 0) return `${name} ${index + 1} may hold it only once`;
  }
  return 'the rules make them differ';
}

/**
 * Logic takes the givens as read, so of two that clash it can only say that a cell has no digit left. This names
 * and marks them instead. Any other path is returned as it is.
 */
export function withRepeatsNamed(path: SolvingPath, board: Board): SolvingPath {
  if (path.ending !== 'contradiction') return path;
  const givens = board.activeClues().filter(({ kind }) => kind === 'given');
  const repeats = givens.flatMap(({ cells: [cell], value }) =>
    givens
      .filter(
        ({ cells: [other], value: its }) =>
          its === value && other > cell && peersOf(board)[cell].includes(other),
      )
      .map(({ cells: [other] }) => ({ pair: [cell, other], value })),
  );
  if (!repeats.length) return path;

  const namesOf = (cells: readonly Cell[]): string[] => cells.map((cell) => board.grid.nameOf(cell));
  const told = repeats
    .slice(0, MOST_TOLD)
    .map(
      ({ pair, value }) =>
        `${listWords(namesOf(pair), 'and')} are both given as ${value}, but ${reasonWords(pair, board)}.`,
    );
  const text = [
    ...told,
    ...(repeats.length > MOST_TOLD
      ? [
          `There ${repeats.length > MOST_TOLD + 1 ? `are ${repeats.length - MOST_TOLD} more such pairs` : 'is one more such pair'}.`,
        ]
      : []),
  ].join(' ');
  const cells = namesOf([...new Set(repeats.flatMap(({ pair }) => pair))]);
  const uses = { known: {}, clues: [], rules: [], cells };
  return {
    ...path,
    steps: [{ ...path.steps[path.steps.length - 1], technique: 'Repeated given', text, uses }],
  };
}
