// Checks the steps of a solving path by looking for a counterexample: a solution of only the clues that a step
// cites, which has all that the step takes as known, and lacks something that it concludes.
import { compile } from '../../src/lib/compiler/compile.ts';
import { not } from '../../src/lib/engine/literal.ts';
import { NAMING } from '../../src/lib/path/core/step.ts';
import { Board } from '../../src/lib/rules/board.ts';
import { setMuted } from '../../src/lib/rules/clue-edits.ts';
import { isAmong } from '../../src/lib/rules/identity.ts';
import { shadingLayer } from '../../src/lib/rules/shading/layer.ts';
import { coloursSwap } from '../../src/lib/rules/shading/swap.ts';
import { allGivenPairs, pairHolds } from '../../src/lib/rules/tiling/common/pair-test.ts';
import { tileLayer } from '../../src/lib/rules/tiling/layer.ts';
import { catalogueOf } from '../../src/lib/tiles/catalogue.ts';

/** One test for each fact, on a finished solution. */
export function testsOf(facts, board) {
  const at = (name) => board.cell(name);
  const tileOf = ({ tiles }, name) =>
    tiles[at(name)] < 0 ? [] : board.grid.cells.filter((cell) => tiles[cell] === tiles[at(name)]);
  const isTile = (solution, names) => `${tileOf(solution, names[0])}` === `${names.map(at)}`;
  const share = (solution, [a, b]) => tileOf(solution, a).includes(at(b));
  const tests = {
    places: ({ cell, digit }, { digits }) => digits[at(cell)] === digit,
    removes: (fact, { digits }) => !fact.digits.includes(digits[at(fact.cell)]),
    joins: (pair, solution) => share(solution, pair),
    borders: (pair, solution) => !share(solution, pair),
    together: (pair, solution) => share(solution, pair),
    apart: (pair, solution) => !share(solution, pair),
    shaded: (cell, { shading }) => shading[at(cell)] === 1,
    unshaded: (cell, { shading }) => shading[at(cell)] === 0,
    covers: (cell, solution) => tileOf(solution, cell).length > 0,
    uncovers: (cell, solution) => tileOf(solution, cell).length === 0,
    excludes: (cells, solution) => !isTile(solution, cells),
    sizes: (fact, solution) => !fact.not.includes(tileOf(solution, fact.cell).length),
    choices: ({ tiles }, solution) => tiles.some((cells) => isTile(solution, cells)),
  };
  return Object.entries(tests).flatMap(([sort, test]) =>
    (facts[sort] ?? []).map((fact) => (solution) => test(fact, solution)),
  );
}

/** Every step and every link of a chain that claims something. To name the colours is a choice. */
export const claimsIn = (steps) =>
  steps
    .flatMap((step) => [step, ...claimsIn((step.chains ?? []).flatMap((chain) => chain.slice(1)))])
    .filter(({ tier, technique }) => tier !== 'search' && technique !== NAMING);

export function citedBoard(step, board) {
  const isCited = isAmong(step.uses.clues, board);
  return new Board(
    setMuted(
      board.puzzle,
      board.puzzle.clues.filter((clue) => !isCited(clue)),
      true,
    ),
  );
}

/**
 * Under "all given", an edge with one kind of dot lacks the other kinds by the rule alone. Muting that dot, because a
 * step does not cite it, excuses them too, so their lack is tested here.
 */
function lacksBesideDots(board) {
  const pairs = board.stage === 'final' && board.ruleset.tiling ? allGivenPairs(board.ruleset.tiling) : [];
  const marks = board.cluesOf('no-dot', ...pairs.map(({ kind }) => kind));
  return marks.flatMap(({ cells }) => {
    const here = marks.filter((mark) => mark.cells.every((cell) => cells.includes(cell)));
    return pairs
      .filter((pair) => !here.some(({ kind, muted }) => muted || kind === pair.kind))
      .map((pair) => (grid) => !pairHolds(pair, cells, grid));
  });
}

/** Whether a grid has what a step knows and lacks what it concludes. One that concludes nothing claims that none has. */
export function goesAgainst(step, board) {
  const [known, concluded] = [step.uses.known, step].map((facts) => testsOf(facts, board));
  known.push(...lacksBesideDots(board));
  return (grid) =>
    known.every((test) => test(grid)) && (!concluded.length || !concluded.every((test) => test(grid)));
}

