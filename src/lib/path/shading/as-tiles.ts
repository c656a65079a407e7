// Where a colour's connected groups are the tiles, colours and edges say things of each other.
import type { Origin } from '../../model/origin.ts';
import { SAME_TILE } from '../../model/tiling/answers.ts';
import { isTiled, SHADES, type Shading } from '../../puzzle/shading.ts';
import { type Finding, Rank, type Rule, type Technique } from '../core/finding.ts';
import type { Answerer } from '../core/layer-logic.ts';
import { lossesTo, ruleOf } from '../core/narrowing.ts';
import { type ColourUnknowns, EITHER } from './unknowns.ts';

const UNSAID: Technique = { name: 'Groups are tiles', tier: 'rule', effort: 0 };
const GROUPS: Technique = { name: 'Groups are tiles', tier: 'rule', effort: 0.5 };

/** The colours say where every border is, so a solver is not asked for the edges as well. */
export function leaveEdgesUnasked({ context, grid }: ColourUnknowns, answer: Answerer): void {
  const { meanings } = context.knowledge;
  for (const { unknown } of grid.edges.flatMap((cells) => answer({ topic: SAME_TILE, cells }) ?? []))
    meanings[unknown] = { ...meanings[unknown], valueIn: undefined };
}

/** An edge beside a cell that is in no tile is a border, and so on. Nobody writes that down. */
function edgesByColours(colours: ColourUnknowns, shading: Shading, answer: Answerer): Rule[] {
  const { context, grid, unknowns } = colours;
  return grid.edges.flatMap((cells) => {
    const edge = answer({ topic: SAME_TILE, cells });
    if (!edge) return [];
    const scope = cells.map((cell) => unknowns[cell]);
    const untiled = SHADES.reduce(
      (all, shade) => (isTiled(shading, shade) ? all : all | colours.bits[shade]),
      0,
    );
    return {
      rank: Rank.SINGLES,
      watches: scope,
      find(masks): Finding | undefined {
        const bare = scope.find((unknown) => masks[unknown] === untiled);
        if (bare === undefined && (masks[scope[0]] === EITHER || masks[scope[1]] === EITHER))
          return undefined;
        const lost = bare === undefined && masks[scope[0]] === masks[scope[1]] ? EITHER ^ edge.yes : edge.yes;
        if (!(masks[edge.unknown] & lost)) return undefined;
        const needs = context.knowledge.lostBy(bare === undefined ? scope : [bare], masks);
        return {
          losses: [edge.unknown, lost],
          explain: () => ({ technique: UNSAID, needs, origin: [], cells: [], silent: true, words: () => '' }),
        };
      },
    };
  });
}

export function tiledRules(
  colours: ColourUnknowns,
  shading: Shading,
  answer: Answerer,
  origin: Origin,
): Rule[] {
  const { context, grid, unknowns, bits } = colours;
  const backwards = grid.edges.flatMap((cells) => {
    const edge = answer({ topic: SAME_TILE, cells });
    if (!edge) return [];
    const scope = [edge.unknown, ...cells.map((cell) => unknowns[cell])];
    const ways = SHADES.flatMap((a) =>
      SHADES.map((b) => [a === b && isTiled(shading, a) ? edge.yes : EITHER ^ edge.yes, bits[a], bits[b]]),
    );
    return ruleOf(context, Rank.CLUES, {
      scope,
      cells,
      origin,
      technique: GROUPS,
      losses(masks) {
        const kept = [0, 0, 0];
        for (const way of ways) {
          if (way.every((bit, at) => masks[scope[at]] & bit)) way.forEach((bit, at) => (kept[at] |= bit));
        }
        return kept[0] ? lossesTo(scope, kept, masks) : [];
      },
      words: (premises, _masks, broken) =>
        broken ? `${premises}the tiles are not the groups of a colour` : premises.trimEnd(),
    });
  });
  return [...edgesByColours(colours, shading, answer), ...backwards];
}
