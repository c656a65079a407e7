// Shadings, and every look that a formula's kind can have, in the players' links.
import { describe, expect, test } from 'vitest';
import { Random } from '$lib/engine/random.ts';
import { readPuzzle } from '$lib/formats/read.ts';
import { publish, writePuzzle } from '$lib/formats/write.ts';
import { FIGURES, PRINTED } from '$lib/puzzle/formula-kind.ts';
import { Board } from '$lib/rules/board.ts';
import { briefs, dataOf, edited, linesOf, PLAYER_FORMATS } from '../../support/links.ts';
import { sampled } from '../../support/sampled.ts';
import { puzzleOf } from '../../support/tilings.ts';

const PRESETS = ['yin-yang', 'nurikabe', 'cave', 'japanese-sums'];
const LOOKS = Object.entries(FIGURES).flatMap(([place, figures]) => figures.map((figure) => [place, figure]));

function withOwnClues(ruleset, seed) {
  const blank = puzzleOf(6, ruleset);
  const board = new Board(blank);
  const ids = ['shaded', 'unshaded', ...board.ruleset.kinds.map(({ kind }) => kind)];
  const kinds = ids.flatMap((id) => board.kinds.get(id) ?? []);
  return sampled(blank, kinds, new Random(seed), kinds.length > 1 ? 5 : 1);
}

const ruleset = (place, figure, printed) => ({
  name: 'Looks',
  boxes: true,
  kinds: [
    {
      kind: 'own',
      name: 'Own',
      sentence: 'Own.',
      place,
      printed,
      look: { figure },
      formula: 'count(cells) > 0',
    },
  ],
});

const line = (from, name) => ({
  kind: 'japanese-sums',
  from,
  cells: [1, 2, 3, 4, 5, 6].map(name),
  text: '3 ? 12',
});
const SUMS = puzzleOf(6, 'japanese-sums', [
  line('r1c0', (at) => `r1c${at}`),
  line('r0c2', (at) => `r${at}c2`),
]);

describe.each(PLAYER_FORMATS)('through %s', (format) => {
  test.each(PRESETS)('%s comes back whole', (preset) => {
    const puzzle = withOwnClues(preset, 1);
    expect(readPuzzle(writePuzzle(puzzle, format))).toEqual(puzzle);
  });

  test.each(PRESETS)('%s and its given colours are known without the extra field', (preset) => {
    const colours = [
      { kind: 'shaded', cells: ['r1c6'] },
      { kind: 'unshaded', cells: ['r3c3'] },
    ];
    const puzzle = puzzleOf(6, preset, preset === 'japanese-sums' ? [...colours, ...SUMS.clues] : colours);
    const back = readPuzzle(
      edited(writePuzzle(puzzle, format), (payload) => payload.replace('"omino":', '"successMessage":')),
    );
    expect([back.ruleset, back.clues.slice(0, 2)]).toEqual([preset, colours]);
  });

  test.each(LOOKS)(
    'a clue at a %s, drawn as %s, is exact and comes back, also from an edited link',
    (place, figure) => {
      for (const [seed, printed] of [undefined, ...PRINTED].entries()) {
        const puzzle = withOwnClues(ruleset(place, figure, printed), seed);
        const { link, losses } = publish(puzzle, format);
        const back = readPuzzle(edited(link, (payload) => payload.replace('"Looks"', '"Edited"')));
        expect([readPuzzle(link), briefs(back)]).toEqual([puzzle, briefs(puzzle)]);
        expect(losses.join()).not.toContain('rules text');
        // f-puzzles has no room for a frame round each of several numbers.
        if (format !== 'f-puzzles' || place !== 'side') expect(losses.join()).not.toContain('roughly');
      }
    },
  );
});

test('f-puzzles has a given colour inside its cell, as the mean of several', () => {
  const { circle } = dataOf(
    writePuzzle(puzzleOf(6, 'yin-yang', [{ kind: 'shaded', cells: ['r2c2'] }]), 'f-puzzles'),
  );
  expect(circle.map(({ cells }) => cells)).toEqual([['R1C2', 'R1C2', 'R2C2', 'R2C2', 'R2C3', 'R2C3']]);
});

test('f-puzzles has a list of numbers as one text in its ring, and says so', () => {
  const { link, losses } = publish(SUMS, 'f-puzzles');
  expect(dataOf(link).text.map(({ cells, value }) => [cells, value.trim().replace(/\s+/g, ' ')])).toEqual([
    [['R1C0'], '3 ? 12'],
    [['R0C2'], '3,?,12'],
  ]);
  expect(losses.join()).toContain('A column’s list reads from left to right');
});

test('Penpa+ has margins as deep as the lists', () => {
  const [header, margins] = linesOf(writePuzzle(SUMS, 'penpa'));
  expect([header.split(',').slice(1, 3), margins]).toEqual([['10', '10'], '[3,1,3,1]']);
});
