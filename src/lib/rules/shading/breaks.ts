// The rules that a part of a shading breaks, however the rest is coloured.
import type { Cell, Grid } from '../../puzzle/grid.ts';
import { digitsAlone, type Solution } from '../../puzzle/puzzle.ts';
import { type ColourRuleName, otherShade, type Shade, SHADES, type Shading } from '../../puzzle/shading.ts';
import type { SomeValues } from '../core/layer.ts';
import type { Violation } from '../core/violation.ts';
import { COLOUR_RULES } from './colour-rules.ts';
import { colourRuleId } from './constrain.ts';
import { groupsOf } from './groups.ts';

function filledWith(shade: Shade, given: SomeValues): Solution {
  return { ...digitsAlone([]), shading: given.map((value) => value ?? SHADES.indexOf(shade)) };
}

/** Each rule is tried with the open cells in the colour that suits it best. */
function breaches(name: ColourRuleName, shade: Shade, given: SomeValues, grid: Grid): (readonly Cell[])[] {
  const givenIn = (groups: readonly (readonly Cell[])[]): Cell[][] =>
    groups.map((cells) => cells.filter((cell) => given[cell] !== undefined)).filter(({ length }) => length);
  switch (name) {
    case 'no-2x2':
    case 'never-adjacent':
      return COLOUR_RULES[name].breaches(filledWith(otherShade(shade), given), shade, grid);
    case 'to-edge':
      return givenIn(COLOUR_RULES[name].breaches(filledWith(shade, given), shade, grid));
    case 'connected':
      return givenIn(
        groupsOf(filledWith(shade, given), shade, grid).sort((a, b) => b.length - a.length),
      ).slice(1);
  }
}

export function shadingBreaks(shading: Shading, given: SomeValues, grid: Grid): Violation[] {
  return SHADES.flatMap((shade) =>
    (shading[shade] ?? []).flatMap((name) =>
      breaches(name, shade, given, grid).map((cells) => ({
        rule: colourRuleId(shade, name),
        message: COLOUR_RULES[name].message(shade),
        cells,
      })),
    ),
  );
}
