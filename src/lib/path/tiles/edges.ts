// What one edge says, by a clue that stands on it or by the lack of one.
import { atMostOneBit, lowestBit } from '../../engine/bits.ts';
import { capitalised } from '../../english/words.ts';
import { type Digits, digitsWhere } from '../../model/digits.ts';
import { type Origin, originsOf, sourcesOf } from '../../model/origin.ts';
import type { EdgeDemand } from '../../model/recorded-demands.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { Rank, type Rule, type Technique } from '../core/finding.ts';
import type { Unknown } from '../core/knowledge.ts';
import { type Constraint, lossesTo, meansThat, ruleOf } from '../core/narrowing.ts';
import { clueNoun, originWords } from '../core/wording.ts';
import { BARE, BORDER, COVERED, JOIN, TileUnknowns } from './unknowns.ts';

const STATED: Technique = { name: 'A clue about tiles', tier: 'rule', effort: 0.5 };
const EDGE: Technique = { name: 'Digits across an edge', tier: 'rule', effort: 1.5 };
const COVERAGE: Technique = { name: 'Coverage', tier: 'rule', effort: 0.5 };
const APART: Technique = { name: 'Tiles kept apart', tier: 'rule', effort: 1 };
const SIZES: Technique = { name: 'Sizes across an edge', tier: 'rule', effort: 1.5 };

export function edgeRules(tiling: TileUnknowns): Rule[] {
  const { context, grid, frame, demands } = tiling;
  const ofEach = (make: (tiling: TileUnknowns, edge: number) => Constraint | undefined): Constraint[] =>
    grid.edges.flatMap((_, edge) => make(tiling, edge) ?? []);
  return [
    ...statedConstraints(tiling),
    ...ofEach(digitsAcross),
    ...(frame.partial ? ofEach(coverageAcross) : []),
    ...(demands.tilesApart ? ofEach(apartAcross) : []),
    ...(demands.touchingSizesDiffer ? ofEach(sizesAcross) : []),
  ].map((constraint) => ruleOf(context, Rank.CLUES, constraint));
}

/** The joins, borders and covered cells that a clue or rule gives outright. */
function statedConstraints(tiling: TileUnknowns): Constraint[] {
  const { grid, demands, covers, context } = tiling;
  const byOrigin = new Map<Origin, { losses: number[]; cells: Cell[] }>();
  const state = (origin: Origin, unknown: Unknown | undefined, lost: number, ...cells: Cell[]): void => {
    if (unknown === undefined) return;
    const stated = byOrigin.get(origin) ?? { losses: [], cells: [] };
    byOrigin.set(origin, stated);
    stated.losses.push(unknown, lost);
    stated.cells.push(...cells);
  };
  for (const { origin, cell } of demands.covered) state(origin, covers[cell], BARE, cell);
  for (const { origin, a, b } of demands.togetherPairs)
    state(origin, tiling.edges[grid.edgeBetween(a, b)], BORDER, a, b);
  for (const { origin, a, b } of demands.apartPairs) state(origin, tiling.edgeBetween(a, b), JOIN, a, b);
  return [...byOrigin].map(([origin, { losses, cells }]) => ({
    scope: [],
    cells,
    origin,
    technique: STATED,
    losses: (masks) =>
      losses.some((unknown, at) => at % 2 === 0 && masks[unknown] & losses[at + 1]) ? losses : undefined,
    words: () =>
      'clue' in origin
        ? `by the rule of the ${clueNoun(origin.clue, context.board)},`
        : `${originWords(origin, context.board)} means that`,
  }));
}

