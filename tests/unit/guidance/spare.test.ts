import { expect, test } from 'vitest';
import { analyse } from '../../../src/lib/threads/analyse.ts';
import { pack, unpack } from '../../../src/lib/counting/packed.ts';
import { cluesBeyond, onlyTightens, sift } from '../../../src/lib/counting/recall.ts';
import { minimise, removableClues } from '../../../src/lib/guidance/spare.ts';
import { finish } from '../../../src/lib/counting/steps.ts';
import { JobGroup } from '../../../src/lib/threads/job-group.ts';
import { spareAll } from '../../../src/lib/threads/questions.ts';
import { Random } from '../../../src/lib/engine/random.ts';
import { Board } from '../../../src/lib/rules/board.ts';
import { removeClues, setMuted } from '../../../src/lib/rules/clue-edits.ts';
import { solutionKeys } from '../../support/brute-force.ts';
import { boardOf, RULE_KINDS, withClues } from '../../support/clue-boards.ts';
import { enumerate, layla, localPool, randomKind, solvableCases } from '../../support/boards.ts';

const changesNothing = (puzzle, clues, solutions) =>
  String(solutionKeys(enumerate(new Board(removeClues(puzzle, clues)), solutions.length + 1))) ===
  String(solutionKeys(solutions));

test('a clue is spare exactly if deleting it leaves the same solutions', async () => {
  for (const { seed, board, solutions } of solvableCases(50, 7000)) {
    const input = { solutions: solutions.length, near: pack(solutions[0]) };
    const { spare } = await spareAll(new JobGroup(localPool(2)), board, input);
    const expected = removableClues(board).filter((clue) => changesNothing(board.puzzle, [clue], solutions));
    expect(spare, `seed ${seed}`).toEqual(expected);
  }
});

test('minimising keeps the solutions, and leaves no clue spare', () => {
  for (const { seed, board, solutions } of solvableCases(30, 8000)) {
    const input = { clues: removableClues(board), solutions: solutions.length, near: pack(solutions[0]) };
    const { spare } = finish(minimise(board, input));
    expect(changesNothing(board.puzzle, spare, solutions), `seed ${seed}`).toBe(true);
    const lean = removeClues(board.puzzle, spare);
    const stillSpare = input.clues.filter(
      (clue) => lean.clues.includes(clue) && changesNothing(lean, [clue], solutions),
    );
    expect(stillSpare, `seed ${seed}`).toEqual([]);
  }
});

test('six of the stars of Pentominoku for Layla are spare', async () => {
  const { spare, complete } = await analyse(localPool(1), layla(13));
  expect(spare!.flatMap(({ cells }) => cells)).toEqual(['r1c9', 'r2c5', 'r2c7', 'r3c9', 'r4c5', 'r5c7']);
  expect(complete).toBe(true);
});

/** Says whether the edit was taken for one that only tightens. */
function checkSifting(before, solutions, after, label) {
  if (!onlyTightens(before, after)) return false;
  const sifted = finish(sift(after, { added: cluesBeyond(after, before), solutions: solutions.map(pack) }));
  expect(solutionKeys(sifted.map((packed) => unpack(packed, after))), label).toEqual(
    solutionKeys(enumerate(after, 1000)),
  );
  return true;
}

test('filtering the last list is trusted only where it gives every solution', () => {
  let trusted = 0;
  for (const { seed, random, board, solutions } of solvableCases(60, 9000)) {
    const old = random.pick(board.puzzle.clues);
    const clues = [0, 1, 2].flatMap(() => randomKind(board, random).sample(random, board) ?? []);
    const edits = [
      ...clues.map((clue) => withClues(board, [clue])),
      withClues(
        board,
        clues.map((clue) => ({ ...clue, muted: true })),
      ),
      ...(old
        ? [removeClues(board.puzzle, [old]), setMuted(board.puzzle, [old], true)].map(
            (puzzle) => new Board(puzzle),
          )
        : []),
    ];
    for (const after of edits) if (checkSifting(board, solutions, after, `seed ${seed}`)) trusted++;
  }
  expect(trusted).toBeGreaterThan(100);
});

test('that holds for each kind added beside itself and under each whole-grid rule', () => {
  const random = new Random(1);
  const switches = RULE_KINDS.filter(({ gesture }) => gesture.place === 'switch');
  const empty = boardOf(4, [], { regions: [] });
  for (const kind of RULE_KINDS) {
    const others = kind.gesture.place === 'edge' ? switches : [];
    for (const other of [kind, kind, ...others]) {
      const before = withClues(empty, [other.sample(random, empty) ?? []].flat());
      const after = withClues(
        before,
        [0, 1].flatMap(() => kind.sample(random, before) ?? []),
      );
      if (onlyTightens(before, after))
        checkSifting(before, enumerate(before), after, `${kind.id} after ${other.id}`);
    }
  }
});
