// Two small layers that the product lacks. Only the registries are replaced, so all else must go over the list.
import { expect, test, vi } from 'vitest';
import { solutionText } from '../../../src/cli/solution-text.ts';
import { compile } from '$lib/compiler/compile.ts';
import { count } from '$lib/counting/count.ts';
import { differences } from '$lib/counting/differences.ts';
import { find, literalsOf } from '$lib/counting/find.ts';
import { pack, unpack } from '$lib/counting/packed.ts';
import { sameForm } from '$lib/counting/recall.ts';
import { finish } from '$lib/counting/steps.ts';
import { solves } from '$lib/counting/verified.ts';
import { solutionShapes } from '$lib/drawing/solution.ts';
import { Random } from '$lib/engine/random.ts';
import { publish } from '$lib/formats/write.ts';
import { plainBreaks } from '$lib/guidance/breaks.ts';
import { findClash } from '$lib/guidance/clash.ts';
import { readStandings } from '$lib/guidance/forced.ts';
import { isGivenAway } from '$lib/guidance/kinds.ts';
import { makeUnique, missingKinds } from '$lib/guidance/make-unique.ts';
import { Settler } from '$lib/guidance/settler.ts';
import { thinOut } from '$lib/guidance/thin-out.ts';
import { finalCheck } from '$lib/play/final-check.ts';
import { handoutOf } from '$lib/play/handout.ts';
import { blankMarks } from '$lib/play/marks.ts';
import { outcomeWords } from '$lib/play/wording.ts';
import { Board } from '$lib/rules/board.ts';
import { violations } from '$lib/rules/check.ts';
import { addClues } from '$lib/rules/clue-edits.ts';
import { rulesText } from '$lib/rules/text.ts';
import { describeCount } from '$lib/wording/verdict.ts';

vi.mock('$lib/rules/layers.ts', async (original) => {
  /** A 0 or 1 at each place. It may be 1 only if the place's cells hold these digits, in order. */
  function layerOf(name, per, digits, cellsByPlace) {
    const facts = new WeakMap();
    const factsOf = (model) =>
      facts.get(model) ??
      facts
        .set(
          model,
          cellsByPlace(model.grid).map(() => model.problem.fact()),
        )
        .get(model);
    const kindOf = (id, value) => ({
      id,
      name: id,
      group: 'cells',
      gesture: { place: 'cell' },
      order: 'free',
      sentence: () => `Some cells are ${id}.`,
      constrain: ({ cells: [cell] }, model) => model.problem.require(factsOf(model)[cell] ^ (1 - value)),
      check: ({ cells: [cell] }, solution) => solution[name][cell] === value,
      draw: () => [],
      propose: (solution, { grid }) =>
        grid.cells
          .filter((cell) => solution[name][cell] === value)
          .map((cell) => ({ kind: id, cells: [cell] })),
    });
    const flag = { per, holds: (values, place) => values[place] === 1 };
    return {
      field: name,
      countField: `${name}s`,
      noun: name,
      per,
      flags: [flag],
      ...(per === 'cell' && {
        statements: ['inked', 'uninked'].map((kind) => ({
          kind,
          flag,
          holds: kind === 'inked',
          isGiven: true,
        })),
      }),
      isIn: (ruleset) => name in ruleset,
      kinds: () => (per === 'cell' ? [kindOf('inked', 1), kindOf('uninked', 0)] : []),
      paragraphs: () => [`The ${name} lies only on ${digits}.`],
      constrain(_board, model) {
        cellsByPlace(model.grid).forEach((cells, place) =>
          cells.forEach((cell, at) =>
            model.problem.imply(factsOf(model)[place], model.holds(cell, digits[at])),
          ),
        );
      },
      build: (_board, model) => ({
        literals: [factsOf(model)],
        read: ({ truth }) => factsOf(model).map((fact) => Number(Boolean(truth[fact]))),
      }),
      violations: (solution, { grid }) =>
        cellsByPlace(grid)
          .filter(
            (cells, place) =>
              solution[name][place] && cells.some((cell, at) => solution.digits[cell] !== digits[at]),
          )
          .map((cells) => ({ rule: name, message: `A ${name} lies on other digits.`, cells })),
      isNormal: (values) => values.every((value) => value === 0 || value === 1),
      certain: ([states]) => ({ [name]: states }),
      draw: (values) => values.filter(Boolean).map(() => ({ type: name })),
      sign: (values, cell) => (per === 'cell' && values[cell] ? '#' : undefined),
    };
  }
  return {
    HIDDEN_LAYERS: [
      ...(await original()).HIDDEN_LAYERS,
      layerOf('inking', 'cell', [4], (grid) => grid.cells.map((cell) => [cell])),
      layerOf('linking', 'edge', [1, 2], (grid) => grid.edges),
    ],
  };
});

