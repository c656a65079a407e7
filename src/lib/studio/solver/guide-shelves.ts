// The stored forms of what the guide keeps beside a draft. Backups hold them, so a change takes a new VERSION.
import type { Packed } from '$lib/counting/packed.ts';
import { Shelf } from '$lib/drafts/shelf.ts';
import type { FinishRecord } from '$lib/guidance/finish-record.ts';
import { HIDDEN_LAYERS } from '$lib/rules/layers.ts';
import { digitsAlone } from '$lib/puzzle/puzzle.ts';
import { clueSchema } from '$lib/rules/puzzle-schema.ts';
import * as v from 'valibot';

const VERSION = 1;

const clues = v.array(clueSchema);
const numbers = v.array(v.pipe(v.number(), v.integer()));
// Records from before a layer existed lack its field.
const layerEntries = Object.fromEntries(HIDDEN_LAYERS.map(({ field }) => [field, v.nullish(numbers)]));
const solutionSchema = v.pipe(
  v.strictObject({ digits: numbers, ...layerEntries }),
  v.transform((stored) => ({ ...digitsAlone(stored.digits), ...stored })),
);
const finishSchema: v.GenericSchema<unknown, FinishRecord> = v.strictObject({
  time: v.number(),
  chosen: clues,
  added: clues,
  blanks: clues,
  assumptions: clues,
  solution: solutionSchema,
});

// Apart, so that a tab which only found a solution never writes over the target or the finishes of another.
export const finishShelf = new Shelf<readonly FinishRecord[]>('finishes', VERSION, v.array(finishSchema));
export const solutionShelf = new Shelf<readonly Packed[]>('solutions', VERSION, v.array(v.string()));
export const targetShelf = new Shelf<Packed>('target', VERSION, v.string());

export const guideKey = (draftId: string): string => `${draftId}:guide`;
