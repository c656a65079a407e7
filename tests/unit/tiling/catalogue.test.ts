import { expect, test } from 'vitest';
import { Grid } from '../../../src/lib/puzzle/grid.ts';
import type { Catalogue } from '../../../src/lib/puzzle/ruleset.ts';
import { PENTOMINOKU } from '../../../src/lib/rules/presets-tiling.ts';
import { catalogueOf, TileCatalogue } from '../../../src/lib/tiles/catalogue.ts';
import {
  halfTurnForms,
  isConnected,
  isSymmetric,
  keyOf,
  keyOfCells,
  parsePicture,
  pictureOf,
  polyominoes,
} from '../../../src/lib/tiles/shape.ts';

test.each<[Catalogue, number[]]>([
  [{ family: 'any' }, [1, 1, 2, 5, 12, 35, 108]],
  [{ family: 'any', sameUnder: 'rotation' }, [1, 1, 2, 7, 18, 60, 196]],
  [{ family: 'any', sameUnder: 'translation' }, [1, 2, 6, 19, 63, 216, 760]],
  [{ family: 'symmetric' }, [1, 1, 2, 4, 7, 15, 24]],
  [{ family: 'symmetric', symmetry: 'half-turn' }, [1, 1, 1, 3, 3, 7, 8]],
  [{ family: 'symmetric', symmetry: 'mirror' }, [1, 1, 2, 3, 6, 10, 20]],
  [{ family: 'rectangles' }, [1, 1, 1, 2, 1, 2, 1]],
])('%j has the known number of shapes of each size', (catalogue, counts) => {
  const shapes = new TileCatalogue(catalogue, 7).listShapes()!;
  expect(counts.map((_, index) => shapes.filter(({ size }) => size === index + 1).length)).toEqual(counts);
});

test('Pentominoku has 61 orientations, and names its shapes wherever they lie', () => {
  const catalogue = catalogueOf(PENTOMINOKU.tiling!, 9);
  expect(catalogue.orientations).toHaveLength(61);
  expect(catalogue.shapeOf([0, 1, 2, 3, 12])).toMatchObject({ name: 'L', number: 2 });
  expect(catalogue.shapeOf([53, 62, 71, 79, 80])).toBe(catalogue.shapeOf([0, 1, 2, 3, 12]));
  expect(catalogue.shapeOf([0, 1, 2, 3, 4])).toBeUndefined();
});

test('cells that wrap round the edge of the grid are no shape', () => {
  expect(new TileCatalogue({ family: 'any' }, 4).shapeOf([3, 4])).toBeUndefined();
});

test('the quick key equals the key of the form, also for a shape too wide to pack', () => {
  const sprawling = parsePicture(['XXXXXXXXX', ...Array(7).fill('X')].join('/'));
  for (const form of [...polyominoes(6)!, sprawling]) {
    const cells = form.offsets.map(({ row, column }) => (row + 3) * 16 + column + 5);
    expect(keyOfCells(cells, Grid.of(16))).toBe(keyOf(form));
  }
});

test('an open family of large tiles is not listed', () => {
  const catalogue = new TileCatalogue({ family: 'any', least: 1 }, 9);
  expect(catalogue.listShapes()).toBeUndefined();
  expect(() => catalogue.requiredShapes()).toThrow('more than 8 cells');
});

test('the listed half-turn forms are those that a half turn keeps, rings included', () => {
  const keys = (forms) => [...new Set(forms.map(pictureOf))].sort();
  for (let size = 1; size <= 8; size++)
    expect(keys(halfTurnForms(size))).toEqual(
      keys(polyominoes(size).filter((form) => isSymmetric(form, 'half-turn'))),
    );
  for (const size of [9, 10, 11, 12])
    expect(halfTurnForms(size).every((form) => isConnected(form) && isSymmetric(form, 'half-turn'))).toBe(
      true,
    );
});
