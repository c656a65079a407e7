import { readdirSync, readFileSync } from 'node:fs';
import { readPuzzleFile } from '../src/lib/formats/omino/file.ts';
import type { Clue, Puzzle } from '../src/lib/puzzle/puzzle.ts';
import { Board } from '../src/lib/rules/board.ts';
import { backToSketch, hasSketchStage } from '../src/lib/rules/stages.ts';

const FOLDER = 'tests/fixtures/wild';

/** The published tiling puzzles, or those whose files `ONLY` names, joined by commas. */
export function wildPuzzles(): Puzzle[] {
  const names = process.env.ONLY?.split(',') ?? readdirSync(FOLDER).map((file) => file.replace('.json', ''));
  return names.map((name) => readPuzzleFile(readFileSync(`${FOLDER}/${name}.json`, 'utf8')));
}

/** A puzzle with just some of its clues, as a sketch if the final rules would miss the others. */
export function halfSet(puzzle: Puzzle, clues: readonly Clue[]): Puzzle {
  return { ...(hasSketchStage(new Board(puzzle).ruleset) ? backToSketch(puzzle) : puzzle), clues };
}
