import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { briefs } from '../../support/links.ts';

/** Links that the first release wrote, with a clue of every kind it had, and what it read from them. */
const LINKS = readFileSync(new URL('../../fixtures/stored/player-links-1.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

// These links list no clues, so this fails if a kind's look changes beyond what the recogniser knows.
test.each(LINKS)('the released link $id opens as it did', ({ link, ruleset, stage, regions, clues }) => {
  const puzzle = readPuzzle(link);
  expect([puzzle.ruleset, puzzle.stage, puzzle.regions, briefs(puzzle)]).toEqual([
    ruleset,
    stage,
    regions,
    clues,
  ]);
});
