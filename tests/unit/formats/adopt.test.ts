import { expect, test } from 'vitest';
import { adoptDrawings, likeDrawings } from '$lib/formats/recognise/adopt.ts';
import { decorationOf } from '$lib/formats/recognise/convert.ts';
import { drawnOf, kindOfDrawn } from '$lib/formats/recognise/drawn-kind.ts';
import { figuresOf } from '$lib/formats/recognise/figures.ts';
import { Board } from '$lib/rules/board.ts';
import { validatePuzzle } from '$lib/rules/validate.ts';
import { classicWith, formulaKind } from '../../support/kinds.ts';

const puzzleOf = (ruleset, clues) => ({ format: 'omino/1', size: 6, ruleset, clues });
const on = (...places) => places.map((place) => ({ cells: place.split(' ') }));
const colour = '#4B87E7';

/** The clues as an import that does not know their kind has them: a decoration to each figure or loose shape. */
function drawingsOf(fields, clues) {
  const board = new Board(
    puzzleOf(
      classicWith(formulaKind(fields)),
      clues.map((clue) => ({ kind: 'my-kind', ...clue })),
    ),
  );
  const { figures, loose } = figuresOf(
    board.clues.flatMap((clue) => board.kindOf(clue).draw(clue, board)),
    board,
    false,
  );
  return [...figures.map(({ shapes }) => shapes), ...loose.map((shape) => [shape])].map((shapes) =>
    board.name(decorationOf(shapes, board)),
  );
}

function adopted(drawings, fields = {}) {
  const board = new Board(puzzleOf('classic', drawings));
  const alike = likeDrawings(board.clues[0], board);
  const kind = formulaKind({ ...kindOfDrawn(alike.map((clue) => drawnOf(clue, board))), ...fields });
  const adoption = adoptDrawings(
    puzzleOf(classicWith(kind), drawings),
    alike.map((clue) => board.name(clue)),
    kind,
  );
  validatePuzzle(adoption.puzzle);
  return { kind, ...adoption };
}

test.each([
  [{ place: 'line', look: { figure: 'line', colour } }, on('r1c1 r1c2 r2c3', 'r4c4 r5c4')],
  [{ place: 'line', look: { figure: 'arrow', colour } }, on('r3c3 r3c2 r3c1')],
  [{ place: 'line', look: { figure: 'circled-ends', colour } }, on('r3c1 r3c2 r3c3')],
  [{ place: 'cell', look: { figure: 'diamond', colour } }, on('r1c1', 'r3c4')],
  [{ place: 'cell', look: { figure: 'fill', colour } }, on('r1c1', 'r3c4')],
  [
    { place: 'cell', printed: 'number', look: { figure: 'circle', colour } },
    [{ cells: ['r2c2'], value: 12 }],
  ],
  [{ place: 'edge', look: { figure: 'label', colour, label: 'P' } }, on('r1c1 r1c2', 'r3c3 r4c3')],
  [{ place: 'edge', look: { figure: 'chevron' } }, on('r1c2 r1c1', 'r3c3 r4c3')],
  [{ place: 'point', look: { figure: 'dot', colour } }, on('r1c1', 'r2c2 r2c3', 'r4c4 r4c5 r5c4 r5c5')],
  [
    { place: 'rays', look: { figure: 'arrows', colour } },
    [
      {
        cells: ['r2c2'],
        lines: [
          ['r2c2', 'r1c2'],
          ['r2c2', 'r3c3'],
        ],
      },
    ],
  ],
  [
    { place: 'area', printed: 'optional-number', look: { figure: 'cage', colour } },
    [{ cells: ['r1c1', 'r1c2'], value: 5040 }, ...on('r4c4 r5c4')],
  ],
  [
    { place: 'side', printed: 'number', look: { figure: 'label', colour } },
    [{ from: 'r2c0', cells: [1, 2, 3, 4, 5, 6].map((column) => `r2c${column}`), value: 7 }],
  ],
])('drawings give back their place, look and clues: %j', (fields, clues) => {
  const { kind, puzzle, left } = adopted(drawingsOf(fields, clues));
  expect(kind).toEqual(formulaKind(fields));
  expect(left).toBe(0);
  expect(puzzle.clues).toHaveLength(clues.length);
  expect(puzzle.clues).toEqual(expect.arrayContaining(clues.map((clue) => ({ kind: 'my-kind', ...clue }))));
});

test('drawings of another colour are not alike, and stay', () => {
  const red = drawingsOf({ look: { colour: '#E6473C' } }, on('r4c1 r4c2'));
  const { puzzle } = adopted([...drawingsOf({ look: { colour } }, on('r1c1 r1c2')), ...red]);
  expect(puzzle.clues).toEqual([...red, { kind: 'my-kind', cells: ['r1c1', 'r1c2'] }]);
});

test('a drawing whose number the kind would lose stays a drawing', () => {
  const drawings = drawingsOf({ place: 'area', printed: 'optional-number' }, [
    { cells: ['r1c1'], value: 5 },
    ...on('r4c4 r5c4'),
  ]);
  const { puzzle, taken, left } = adopted(drawings, { printed: undefined });
  expect([taken, left, puzzle.clues[0]]).toEqual([1, 1, drawings[0]]);
});

const drawing = (shape) => ({ kind: 'drawing', cells: [], drawing: [{ colour: '#000000', ...shape }] });

test('the numbers beside a column are one clue, read towards the grid, or else all stay', () => {
  const drawings = [
    [6.5, '12'],
    [8.5, '3'],
    [7.5, '?'],
  ].map(([y, text]) => drawing({ type: 'text', centre: { x: 0.5, y }, text, size: 0.4 }));
  const cells = [6, 5, 4, 3, 2, 1].map((row) => `r${row}c1`);
  expect(adopted(drawings).puzzle.clues).toEqual([{ kind: 'my-kind', from: 'r7c1', cells, text: '3 ? 12' }]);
  expect(adopted(drawings, { printed: 'number' }).puzzle.clues).toEqual(drawings);
});

test('a little arrow may be one stroke round its head', () => {
  const points = [
    [1.5, 0.7],
    [1.5, 0.84],
    [1.45, 0.84],
    [1.5, 0.9],
    [1.55, 0.84],
    [1.5, 0.84],
  ].map(([x, y]) => ({ x, y }));
  expect(adopted([drawing({ type: 'line', points, width: 0.03 })]).puzzle.clues).toEqual([
    { kind: 'my-kind', cells: ['r1c2'], lines: [['r1c2', 'r2c2']] },
  ]);
});
