// The registry of the language's words.
import type { Chapter, Word } from '../language/word.ts';
import { AREAS } from './areas.ts';
import { CLUES } from './clues.ts';
import { GRID } from './grid.ts';
import { LISTS } from './lists.ts';
import { NUMBERS, OPERATORS } from './numbers.ts';
import { SHADING } from './shading.ts';
import { TILES } from './tiles.ts';
import { TOTALS } from './totals.ts';

/** In the order of the reference. */
export const CHAPTERS: readonly Chapter[] = [NUMBERS, TOTALS, LISTS, GRID, AREAS, CLUES, TILES, SHADING];

export const WORDS: readonly Word[] = [...OPERATORS, ...CHAPTERS.flatMap(({ words }) => words)];
