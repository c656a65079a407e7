import { InputError } from '../puzzle/input-error.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import type { Ruleset } from '../puzzle/ruleset.ts';
import { looksLikeDigitGrid, readDigitGrid } from './digit-grid/read.ts';
import { readFPuzzles } from './fpuzzles/read.ts';
import { checkLimit } from './parsing/limits.ts';
import { findLink, type Link, spellingsOf, SUDOKUPAD_LINK } from './parsing/links.ts';
import { type Fields, isFields, parseJson } from './parsing/loose.ts';
import { parsePuzzle, readPuzzleFile } from './omino/file.ts';
import { damaged, unpackLz } from './parsing/packing.ts';
import { readPenpa } from './penpa/read.ts';
import { withHiddenLayer } from './recognise/hidden-layer.ts';
import { interpret, readAs } from './recognise/interpret.ts';
import type { Sheet } from './sheet/sheet.ts';
import { readStudioPayload } from './omino/link.ts';
import { isSudokuMaker, readSudokuMaker } from './sudokumaker/read.ts';
import { readSudokuPad } from './sudokupad/read.ts';
import { readScf } from './sudokupad/scf.ts';
import { unzip } from './sudokupad/zipped.ts';

export interface ReadOptions {
  /** Reads the puzzle under these rules, and its drawn markers and dots as their clues. */
  readonly ruleset?: string | Ruleset;
}

/**
 * Reads a puzzle file, a grid of digits, or a link to the studio, f-puzzles, SudokuPad, SudokuMaker or Penpa+.
 * Throws an `InputError` that names the cause if it is none of these.
 */
export function readPuzzle(text: string, { ruleset }: ReadOptions = {}): Puzzle {
  checkLimit('input', text.length);
  const found = readText(unfenced(text.replace(/^\uFEFF/, '')));
  if ('format' in found) return ruleset ? readAs(found, ruleset) : found;
  const puzzle = interpret(found, ruleset);
  return puzzle.imported && !ruleset && found.names !== 'all' ? withHiddenLayer(puzzle) : puzzle;
}

/** Chats and forums set code between rows of backticks. */
function unfenced(text: string): string {
  const trimmed = text.trim();
  const fenced = trimmed.length > 6 && trimmed.startsWith('```') && trimmed.endsWith('```');
  return fenced ? trimmed.slice(3, -3).replace(/^[a-z]{0,12}\r?\n/, '') : text;
}

function readText(text: string): Puzzle | Sheet {
  const trimmed = text.trim();
  if (!trimmed) throw new InputError('There is nothing to read: the input is empty.');
  if (/^\{\s*["'a-z}]/i.test(trimmed)) return readObjectText(trimmed);

  // What SudokuPad serves for a short id is no id itself, but may have been put behind its address.
  const served = /^\S*sudokupad\.app\/(\{[^]*)/.exec(trimmed);
  if (served) return readObjectText(served[1]);

  const hasAddress = /:\/\/|[?#]\w+=/.test(text);
  if (!hasAddress && !/N4[A-Z]\w{9}/.test(text) && looksLikeDigitGrid(text)) return readDigitGrid(text);

  let firstFault: InputError | undefined;
  for (const spelling of spellingsOf(text)) {
    try {
      const link = findLink(spelling);
      if (link) return readLink(link);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      firstFault ??= error;
    }
  }
  if (firstFault) throw firstFault;
  if (looksLikeDigitGrid(text)) return readDigitGrid(text);
  throw new InputError(
    hasAddress
      ? 'This address is not a puzzle link of f-puzzles, SudokuPad, SudokuMaker, Penpa+ or Omino Studio.'
      : 'This is not a puzzle file, a grid of digits, or a link to f-puzzles, SudokuPad, SudokuMaker or Penpa+.',
  );
}

function readObjectText(text: string): Puzzle | Sheet {
  const json = parseJson(text);
  if (isFields(json)) return readOutsideData(json) ?? parsePuzzle(json);
  if (!/[{,]ce:\[/.test(text)) return readPuzzleFile(text);
  return readPacked(text, 'SudokuPad text');
}

function readOutsideData(data: Fields): Sheet | undefined {
  if ('format' in data || 'clues' in data) return undefined;
  if (isSudokuMaker(data)) return readSudokuMaker(data);
  if ('grid' in data) return readFPuzzles(data);
  return 'cells' in data ? readSudokuPad(data) : undefined;
}

function readPacked(body: string, what: string): Sheet {
  const data = parseJson(body) ?? unzip(body);
  if (!isFields(data)) throw damaged(what, 'some of its characters are wrong or missing');
  const sheet = readOutsideData(data);
  if (!sheet) throw new InputError(`This ${what} holds no sudoku: its data has no grid.`);
  return sheet;
}

function readLink(link: Link): Puzzle | Sheet {
  switch (link.form) {
    case 'lz': {
      const sheet = readPacked(unpackLz(link.payload, link.site), link.site);
      // SudokuPad shows a cosmetic like any clue, so those who publish there draw rules that way.
      return link.site === SUDOKUPAD_LINK && !sheet.carried?.ruleset
        ? { ...sheet, names: 'whole-grid' }
        : sheet;
    }
    case 'scf':
      return readScf(link.payload);
    case 'penpa':
      return readPenpa(link.payload, link.answer);
    case 'studio':
      return readStudioPayload(link.payload);
  }
}
