import { compile } from '../compiler/compile.ts';
import { find } from '../counting/find.ts';
import type { Steps } from '../counting/steps.ts';
import { verified } from '../counting/verified.ts';
import { not } from '../engine/literal.ts';
import { clusters } from '../formats/shapes/grouping.ts';
import { type CellPair, type Facts, factsOfSteps, type PathStep } from '../path/core/step.ts';
import { findPath } from '../path/path.ts';
import type { Cell, Edge, Grid } from '../puzzle/grid.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import { SHADES } from '../puzzle/shading.ts';
import type { Board } from '../rules/board.ts';
import { shareTile, solvedTiles } from '../rules/tiling/common/solved-tile.ts';
import { tileLayer } from '../rules/tiling/layer.ts';
import { catalogueOf } from '../tiles/catalogue.ts';
import { edgeOf } from '../walkthrough/known.ts';
import { type Handout, handoutOf, throughFog } from './handout.ts';
import { assumedShades, judgeShades, shadeFacts, type Shades } from './hint-shades.ts';
import { inSight, LINES, type Marks, shadeMark, shadeOf } from './marks.ts';

/** A player would rather be told a digit than wait longer than this for a reason. */
const PATIENCE_MS = 20_000;

export type Hint =
  /** The steps up to the next digit, edge or colour. */
  | { readonly is: 'steps'; readonly steps: readonly PathStep[] }
  /** With several solutions, no one entry is to blame, and there are no cells. */
  | { readonly is: 'mistake'; readonly cells: readonly Cell[] }
  | { readonly is: 'finished' | 'stalled' | 'unsolvable' };

const edgesOf = (cell: Cell, grid: Grid): number[] =>
  grid.neighbours[cell].map((other) => grid.edgeBetween(cell, other));

/** The player's lines, and those that the clues draw. */
function linesOf({ edges }: Marks, { parted, joined, board }: Handout): number[] {
  if (!board.ruleset.tiling) return [];
  return edges.map(
    (line, edge) => line || (parted.has(edge) ? LINES.border : joined.has(edge) ? LINES.join : 0),
  );
}

/** A tile that is shown rightly in any one way is known on all its edges, so no hint asks for it in another. */
function withWholeTiles(
  lines: readonly number[],
  { colours }: Marks,
  solution: Solution,
  board: Board,
): number[] {
  const { grid } = board;
  const ways = [
    (edge: number): boolean => lines[edge] !== LINES.border,
    (edge: number): boolean => lines[edge] === LINES.join,
    (edge: number): boolean =>
      lines[edge] !== LINES.border &&
      grid.edges[edge].every((cell) => colours[cell] && colours[cell] === colours[grid.edges[edge][0]]),
  ];
  const [enclosed, linked, coloured] = ways.map((unites) =>
    clusters(grid.cells, (cell) => edgesOf(cell, grid).filter(unites)),
  );
  const { sizes } = board.ruleset.tiling ? catalogueOf(board.ruleset.tiling, board.size) : { sizes: [] };
  const areas = [
    ...enclosed,
    // Joins do not say that a tile is finished, unless none is larger.
    ...linked.filter(({ length }) => length === Math.max(...sizes)),
    ...coloured.filter(([cell]) => colours[cell]),
  ];
  const shown = new Set(areas.map((cells) => `${cells.toSorted((a, b) => a - b)}`));
  const whole = new Set(
    solvedTiles(solution, board).flatMap(({ cells }) => (shown.has(`${cells}`) ? cells : [])),
  );
  return lines.map((line, edge) => {
    const [a, b] = grid.edges[edge];
    return whole.has(a) || whole.has(b) ? LINES[shareTile(solution, a, b) ? 'join' : 'border'] : line;
  });
}

function factsOf(digits: readonly number[], lines: readonly number[], { grid }: Board): Facts {
  const pairs = (wanted: number): CellPair[] =>
    grid.edges.flatMap(([a, b], edge): CellPair[] =>
      lines[edge] === wanted ? [[grid.nameOf(a), grid.nameOf(b)]] : [],
    );
  return {
    places: digits.flatMap((digit, cell) => (digit ? [{ cell: grid.nameOf(cell), digit }] : [])),
    joins: pairs(LINES.join),
    borders: pairs(LINES.border),
  };
}

