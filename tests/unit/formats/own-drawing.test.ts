// Links without a list of clues, as the first release wrote them, are read from their drawing alone.
import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/lib/engine/random.ts';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { asDecoration } from '../../../src/lib/formats/recognise/convert.ts';
import { writePuzzle } from '../../../src/lib/formats/write.ts';
import type { Clue, Puzzle } from '../../../src/lib/puzzle/puzzle.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { STANDARD_KINDS } from '../../../src/lib/rules/clues/index.ts';
import { brief, LAYLA, PLAYER_FORMATS, RELEASED_LINKS, withoutListing } from '../../support/links.ts';
import { randomRuleset } from '../../support/random-ruleset.ts';
import { sampled } from '../../support/sampled.ts';
import { puzzleOf, WILD_PUZZLES } from '../../support/tilings.ts';

/** The clues, with whatever a drawing cannot tell made the same: the order of an area, the way a line runs, a usual value. */
function meanings(puzzle: Puzzle): string[] {
  const board = new Board(puzzle);
  const settled = (clue: Clue): Clue => {
    const { place } = board.kindOf(clue).gesture;
    const ways = [clue.cells, clue.cells.toReversed()].sort();
    const cells =
      place === 'line' ? ways[0] : place === 'tree' || place === 'copy' ? clue.cells : clue.cells.toSorted();
    const drawn = (clue: Clue) => JSON.stringify(board.kindOf(clue).draw(board.place(clue), board));
    const value = drawn(clue) === drawn({ ...clue, value: undefined }) ? undefined : clue.value;
    return { ...clue, cells, value, values: clue.values?.toSorted() };
  };
  return puzzle.clues.map((clue) => (clue.drawing ? 'drawing' : brief(settled(clue)))).sort();
}

const through = (puzzle: Puzzle, format: (typeof PLAYER_FORMATS)[number]) =>
  readPuzzle(withoutListing(writePuzzle(puzzle, format)));
/** Two pairs of kinds share a word in f-puzzles, where they mean the same. */
const sameInFPuzzles = (clue: string) =>
  clue.replace('all-white-dots', 'non-consecutive').replace(/^dutch-(.*)/, '$1 = 4');
const RELEASED_KINDS = new Set(
  RELEASED_LINKS.flatMap(({ clues }) => clues.map((clue) => clue.split(' ')[0])),
);
const RULES = STANDARD_KINDS.filter((kind) => !kind.decorative && RELEASED_KINDS.has(kind.id));
/** Shading and small print say too little to be read back as these. */
const DRAWN_ONLY = /minimum|maximum|clone|indexer|extra-region/;