vi.mock('$lib/play/layers.ts', async (original) => ({
  READERS: {
    ...(await original()).READERS,
    inking: {
      shown: 'inked cells',
      missing: { is: 'uninked', advice: 'Colour them.' },
      isBegun: ({ colours }) => colours.some(Boolean),
      readings: ({ colours }) => [{ source: 'colours', values: colours.map(Math.sign), strays: [] }],
    },
  },
}));

// Its 4s are in cells 3, 5, 10 and 12.
const DIGITS = [...'1234341223414123'].map(Number);
const FOURS = DIGITS.flatMap((digit, cell) => (digit === 4 ? [cell] : []));
const DOMINOES = { tiling: { catalogue: { family: 'any', sizes: [2] }, rules: [] } };
const nameOf = (cell) => `r${(cell >> 2) + 1}c${(cell & 3) + 1}`;
const on = (kind, cell) => ({ kind, cells: [nameOf(cell)] });
const inkingOf = (cells) => DIGITS.map((_, cell) => Number(cells.includes(cell)));

const boardWith = (layers, ...clues) =>
  new Board({
    format: 'omino/1',
    size: 4,
    ruleset: { name: 'Layered', boxes: true, ...layers },
    clues: [...DIGITS.map((value, cell) => ({ ...on('given', cell), value })), ...clues],
  });
const INKING = { inking: true };

test('every layer is counted apart and put into words', () => {
  const board = boardWith({ ...DOMINOES, ...INKING, linking: true });
  const links = board.grid.edges.filter(([a, b]) => DIGITS[a] === 1 && DIGITS[b] === 2).length;
  expect(links).toBeGreaterThan(1);
  const counted = count(board, { limit: Infinity });
  // A 4×4 grid has 36 domino tilings.
  expect(counted).toMatchObject({
    solutions: 36 * 16 * 2 ** links,
    tilings: 36,
    inkings: 16,
    linkings: 2 ** links,
  });
  expect(describeCount(counted)).toMatch(`: digits unique, 36 tilings, 16 inkings, ${2 ** links} linkings`);
  expect(count(boardWith(INKING))).toMatchObject({ solutions: 16, tilings: null, linkings: null });
});

test('the board, and not the length of the text, says what a packed solution holds', () => {
  const [inked, tiled, plain] = [boardWith(INKING), boardWith(DOMINOES), boardWith({})];
  const solution = { digits: DIGITS, tiles: null, inking: inkingOf([3]) };
  expect(unpack(pack(solution), inked)).toEqual(solution);
  expect([inked, tiled, plain].map((board) => solves(pack(solution), board))).toEqual([true, false, false]);
  expect(() => unpack(pack(solution), plain)).toThrow('another form');
  expect(sameForm(inked, tiled)).toBe(false);

  const all = boardWith({ ...DOMINOES, ...INKING, linking: true });
  const { first } = count(all, { limit: 1 });
  expect(unpack(pack(first), all)).toEqual(first);
});

