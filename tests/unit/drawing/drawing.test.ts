import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { puzzleScene, solutionScene } from '$lib/drawing/scene.ts';
import { sceneToSvg, svgElements } from '$lib/drawing/svg.ts';
import { Board } from '$lib/rules/board.ts';
import { drawMarker } from '$lib/rules/tiling/common/figures.ts';
import { cornerNote } from '$lib/rules/tiling/picture.ts';
import { boundsOf, extremes } from '$lib/shapes/bounds.ts';
import { onDarkPaper } from '$lib/shapes/colours.ts';
import { outlines } from '$lib/shapes/outline.ts';
import { INK, PAPER } from '$lib/shapes/shapes.ts';

const boardOf = (fields) =>
  new Board({ format: 'omino/1', size: 4, ruleset: 'classic', clues: [], ...fields });
const texts = (shapes) => shapes.filter(({ type }) => type === 'text').map(({ text }) => text);
const areaOf = (loop) =>
  loop.slice(1).reduce((sum, { x, y }, at) => sum + (loop[at].x * y - x * loop[at].y) / 2, 0);

describe('outlines', () => {
  test('enclose exactly the cells, holes taken off', () => {
    fc.assert(
      fc.property(fc.uniqueArray(fc.nat(24)), (cells) => {
        const loops = outlines(cells.map((cell) => ({ x: cell % 5, y: Math.floor(cell / 5) })));
        expect(loops.reduce((sum, loop) => sum + areaOf(loop), 0)).toBe(cells.length);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('keep cells that meet at a corner apart, and move inwards', () => {
    const loops = outlines(
      [
        { x: 0, y: 0 },
        { x: 1, y: 1 },
      ],
      0.25,
    );
    expect(loops.map(areaOf)).toEqual([0.25, 0.25]);
  });
});

describe('scenes', () => {
  test('publish neither muted clues nor working marks', () => {
    const clues = [
      { kind: 'given', cells: ['r1c1'], value: 1 },
      { kind: 'given', cells: ['r1c2'], value: 2, muted: true },
      { kind: 'no-dot', cells: ['r2c1', 'r2c2'] },
    ];
    const shapes = puzzleScene(boardOf({ ruleset: 'kropkiomino', stage: 'sketch', clues }), { frame: false });
    expect(shapes).toMatchObject([{ type: 'text', text: '1' }]);
  });

  test('shade a hole', () => {
    const shapes = puzzleScene(boardOf({ ruleset: 'pentominoku', size: 9 }), { frame: false });
    expect(shapes).toMatchObject([{ type: 'box', centre: { x: 4.5, y: 4.5 } }]);
  });

  test('draw each digit of a solution once, and name its tiles', () => {
    const shapes = [{ name: 'Bar', picture: 'XXXX' }];
    const ruleset = {
      name: 'Bars',
      boxes: false,
      tiling: { catalogue: { family: 'listed', shapes }, rules: [] },
    };
    const board = boardOf({ ruleset, clues: [{ kind: 'given', cells: ['r1c1'], value: 1 }] });
    const digits = [1, 2, 3, 4, 2, 3, 4, 1, 3, 4, 1, 2, 4, 1, 2, 3];
    const scene = solutionScene(board, { digits, tiles: digits.map((_, cell) => cell >> 2) });
    expect(texts(scene).sort()).toEqual([...digits.map(String).sort(), 'Bar', 'Bar', 'Bar', 'Bar']);
    const tints = scene.filter(({ fill }) => fill).map(({ fill }) => fill);
    expect(tints.map((tint, row) => tint === tints[row + 1])).toEqual([false, false, false, false]);
  });

  test('grow their bounds only where something stands outside', () => {
    const left = { type: 'text', centre: { x: -0.5, y: 1.5 }, text: '12', size: 0.5, colour: INK };
    const [plain, grown] = [boundsOf(4, []), boundsOf(4, [left])];
    expect(grown.x).toBeLessThan(-0.8);
    expect([grown.y, grown.height]).toEqual([plain.y, plain.height]);
  });
});

describe('SVG', () => {
  test('keeps text and colours from becoming markup', () => {
    const text = '<b>&"\u0000';
    const svg = sceneToSvg([{ type: 'text', centre: { x: 1, y: 1 }, text, size: 1, colour: '"><b>' }], {
      size: 4,
      title: text,
    });
    expect(svg).not.toContain('<b>');
    expect(svg.split('&#60;b&#62;&#38;&#34;\uFFFD')).toHaveLength(3);
  });

  test('gives an arrow its head', () => {
    const points = [
      { x: 0, y: 0 },
      { x: 2, y: 0 },
    ];
    const [, head] = svgElements([{ type: 'line', points, colour: INK, width: 0.1, head: 0.5 }]);
    expect(head.attributes.d).toBe('M1.602 0.303L2 0L1.602 -0.303');
  });

  test('turns ink and paper over in the dark, but never a white or black dot', () => {
    expect([onDarkPaper(PAPER), onDarkPaper(`${INK}80`)]).toEqual(['#22252d', '#e9eaee80']);
    const disc = (width, fill) => ({
      type: 'disc',
      centre: { x: 1, y: 1 },
      width,
      height: width,
      fill,
      stroke: INK,
    });
    const fills = svgElements([disc(0.3, PAPER), disc(0.3, INK), disc(0.8, PAPER)], 'screen').map(
      ({ fill }) => fill,
    );
    expect(fills).toEqual([PAPER, INK, 'light-dark(#FFFFFF, #22252d)']);
  });
});

describe('nothing hides', () => {
  const cage = (value, cells) => ({ kind: 'killer-cage', cells: cells.split(' '), value });
  /** The white patch behind each sum. */
  const labels = (...clues) =>
    svgElements(puzzleScene(boardOf({ clues }), { frame: false }))
      .filter(({ tag }) => tag === 'rect')
      .map(({ attributes }) => attributes);

  test('the sums of cages that start in one cell: each goes to a cell of its own', () => {
    expect(labels(cage(3, 'r1c1 r1c2'), cage(4, 'r1c1 r2c1'))).toMatchObject([
      { x: 1.04, y: 0.04 },
      { x: 0.04, y: 1.04 },
    ]);
  });

  test('a sum whose cage has no free cell: it stands beside the other', () => {
    const [, first, second] = labels(cage(6, 'r1c1 r1c2 r1c3'), cage(3, 'r1c1 r1c2'), cage(1, 'r1c1'));
    expect(second.x).toBeCloseTo(first.x + first.width);
    expect(second.x + second.width).toBeLessThan(1);
  });

  test('a dot under a wall, nor is a wall split by a grid line', () => {
    const clues = ['tile-black-dot', 'wall'].map((kind) => ({ kind, cells: ['r1c1', 'r1c2'] }));
    const scene = puzzleScene(boardOf({ ruleset: 'kropkiomino', clues }));
    expect(scene.slice(-2)).toMatchObject([{ role: 'wall' }, { type: 'disc' }]);
  });

  test.each(['F', 'Staircase', 'WWWWWWWWWWWW'])('a neighbour under the shape name %s', (text) => {
    const { grid } = boardOf({});
    for (const shape of [cornerNote(text, [5], grid), ...drawMarker('label', { cells: [5], text }, grid)])
      expect(extremes(shape).map(({ x }) => Math.floor(x))).toEqual([1, 1]);
  });
});
