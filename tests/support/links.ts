import lzString from 'lz-string';
import { readFileSync } from 'node:fs';
import { readPuzzleFile } from '../../src/lib/formats/omino.ts';
import type { Clue, Puzzle } from '../../src/lib/puzzle/puzzle.ts';

export const PLAYER_FORMATS = ['f-puzzles', 'sudokupad', 'penpa'] as const;

/** Pentominoku for Layla, by ibn Muhyiddin. */
export const LAYLA = readPuzzleFile(
  readFileSync(new URL('../../examples/pentominoku-for-layla.json', import.meta.url), 'utf8'),
);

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
  JSON.parse(lzString.decompressFromBase64(decodeURIComponent(link.replace(/^.*?(load=|\/scl)/, ''))));

/** A clue in a few words, such as `killer-cage r1c1 r1c2 = 7`. */
export function brief({ kind, cells, lines = [], from, value, values, text }: Clue): string {
  const entry = value ?? values?.join('') ?? text;
  const places = from ?? [cells, ...lines].map((path) => path.join(' ')).join(' / ');
  return [kind, places, entry !== undefined && `= ${entry}`].filter(Boolean).join(' ');
}

export const briefs = ({ clues }: Puzzle) => clues.map(brief).sort();
