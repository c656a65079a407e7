// The small figures that a shading may not have, and its border.
import type { Origin } from '../../model/origin.ts';
import { blocksOf, rimOf } from '../../puzzle/blocks.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { otherShade, type Shade, SHADES } from '../../puzzle/shading.ts';
import { Rank, type Rule, type Technique } from '../core/finding.ts';
import { type Constraint, ruleOf } from '../core/narrowing.ts';
import { cellsWords } from '../core/wording.ts';
import { type ColourUnknowns, EITHER } from './unknowns.ts';

const NO_BLOCK: Technique = { name: 'No 2×2 of one colour', tier: 'rule', effort: 1 };
const NOT_ADJACENT: Technique = { name: 'Never side by side', tier: 'rule', effort: 1 };
const CHEQUERBOARD: Technique = { name: 'No chequerboard', tier: 'pattern', effort: 2 };
const BORDER: Technique = { name: 'Two colours round the border', tier: 'pattern', effort: 3 };

/** Some cells do not all have these colours. */
function forbidden(
  colours: ColourUnknowns,
  cells: readonly Cell[],
  shades: readonly Shade[],
): Pick<Constraint, 'scope' | 'cells' | 'losses'> {
  const scope = cells.map((cell) => colours.unknowns[cell]);
  const bits = shades.map((shade) => colours.bits[shade]);
  return {
    scope,
    cells,
    losses(masks) {
      let open = -1;
      for (let at = 0; at < scope.length; at++) {
        if (masks[scope[at]] === bits[at]) continue;
        if (masks[scope[at]] !== EITHER || open >= 0) return undefined;
        open = at;
      }
      return open < 0 ? [] : [scope[open], bits[open]];
    },
  };
}

export function blockRules(colours: ColourUnknowns, shade: Shade, origin: Origin): Rule[] {
  const { context, grid } = colours;
  return blocksOf(grid).map((cells) =>
    ruleOf(context, Rank.CLUES, {
      ...forbidden(colours, cells, [shade, shade, shade, shade]),
      origin,
      technique: NO_BLOCK,
      words: (_premises, _masks, broken) =>
        `the 2×2 block at ${grid.nameOf(cells[0])} ${broken ? `is wholly ${colours.nameOf(shade)}` : `has three ${colours.nameOf(shade)} cells, so`}`,
    }),
  );
}

export function adjacencyRules(colours: ColourUnknowns, shade: Shade, origin: Origin): Rule[] {
  const { context, grid } = colours;
  return grid.edges.map((cells) =>
    ruleOf(context, Rank.CLUES, {
      ...forbidden(colours, cells, [shade, shade]),
      origin,
      technique: NOT_ADJACENT,
      words(_premises, _masks, broken, used) {
        const known = cellsWords(
          cells.filter((cell) => colours.is(cell, shade, used)),
          grid,
        );
        const name = colours.nameOf(shade);
        return broken
          ? `${known} are both ${name}, and side by side`
          : `no ${name} cell may lie beside the one in ${known}, so`;
      },
    }),
  );
}

export function chequerboardRules(colours: ColourUnknowns, origin: Origin): Rule[] {
  const { context, grid } = colours;
  return blocksOf(grid).flatMap((cells) =>
    SHADES.map((shade) =>
      ruleOf(context, Rank.TILES, {
        ...forbidden(colours, cells, [shade, otherShade(shade), otherShade(shade), shade]),
        origin,
        technique: CHEQUERBOARD,
        words: (_premises, _masks, broken) =>
          broken
            ? `the 2×2 block at ${grid.nameOf(cells[0])} is a chequerboard, which cuts one colour off`
            : `a chequerboard in the 2×2 block at ${grid.nameOf(cells[0])} would cut one colour off, so`,
      }),
    ),
  );
}

/** Two connected colours cannot cross, so each has one stretch of the border. */
export function borderRule(colours: ColourUnknowns, origin: Origin): Rule {
  const cells = rimOf(colours.grid);
  const scope = cells.map((cell) => colours.unknowns[cell]);
  return ruleOf(colours.context, Rank.TILES, {
    scope,
    cells,
    origin,
    technique: BORDER,
    losses(masks) {
      const first = scope.findIndex((unknown) => masks[unknown] !== EITHER);
      if (first < 0) return undefined;
      const losses: number[] = [];
      const unknownAt = (at: number): number => scope[at % scope.length];
      let [last, changes] = [first, 0];
      for (let at = first + 1; at <= first + scope.length; at++) {
        const mask = masks[unknownAt(at)];
        if (mask === EITHER) continue;
        if (mask !== masks[unknownAt(last)]) changes++;
        else for (let gap = last + 1; gap < at; gap++) losses.push(unknownAt(gap), EITHER ^ mask);
        last = at;
      }
      return changes > 2 ? [] : changes && losses.length ? losses : undefined;
    },
    words: (premises, _masks, broken) =>
      broken
        ? `${premises}the colours would have to cross to join up round the border`
        : `each colour has one unbroken stretch of the border. ${premises ? `A${premises.slice(1)}` : 'So '}`.trimEnd(),
  });
}
