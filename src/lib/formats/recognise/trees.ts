// Arrows and thermometers: strokes joined into a tree that is rooted at a circle or a bulb.
import type { PatchShape, Shape } from '../../shapes/shapes.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { colourGap, SAME_COLOUR, toneOf } from '../shapes/colours.ts';
import { cellAt, cellCentre, distance } from '../shapes/geometry.ts';
import { groupBy } from '../shapes/grouping.ts';
import type { Canvas, Figure } from './figure.ts';
import { isBacking } from '../shapes/glyphs.ts';
import { type Branch, directionsOf, grow, type Stroke, strokesOn } from './strokes.ts';

interface Bulb {
  readonly cells: readonly Cell[];
  /** Some tools draw the bulb again for each branch. */
  readonly shapes: readonly PatchShape[];
}

/** The cells that a circle or pill covers, in reading order, if it sits squarely on them. */
function cellsCovered({ centre, width, height, angle = 0 }: PatchShape, { grid }: Canvas): Cell[] {
  const [across, down] = (Math.abs(angle % 180) === 90 ? [height, width] : [width, height]).map(Math.round);
  if (Math.min(across, down) !== 1 || across * down > grid.size) return [];
  const first = { x: centre.x - (across - 1) / 2, y: centre.y - (down - 1) / 2 };
  if (distance(first, cellCentre(first)) > 0.15) return [];
  const cells = Array.from({ length: across * down }, (_, step) =>
    cellAt(grid, across > 1 ? { ...first, x: first.x + step } : { ...first, y: first.y + step }),
  );
  return cells.every((cell) => cell !== undefined) ? cells : [];
}

/** For each cell, the bulbs on it. */
function bulbsOn(canvas: Canvas): Map<Cell, Bulb[]> {
  const discs = [...canvas.shapes].filter(
    (shape): shape is PatchShape => shape.type === 'disc' && !isBacking(shape),
  );
  const alike = groupBy(discs, ({ centre, width, height, fill, stroke }) =>
    [centre.x, centre.y, width, height, fill, stroke].join(),
  );
  const bulbs = [...alike.values()].map((shapes) => ({ shapes, cells: cellsCovered(shapes[0], canvas) }));
  const places = groupBy(
    bulbs.flatMap((bulb) => bulb.cells.map((cell) => ({ cell, bulb }))),
    ({ cell }) => cell,
  );
  return new Map([...places].map(([cell, list]) => [cell, list.map(({ bulb }) => bulb)]));
}

function gapTo({ shapes: [{ fill, stroke }] }: Bulb, { shape }: Stroke): number {
  const paint = toneOf(fill) === 'white' ? stroke : fill;
  // SudokuPad draws a coloured bulb half transparent, and its stem solid.
  return paint === `${shape.colour}80` ? 0 : paint ? colourGap(paint, shape.colour) : Infinity;
}

const isFilled = ({ shapes: [{ fill }] }: Bulb): boolean => toneOf(fill) !== 'white';

const sameColour = (a: Stroke, b: Stroke): boolean => colourGap(a.shape.colour, b.shape.colour) < SAME_COLOUR;

/** The shapes of some branches, of those they grow from, and of their bulb. Removes them from the canvas. */
function takeShapes(branches: readonly Branch<Bulb>[], canvas: Canvas): Shape[] {
  const shapes = new Set<Shape>();
  for (const branch of branches) {
    for (let part: Branch<Bulb> | undefined = branch; part; part = part.parent) shapes.add(part.stroke.shape);
  }
  for (const shape of branches[0].root.shapes) shapes.add(shape);
  for (const shape of shapes) canvas.shapes.delete(shape);
  return [...shapes];
}

/** A shaft is often drawn from the middle of a pill, but begins where it leaves it. */
function leaving(shaft: readonly Cell[], bulb: Bulb): Cell[] {
  return shaft.slice(Math.max(0, shaft.findIndex((cell) => !bulb.cells.includes(cell)) - 1));
}

export function findArrows(canvas: Canvas): Figure[] {
  const strokes = strokesOn(canvas);
  const headed = strokes.filter(({ shape }) => shape.head);
  if (!headed.length) return [];
  const bulbs = bulbsOn(canvas);
  const usable = canvas.exact ? headed : strokes;
  const rooted = usable.flatMap((stroke) =>
    directionsOf(stroke)
      .flatMap((cells) => (bulbs.get(cells[0]) ?? []).map((root) => ({ root, cells, stroke })))
      .sort((a, b) => +isFilled(a.root) - +isFilled(b.root) || gapTo(a.root, stroke) - gapTo(b.root, stroke))
      .slice(0, 1)
      // A filled disc with a plain line is a thermometer.
      .filter(({ root }) => stroke.shape.head || !isFilled(root)),
  );
  const headedFirst = rooted.sort((a, b) => +!a.stroke.shape.head - +!b.stroke.shape.head);
  const shafts = grow(headedFirst, usable, sameColour).filter(({ stroke }) => stroke.shape.head);
  return [...groupBy(shafts, ({ root }) => root)].map(([bulb, branches]) => ({
    type: 'arrow',
    style: '',
    cells: bulb.cells,
    lines: branches.map(({ cells }) => (canvas.exact ? cells : leaving(cells, bulb))),
    shapes: takeShapes(branches, canvas),
  }));
}

export function findThermometers(canvas: Canvas): Figure[] {
  const bulbs = bulbsOn(canvas);
  const strokes = strokesOn(canvas).filter(({ shape }) => !shape.head && shape.width >= 0.07);
  const bulbAt = (cell: Cell, stroke: Stroke): Bulb | undefined =>
    (bulbs.get(cell) ?? [])
      .filter(
        (bulb) =>
          bulb.cells.length === 1 &&
          isFilled(bulb) &&
          gapTo(bulb, stroke) < (canvas.exact ? 0.1 : SAME_COLOUR),
      )
      .sort((a, b) => gapTo(a, stroke) - gapTo(b, stroke) || b.shapes[0].width - a.shapes[0].width)[0];

  const rooted = strokes.flatMap((stroke): Branch<Bulb>[] => {
    const { cells } = stroke;
    // A thin line with a circle on each end runs between them.
    if (stroke.shape.width < 0.15 && bulbAt(cells[0], stroke) && bulbAt(cells[cells.length - 1], stroke))
      return [];
    // Failing a bulb at either end, one in the middle feeds both halves.
    const places = canvas.exact ? [0] : [0, cells.length - 1, ...cells.keys()];
    const at = places.find((place) => bulbAt(cells[place], stroke));
    if (at === undefined) return [];
    const halves = [cells.slice(at), cells.slice(0, at + 1).reverse()].filter((half) => half.length > 1);
    return halves.map((half) => ({ root: bulbAt(cells[at], stroke)!, cells: half, stroke }));
  });
  const fits = (stroke: Stroke, parent: Stroke): boolean =>
    sameColour(stroke, parent) && Math.abs(stroke.shape.width / parent.shape.width - 1) < 0.15;

  return [...groupBy(grow(rooted, canvas.exact ? [] : strokes, fits), ({ root }) => root).values()].map(
    (branches) => {
      const paths = [...new Map(branches.map(({ cells }) => [`${cells.join()},`, cells]))];
      const [cells, ...lines] = paths
        .filter(([key]) => !paths.some(([other]) => other !== key && other.startsWith(key)))
        .map(([, path]) => path);
      return {
        type: 'thermometer',
        style: '',
        colour: branches[0].stroke.shape.colour,
        cells,
        lines: lines.length ? lines : undefined,
        shapes: takeShapes(branches, canvas),
      };
    },
  );
}
