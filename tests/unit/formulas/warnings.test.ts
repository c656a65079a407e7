// What a setter is told where a formula's kind does not do what it seems to.
import { expect, test } from 'vitest';
import { count } from '$lib/counting/count.ts';
import { forPlayers } from '$lib/formats/publishing/publication.ts';
import { uncountedNotes } from '$lib/formats/recognise/uncounted.ts';
import { Board } from '$lib/rules/board.ts';
import { lookalikeOf, lookalikeWarnings } from '$lib/rules/formulas/lookalikes.ts';
import { standingOf } from '$lib/studio/exchange/standing.ts';
import { boardOf, givensOf } from '../../support/clue-boards.ts';
import { classicWith, formulaKind } from '../../support/kinds.ts';

const boardWith = (kinds, clues = []) => boardOf(4, clues, { ruleset: classicWith(...kinds) });

test('a switch that no clue turns on is noted', () => {
  const kinds = [
    formulaKind({ kind: 'apart', name: 'Apart', place: 'every-edge', formula: 'a + b != 7' }),
    formulaKind({ kind: 'high', name: 'High', place: 'cell', formula: 'cell > 3', allGiven: true }),
    formulaKind(),
  ];
  expect(uncountedNotes(boardWith(kinds))).toEqual([
    'In the ruleset but switched off, and so not in the count: "Apart", "High: all given".',
  ]);
  const switches = ['apart', 'all-high'].map((kind) => ({ kind, cells: [] }));
  expect(uncountedNotes(boardWith(kinds, switches))).toEqual([]);
});

test('a puzzle that is unique only by where a muted clue stands is not exported as unique', () => {
  const kinds = [formulaKind({ place: 'grid', formula: 'all(markedWith("odd"), c => c == 1)' })];
  const givens = givensOf([...'1234341221434321'].map(Number), [1, 3, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
  const standingWith = (odd) => {
    const board = boardWith(kinds, [...givens, { kind: 'my-kind', cells: [] }, odd]);
    const verdict = { state: 'finished', count: count(board), assumed: false };
    expect(verdict.count.solutions).toBe(1);
    return { ...standingOf(board, verdict), played: count(new Board(forPlayers(board.puzzle))).solutions };
  };
  expect(standingWith({ kind: 'odd', cells: [0] })).toMatchObject({ played: 1, unique: true, warnings: [] });
  expect(standingWith({ kind: 'odd', cells: [0], muted: true })).toEqual({
    played: 2,
    unique: false,
    answer: undefined,
    warnings: ['1 muted clue is left out.', expect.stringContaining('reads where a muted clue is')],
  });
});

test.each([
  [{ place: 'cell' }, { look: { figure: 'circle' } }, true],
  [{ place: 'cell' }, { printed: 'optional-number' }, true],
  [{ place: 'side', printed: 'number' }, { printed: 'optional-number' }, true],
  [{ place: 'line' }, {}, true],
  [{ place: 'cell' }, { printed: 'number' }, false],
  [{ place: 'cell' }, { look: { label: 'A' } }, false],
  [{ place: 'line' }, { look: { colour: '#FF0000' } }, false],
  [{ place: 'every-edge' }, {}, false],
])('a kind with %j and one that differs by %j look the same: %s', (fields, change, isSame) => {
  const [one, other] = [formulaKind(fields), formulaKind({ ...fields, ...change, kind: 'other' })];
  for (const [old, added] of [
    [one, other],
    [other, one],
  ]) {
    const board = boardWith([old]);
    expect(lookalikeOf(added, board.kinds.values(), board)?.id).toBe(isSame ? old.kind : undefined);
  }
});

test('a formula’s cage is told from a killer cage only once both are in use', () => {
  const kinds = [formulaKind({ place: 'area', printed: 'number' })];
  const cages = [
    { kind: 'my-kind', cells: [0, 1], value: 3 },
    { kind: 'killer-cage', cells: [4, 5], value: 7 },
  ];
  expect(lookalikeWarnings(boardWith(kinds, cages.slice(0, 1)))).toEqual([]);
  expect(lookalikeWarnings(boardWith(kinds, cages))).toEqual([
    '“My kind” looks the same as “Killer cage”, so a solver could not tell them apart.',
  ]);
});
