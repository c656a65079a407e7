import { describe, expect, test } from 'vitest';
import { compile } from '$lib/compiler/compile.ts';
import { randomSolution } from '$lib/counting/sample.ts';
import { Random } from '$lib/engine/random.ts';
import { conflicts } from '$lib/play/conflicts.ts';
import { finalCheck } from '$lib/play/final-check.ts';
import { handoutOf } from '$lib/play/handout.ts';
import { blankMarks, LINES } from '$lib/play/marks.ts';
import { outcomeWords } from '$lib/play/wording.ts';
import { violations } from '$lib/rules/check.ts';
import { latinSquare, randomShading, shadedRuleset } from '../../support/shadings.ts';
import { puzzleOf } from '../../support/tilings.ts';

const BOTH = ['connected', 'no-2x2'];
const YIN_YANG = { shaded: BOTH, unshaded: BOTH };
const DIGITS = latinSquare(4);
const RIGHT = '#### #..# ##.# ....';

/** `#` is shaded, `.` unshaded and `?` blank. */
const shadesOf = (picture) => [...picture.replaceAll(' ', '')].map((sign) => '?.#'.indexOf(sign));
const handout = (shading, clues = [], rest = {}) =>
  handoutOf(puzzleOf(4, shadedRuleset(shading, rest), clues));
const check = (given, marks) =>
  finalCheck({ ...blankMarks(given.board.grid), digits: DIGITS, ...marks }, given);
const kindOf = (place, formula, rest = {}) => ({
  kind: 'own',
  name: 'Own',
  sentence: 'Own.',
  place,
  formula,
  ...rest,
});
const told = (faults) => faults.map(({ message, cells }) => `${message} ${cells}`);

