import type { Random } from '../../src/lib/engine/random.ts';
import type { Solution } from '../../src/lib/puzzle/puzzle.ts';
import type { Ruleset } from '../../src/lib/puzzle/ruleset.ts';
import { COLOUR_RULE_NAMES, SHADES, type Shading } from '../../src/lib/puzzle/shading.ts';
import type { Board } from '../../src/lib/rules/board.ts';
import { violations } from '../../src/lib/rules/check.ts';
import type { PlacedClue } from '../../src/lib/rules/core/kind.ts';
import { bruteForce, digitGrids } from './brute-force.ts';
import { boardOf } from './clue-boards.ts';

export const shadedRuleset = (shading: Shading, rest: Partial<Ruleset> = {}): Ruleset => ({
  name: 'Shaded',
  boxes: false,
  shading,
  ...rest,
});

/** Half of them treat the colours alike. */
export function randomShading(random: Random): Shading {
  const draw = () => {
    const rules = COLOUR_RULE_NAMES.filter((rule) => !random.below(rule === 'never-adjacent' ? 6 : 2));
    return rules.includes('never-adjacent') ? rules.filter((rule) => rule !== 'connected') : rules;
  };
  const shaded = draw();
  return { shaded, unshaded: random.below(2) ? shaded.toReversed() : draw() };
}

export const coloursOf = (shading: readonly number[], cells: readonly number[]): PlacedClue[] =>
  cells.map((cell) => ({ kind: SHADES[shading[cell]], cells: [cell] }));

export const latinSquare = (size: number): number[] =>
  Array.from({ length: size * size }, (_, cell) => ((cell + Math.floor(cell / size)) % size) + 1);

export const swapOf = (solution: Solution): Solution => ({
  ...solution,
  shading: solution.shading!.map((value) => 1 - value),
});

/** Every way to colour the cells whose colour is not given. */
function colourings(board: Board): number[][] {
  const given = board.activeClues().filter(({ kind }) => SHADES.includes(kind));
  return board.grid.cells.reduce<number[][]>(
    (starts, cell) => {
      const values = [0, 1].filter((value) =>
        given.every(({ kind, cells }) => cells[0] !== cell || kind === SHADES[value]),
      );
      return starts.flatMap((start) => values.map((value) => [...start, value]));
    },
    [[]],
  );
}

/** The digit grids with their tilings, before any clue or rule that may speak of colours. */
function uncoloured(board: Board): Solution[] {
  const { name, boxes, tiling } = board.ruleset;
  if (!tiling) return [...digitGrids(board)].map((digits) => ({ digits, tiles: null }));
  const kinds = boardOf(board.size, [], { ruleset: { name, boxes, tiling } }).kinds;
  const clues = board.clues.filter(({ kind }) => kinds.has(kind));
  return bruteForce(boardOf(board.size, clues, { ...board.puzzle, ruleset: { name, boxes, tiling } }))!;
}

/** Everything that passes `violations`, swaps included. Undefined if there are more than `limit` candidates. */
export function everyWriting(board: Board, limit = Infinity): Solution[] | undefined {
  const [bare, shadings] = [uncoloured(board), colourings(board)];
  if (bare.length * shadings.length > limit) return undefined;
  return bare
    .flatMap((solution) => shadings.map((shading) => ({ ...solution, shading })))
    .filter((solution) => !violations(board, solution).length);
}

/** Worked out from the puzzle's text, apart from the product's own test. */
export function isColourBlind(board: Board): boolean {
  const { shading: { shaded = [], unshaded = [], tiles = 'both' } = {}, kinds = [] } = board.ruleset;
  const telling = kinds
    .filter(({ formula }) => /shaded\b/.test(formula))
    .flatMap(({ kind }) => [kind, `all-${kind}`]);
  return (
    String(shaded.toSorted()) === String(unshaded.toSorted()) &&
    tiles === 'both' &&
    !board.activeClues().some(({ kind }) => [...SHADES, ...telling].includes(kind))
  );
}

/** The solutions as a count lists them: of a shading and its swap, the one whose middle cell is unshaded. */
export function bruteForceShaded(board: Board, limit = Infinity): Solution[] | undefined {
  const middle = Math.floor((board.size - 1) / 2) * (board.size + 1);
  const all = everyWriting(board, limit);
  if (!all || !isColourBlind(board)) return all;
  const half = all.filter(({ shading }) => !shading![middle]);
  if (2 * half.length !== all.length) throw new Error('Nothing tells the colours apart, yet a swap fails.');
  return half;
}
