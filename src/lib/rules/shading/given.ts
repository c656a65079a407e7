import { Colours } from '../../model/shading/colours.ts';
import { otherShade, type Shade, SHADES } from '../../puzzle/shading.ts';
import type { BoardView, ClueKind } from '../core/kind.ts';
import type { SomeValues } from '../core/layer.ts';
import { shadeAt } from './groups.ts';
import { givenColourShapes } from './picture.ts';

export const COLOUR_KEYS: Readonly<Record<Shade, string>> = { shaded: 's', unshaded: 'q' };

function givenColour(shade: Shade, name: string, sentence: string): ClueKind {
  return {
    id: shade,
    name,
    group: 'shading',
    key: COLOUR_KEYS[shade],
    gesture: { place: 'cell', replaces: [otherShade(shade)] },
    order: 'free',
    tellsColours: true,
    sentence: () => sentence,
    constrain: ({ cells: [cell] }, model) => model.problem.require(Colours.of(model).is(cell, shade)),
    check: ({ cells: [cell] }, solution) => shadeAt(solution, cell) === shade,
    draw: ({ cells: [cell] }, { grid }) => givenColourShapes(shade, cell, grid),
    sample: (random, { grid }) => ({ kind: shade, cells: [random.pick(grid.cells)] }),
    propose: (solution, { grid }) =>
      grid.cells
        .filter((cell) => shadeAt(solution, cell) === shade)
        .map((cell) => ({ kind: shade, cells: [cell] })),
  };
}

export const givenShaded = givenColour(
  'shaded',
  'Shaded cell',
  'A cell with a black spot in its corner is shaded.',
);
export const givenUnshaded = givenColour(
  'unshaded',
  'Unshaded cell',
  'A cell with a white spot in its corner is unshaded.',
);

/** The kinds that come with any shading. */
export const GIVEN_COLOURS: readonly ClueKind[] = [givenShaded, givenUnshaded];

/** By cell, the value of the colour that a clue gives it. */
export function givenColours(board: BoardView): SomeValues {
  const values: (number | undefined)[] = board.grid.cells.map(() => undefined);
  SHADES.forEach((shade, value) => {
    for (const { cells, muted } of board.cluesOf(shade)) if (!muted) values[cells[0]] = value;
  });
  return values;
}
