// What several forms for a shading ask, and what follows from the answers.
import { oneOf } from './ready-made.ts';

export const SHADE = oneOf('Colour', { shaded: 'shaded', unshaded: 'unshaded' });

/** Which cells a marker counts. Only the first two tell the colours apart. */
export const COUNTED = {
  shaded: { words: 'shaded cells', test: 'shaded' },
  unshaded: { words: 'unshaded cells', test: 'unshaded' },
  own: { words: 'cells of its own colour', test: 'c => sameColour(c, cell)' },
  other: { words: 'cells of the other colour', test: 'c => !sameColour(c, cell)' },
} as const;

export const TOTAL_WORDS = { count: 'the number of', sum: 'the sum of the digits in the' } as const;
export const TOTAL = oneOf('Count or sum', TOTAL_WORDS);

export const STANDS = oneOf('The colour of its own cell', {
  either: 'Its cell may have either colour.',
  unshaded: 'Its cell is unshaded.',
  shaded: 'Its cell is shaded.',
});

/** A marker's rule, with the colour that its own cell must have. */
export function standing<Rule extends { readonly sentence: string; readonly formula: string }>(
  stands: typeof STANDS.initial,
  rule: Rule,
): Rule {
  if (stands === 'either') return rule;
  return {
    ...rule,
    sentence: `${rule.sentence} Its cell is ${stands}.`,
    formula: `${stands}(cell) && ${rule.formula}`,
  };
}