function solve(board, seed) {
  const steps = randomSolution(compile(board), new Random(seed));
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

describe('the check', () => {
  const marks = shadesOf(RIGHT);
  const STYLES = {
    'both marks': { shades: marks },
    'shaded cells alone': { shades: marks.map((mark) => (mark === 2 ? 2 : 0)) },
    'unshaded cells alone': { shades: marks.map((mark) => (mark === 1 ? 1 : 0)) },
    'one colour': { colours: marks.map((mark) => (mark === 2 ? 1 : 0)) },
    'a colour for the unshaded cells': { colours: marks.map((mark) => (mark === 1 ? 16 : 0)) },
    'two colours': { colours: marks.map((mark) => (mark === 2 ? 64 : 2)) },
    'marks, over colours that mean something else': {
      shades: marks.map((mark) => (mark === 2 ? 2 : 0)),
      colours: DIGITS.map((digit) => (digit % 2 ? 2 : 4)),
    },
  };

  test.each(Object.entries(STYLES))('reads a shading from %s', (_, style) => {
    const outcome = check(handout(YIN_YANG, [{ kind: 'shaded', cells: ['r1c1'] }]), style);
    expect(outcome.solution.shading).toEqual(marks.map((mark) => mark - 1));
    expect(outcomeWords(outcome).detail).toBe('The digits and the shading follow every rule.');
  });

  test('takes the swap only while no clue tells the colours apart', () => {
    const swap = { shades: marks.map((mark) => 3 - mark) };
    const circle = [{ kind: 'own', cells: ['r1c1'] }];
    const under = (formula, clues) =>
      check(handout(YIN_YANG, clues, { kinds: [kindOf('cell', formula)] }), swap).is;
    expect(under('shaded(cell)', [])).toBe('solved');
    expect(under('all(neighbours(cell), c => sameColour(c, cell))', circle)).toBe('solved');
    expect(under('shaded(cell)', circle)).toBe('wrong');
  });

  test('asks for the shading, and says how it took blank cells', () => {
    expect(outcomeWords(check(handout(YIN_YANG), {})).headline).toBe('Now show the shading');
    const outcome = check(handout(YIN_YANG), { shades: shadesOf('#### #??# #??# ????') });
    expect(outcomeWords(outcome).detail).toBe(
      'With the shading read from your marks, blank cells being unshaded:',
    );
    expect(told(outcome.faults)).toContain('A 2×2 block is wholly unshaded. 5,6,9,10');
  });

  test('needs no borders where the groups are the tiles, and both layers where they are not', () => {
    const shades = shadesOf('..## ###. #.#. #.##');
    const tiling = { partial: true, catalogue: { family: 'any', sizes: [2] }, rules: [] };
    const tied = handout({ tiles: 'unshaded' }, [], { tiling });
    expect(check(tied, { shades }).is).toBe('solved');
    expect(told(check(tied, { shades: shades.with(0, 2) }).faults)).toEqual([
      'An area of 1 cell is not an allowed tile. 1',
    ]);

    const apart = handout({ shaded: ['connected'] }, [], { tiling: { ...tiling, partial: undefined } });
    const edges = apart.board.grid.edges.map(([a, b]) => (b === a + 1 && a % 2 === 0 ? LINES.join : 0));
    expect([check(apart, { shades }).is, check(apart, { shades, edges }).is]).toEqual(['untiled', 'solved']);
  });
});

describe('conflicts', () => {
  const blank = DIGITS.map(() => 0);
  const found = (given, picture, digits = blank) => told(conflicts(digits, given, shadesOf(picture)));

  test.each([
    [YIN_YANG, '##?? ##?? ???? ????', 'A 2×2 block is wholly shaded. 0,1,4,5'],
    [YIN_YANG, '#.?? .??? ???? ???#', 'Some shaded cells are cut off from the others. 0'],
    [
      { shaded: ['to-edge'] },
      '?.?? .#.? ?.?? ????',
      'Some shaded cells are cut off from the edge of the grid. 5',
    ],
    [{ unshaded: ['never-adjacent'] }, '..?? ???? ???? ????', 'Two unshaded cells share an edge. 0,1'],
  ])('show a broken rule of the shading: %j %s', (shading, picture, fault) => {
    expect(found(handout(shading), picture)).toEqual([fault]);
  });

  test('wait until a formula has all the colours that it reads', () => {
    const kinds = [kindOf('cell', 'cell == count(around(cell), shaded)')];
    const given = handout({}, [{ kind: 'own', cells: ['r1c1'] }], { kinds });
    expect(found(given, '?#?? #??? ???? ????', DIGITS)).toEqual([]);
    expect(found(given, '?#?? #.?? ???? ????', DIGITS)).toEqual(['Own: the marks break it. 0']);
    expect(found(given, '?#?? #.?? ???? ????')).toEqual([]);
  });

  test('leave a formula that reads tiles to the check, which shows where it fails', () => {
    const tiling = { catalogue: { family: 'any', sizes: [2] }, rules: [] };
    const ruleset = { name: 'Own', boxes: false, tiling, kinds: [kindOf('every-tile', 'sum(cells) != 7')] };
    const given = handoutOf(puzzleOf(4, ruleset, [{ kind: 'own', cells: [] }]));
    const edges = given.board.grid.edges.map(([a, b]) => (b === a + 1 && a % 2 === 0 ? LINES.join : 0));
    expect([conflicts(DIGITS, given), check(given, {}).is]).toEqual([[], 'untiled']);
    expect(check(given, { edges }).faults.map(({ cells }) => `${cells}`)).toEqual(['2,3', '8,9']);
  });

  test.each([
    ['every-cell', 'cell != 4 || row(cell) != 4', '15'],
    ['every-edge', 'a + b != 7', '11,15'],
    ['every-block', 'sum(cells) != 10', '10,11,14,15'],
  ])('show where a rule for %s fails, in a grid that is blank elsewhere', (place, formula, cells) => {
    const given = handout({}, [{ kind: 'own', cells: [] }], { kinds: [kindOf(place, formula)] });
    const digits = blank.with(10, 1).with(11, 3).with(14, 2).with(15, 4);
    expect(told(conflicts(digits, given))).toEqual([`Own: the digits break it. ${cells}`]);
  });

  test('are never found in a part of a solution, and in a full grid just where the rules are broken', () => {
    const kinds = [kindOf('every-edge', 'sameColour(a, b) || a + b != 3')];
    let solved = 0;
    for (let seed = 0; seed < 40; seed++) {
      const random = new Random(seed);
      const given = handout(randomShading(random), [{ kind: 'own', cells: [] }], { kinds });
      const solution = solve(given.board, seed);
      if (!solution) continue;
      solved++;
      const shades = solution.shading.map((value) => value + 1);
      const some = (marks) => marks.map((mark) => (random.below(4) ? mark : 0));
      expect(conflicts(some(solution.digits), given, some(shades)), `seed ${seed}`).toEqual([]);
      const cell = random.below(16);
      const shading = solution.shading.with(cell, 1 - solution.shading[cell]);
      expect(
        conflicts(
          solution.digits,
          given,
          shading.map((value) => value + 1),
        ).length > 0,
        `seed ${seed}`,
      ).toBe(violations(given.board, { ...solution, shading }).length > 0);
    }
    expect(solved).toBeGreaterThan(20);
  });
});
