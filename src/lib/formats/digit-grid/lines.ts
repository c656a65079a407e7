// Parts the lines that hold a grid from what people write above, below and beside it.
import { InputError } from '../../puzzle/input-error.ts';
import { percentDecoded } from '../parsing/links.ts';

/** What people draw between and around cells. */
export const DECORATION = /[|!+:=[\](){}"'`/\u2500-\u257f]/g;
const COMMENT = /^\s*(#|\/\/|```|sep=.\s*$)/;
const SECTION = /^\s*\[([a-z][a-z ]{3,30})\]\s*$/i;
/** Beside digits, cells use at most the letters A to G, and X for a blank. */
const WORD = /(?![a-gx])\p{L}/iu;
const LETTER_ROW = /^[a-px\d\s._*?·•□,;-]*$/i;
/** The cells of a 6×6, 8×8, 9×9, 12×12 and 16×16, and the candidates of a 6×6 and a 9×9. */
const WHOLE_LENGTHS = [36, 64, 81, 144, 256, 216, 729];

export interface GridText {
  readonly title?: string;
  /** What is written below or beside the grid. */
  readonly remarks?: string;
  readonly lines: readonly string[];
  /** The finished grid, where a list of puzzles has it beside the givens. */
  readonly answer?: string;
}

/** A `.sdk` file may also have a solver's progress and the solution, each under its own heading. */
function puzzleSection(lines: string[]): string[] {
  const start = lines.findIndex((line) => SECTION.exec(line)?.[1].toLowerCase() === 'puzzle');
  const end = lines.findIndex((line, at) => at > start && SECTION.test(line));
  return start < 0 ? lines : lines.slice(start + 1, end < 0 ? undefined : end);
}

/** The test for lines of words. Where most of a text is written in the letters A to P, those are cells. */
function proseTest(lines: readonly string[]): (line: string) => boolean {
  const isLetterRow = (line: string): boolean => LETTER_ROW.test(line.replace(DECORATION, ''));
  const written = lines.filter(isLetterRow).join('');
  const countOf = (pattern: RegExp): number => written.match(pattern)?.length ?? 0;
  const lettered = countOf(/[a-p]/gi) > countOf(/[1-9]/g) && written.length >= 81;
  return (line) => WORD.test(line) && /^[^,;\t]*\p{L}{2}/u.test(line) && !(lettered && isLetterRow(line));
}

export const severalGrids = (count: number): InputError =>
  new InputError(
    `These are ${count} grids. Give one, or put one on each line and use the command's --lines.`,
  );

const isWholeGrid = (word: string): boolean =>
  WHOLE_LENGTHS.includes(word.length) && (word.length > 81 ? /^[\da-px._*-]+$/i : /^[\dx._*-]+$/i).test(word);

/** The words that each spell a whole grid, beside a rating, a hash or a comment, or inside an address. */
export function wholeGrids(lines: readonly string[]): string[] {
  const words = lines
    .map((line) => (line.includes('://') ? percentDecoded(line).replace(/\.[a-z]{3,4}\b/g, '/') : line))
    .flatMap((line) => line.split(/[\s,;:|#=/&?"'()<>[\]]+/))
    .filter(Boolean);
  // One long line may have been wrapped at just such a length.
  if (words.length === lines.length && isWholeGrid(words.join(''))) return [];
  const found = words
    .map((word) => (isWholeGrid(word) ? word : word.replace(/(?<=\d)\.$/, '')))
    .filter(isWholeGrid);
  if (found.length || lines.length > 1) return found;
  return words.filter((word) => /^(?=.*[.0])[0-4.]{16}$/.test(word));
}

const isAnswerTo = (grid: string, answer: string): boolean =>
  grid.length === answer.length &&
  [...answer].every((digit, at) => /[1-9]/.test(digit) && (digit === grid[at] || !/[1-9]/.test(grid[at])));

/** Everything but the comments, as plain characters. */
export function linesOf(text: string): string[] {
  const lines = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\b(?:(r)ow|(c)ol(?:umn)?)[ _]?(?=\d)/gi, '$1$2')
    .split(/\r\n|[\r\n]/);
  return puzzleSection(lines).filter((line) => !COMMENT.test(line) && /[^ ]/.test(line));
}

const tidy = (line: string): string => line.replace(/^[\s"]+|[\s,;"]+$/g, '');

export function splitText(all: readonly string[]): GridText {
  const isProse = proseTest(all);
  const [grid, second, ...more] = wholeGrids(all);
  if (grid) {
    if (more.length || (second && (second === grid || !isAnswerTo(grid, second))))
      throw severalGrids(2 + more.length);
    // Above a list's only row stand the names of its columns.
    const isHeading = isProse(all[0]) && !all[0].includes(grid) && !second;
    const rest = all.slice(Number(isHeading)).map((line) => tidy(line.replace(grid, '')));
    const remarks = second ? '' : rest.filter(Boolean).join('\n');
    return { title: isHeading ? tidy(all[0]) : undefined, remarks, lines: [grid], answer: second };
  }
  const isRow = (line: string): boolean => !isProse(line);
  // A heading may have a line ruled above it.
  const first = all.findIndex((line) => isRow(line) && /[^ ]/.test(line.replace(DECORATION, '')));
  const start = all.findLastIndex((line, at) => at < first && isProse(line)) + 1;
  const end = all.findLastIndex(isRow) + 1;
  return {
    title: all.slice(0, start).filter(isProse).map(tidy)[0],
    remarks: all.slice(end).map(tidy).join('\n'),
    lines: all.slice(start, end),
  };
}
