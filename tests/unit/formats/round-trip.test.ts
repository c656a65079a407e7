import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/lib/engine/random.ts';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { readStudioLink, writeStudioLink } from '../../../src/lib/formats/omino/link.ts';
import { writePuzzle } from '../../../src/lib/formats/write.ts';
import type { Clue, Puzzle } from '../../../src/lib/puzzle/puzzle.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { STANDARD_KINDS } from '../../../src/lib/rules/clues/index.ts';
import type { ClueKind, PlacedClue } from '../../../src/lib/rules/core/kind.ts';
import { PRESETS } from '../../../src/lib/rules/presets.ts';
import { clueFault } from '../../../src/lib/rules/validate.ts';
import { briefs, edited, LAYLA, payloadOf, PLAYER_FORMATS } from '../../support/links.ts';
import { randomRuleset } from '../../support/random-ruleset.ts';
import { sampled } from '../../support/sampled.ts';
import { puzzleOf } from '../../support/tilings.ts';

type Player = (typeof PLAYER_FORMATS)[number];

const through = (puzzle: Puzzle, format: Player) => readPuzzle(writePuzzle(puzzle, format));
const isPublished = (kind: ClueKind) => !kind.unpublished && !kind.imported;
const kindsOf = (puzzle: Puzzle) => [...new Board(puzzle).kinds.values()].filter(isPublished);

/** It names rules that the puzzle does not have, and none that it has. */
const OWN_WORDING = 'Usual rules. Anti-knight, thermometers and renbans are for another day.';

/** A link keeps its givens in the grid, so they come back first and in reading order. */
function settled(puzzle: Puzzle) {
  const [givens, others] = [true, false].map((is) =>
    puzzle.clues.filter(({ kind }) => (kind === 'given') === is),
  );
  return { ...puzzle, givens: briefs({ ...puzzle, clues: givens }), clues: others };
}

function expectBack(puzzle: Puzzle, format: Player) {
  for (const each of [puzzle, { ...puzzle, rules: OWN_WORDING }]) {
    expect(settled(through(each, format))).toEqual(settled(each));
  }
}

/** The clue from its other end, if that is a clue too. */
function reversed(clue: PlacedClue, board: Board): PlacedClue {
  const other = { ...clue, cells: clue.cells.toReversed() };
  return clueFault(other, board) ? clue : other;
}

const withClues = (board: Board, clues: readonly PlacedClue[]) => ({
  ...board.puzzle,
  clues: clues.map((clue) => board.name(clue)),
});

