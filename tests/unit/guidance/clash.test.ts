import { expect, test } from 'vitest';
import { plainBreaks } from '../../../src/lib/guidance/breaks.ts';
import { findClash } from '../../../src/lib/guidance/clash.ts';
import { pack } from '../../../src/lib/counting/packed.ts';
import { finish } from '../../../src/lib/counting/steps.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { addClues, removeClues, setMuted } from '../../../src/lib/rules/clue-edits.ts';
import { clueKey } from '../../../src/lib/rules/identity.ts';
import { finishSketch } from '../../../src/lib/rules/stages.ts';
import { boardOf, engineSolutions, withClues } from '../../support/clue-boards.ts';
import { enumerate, randomKind, solvableCases } from '../../support/boards.ts';

const isSolvable = (puzzle) => enumerate(new Board(puzzle), 1).length > 0;

/** The puzzle with every clue muted, the implied ones too, but these. */
function only(board, kept) {
  const keys = kept.map(({ clue }) => clueKey(clue, board));
  const implied = [...board.kinds.values()].flatMap((kind) => kind.implied?.(board) ?? []);
  const others = [...board.clues, ...implied]
    .map((clue) => board.name(clue))
    .filter((clue) => !keys.includes(clueKey(clue, board)));
  return setMuted(board.puzzle, others, true);
}

/** Boards that random clues have broken, each with a solution from before. */
function* brokenCases(count, firstSeed) {
  for (const { seed, random, solutions, ...start } of solvableCases(count, firstSeed)) {
    let { board } = start;
    while (isSolvable(board.puzzle)) {
      const clue = randomKind(board, random).sample(random, board);
      if (clue) board = withClues(board, [clue]);
    }
    yield {
      seed,
      board,
      hints: seed % 2 ? {} : { around: board.clues.at(-1)!.cells, near: pack(solutions[0]) },
    };
  }
}

test('a clash has no solution, and has one with any clue fewer', () => {
  for (const { seed, board, hints } of brokenCases(40, 4000)) {
    const { suspects, minimal } = finish(findClash(board, hints));
    expect(minimal).toBe(true);
    expect(isSolvable(only(board, suspects)), `seed ${seed}`).toBe(false);
    for (const suspect of suspects) {
      const { clue, mends, replacement } = suspect;
      expect(
        isSolvable(
          only(
            board,
            suspects.filter((other) => other !== suspect),
          ),
        ),
        `seed ${seed}`,
      ).toBe(true);
      expect(isSolvable(setMuted(board.puzzle, [clue], true)), `seed ${seed}`).toBe(mends);
      if (replacement)
        expect(isSolvable(addClues(removeClues(board.puzzle, [clue]), replacement))).toBe(true);
    }
  }
});

test('every report on the way is a true clash', () => {
  for (const { seed, board, hints } of brokenCases(8, 5000)) {
    for (const clash of findClash(board, hints)) {
      if (clash) expect(isSolvable(only(board, clash.suspects)), `seed ${seed}`).toBe(false);
    }
  }
});

test('a missing dot is named, with the dot that would mend it', () => {
  const sketch = boardOf(4, [], { ruleset: 'kropkiomino', stage: 'sketch' });
  const [solution] = engineSolutions(sketch, 1);
  const whole = finishSketch(sketch.puzzle, solution);
  const dot = whole.clues.find((clue) => clue.cells.length === 2 && !isSolvable(removeClues(whole, [clue])))!;
  const board = new Board(removeClues(whole, [dot]));
  const { suspects } = finish(findClash(board, { around: board.place(dot).cells, near: pack(solution) }));
  expect(suspects).toContainEqual({
    clue: { kind: 'no-dot', cells: dot.cells },
    implied: true,
    needed: true,
    mends: true,
    replacement: [dot],
  });
});

test('plain breaks name the cells, and are only ever found on boards with no solution', () => {
  const given = (cell, value) => ({ kind: 'given', cells: [cell], value });
  const cage = { kind: 'killer-cage', cells: [4, 5], value: 7 };
  expect(plainBreaks(boardOf(4, [given(0, 2), given(3, 2), given(4, 1), given(5, 3), cage]))).toEqual([
    { rule: 'row', message: '2 repeats in a row.', cells: [0, 3] },
    { rule: 'killer-cage', message: expect.stringContaining('Killer cage'), cells: [4, 5] },
  ]);
  expect(plainBreaks(boardOf(4, [given(0, 2), { ...given(3, 2), muted: true }, given(4, 3), cage]))).toEqual(
    [],
  );
  for (const { seed, random, board, solutions } of solvableCases(60, 6000)) {
    const givens = random.shuffled(solutions[0].digits.map((value, cell) => given(cell, value)));
    expect(plainBreaks(withClues(board, givens.slice(random.below(10)))), `seed ${seed}`).toEqual([]);
  }
});
