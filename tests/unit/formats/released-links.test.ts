import { expect, test } from 'vitest';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { briefs, RELEASED_LINKS } from '../../support/links.ts';

// These links list no clues, so this fails if a kind's look changes beyond what the recogniser knows.
test.each(RELEASED_LINKS)(
  'the released link $id opens as it did',
  ({ link, ruleset, stage, regions, clues }) => {
    const puzzle = readPuzzle(link);
    expect([puzzle.ruleset, puzzle.stage, puzzle.regions, briefs(puzzle)]).toEqual([
      ruleset,
      stage,
      regions,
      clues,
    ]);
  },
);