test('a solution’s literals leave no other, and two solutions differ where their flags do', () => {
  const board = boardWith({ ...INKING, linking: true });
  const compiled = compile(board);
  const linking = board.grid.edges.map(() => 0);
  const link = board.grid.edgeBetween(0, 1);
  const one = { digits: DIGITS, tiles: null, inking: inkingOf([3, 5]), linking };
  const other = { ...one, inking: inkingOf([5]), linking: linking.with(link, 1) };
  for (const solution of [one, other]) {
    const found = finish(find(compiled, { assume: literalsOf(compiled, solution), most: 2 }));
    expect(found).toEqual({ solutions: [solution], exhausted: true });
  }
  expect(differences(board, one, other)).toEqual({ cells: [3], edges: [link] });
});

test('what is forced of a layer is found by search', () => {
  const board = boardWith({ ...DOMINOES, ...INKING }, on('inked', 3), on('uninked', 5));
  const { standings } = new Settler(board, { solutions: [], complete: false, seed: 1 }).advance(Infinity);
  const forced = readStandings(board, standings);
  const expected = DIGITS.map((digit) => (digit === 4 ? 'open' : 'never'));
  expect(forced.inking).toEqual(expected.with(3, 'always').with(5, 'never'));
  expect(new Set(forced.edges)).toEqual(new Set(['open']));
  expect(forced.linking).toEqual([]);
});

test('its clues are blamed in a clash, and chosen to make a puzzle unique', () => {
  const broken = boardWith(INKING, on('inked', 3), on('uninked', 5), on('uninked', 3));
  expect(plainBreaks(broken)).toEqual([]);
  expect(finish(findClash(broken, {})).suspects.map(({ clue }) => clue)).toEqual(
    expect.arrayContaining([on('inked', 3), on('uninked', 3)]),
  );

  const board = boardWith(INKING);
  const target = { digits: DIGITS, tiles: null, inking: inkingOf([3, 5]) };
  const { clues } = finish(
    makeUnique(board, { targets: [pack(target)], kinds: ['inked', 'uninked'], seed: 1 }),
  );
  expect(clues).toHaveLength(FOURS.length);
  expect(count(new Board(addClues(board.puzzle, clues)))).toMatchObject({ solutions: 1, first: target });
});

test('the kinds that state it are a last resort, count as givens, and are thinned out', () => {
  const board = boardWith(INKING);
  const target = { digits: DIGITS, tiles: null, inking: inkingOf([3, 10]) };
  const kinds = finish(missingKinds(board, { target: pack(target), kinds: ['given'] }));
  expect(kinds).toEqual(['inked', 'uninked']);
  const added = finish(thinOut(board, target, kinds, new Random(1))).clues.slice(DIGITS.length);
  expect(new Set(added)).toEqual(
    new Set([on('inked', 3), on('uninked', 5), on('inked', 10), on('uninked', 12)]),
  );
  expect(added.filter(isGivenAway)).toEqual(added);
});

test('it is checked, stated, drawn, printed and warned of in an export', () => {
  const board = boardWith(INKING);
  const solution = { digits: DIGITS, tiles: null, inking: inkingOf([0, 3]) };
  expect(violations(board, solution)).toMatchObject([{ rule: 'inking', cells: [0] }]);
  expect(rulesText(board)).toContain('The inking lies only on 4.');
  expect(solutionShapes(board, solution)).toEqual([{ type: 'inking' }, { type: 'inking' }]);
  expect(solutionText(board, solution)).toContain('│ 1#  2 │ 3   4#│');
  expect(publish(board.puzzle, 'f-puzzles').losses.join()).toContain('never the inking');
});

test('play-test reads it from the marks', () => {
  const handout = handoutOf(boardWith(INKING, on('inked', 3)).puzzle);
  const check = (cells) =>
    finalCheck({ ...blankMarks(handout.board.grid), colours: inkingOf(cells) }, handout);
  expect(outcomeWords(check([])).headline).toBe('Now show the inked cells');
  expect(check([0, 3])).toMatchObject({ is: 'wrong', faults: [{ rule: 'inking', cells: [0] }] });
  expect(outcomeWords(check([3])).detail).toBe('The digits and the inked cells follow every rule.');
});
