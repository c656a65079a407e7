import type { Model } from '../../model/model.ts';
import type { Source } from '../../model/origin.ts';
import { Colours } from '../../model/shading/colours.ts';
import { forbidChequerboards, keepRimInTwo } from '../../model/shading/demands.ts';
import {
  type ColourRuleName,
  hasRule,
  otherShade,
  type Shade,
  SHADES,
  type Shading,
} from '../../puzzle/shading.ts';
import type { BoardView } from '../core/kind.ts';
import { COLOUR_RULES } from './colour-rules.ts';
import { anchorOf, coloursSwap } from './swap.ts';

export const colourRuleId = (shade: Shade, name: ColourRuleName): string => `${shade}-${name}`;

export const colourRuleSource = (shade: Shade, name: ColourRuleName): Source => ({
  type: 'rule',
  id: colourRuleId(shade, name),
  sentence: () => COLOUR_RULES[name].sentence(shade),
});

/** Tells the model what a shading's own rules demand, one rule at a time. */
export function constrainShading(shading: Shading, board: BoardView, model: Model): void {
  const colours = Colours.of(model);
  for (const shade of SHADES) {
    for (const name of shading[shade] ?? [])
      model.from(colourRuleSource(shade, name), () => COLOUR_RULES[name].constrain(model, shade));
  }
  if (!coloursSwap(board)) return;
  const sentence = (): string =>
    `Nothing tells the colours apart, so call ${board.grid.nameOf(anchorOf(board.grid))} unshaded.`;
  model.from({ type: 'rule', id: 'swap', sentence }, () =>
    model.problem.require(colours.is(anchorOf(board.grid), 'unshaded')),
  );
}

/**
 * The rules that forbid a chequerboard, if some do. A path between its two cells of a connected colour would enclose one
 * of the other two, which could then reach neither its partner nor the edge.
 */
export function againstChequerboards(shading: Shading): Source[] | undefined {
  for (const shade of SHADES.filter((each) => hasRule(shading, each, 'connected'))) {
    const other = otherShade(shade);
    const name = (['connected', 'to-edge'] as const).find((each) => hasRule(shading, other, each));
    if (name) return [colourRuleSource(shade, 'connected'), colourRuleSource(other, name)];
  }
  return undefined;
}

/** The rules that keep each colour to one stretch of the rim, if some do. Two connected colours cannot cross. */
export const againstBrokenRim = (shading: Shading): Source[] | undefined =>
  SHADES.every((shade) => hasRule(shading, shade, 'connected'))
    ? SHADES.map((shade) => colourRuleSource(shade, 'connected'))
    : undefined;

/** Adds what follows from several rules together, for speed. */
export function deriveFromShading(shading: Shading, model: Model): void {
  const [chequerboards, rim] = [againstChequerboards(shading), againstBrokenRim(shading)];
  if (chequerboards) model.from(chequerboards, () => forbidChequerboards(model));
  if (rim) model.from(rim, () => keepRimInTwo(model));
}
