// The stored forms of what the guide keeps beside a draft. Backups hold them, so a change takes a new VERSION.
import type { FinishRecord } from '$lib/guidance/finish-record.ts';
import type { Packed } from '$lib/counting/packed.ts';
import { Shelf } from '$lib/drafts/shelf.ts';
import { clueSchema } from '$lib/rules/puzzle-schema.ts';
import * as v from 'valibot';

const VERSION = 1;

const clues = v.array(clueSchema);
const numbers = v.array(v.pipe(v.number(), v.integer()));
const finishSchema: v.GenericSchema<unknown, FinishRecord> = v.strictObject({
  time: v.number(),
  chosen: clues,
  added: clues,
  blanks: clues,
  assumptions: clues,
  solution: v.strictObject({ digits: numbers, tiles: v.nullable(numbers) }),
});

// Apart, so that a tab which only found a solution never writes over the target or the finishes of another.
export const finishShelf = new Shelf<readonly FinishRecord[]>('finishes', VERSION, v.array(finishSchema));
export const solutionShelf = new Shelf<readonly Packed[]>('solutions', VERSION, v.array(v.string()));
export const targetShelf = new Shelf<Packed>('target', VERSION, v.string());

export const guideKey = (draftId: string): string => `${draftId}:guide`;