/** Reasons from the player's digits, lines and shades, once they are known to be right. Small marks are private notes. */
export function* findHint({ puzzle }: Board, { marks }: { readonly marks: Marks }): Steps<Hint> {
  const whole = handoutOf(puzzle);
  const { board } = whole;
  const { grid } = board;
  const compiled = compile(board);
  const { solutions } = yield* find(compiled, { most: 2 });
  if (!solutions.length) return { is: 'unsolvable' };
  const handout = throughFog(whole, marks.digits, solutions[0].digits);
  const { digits, shades: shadeMarks } = inSight(marks, handout);
  let shades: Shades = shadeMarks.map(shadeOf);
  let lines = linesOf(marks, handout);

  const proved = solutions.length === 1 ? verified(board, solutions[0]) : undefined;
  if (proved) {
    const isWrong = (line: number, [a, b]: Edge): boolean =>
      line > 0 && (line === LINES.join) !== shareTile(proved, a, b);
    const { wrong, known } = judgeShades(shades, proved, board);
    shades = known;
    const cells = [
      ...wrong,
      ...grid.cells.filter((cell) => digits[cell] && digits[cell] !== proved.digits[cell]),
      ...grid.edges.filter((cells, edge) => isWrong(lines[edge], cells)).flat(),
    ];
    if (cells.length) return { is: 'mistake', cells: [...new Set(cells)] };
    if (lines.length) lines = withWholeTiles(lines, marks, proved, board);
  } else {
    const [joined] = tileLayer.flags;
    const assume = [
      ...grid.cells.flatMap((cell) => (digits[cell] ? [compiled.holds(cell, digits[cell])] : [])),
      ...lines.flatMap((line, edge) =>
        line
          ? [line === LINES.join ? compiled.flagged(joined, edge) : not(compiled.flagged(joined, edge))]
          : [],
      ),
    ];
    let fits = false;
    for (const colours of assumedShades(shades, compiled, board))
      fits ||= (yield* find(compiled, { assume: [...assume, ...colours] })).solutions.length > 0;
    if (!fits) return { is: 'mistake', cells: [] };
  }

  return yield* nextSteps(board, { ...factsOf(digits, lines, board), ...shadeFacts(shades, board) }, proved);
}

/** It goes on past what a player has no way to write down, such as that a cell is in some tile. */
function* nextSteps(board: Board, written: Facts, proved: Solution | undefined): Steps<Hint> {
  const steps: PathStep[] = [];
  for (;;) {
    const known = factsOfSteps([written, ...steps]);
    const search = findPath(board, { known, proved, onlyNext: true, timeoutMs: PATIENCE_MS });
    let found = search.next();
    for (; !found.done; found = search.next()) yield;
    const path = found.value;
    steps.push(...path.steps);
    const last = steps.findIndex(
      ({ places, joins, borders, shaded, unshaded }) => places ?? joins ?? borders ?? shaded ?? unshaded,
    );
    if (last >= 0) return { is: 'steps', steps: steps.slice(0, last + 1) };
    if (path.ending !== 'unfinished' || !path.steps.some(({ covers, uncovers }) => covers ?? uncovers))
      return { is: path.ending === 'solved' ? 'finished' : 'stalled' };
  }
}

/** The marks with a step's digits, lines and shades written in. */
export function withStep(marks: Marks, facts: Facts, board: Board): Marks {
  const { places = [], joins = [], borders = [] } = facts;
  const [digits, edges, shades] = [[...marks.digits], [...marks.edges], [...marks.shades]];
  for (const { cell, digit } of places) digits[board.cell(cell)] = digit;
  for (const pair of joins) edges[edgeOf(pair, board)] = LINES.join;
  for (const pair of borders) edges[edgeOf(pair, board)] = LINES.border;
  for (const shade of SHADES)
    for (const cell of facts[shade] ?? []) shades[board.cell(cell)] = shadeMark(shade);
  return { ...marks, digits, edges, shades };
}
