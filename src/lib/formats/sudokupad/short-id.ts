import { InputError } from '../../puzzle/input-error.ts';
import { checkLimit } from '../parsing/limits.ts';
import { longLinkAdvice, SUDOKUPAD_API } from '../parsing/links.ts';

export interface LookUpOptions {
  /** The address that the id is appended to. */
  readonly api?: string;
  readonly timeoutMs?: number;
}

async function bodyOf({ body }: Response): Promise<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  for (let part = await reader?.read(); part?.value !== undefined; part = await reader?.read()) {
    checkLimit('input', (text += part.value).length);
  }
  return text;
}

/**
 * Asks SudokuPad for the puzzle behind a short id, as text for `readPuzzle`. This is the only request that the
 * studio ever makes, so it is called only when the setter asks for it.
 */
export async function lookUpShortId(
  id: string,
  { api = SUDOKUPAD_API, timeoutMs = 10_000 }: LookUpOptions = {},
): Promise<string> {
  const failure = (cause: string): InputError => new InputError(`${cause} ${longLinkAdvice(id)}`);
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), timeoutMs);
  try {
    const address = api + id.split('/').map(encodeURIComponent).join('/');
    const response = await fetch(address, {
      signal: stop.signal,
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
    });
    if (response.status === 404) throw failure(`SudokuPad has no puzzle "${id}".`);
    if (!response.ok) throw failure(`SudokuPad answered with error ${response.status}.`);
    const text = (await bodyOf(response)).trim();
    if (!/^(\{|N4|scl|ctc|fpuz|scf|pack)/.test(text))
      throw failure('SudokuPad answered, but not with a puzzle.');
    return text;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw failure(
      stop.signal.aborted ? 'SudokuPad did not answer in time.' : 'SudokuPad could not be reached from here.',
    );
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}
