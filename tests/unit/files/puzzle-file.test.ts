import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Random } from '../../../src/lib/engine/random.ts';
import { parsePuzzle, readPuzzleFile, writePuzzleFile } from '../../../src/lib/formats/omino/file.ts';
import { countSolutions, isUnique } from '../../../src/lib/index.ts';
import { InputError } from '../../../src/lib/puzzle/input-error.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { PRESETS } from '../../../src/lib/rules/presets.ts';

const BLANK = { format: 'omino/1', size: 9, ruleset: 'classic', clues: [] };
const clue = (kind, cells, more = {}) => ({ clues: [{ kind, cells: cells.split(' '), ...more }] });

/** A puzzle with a sample of every kind that its ruleset admits. */
function sampler(ruleset, seed) {
  const board = new Board({ ...BLANK, ruleset });
  const random = new Random(seed);
  const samples = [...board.kinds.values()].flatMap((kind) => kind.sample(random, board) ?? []);
  return {
    ...BLANK,
    title: 'A "quoted"\ntitle',
    ruleset,
    clues: samples.map((sample) => board.name(sample)),
  };
}

test.each(PRESETS.map(({ id }) => id))('every kind of %s survives writing and reading', (ruleset) => {
  for (let seed = 0; seed < 20; seed++) {
    const puzzle = sampler(ruleset, seed);
    expect(readPuzzleFile(writePuzzleFile(puzzle))).toEqual(puzzle);
    expect(readPuzzleFile(writePuzzleFile(puzzle, { oneLine: true }))).toEqual(puzzle);
  }
});

test.each([
  [{ size: '9' }, 'The field "size" must be a number, not "9".'],
  [{ size: 17 }, 'The field "size" must be from 3 to 16, not 17.'],
  [{ size: 6, ruleset: 'pentominoku' }, /needs size 9, not 6/],
  [{ clues: undefined }, 'The puzzle lacks the field "clues".'],
  [{ titel: 'Typo' }, 'The puzzle has an unknown field "titel".'],
  [{ format: 'omino/2' }, /has format "omino\/2"/],
  [{ format: 'omino-backup/1' }, /Restore a backup/],
  [{ stage: 'draft' }, 'The field "stage" must be "sketch" or "final", not "draft".'],
  [{ ruleset: 'kropki' }, /no ruleset "kropki"/],
  [{ ruleset: { name: 'Mine', boxes: 'yes' } }, /"ruleset.boxes" must be true or false/],
  [{ solution: [1] }, /"solution" must list 81 digits/],
  [{ regions: [['r1c1'], ['r1c1']] }, /"regions" overlaps.*r1c1/],
  [clue('given', 'A1', { value: 1 }), /"clues\[0\].cells\[0\]" must name a cell.*"A1"/],
  [clue('given', 'r10c1', { value: 1 }), /no cell "r10c1"/],
  [clue('given', 'r1c1', { valu: 1 }), /unknown field "clues\[0\].valu"/],
  [clue('given', 'r1c1'), /Clue 1 \(given at r1c1\): It needs a "value"/],
  [clue('given', 'r1c1', { value: 10 }), /from 1 to 9, not 10/],
  [clue('given', 'r1c1 r1c2', { value: 1 }), /exactly one cell/],
  [clue('given', 'r1c1', { value: 1, text: 'x' }), /takes no "text"/],
  [clue('star', 'r1c1'), /no clue kind "star"/],
  [{ ruleset: 'pentominoku', ...clue('star', 'r5c5') }, /star at r5c5/],
  [{ ruleset: 'kropkiomino', ...clue('tile-white-dot', 'r1c9 r2c1') }, /share a side/],
])('names the fault in %j', (fields, message) => {
  expect(() => parsePuzzle({ ...BLANK, ...fields })).toThrow(message);
});

test('takes null for a field that is absent', () => {
  expect(parsePuzzle({ ...BLANK, author: null })).toEqual(BLANK);
});

test('a file with any one value spoilt is read or refused, and never crashes the reader', () => {
  const pathsOf = (value, path = []) =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsOf(value[key], [...path, key])])
      : [];
  const puzzle = {
    ...sampler('kropkiomino', 1),
    ruleset: PRESETS.find(({ id }) => id === 'kropkiomino').ruleset(9),
  };
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(undefined, [], 0, -1, 99, 'r0c0', 'r1c1', ['r1c1'], [[]]),
  );
  const property = fc.property(fc.constantFrom(...pathsOf(puzzle)), values, (path, value) => {
    const spoilt = structuredClone(puzzle);
    path.slice(0, -1).reduce((inner, key) => inner[key], spoilt)[path.at(-1)] = value;
    try {
      const board = new Board(parsePuzzle(spoilt));
      for (const placed of board.clues) board.kindOf(placed).draw(placed, board);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 1500 });
});

test.each(readdirSync('examples'))('the example %s is unique', (name) => {
  const puzzle = readPuzzleFile(readFileSync(`examples/${name}`, 'utf8'));
  expect(isUnique(countSolutions(puzzle, { limit: 2 }))).toBe(true);
});