function digitsAcross({ context, grid, edges, tests }: TileUnknowns, edge: number): Constraint | undefined {
  if (!tests[edge].length) return undefined;
  const [a, b] = grid.edges[edge];
  const scope = [a, b, edges[edge]];
  const [inside, across] = (['inside', 'across'] as const).map((side) =>
    partnersUnder(tests[edge], side, grid.size),
  );
  const origin = originsOf(tests[edge]);
  const subject = (): string => {
    const sources = sourcesOf(origin);
    const clues = sources.filter(({ type }) => type === 'clue');
    if (clues.length) return originWords(clues, context.board);
    const rules = sources.filter((source) => source.type === 'rule' && source.id !== 'all-given');
    return rules.length
      ? originWords(rules, context.board)
      : `the lack of a dot at ${grid.nameOf(a)}–${grid.nameOf(b)}`;
  };
  return {
    scope,
    cells: [a, b],
    origin,
    technique: EDGE,
    losses(masks) {
      const [ifJoined, ifParted] = [
        masks[scope[2]] & JOIN ? masks[b] : 0,
        masks[scope[2]] & BORDER ? masks[b] : 0,
      ];
      let [first, joined, parted] = [0, 0, 0];
      for (let rest = masks[a]; rest; rest &= rest - 1) {
        const [within, beyond] = [inside[lowestBit(rest)] & ifJoined, across[lowestBit(rest)] & ifParted];
        if (within | beyond) first |= rest & -rest;
        joined |= within;
        parted |= beyond;
      }
      return first
        ? lossesTo(scope, [first, joined | parted, (joined && JOIN) | (parted && BORDER)], masks)
        : [];
    },
    words: meansThat(subject),
  };
}

/** By the bit of an edge's first digit, what the second may be. Neighbours share a row or column, and so differ. */
export function partnersUnder(
  tests: readonly EdgeDemand[],
  side: 'inside' | 'across',
  size: number,
): Digits[] {
  return Array.from({ length: size }, (_, bit) =>
    digitsWhere(size, (b) => b !== bit + 1 && tests.every((test) => test[side](bit + 1, b))),
  );
}

function coverageAcross({ grid, edges, covers, origin }: TileUnknowns, edge: number): Constraint {
  const cells = grid.edges[edge];
  const scope = [covers[cells[0]], covers[cells[1]], edges[edge]];
  return {
    scope,
    cells,
    origin,
    technique: COVERAGE,
    losses(masks) {
      if (masks[scope[2]] === JOIN) return lossesTo(scope, [COVERED, COVERED, JOIN], masks);
      return masks[scope[0]] & masks[scope[1]] & COVERED ? undefined : lossesTo([scope[2]], [BORDER], masks);
    },
    words: (premises) => premises.trimEnd(),
  };
}

/** Where no two tiles share an edge, a border has an uncovered cell on one side. */
function apartAcross({ grid, edges, covers, demands }: TileUnknowns, edge: number): Constraint {
  const cells = grid.edges[edge];
  const scope = [covers[cells[0]], covers[cells[1]], edges[edge]];
  const ways = [BARE, BARE, JOIN];
  return {
    scope,
    cells,
    origin: demands.tilesApart ?? [],
    technique: APART,
    losses(masks) {
      const open = [0, 1, 2].filter((at) => masks[scope[at]] & ways[at]);
      if (open.length > 1) return undefined;
      return open.length ? lossesTo([scope[open[0]]], [ways[open[0]]], masks) : [];
    },
    words: meansThat(() => 'the rule that tiles do not touch'),
  };
}

/** Where tiles of one size do not touch, neighbours share a tile exactly when their tiles' sizes are equal. */
function sizesAcross(tiling: TileUnknowns, edge: number): Constraint | undefined {
  const { grid, edges, sizeOf, demands, markers } = tiling;
  const cells = grid.edges[edge];
  const [a, b] = cells.map((cell) => sizeOf[cell]);
  if (a === undefined || b === undefined) return undefined;
  const scope = [a, b, edges[edge]];
  // Two digits that give sizes stand in one row or column, and so give different ones.
  const areDigits = cells.every((cell) => sizeOf[cell] === cell);
  return {
    scope,
    cells,
    origin: [demands.touchingSizesDiffer ?? [], cells.map((cell) => markers[cell])],
    technique: SIZES,
    losses(masks) {
      const equal = masks[scope[2]] & JOIN && !areDigits ? masks[a] & masks[b] : 0;
      const unlike = (own: number, other: number): number =>
        masks[scope[2]] & BORDER ? own & (atMostOneBit(other) ? ~other : -1) : 0;
      const [first, second] = [unlike(masks[a], masks[b]), unlike(masks[b], masks[a])];
      const parted = first && second;
      if (!equal && !parted) return [];
      return lossesTo(
        scope,
        [equal | (parted && first), equal | (parted && second), (equal && JOIN) | (parted && BORDER)],
        masks,
      );
    },
    words: (premises, _masks, broken) =>
      `neighbours share a tile just when their tiles have the same size. ${capitalised(premises || 'here ')}${broken ? 'that fails' : 'that means'}`,
  };
}
