import { COLOUR_RULE_NAMES, hasRule, type Shading } from '../../puzzle/shading.ts';
import { COLOUR_RULES } from './colour-rules.ts';

export function tiledSentence({ tiles }: Shading): string {
  if (!tiles) return '';
  return `The tiles are the connected groups of ${tiles === 'both' ? 'cells of one colour' : `${tiles} cells`}.`;
}

/** The paragraph that states a shading's rules, apart from what its clues mean. */
export function shadingParagraph(shading: Shading): string {
  const rules = COLOUR_RULE_NAMES.flatMap((name) =>
    (['shaded', 'unshaded'] as const)
      .filter((shade) => hasRule(shading, shade, name))
      .map((shade) => COLOUR_RULES[name].sentence(shade)),
  );
  return ['Shade some cells.', ...rules, tiledSentence(shading)].filter(Boolean).join(' ');
}
