// Finds the payload in a link, as it may come out of a chat, a forum or a mail.
import { InputError } from '../../puzzle/input-error.ts';

export type Link =
  /** An lz-string payload: f-puzzles, SudokuPad or SudokuMaker data. `site` names the link in messages. */
  | { readonly form: 'lz'; readonly site: string; readonly payload: string }
  | { readonly form: 'scf'; readonly payload: string }
  | { readonly form: 'penpa'; readonly payload: string; readonly answer?: string }
  | { readonly form: 'studio'; readonly payload: string; readonly play: boolean };

/** A SudokuPad link that holds only an id. The network can resolve it, if the setter asks. */
export class ShortLinkError extends InputError {
  readonly id: string;

  constructor(id: string) {
    super(`"${id}" is a short SudokuPad id, which holds no puzzle data. ${longLinkAdvice(id)}`);
    this.id = id;
  }
}

export const SUDOKUPAD_LINK = 'SudokuPad link';
export const SUDOKUPAD_API = 'https://sudokupad.app/api/puzzle/';

export function longLinkAdvice(id: string): string {
  return `Ask the setter for the long link, or open ${SUDOKUPAD_API}${id} in a browser and paste the text it shows.`;
}

/** Base64 up to the first character that cannot belong to it. A space was once a `+`. */
const payloadAt = (text: string): string => /^[A-Za-z0-9+/ ]*/.exec(text)![0].replaceAll(' ', '+');

/** SudokuMaker's alphabet has `-` for `/`. */
const lzPayloadAt = (text: string): string => payloadAt(text.replaceAll('-', '/'));

function parameter(link: string, name: string): string | undefined {
  return new RegExp(`[?#&]${name}=([^&#]*)`).exec(link)?.[1];
}

export function percentDecoded(text: string): string {
  const decodeRun = (run: string): string => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  };
  // Each pass takes off one layer, and no real link has been through this many.
  for (let pass = 0; pass < 8; pass++) text = text.replace(/(?:%[\da-f]{2})+/gi, decodeRun);
  return text;
}

/**
 * The ways to read a pasted link, likeliest first. They differ in which spaces stand for a `+`, and which came
 * from wrapping it over lines: only unpacking can tell.
 */
export function spellingsOf(text: string): string[] {
  const lines = text
    .replace(/\p{Cf}/gu, '')
    .replaceAll('&amp;', '&')
    .split(/[\r\n]+(?:>+ ?)*/);
  const joined = [
    lines.join(''),
    lines.map((line) => line.trim()).join(''),
    lines.join('').replace(/\s/g, ''),
  ];
  return [...new Set(joined)].map(percentDecoded);
}

const SUDOKUPAD =
  /(?:sudokupad:\/\/puzzle|sudokupad\.svencodes\.com\/puzzle|(?:sudokupad\.app|crackingthecryptic\.com|cracking-the-cryptic\.web\.app)(?:\/(?:sudoku|webapp)(?=\/))?)\/([^?#]*)/i;

/** Undefined if the text is no link of a kind we know. */
export function findLink(text: string): Link | undefined {
  const studio = /#(puzzle|play)=([\w-]*)/.exec(text);
  if (studio) return { form: 'studio', payload: studio[2], play: studio[1] === 'play' };
  if (/\/penpa-edit\b|[?#]m=(edit|solve)&/.test(text)) return penpaLink(text);

  const load = parameter(text, 'load');
  if (load !== undefined) return { form: 'lz', site: 'f-puzzles link', payload: payloadAt(load) };
  if (/sudokumaker\.app/i.test(text)) {
    const payload = parameter(text, 'puzzle');
    if (payload === undefined)
      throw new InputError('This SudokuMaker link holds no puzzle: it has no "puzzle=".');
    return { form: 'lz', site: 'SudokuMaker link', payload: lzPayloadAt(payload) };
  }
  const id = parameter(text, 'puzzleid') ?? SUDOKUPAD.exec(text)?.[1];
  // A whole grid of digits is no id.
  if (id !== undefined) return /^[\d.]{81}(?!\w)/.test(id) ? undefined : sudokuPadLink(id);

  if (/f-puzzles\.com\/?\?id=|tinyurl\.com\/|tinypuz\.com\//.test(text)) {
    throw new InputError(
      'This is a shortened link, which holds no puzzle data. Open it in a browser and paste the long address it leads to.',
    );
  }
  if (/f-puzzles\.com/.test(text))
    throw new InputError('This f-puzzles link holds no puzzle: it has no "load=".');

  const bare = text.replace(/^[\s<"'`(“‘]+/, '');
  if (isBareId(bare.trim())) throw new ShortLinkError(bare.trim());
  if (bare.startsWith('N4')) return { form: 'lz', site: 'puzzle data', payload: lzPayloadAt(bare) };
  const prefixed = /^(?:(?:fpuzzles|fpuz|scl|ctc|pack)N|scf[\dA-Za-z]{9})/.test(bare);
  if (prefixed) return sudokuPadLink(bare);

  // Other players take the same ids and payloads, somewhere in their own addresses.
  const [, prefix, payload] =
    /[/=#?](fpuzzles|fpuz|scl|ctc)?(N4[A-Z][A-Za-z\d+/ -]{20}[^]*)/.exec(text) ?? [];
  if (prefix) return sudokuPadLink(prefix + payload);
  return payload ? { form: 'lz', site: 'link', payload: lzPayloadAt(payload) } : undefined;
}

/** Ten letters and digits, as SudokuPad makes them up, or a setter's `name/my-puzzle`. */
function isBareId(text: string): boolean {
  return /^(?:(?![A-Z]?[a-z]+$)[A-Za-z\d]{10}|[a-z\d-]{2,40}\/[a-z\d-]{2,80})$/.test(text);
}

function penpaLink(text: string): Link {
  const payload = parameter(text, 'p');
  if (payload === undefined) throw new InputError('This Penpa+ link holds no puzzle: it has no "p=".');
  if (payload.startsWith('http')) {
    throw new InputError('This Penpa+ link wraps a puzz.link puzzle, which is not a sudoku format.');
  }
  const answer = parameter(text, 'a');
  return { form: 'penpa', payload: payloadAt(payload), answer: answer && payloadAt(answer) };
}

function sudokuPadLink(id: string): Link {
  // A short id may begin like a prefix, but every packed object begins with "N".
  const [, prefix, rest] = /^(fpuzzles|fpuz|scl|ctc|pack|scf)?([^]*)$/.exec(id)!;
  const short = /^[\w-]+(?:[/.][\w-]+)*/.exec(id)?.[0];
  if (prefix === 'scf' && rest.length > 8) return { form: 'scf', payload: rest };
  if (prefix && (/^N|^$/.test(rest) || rest.length > 80)) {
    if (prefix === 'pack')
      throw new InputError('This SudokuPad link holds a pack of puzzles. Open one of them.');
    return { form: 'lz', site: SUDOKUPAD_LINK, payload: payloadAt(rest) };
  }
  if (!short) throw new InputError('This SudokuPad link holds no puzzle.');
  if (short.length > 120)
    throw new InputError('This SudokuPad link is damaged: the start of its data is missing.');
  throw new ShortLinkError(short);
}
