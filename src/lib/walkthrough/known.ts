import { stateRules } from '../compiler/state.ts';
import { allDigits, digitBit, type Digits } from '../model/digits.ts';
import type { CellPair, Facts, PathStep } from '../path/core/step.ts';
import { FoggedBoard } from '../path/fogged-board.ts';
import type { Cell } from '../puzzle/grid.ts';
import { isTiled, type Shade, SHADES, type Shading } from '../puzzle/shading.ts';
import type { Board } from '../rules/board.ts';
import { litCells } from '../rules/fog.ts';
import { holesOf } from '../rules/tiling/common/coverage.ts';

/** What a solver knows at some moment, laid out on the grid. It is never changed in place. */
export interface Known {
  /** By cell, 0 for a blank. */
  readonly digits: readonly number[];
  readonly candidates: readonly Digits[];
  readonly edges: readonly ('join' | 'border' | undefined)[];
  /** By cell: whether it is in a tile, where that is known. */
  readonly covered: readonly (boolean | undefined)[];
  /** Cells that do not touch, and are in one tile. */
  readonly together: readonly CellPair[];
  /** By cell, its colour in a shading. */
  readonly shades: readonly (Shade | undefined)[];
  /** The finished tiles, in the order in which they were found. */
  readonly tiles: readonly (readonly Cell[])[];
  /** By cell, whether it is clear of fog. Absent in a puzzle without any. */
  readonly lit?: readonly boolean[];
}

export const edgeOf = ([a, b]: CellPair, board: Board): number =>
  board.grid.edgeBetween(board.cell(a), board.cell(b));

const peersByBoard = new WeakMap<Board, readonly (readonly Cell[])[]>();

/** For each cell, those that may not hold the same digit. */
export function peersOf(board: Board): readonly (readonly Cell[])[] {
  const remembered = peersByBoard.get(board);
  if (remembered) return remembered;
  const { sight } = stateRules(board);
  const peers = board.grid.cells.map((cell) => sight.seenByAll([cell]));
  peersByBoard.set(board, peers);
  return peers;
}

const peersByLight = new WeakMap<object, readonly (readonly Cell[])[]>();

/** The same by the clues in sight. */
function peersInSight(board: Board, lit: Known['lit']): readonly (readonly Cell[])[] {
  if (!lit) return peersOf(board);
  const peers = peersByLight.get(lit) ?? peersOf(new FoggedBoard(board, lit));
  peersByLight.set(lit, peers);
  return peers;
}

/** What goes without saying: the givens that no fog hides, and the holes in the tiling. */
export function knownAtStart(board: Board): Known {
  const { grid, size } = board;
  const holes = holesOf(board);
  const lit = litCells(board);
  const blank: Known = {
    digits: grid.cells.map(() => 0),
    candidates: grid.cells.map(() => allDigits(size)),
    edges: grid.edges.map((cells) => (cells.some((cell) => holes.includes(cell)) ? 'border' : undefined)),
    covered: grid.cells.map((cell) => (holes.includes(cell) ? false : undefined)),
    together: [],
    shades: grid.cells.map(() => undefined),
    tiles: [],
    ...(board.puzzle.fog && { lit }),
  };
  const givens = board.activeClues().filter(({ kind, cells }) => kind === 'given' && lit[cells[0]]);
  const places = givens.map(({ cells, value = 0 }) => ({ cell: grid.nameOf(cells[0]), digit: value }));
  return withFacts(blank, { places }, board);
}

/** Where a colour's groups are the tiles, no step tells what two cells' colours say of the edge between them. */
export function edgeByColours(shading: Shading, a?: Shade, b?: Shade): Known['edges'][number] {
  if ([a, b].some((shade) => shade && !isTiled(shading, shade))) return 'border';
  return a && b && (a === b ? 'join' : 'border');
}

/** A digit that is placed leaves the cells that see it. */
export function withFacts(known: Known, facts: Facts & Pick<PathStep, 'lights'>, board: Board): Known {
  const lights = new Set(facts.lights?.map((name) => board.cell(name)));
  const lit = lights.size ? known.lit?.map((was, cell) => was || lights.has(cell)) : known.lit;
  const peers = peersInSight(board, lit);
  const { places = [], removes = [], joins = [], borders = [], covers = [], uncovers = [] } = facts;
  const [digits, candidates] = [[...known.digits], [...known.candidates]];
  const [edges, covered] = [[...known.edges], [...known.covered]];
  for (const { cell, digits: gone } of removes)
    for (const digit of gone) candidates[board.cell(cell)] &= ~digitBit(digit);
  for (const { cell: name, digit } of places) {
    const cell = board.cell(name);
    digits[cell] = digit;
    candidates[cell] = digitBit(digit);
  }
  // A clue that comes out of the fog may give an earlier digit more cells to see.
  for (const cell of lights.size ? board.grid.cells : places.map(({ cell }) => board.cell(cell))) {
    if (digits[cell])
      for (const peer of peers[cell]) if (!digits[peer]) candidates[peer] &= ~digitBit(digits[cell]);
  }
  for (const pair of joins) edges[edgeOf(pair, board)] = 'join';
  for (const pair of borders) edges[edgeOf(pair, board)] = 'border';
  for (const name of [...covers, ...joins.flat()]) covered[board.cell(name)] = true;
  for (const name of uncovers) covered[board.cell(name)] = false;
  const shades = [...known.shades];
  for (const shade of SHADES) for (const name of facts[shade] ?? []) shades[board.cell(name)] = shade;
  const { shading } = board.ruleset;
  for (const [edge, cells] of shading?.tiles ? board.grid.edges.entries() : [])
    edges[edge] ??= edgeByColours(shading as Shading, shades[cells[0]], shades[cells[1]]);
  const together = [...known.together, ...(facts.together ?? [])];
  const next = {
    digits,
    candidates,
    edges,
    covered,
    together,
    shades,
    tiles: known.tiles,
    ...(lit && { lit }),
  };
  return board.ruleset.tiling ? { ...next, tiles: [...known.tiles, ...newTiles(next, board)] } : next;
}

/** The groups of joined cells that have borders all round, and are not yet among the tiles. */
function newTiles({ edges, covered, tiles }: Known, { grid, ruleset }: Board): Cell[][] {
  const met = new Set(tiles.flat());
  return grid.cells.flatMap((first) => {
    if (met.has(first) || !(covered[first] ?? !ruleset.tiling?.partial)) return [];
    const group = new Set([first]);
    let isClosed = true;
    for (const cell of group) {
      met.add(cell);
      for (const other of grid.neighbours[cell]) {
        const edge = edges[grid.edgeBetween(cell, other)];
        if (edge === 'join') group.add(other);
        isClosed &&= edge !== undefined;
      }
    }
    return isClosed ? [[...group].sort((a, b) => a - b)] : [];
  });
}

/** What is known before each step, and last of all at the end. */
export function replay(steps: readonly PathStep[], board: Board, start = knownAtStart(board)): Known[] {
  const moments = [start];
  for (const step of steps) moments.push(withFacts(moments[moments.length - 1], step, board));
  return moments;
}
