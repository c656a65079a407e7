// Random boards, and the test that every step of a board's path follows from what it cites.
import { expect } from 'vitest';
import { finish } from '../../src/lib/counting/steps.ts';
import { Context } from '../../src/lib/path/core/context.ts';
import { findPath } from '../../src/lib/path/path.ts';
import { Board } from '../../src/lib/rules/board.ts';
import { violations } from '../../src/lib/rules/check.ts';
import { finishSketch } from '../../src/lib/rules/stages.ts';
import { randomSolution, trueSample, withClues } from './clue-boards.ts';
import { citedBoard, claimsIn, goesAgainst } from './step-check.ts';

/** Set PATH_SEED to 1, 2… to try other boards. */
export const SEED = Number(process.env.PATH_SEED ?? 0) * 10_000;

/** A board with clues that are true of a random solution. Undefined if the ruleset has none. */
export function randomBoard(empty, random, pickKind, most) {
  const solution = randomSolution(empty, random);
  if (!solution) return undefined;
  let board =
    empty.stage === 'sketch' && random.below(3) ? new Board(finishSketch(empty.puzzle, solution)) : empty;
  for (let left = 1 + random.below(most); left > 0; left--) {
    const clue = trueSample(pickKind(board), solution, board, random);
    if (clue) board = withClues(board, [{ ...clue, ...(random.below(10) === 0 && { muted: true }) }]);
  }
  return board;
}

/** Returns the steps that it has checked. */
export function expectSound(board, findCounterexample, seed, hardest = 'cases') {
  const { steps } = finish(findPath(board, { hardest }));
  const story = (step) =>
    `seed ${seed}: ${step.text}\n${JSON.stringify({ ...step, chains: undefined })}\n${JSON.stringify(board.puzzle)}`;
  for (const step of claimsIn(steps)) {
    if (findCounterexample(step) || /undefined|NaN|\[object| so\.| that\./.test(step.text))
      expect.fail(story(step));
  }
  expectPremisesTold(board, steps, story);
  return steps;
}

/** A step may take as known only what the givens and the steps before it have said. */
function expectPremisesTold(board, steps, story) {
  const { peers } = new Context(board);
  const atomsOf = (facts) => {
    const { places = [], removes = [], sizes = [], choices = [] } = facts;
    const others = (digit) => board.grid.cells.slice(1, board.size + 1).filter((other) => other !== digit);
    return [
      ...[...places.map(({ cell, digit }) => ({ cell, digits: others(digit) })), ...removes].flatMap(
        ({ cell, digits }) => digits.map((digit) => `${cell} not ${digit}`),
      ),
      ...sizes.flatMap(({ cell, not }) => not.map((size) => `${cell} size not ${size}`)),
      ...choices.map(({ cell }) => `${cell} chosen`),
      ...[
        'joins',
        'borders',
        'together',
        'apart',
        'shaded',
        'unshaded',
        'covers',
        'uncovers',
        'excludes',
      ].flatMap((sort) => (facts[sort] ?? []).map((fact) => `${sort} ${fact}`)),
    ];
  };
  const givens = board.activeClues().filter(({ kind }) => kind === 'given');
  const told = new Set(
    atomsOf({
      places: givens.map(({ cells, value }) => ({ cell: board.grid.nameOf(cells[0]), digit: value })),
      removes: givens.flatMap(({ cells, value }) =>
        peers[cells[0]].map((peer) => ({ cell: board.grid.nameOf(peer), digits: [value] })),
      ),
    }),
  );
  for (const step of steps) {
    const untold = atomsOf(step.uses.known).filter((atom) => !told.has(atom));
    if (untold.length) expect.fail(`${untold} was never said. ${story(step)}`);
    for (const atom of [...atomsOf(step), ...atomsOf({ removes: step.clears })]) told.add(atom);
    // Where groups are tiles, colours say what the edges are.
    const { tiles } = board.ruleset.shading ?? {};
    for (const pair of tiles
      ? board.grid.edges.map((edge) => edge.map((cell) => board.grid.nameOf(cell)))
      : []) {
      const [a, b] = pair.map((cell) => ['shaded', 'unshaded'].find((shade) => told.has(`${shade} ${cell}`)));
      const isBare = (shade) => shade && tiles !== 'both' && shade !== tiles;
      if (isBare(a) || isBare(b) || (a && b && a !== b)) told.add(`borders ${pair}`);
      else if (a && b) told.add(`joins ${pair}`);
    }
  }
}

export const byBruteForce = (board, grids) => (step) => {
  const cited = citedBoard(step, board);
  return grids.filter(goesAgainst(step, board)).find((grid) => !violations(cited, grid).length);
};

/** Tries so many seeds, and then up to five times as many, until each of some things has turned up. */
export function expectSeen(wanted, first, least, namesAt) {
  const seen = new Set();
  const isShort = () => wanted.some((name) => !seen.has(name));
  for (let tried = 0; tried < (isShort() ? 5 * least : least); tried++)
    for (const name of namesAt(SEED + first + tried)) seen.add(name);
  expect([...seen]).toEqual(expect.arrayContaining(wanted));
}
