import { looksLikeBackup } from '$lib/drafts/backup.ts';
import { decodeText } from '$lib/formats/parsing/encoding.ts';
import { LIMITS } from '$lib/formats/parsing/limits.ts';
import { spellingsOf } from '$lib/formats/parsing/links.ts';
import { readPuzzle } from '$lib/formats/read.ts';
import { InputError } from '$lib/puzzle/input-error.ts';
import type { Puzzle } from '$lib/puzzle/puzzle.ts';

export interface IncomingPuzzle {
  readonly puzzle: Puzzle;
  /** It came in a tester's link. */
  readonly play: boolean;
}

/** What was pasted, dropped, typed or chosen, or the error to show instead. */
export type Incoming = IncomingPuzzle | { readonly backup: Blob } | InputError;

/** In every spelling that the reader accepts. A puzzle file may quote such a link in its notes. */
const isTesterLink = (text: string): boolean =>
  !/^[\s`a-z]*\{\s*"/.test(text) && spellingsOf(text).some((spelling) => spelling.includes('#play='));

/** `file` is what the text is the start of. A tester's link keeps its own rules, whatever `ruleset` says. */
export function readIncoming(
  text: string,
  { ruleset, file }: { ruleset?: string; file?: Blob } = {},
): Incoming {
  if (looksLikeBackup(text)) return { backup: file ?? new Blob([text]) };
  try {
    const play = text.length <= LIMITS.input && isTesterLink(text);
    return { puzzle: readPuzzle(text, { ruleset: play ? undefined : ruleset }), play };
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
