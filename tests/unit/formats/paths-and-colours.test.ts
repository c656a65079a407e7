import { expect, test } from 'vitest';
import { colourOf } from '../../../src/lib/formats/shapes/colours.ts';
import { polylinesOf } from '../../../src/lib/formats/sudokupad/path.ts';

test.each([
  ['navy', '#000080'],
  ['LightGrey', '#D3D3D3'],
  ['hsl(120, 100%, 25%)', '#008000'],
  ['hsl(240deg 100% 50% / 50%)', '#0000FF80'],
  ['rgb(255 0 0)', '#FF0000'],
  ['rgba(0, 0, 255, 0.5)', '#0000FF80'],
  ['#abc', '#AABBCC'],
  ['#CFCFCFFF', '#CFCFCF'],
  ['#FFFFFF00', undefined],
  ['transparent', undefined],
  ['none', undefined],
  ['constructor', undefined],
  ['url(#pattern)', undefined],
  [{ r: 1, g: 2, b: 3 }, undefined],
])('the colour %s is %s', (text, colour) => {
  expect(colourOf(text)).toBe(colour);
});

test('a colour keeps its alpha to the last bit', () => {
  const colours = Array.from(
    { length: 254 },
    (_, alpha) => `#123456${(alpha + 1).toString(16).padStart(2, '0').toUpperCase()}`,
  );
  expect(colours.map(colourOf)).toEqual(colours);
});

test('an arc whose flags run into its end point follows its circle', () => {
  const [points] = polylinesOf('M0 0a10 10 0 0110 10');
  expect(points).toHaveLength(5);
  for (const { x, y } of points) expect(Math.hypot(x, y - 10)).toBeCloseTo(10, 1);
  expect([points[4].x, points[4].y]).toEqual([expect.closeTo(10), expect.closeTo(10)]);
});

test.each([
  ['m1 1 2 0v2H1zm5 5l1-1', ['1,1 3,1 3,3 1,3 1,1', '6,6 7,5']],
  ['M0 0Q0 16 16 16T32 32', ['0,0 1,7 4,12 9,15 16,16 23,17 28,20 31,25 32,32']],
  ['', []],
  ['L1 1', []],
  ['no path', []],
])('the path "%s" is read', (path, lines) => {
  expect(polylinesOf(path).map((points) => points.map(({ x, y }) => `${x},${y}`).join(' '))).toEqual(lines);
});
