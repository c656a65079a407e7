// A link to the studio itself. The puzzle is in the fragment, which a browser sends to no server.
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { findLink, spellingsOf } from '../parsing/links.ts';
import { parseJson } from '../parsing/loose.ts';
import { parsePuzzle } from './file.ts';
import { damaged, packDeflate, unpackDeflate } from '../parsing/packing.ts';
import { forPlayers } from '../publishing/publication.ts';

const WHAT = 'studio link';

/**
 * `base` is the studio's address. A `play` link opens in play-test and holds only what a player may see; the
 * other kind is for a fellow setter, and lacks only the private notes.
 */
export function writeStudioLink(base: string, puzzle: Puzzle, { play = false } = {}): string {
  const shared = play ? forPlayers(puzzle) : { ...puzzle, notes: undefined };
  const payload = packDeflate(JSON.stringify(shared))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `${base.split('#')[0]}#${play ? 'play' : 'puzzle'}=${payload}`;
}

export function readStudioPayload(payload: string): Puzzle {
  const json = parseJson(unpackDeflate(payload.replaceAll('-', '+').replaceAll('_', '/'), WHAT));
  if (json === undefined) throw damaged(WHAT, 'some of its characters are wrong or missing');
  return parsePuzzle(json);
}

/** Takes a whole address or only its fragment. Undefined if that is not one of our links. */
export function readStudioLink(address: string): { puzzle: Puzzle; play: boolean } | undefined {
  const link = /#(puzzle|play)=/.test(address) ? findLink(spellingsOf(address)[0]) : undefined;
  return link?.form === 'studio' ? { puzzle: readStudioPayload(link.payload), play: link.play } : undefined;
}