/** Every Latin square of a small board with every way of cutting it into areas, whether or not the rules allow it. */
export function everyGrid({ size, grid, ruleset }) {
  let squares = [[]];
  for (const cell of grid.cells) {
    const isFree = (digits, digit) =>
      digits.every(
        (other, at) =>
          other !== digit ||
          (grid.rowOf(at) !== grid.rowOf(cell) && grid.columnOf(at) !== grid.columnOf(cell)),
      );
    squares = squares.flatMap((digits) =>
      grid.cells.slice(1, size + 1).flatMap((digit) => (isFree(digits, digit) ? [[...digits, digit]] : [])),
    );
  }
  if (!ruleset.tiling) return squares.map((digits) => ({ digits, tiles: null }));
  const { partial, holes = [] } = ruleset.tiling;
  const catalogue = catalogueOf(ruleset.tiling, size);
  const cut = (tiles, count) => {
    const first = tiles.indexOf(undefined);
    if (first < 0) return [tiles];
    if (holes.includes(grid.nameOf(first))) return cut(tiles.with(first, -1), count);
    const free = grid.cells.filter(
      (cell) => cell > first && tiles[cell] === undefined && !holes.includes(grid.nameOf(cell)),
    );
    const pieces = free.reduce((sets, cell) => [...sets, ...sets.map((set) => [...set, cell])], [[first]]);
    return [
      ...(partial ? cut(tiles.with(first, -1), count) : []),
      ...pieces
        .filter((cells) => catalogue.shapeOf(cells))
        .flatMap((cells) =>
          cut(
            tiles.map((tile, cell) => (cells.includes(cell) ? count : tile)),
            count + 1,
          ),
        ),
    ];
  };
  return cut(
    grid.cells.map(() => undefined),
    0,
  ).flatMap((tiles) => squares.map((digits) => ({ digits, tiles })));
}

const withColoursSwapped = (facts) => ({ ...facts, shaded: facts.unshaded, unshaded: facts.shaded });

/** For grids too large to list: the engine looks, once for each digit, edge and colour that is concluded. */
export function searchedCounterexample(step, board) {
  const cited = citedBoard(step, board);
  const compiled = compile(cited);
  // Of a shading and its swap the engine finds only one.
  const swapped = { ...withColoursSwapped(step), uses: { known: withColoursSwapped(step.uses.known) } };
  return (
    searchAgainst(step, board, compiled) ??
    (coloursSwap(cited) ? searchAgainst(swapped, board, compiled) : undefined)
  );
}

function searchAgainst(step, board, compiled) {
  const isShaded = (name) => compiled.flagged(shadingLayer.flags[0], board.cell(name));
  const literalsOf = ({
    places = [],
    removes = [],
    joins = [],
    borders = [],
    shaded = [],
    unshaded = [],
  }) => {
    const joined = (pair) =>
      compiled.flagged(tileLayer.flags[0], board.grid.edgeBetween(...pair.map((name) => board.cell(name))));
    return [
      ...places.map(({ cell, digit }) => compiled.holds(board.cell(cell), digit)),
      ...removes.flatMap(({ cell, digits }) =>
        digits.map((digit) => not(compiled.holds(board.cell(cell), digit))),
      ),
      ...shaded.map(isShaded),
      ...unshaded.map(isShaded).map(not),
      ...joins.map(joined),
      ...borders.map((pair) => not(joined(pair))),
    ];
  };
  const asTile = (names) => {
    const cells = names.map((name) => board.cell(name));
    return board.grid.edges.flatMap(([a, b], edge) =>
      cells.includes(a) || cells.includes(b)
        ? compiled.flagged(tileLayer.flags[0], edge) ^ Number(cells.includes(a) !== cells.includes(b))
        : [],
    );
  };
  const isAgainst = goesAgainst(step, board);
  for (const denial of [
    [],
    ...literalsOf(step).map((literal) => [not(literal)]),
    ...(step.excludes ?? []).map(asTile),
  ]) {
    compiled.search.begin({ assume: [...literalsOf(step.uses.known), ...denial] });
    for (let left = 20; left > 0 && compiled.search.run(400) === 'solution'; left--)
      if (isAgainst(compiled.solution())) return compiled.solution();
  }
}
