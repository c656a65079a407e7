import type { Ruleset } from '../../puzzle/ruleset.ts';
import { COLOUR_RULE_NAMES, hasRule, type Shading } from '../../puzzle/shading.ts';
import { COLOUR_RULES } from './colour-rules.ts';

export function tiledSentence({ tiles }: Shading): string {
  if (!tiles) return '';
  return `The tiles are the connected groups of ${tiles === 'both' ? 'cells of one colour' : `${tiles} cells`}.`;
}

/** The tiling's own sentences call the cells that it leaves out shaded. */
export const holesSentence = ({ tiling }: Ruleset): string =>
  tiling?.holes?.length
    ? 'In this shading, a cell that is left out of the tiling may have either colour.'
    : '';

/** The paragraph that states a shading's rules, apart from what its clues mean. */
export function shadingParagraph(shading: Shading): string {
  const rules = COLOUR_RULE_NAMES.flatMap((name) =>
    (['shaded', 'unshaded'] as const)
      .filter((shade) => hasRule(shading, shade, name))
      .map((shade) => COLOUR_RULES[name].sentence(shade)),
  );
  return ['Shade some cells.', ...rules, tiledSentence(shading)].filter(Boolean).join(' ');
}