describe.each(PLAYER_FORMATS)('through %s', (format) => {
  test.each(STANDARD_KINDS.filter(isPublished).map((kind) => [kind.id, kind] as const))(
    '%s comes back exactly, from either end',
    (_, kind) => {
      const random = new Random(1);
      for (const size of [4, 6, 9, 12]) {
        const board = new Board(sampled(puzzleOf(size, 'classic'), [kind], random, 4));
        expectBack(
          withClues(
            board,
            board.clues.map((clue, index) => (index % 2 ? reversed(clue, board) : clue)),
          ),
          format,
        );
      }
    },
  );

  test('a clue whose direction matters shows it to the player', () => {
    const random = new Random(2);
    const board = new Board(puzzleOf(6, 'classic'));
    const picture = (clue: PlacedClue) =>
      payloadOf(writePuzzle(withClues(board, [clue]), format)).replace(/"(id|listing)":"[^"]*"/g, '');
    const grids = Array.from({ length: 200 }, () => ({
      digits: board.grid.cells.map(() => 1 + random.below(6)),
      tiles: null,
    }));
    const directed = kindsOf(board.puzzle).flatMap((kind) =>
      new Board(sampled(board.puzzle, [kind], random, 6)).clues.filter((clue) =>
        grids.some(
          (grid) => kind.check(clue, grid, board) !== kind.check(reversed(clue, board), grid, board),
        ),
      ),
    );
    expect(directed.map(({ kind }) => kind)).toContain('slow-thermometer');
    expect(directed.filter((clue) => picture(clue) === picture(reversed(clue, board)))).toEqual([]);
  });

  test.each(PRESETS.map((preset) => [preset.id, preset] as const))(
    'a %s comes back with clues of every kind on top of each other',
    (id, { sizes }) => {
      const random = new Random(3);
      const blank = puzzleOf(sizes.includes(6) ? 6 : sizes[0], id);
      expectBack(
        { ...blank, clues: kindsOf(blank).flatMap((kind) => sampled(blank, [kind], random, 2).clues) },
        format,
      );
    },
  );

  test('an invented ruleset comes back with its own kinds', () => {
    const random = new Random(4);
    for (let round = 0; round < 30; round++) {
      const size = 4 + random.below(3);
      const blank = puzzleOf(size, JSON.parse(JSON.stringify(randomRuleset(random, size))));
      const kinds = kindsOf(blank).filter(({ group }) => group === 'tiling');
      expectBack(sampled(blank, kinds, random, 6), format);
    }
  });

  test('the stage, any regions and an unknown rule come back', () => {
    const unknown = { kind: 'foreign', cells: [], foreign: { key: 'magic', data: true } };
    expectBack({ ...puzzleOf(6, 'kropkiomino', [unknown]), stage: 'sketch' }, format);
    for (const regions of [[], [['r1c1', 'r3c3']], [['r1c1', 'r1c2', 'r1c3', 'r1c4']]]) {
      expectBack({ ...puzzleOf(4, 'classic'), regions }, format);
    }
  });

  test('Layla comes back as the very same puzzle', () => {
    expect(through(LAYLA, format)).toEqual(LAYLA);
  });

  test('title, author and rules arrive exactly', () => {
    const awkward = fc.constantFrom(
      ',',
      '"',
      "'",
      '<b>',
      '&amp;',
      '&',
      '%2C',
      '%',
      '=',
      'zL',
      'null',
      '"line"',
      '\\',
      ' ',
      'Title: ',
    );
    const piece = fc.oneof(awkward, fc.string({ unit: 'grapheme', minLength: 1, maxLength: 5 }));
    const line = fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(''));
    const rules = fc.array(line, { minLength: 1, maxLength: 3 }).map((lines) => lines.join('\n'));
    fc.assert(
      fc.property(fc.record({ title: line, author: line, rules }), (texts) => {
        expect(through({ ...puzzleOf(4, 'classic'), ...texts }, format)).toMatchObject({ ...texts });
      }),
      { seed: 4, numRuns: 150 },
    );
  });

  describe('once another tool has changed the drawing', () => {
    const ordinary = { kind: 'white-dot', cells: ['r1c1', 'r1c2'] };
    const tile = { kind: 'tile-white-dot', cells: ['r3c1', 'r3c2'] };
    const others = [
      { kind: 'anti-king', cells: [] },
      { kind: 'extra-region', cells: ['r6c1', 'r6c2'] },
    ];
    const circle = (cell: string) => ({ kind: 'size-circle', cells: [cell] });
    const linkOf = (clues: Clue[]) =>
      writePuzzle({ ...puzzleOf(6, 'kropkiomino', clues), rules: 'As usual.' }, format);
    /** The drawing of some clues with the list of others. */
    const read = (drawn: Clue[], listed: Clue[]) => {
      const [listing] = /"listing":"[^"]*"/.exec(payloadOf(linkOf(listed)))!;
      return readPuzzle(edited(linkOf(drawn), (payload) => payload.replace(/"listing":"[^"]*"/, listing)));
    };

    test('the drawing says where clues are, and the list what those that stayed mean', () => {
      const drawn = [ordinary, tile, ...others, circle('r5c5')];
      const back = read(drawn, [ordinary, tile, ...others, circle('r4c4')]);
      expect(briefs(back)).toEqual(briefs(puzzleOf(6, 'kropkiomino', drawn)));
      expect(back.clues).toContainEqual({ ...circle('r5c5'), guessed: true });
    });

    test('a listed clue that was rubbed out or repainted is gone', () => {
      const black = { ...tile, kind: 'tile-black-dot' };
      expect(briefs(read([black], [ordinary, tile]))).toEqual(['tile-black-dot r3c1 r3c2']);
    });
  });

  test('a damaged list of clues is refused', () => {
    const link = edited(writePuzzle(LAYLA, format), (payload) =>
      payload.replace(/("listing":".{20})[^"]*/, '$1'),
    );
    expect(() => readPuzzle(link)).toThrow('damaged');
  });
});

describe('what is private', () => {
  const puzzle: Puzzle = {
    ...puzzleOf(6, 'kropkiomino', [
      { kind: 'size-circle', cells: ['r1c1'] },
      { kind: 'size-square', cells: ['r2c2'], muted: true },
      { kind: 'given', cells: ['r3c3'], value: 4, muted: true },
      { kind: 'no-dot', cells: ['r4c4', 'r4c5'] },
    ]),
    stage: 'sketch',
    notes: 'The break-in is at r1c1',
  };
  const published = { ...puzzle, clues: puzzle.clues.slice(0, 1), notes: undefined };

  test.each([...PLAYER_FORMATS, 'svg'] as const)('leaves no trace in %s', (format) => {
    expect(writePuzzle(puzzle, format)).toBe(writePuzzle(published, format));
  });

  test("is not in a tester's link, and only the notes are missing from a setter's", () => {
    const base = 'https://example.org/studio/#draft=1';
    expect(readStudioLink(writeStudioLink(base, puzzle, { play: true }))).toEqual({
      puzzle: published,
      play: true,
    });
    expect(readPuzzle(writeStudioLink(base, puzzle))).toEqual({ ...puzzle, notes: undefined });
    expect(readStudioLink(base)).toBeUndefined();
  });
});
