import { nearestColour } from '$lib/formats/shapes/colours.ts';
import type { Look } from '$lib/puzzle/formula-kind.ts';
import { COLOURS as LINE_COLOURS } from '$lib/rules/ready-made/questions.ts';
import { INK } from '$lib/shapes/shapes.ts';

/** The colours on offer, under the names that a rule would give them. */
export const COLOURS = { ...LINE_COLOURS, black: INK };

export const colourWord = (look: Look | undefined): string | undefined =>
  look?.colour && nearestColour(look.colour, Object.entries(COLOURS));

/** A sentence that names the colour of one look, made to name that of another. */
export function recoloured(sentence: string, from: Look | undefined, to: Look | undefined): string {
  const [old, now] = [from, to].map(colourWord);
  if (!old || !now) return sentence;
  return sentence.replace(new RegExp(`\\b(?:([Aa])n? )?${old}\\b`, 'g'), (_, article?: string) =>
    article ? `${article}${now === 'orange' ? 'n' : ''} ${now}` : now,
  );
}
