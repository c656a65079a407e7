import { createReadStream, statSync } from 'node:fs';
import { decoderFor } from '../lib/formats/parsing/encoding.ts';
import { checkLimit, LIMITS } from '../lib/formats/parsing/limits.ts';
import { InputError } from '../lib/puzzle/input-error.ts';

/** What can only have been meant as a file: it starts like a path, or ends in a file's extension. */
const FILE_NAME = /^(\.{0,2}\/|~\/|[A-Z]:\\)[^\n]*$|^[^\n:{?#]+\.(json|jsonl|txt|csv|tsv|sdk|ss|omino)$/i;

async function* decoded(chunks: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  try {
    for await (const chunk of chunks) yield (decoder ??= decoderFor(chunk)).decode(chunk, { stream: true });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new InputError(`${name} cannot be read: ${code === 'EISDIR' ? 'it is a folder' : message}.`);
  }
}

function exists(path: string): boolean {
  try {
    return Boolean(statSync(path));
  } catch {
    return false;
  }
}

/** The text of a command's INPUT, piece by piece: a file, the text itself, or else standard input. */
function piecesOf(input: string | undefined): AsyncIterable<string> | Iterable<string> {
  if (input === undefined && process.stdin.isTTY) {
    throw new InputError('Give a puzzle: a file, a link or the text itself, or pipe one in.');
  }
  if (input === undefined || input === '-') return decoded(process.stdin, 'Standard input');
  if (exists(input)) return decoded(createReadStream(input), `"${input}"`);
  if (FILE_NAME.test(input)) throw new InputError(`There is no file "${input}".`);
  return [input];
}

export async function textOf(input: string | undefined): Promise<string> {
  let text = '';
  for await (const piece of piecesOf(input)) checkLimit('input', (text += piece).length);
  return text;
}

/** Each line as soon as it is complete. One that is too long is cut just past the limit, for its reader to refuse. */
export async function* linesOf(input: string | undefined): AsyncGenerator<string> {
  let open = '';
  for await (const piece of piecesOf(input)) {
    const lines = (open + piece).split(/\r\n|\n|\r(?!$)/);
    open = lines.pop()!.slice(0, LIMITS.input + 1);
    yield* lines;
  }
  if (open) yield open;
}
