import lzString from 'lz-string';
import { readFileSync } from 'node:fs';
import { readPuzzleFile } from '../../src/lib/formats/omino/file.ts';
import { packLines, unpackLines } from '../../src/lib/formats/penpa/payload.ts';
import type { Clue, Puzzle } from '../../src/lib/puzzle/puzzle.ts';

export const PLAYER_FORMATS = ['f-puzzles', 'sudokupad', 'penpa'] as const;

/** Pentominoku for Layla, by ibn Muhyiddin. */
export const LAYLA = readPuzzleFile(
  readFileSync(new URL('../../examples/pentominoku-for-layla.json', import.meta.url), 'utf8'),
);

/** Links that the first release wrote, with a clue of every kind it had, and what it read from them. */
export const RELEASED_LINKS: (Pick<Puzzle, 'ruleset' | 'stage' | 'regions'> & {
  id: string;
  link: string;
  clues: string[];
})[] = readFileSync(new URL('../fixtures/stored/player-links-1.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** A valid 6×6 sudoku grid, row by row. */
export const SOLVED_SIX = '123456456123231564564231312645645312';

const blankGrid = (size: number) =>
  Array.from({ length: size }, () => Array.from({ length: size }, () => ({})));

/** Somebody else's f-puzzles link. */
export const fPuzzlesLink = (fields: object, size = 6) =>
  `https://www.f-puzzles.com/?load=${lzString.compressToBase64(JSON.stringify({ size, grid: blankGrid(size), ...fields }))}`;

/** Somebody else's SudokuPad link. */
export const sudokuPadLink = (fields: object, size = 6) =>
  `https://sudokupad.app/scl${encodeURIComponent(lzString.compressToBase64(JSON.stringify({ cells: blankGrid(size), ...fields })))}`;

/** The object inside an f-puzzles or SudokuPad link, by the library that those sites use. */
export const dataOf = (link: string) =>
  JSON.parse(lzString.decompressFromBase64(decodeURIComponent(link.replace(/^.*?(load=|\/scl)|\?.*$/g, ''))));

/** The lines inside a Penpa+ link. */
export const linesOf = (link: string) => unpackLines(link.split('&p=')[1].split('&')[0]);

/** What a player's link holds, as text. */
export const payloadOf = (link: string) =>
  link.includes('&p=') ? linesOf(link).join('\n') : JSON.stringify(dataOf(link));

/** A player's link, as another tool might change it. The result can be read, though it may be no link. */
export function edited(link: string, change: (payload: string) => string): string {
  const payload = change(payloadOf(link));
  return link.includes('&p=') ? link.replace(/&p=[^&]*/, `&p=${packLines(payload.split('\n'))}`) : payload;
}

export const withoutListing = (link: string) =>
  edited(link, (payload) => payload.replace(/,"listing":"[^"]*"/, ''));

/** A clue in a few words, such as `killer-cage r1c1 r1c2 = 7`. */
export function brief({ kind, cells, lines = [], from, value, values, text }: Clue): string {
  const entry = value ?? values?.join('') ?? text;
  const places = from ?? [cells, ...lines].map((path) => path.join(' ')).join(' / ');
  return [kind, places, entry !== undefined && `= ${entry}`].filter(Boolean).join(' ');
}

export const briefs = ({ clues }: Puzzle) => clues.map(brief).sort();
