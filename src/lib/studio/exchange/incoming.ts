import { decodeText } from '$lib/formats/encoding.ts';
import { LIMITS } from '$lib/formats/limits.ts';
import { readPuzzle } from '$lib/formats/read.ts';
import { InputError } from '$lib/puzzle/input-error.ts';
import type { Puzzle } from '$lib/puzzle/puzzle.ts';
import { PRESETS } from '$lib/rules/presets.ts';

/** The presets under which somebody else's markers and dots can be read. */
export const TILING_PRESETS = PRESETS.flatMap(({ id, sizes, ruleset }) => {
  const { name, tiling } = ruleset(sizes[sizes.length - 1]);
  return tiling ? [{ id, name, sizes }] : [];
});

/** The puzzle in a text, or the error to show instead. */
export function tryReading(text: string, ruleset?: string): Puzzle | InputError {
  try {
    return readPuzzle(text, { ruleset });
  } catch (error) {
    if (error instanceof InputError) return error;
    return new InputError(`This could not be read, through a fault in Omino Studio: ${error}`);
  }
}

/** Enough of a file for the reader to refuse it if it is too large, without loading all of it. */
export async function textOfFile(file: File): Promise<string> {
  const mostBytesInACharacter = 4;
  const start = file.slice(0, mostBytesInACharacter * LIMITS.input);
  return decodeText(new Uint8Array(await start.arrayBuffer()));
}
