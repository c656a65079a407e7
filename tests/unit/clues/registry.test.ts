import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { REFERENCE_PATH, rulesReference } from '../../../scripts/rules-reference.ts';
import { Random } from '../../../src/lib/engine/random.ts';
import { STANDARD_KINDS } from '../../../src/lib/rules/clues/index.ts';
import { clueFault } from '../../../src/lib/rules/validate.ts';
import { boardOf, randomSolution, RULE_KINDS } from '../../support/clue-boards.ts';

const SIZES = [3, 4, 6, 9, 16];

test('docs/rules.md is current: `npx tsx scripts/rules-reference.ts` rewrites it', async () => {
  expect(readFileSync(REFERENCE_PATH, 'utf8')).toBe(await rulesReference());
});

test.each(['id', 'name', 'key'] as const)('no two kinds have the same %s', (field) => {
  const values = STANDARD_KINDS.flatMap((kind) => kind[field] ?? []);
  expect(values).toEqual([...new Set(values)]);
});

describe.each(RULE_KINDS)('$id', (kind) => {
  const { fpuzzles, words, propose } = kind;
  const samples = () =>
    SIZES.flatMap((size) => {
      const [board, random] = [boardOf(size), new Random(size)];
      return Array.from({ length: 20 }, () => ({ board, clue: kind.sample(random, board)! }));
    });

  test('its samples are valid, and can be seen unless it is a switch', () => {
    for (const { board, clue } of samples()) {
      expect(clueFault(clue, board), JSON.stringify(clue)).toBeUndefined();
      expect(kind.draw(clue, board).length > 0 || kind.gesture.place === 'switch').toBe(true);
    }
  });

  if (words) {
    test('its words find its own sentence', () => expect(kind.sentence(boardOf(9), [])).toMatch(words));
  }

  if (propose) {
    test('what it proposes is valid, and true of the solution', () => {
      const board = boardOf(9);
      const proposed = [1, 2, 3].flatMap((seed) => {
        const solution = randomSolution(board, new Random(seed))!;
        const clues = propose(solution, board);
        expect(clues.filter((clue) => clueFault(clue, board) || !kind.check(clue, solution, board))).toEqual(
          [],
        );
        return clues;
      });
      expect(proposed.length > 0).toBe(!kind.unpublished);
    });
  }

  if (fpuzzles && 'key' in fpuzzles) {
    test('its f-puzzles entry reads back as a clue that is written the same', () => {
      const readers = RULE_KINDS.flatMap(({ fpuzzles: other }) =>
        other && 'key' in other && other.key === fpuzzles.key ? other : [],
      );
      for (const { board, clue } of samples()) {
        const entry = fpuzzles.write(clue, board.grid);
        const written = readers.flatMap((reader) =>
          (reader.read(entry, board.grid) ?? []).map((read) => reader.write(read, board.grid)),
        );
        expect(written).toEqual([entry]);
      }
    });

    test('a malformed f-puzzles entry is refused', () => {
      const { grid } = boardOf(9);
      for (const junk of [undefined, null, 7, 'R99C1', ['R1C1', 5], [['R1C1', 'nowhere']], {}]) {
        const entry = { cell: junk, cells: junk, cloneCells: junk, lines: junk, values: junk, value: '3' };
        expect(fpuzzles.read(entry, grid)).toBeUndefined();
      }
    });
  }
});