describe.each(PLAYER_FORMATS)('through %s', (format) => {
  const readable = RULES.filter(({ id }) => format === 'f-puzzles' || !DRAWN_ONLY.test(id));

  test.each(readable.map((kind) => [kind.id, kind] as const))('%s comes back', (_, kind) => {
    const random = new Random(1);
    for (const size of [4, 6, 9, 12]) {
      const puzzle = sampled(puzzleOf(size, 'classic'), [kind], random, 4);

      expect(meanings(through(puzzle, format)).map(sameInFPuzzles)).toEqual(
        meanings(puzzle).map(sameInFPuzzles),
      );
    }
  });

  test('an inequality comes back pointing each of the four ways', () => {
    const clues = ['r1c2', 'r2c1', 'r2c3', 'r3c2'].map((cell) => ({
      kind: 'inequality',
      cells: ['r2c2', cell],
    }));
    const puzzle = { ...puzzleOf(6, 'classic', clues), rules: 'Mind the signs.' };
    expect(through(puzzle, format).clues.map(brief).sort()).toEqual(clues.map(brief));
  });

  test('a mixture of every kind never comes back with a clue that it did not have', () => {
    const random = new Random(2);
    for (let round = 0; round < 40; round++) {
      const puzzle = sampled(puzzleOf(9, 'classic'), RULES, random, 25);
      const [before, after] = [puzzle, through(puzzle, format)].map((each) =>
        meanings(each).map(sameInFPuzzles),
      );
      const stray = (list: string[]) => list.filter((clue) => clue !== 'drawing' && !before.includes(clue));
      expect(stray(after)).toEqual([]);
      expect(before.filter((clue) => !after.includes(clue) && !DRAWN_ONLY.test(clue))).toEqual([]);
    }
  });

  test('an invented ruleset comes back with its clues', () => {
    const random = new Random(3);
    for (let round = 0; round < 60; round++) {
      const size = 4 + random.below(3);
      const blank = puzzleOf(size, JSON.parse(JSON.stringify(randomRuleset(random, size))));
      const kinds = [...new Board(blank).kinds.values()].filter(
        (kind) => kind.group === 'tiling' && !kind.unpublished && kind.gesture.place !== 'rays',
      );
      const puzzle = sampled(blank, kinds, random, 3);
      const back = through(puzzle, format);
      expect([back.ruleset, back.regions, meanings(back)]).toEqual([
        puzzle.ruleset,
        undefined,
        meanings(puzzle),
      ]);
    }
  });

  test('every look of a marker and of a pair clue comes back', () => {
    const named = (look: string) => ({ kind: `tile-${look}`, name: look, look });
    const markers = ['star', 'circle', 'square', 'diamond', 'sun'].map((look) => ({
      ...named(look),
      reads: 'digit',
      gives: 'size',
    }));
    const pairs = ['white-dot', 'black-dot', 'grey-dot', 'diamond', 'bar'].map((look) => ({
      ...named(look),
      kind: `pair-${look}`,
      inside: 'never',
      across: 'any',
    }));
    const catalogue = { family: 'any', sizes: [2, 3, 4] };
    const puzzle = puzzleOf(
      6,
      { name: 'Every look', boxes: true, tiling: { catalogue, rules: [], markers, pairs } },
      [
        ...markers.map(({ kind }, index) => ({ kind, cells: [`r${index + 1}c1`] })),
        ...pairs.map(({ kind }, index) => ({ kind, cells: [`r${index + 1}c4`, `r${index + 1}c5`] })),
      ],
    );
    expect(meanings(through(puzzle, format))).toEqual(meanings(puzzle));
  });

  test.each(['grey-dot', 'white-dot', 'circle', 'square', 'diamond', 'star', 'sun'])(
    'a centre drawn as a %s comes back from a cell, an edge and a corner, beside its likes',
    (look) => {
      const other = look === 'grey-dot' ? 'white-dot' : 'grey-dot';
      const markers = [
        {
          kind: 'size',
          name: 'Size',
          look: look === 'circle' ? 'square' : 'circle',
          reads: 'digit',
          gives: 'size',
        },
        { kind: 'other', name: 'Other', look: other, reads: 'digit', gives: 'centre' },
        { kind: 'centre', name: 'Centre', look, reads: 'digit', gives: 'centre' },
      ];
      const clues = [
        ['size', 'r1c1'],
        ['white-dot', 'r1c3 r1c4'],
        ...['r2c1', 'r2c3 r2c4', 'r2c5 r2c6 r3c5 r3c6'].map((cells) => ['centre', cells]),
        ...['r5c1', 'r5c3 r6c3', 'r5c5 r5c6 r6c5 r6c6'].map((cells) => ['other', cells]),
      ].map(([kind, cells]) => ({ kind, cells: cells.split(' ') }));
      const tiling = { catalogue: { family: 'any' }, rules: [], markers };
      const puzzle = puzzleOf(6, { name: 'Centres', boxes: true, tiling }, clues);
      expect(meanings(through(puzzle, format))).toEqual(meanings(puzzle));
    },
  );

  test.each(WILD_PUZZLES)('the published $id comes back', ({ text }) => {
    const puzzle = readPuzzle(text);
    const back = through(puzzle, format);
    expect([back.ruleset, meanings(back)]).toEqual([puzzle.ruleset, meanings(puzzle)]);
  });

  test('Layla comes back as the very same puzzle', () => {
    expect(through(LAYLA, format)).toEqual(LAYLA);
  });

  test("a rule that draws nothing comes back under the setter's own wording", () => {
    const puzzle = {
      ...puzzleOf(6, 'classic', [{ kind: 'anti-king', cells: [] }]),
      rules: 'Anti-king rules apply.',
    };
    expect(meanings(through(puzzle, format))).toEqual(['anti-king']);
  });

  test('a sketch stays a sketch', () => {
    expect(through({ ...puzzleOf(6, 'kropkiomino'), stage: 'sketch' }, format).stage).toBe('sketch');
  });

  test('irregular regions, and none, come back', () => {
    const rows = ['r1c1 r1c2 r1c3 r2c1', 'r1c4 r2c2 r2c3 r2c4', 'r3c1 r3c2 r3c3 r4c1', 'r3c4 r4c2 r4c3 r4c4'];
    for (const regions of [rows.map((row) => row.split(' ')), []]) {
      expect(through({ ...puzzleOf(4, 'classic'), regions }, format).regions).toEqual(regions);
    }
  });

  test('a decoration that looks like a clue does not become one', () => {
    const board = new Board(puzzleOf(6, 'classic'));
    const thermometer = board.name(asDecoration({ kind: 'thermometer', cells: [6, 7, 8] }, board)!);
    const lookalikes = puzzleOf(6, 'kropkiomino', [
      thermometer,
      { kind: 'decorative-shape', cells: ['r1c1'], text: 'circle' },
      { kind: 'decorative-text', cells: ['r1c2'], text: '12' },
      { kind: 'decorative-cage', cells: ['r4c1', 'r4c2'], text: '7' },
    ]);
    expect(meanings(through({ ...lookalikes, rules: 'Thermometers and cages.' }, format))).toEqual(
      Array(4).fill('drawing'),
    );
  });

  test('decorations stay in the picture and out of the count', () => {
    const kinds = STANDARD_KINDS.filter((kind) => kind.decorative && !kind.imported);
    const puzzle = sampled(puzzleOf(9, 'classic'), kinds, new Random(5), 20);
    const back = through(puzzle, format);
    expect(new Set(meanings(back))).toEqual(new Set(['drawing']));
    expect(back.clues.length).toBeGreaterThanOrEqual(puzzle.clues.length);
    expect(through(back, format).clues).toHaveLength(back.clues.length);
  });
});
