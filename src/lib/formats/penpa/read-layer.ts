// The question layer of a Penpa+ drawing as givens, regions and neutral shapes.
import { INK, type LineShape, PAPER, type Shape } from '../../shapes/shapes.ts';
import type { Cell, Grid } from '../../puzzle/grid.ts';
import { bordersOf, edgesAlong, regionsWithin } from '../shapes/borders.ts';
import { cellAt, cellCentre, distance, pointKey } from '../shapes/geometry.ts';
import { chained, groupBy } from '../shapes/grouping.ts';
import { digitOf, listOf, textOf } from '../parsing/loose.ts';
import type { Sheet } from '../sheet/sheet.ts';
import type { Item, Layer } from './layer.ts';
import { readCages } from './read-cages.ts';
import { readNumber, readSymbol } from './read-marks.ts';
import { ARROW_GREY, BOLD_STYLE, BORDER_STYLE, CROSS_STYLE, LIGHT_GREY, PENS, SURFACES } from './styles.ts';

/** The cell and digit of a number that fills a cell of the grid. */
export function digitIn({ points: [point], value }: Item, grid: Grid): [Cell, number] | undefined {
  const [text, , kind] = listOf(value);
  const cell = distance(point, cellCentre(point)) ? undefined : cellAt(grid, point);
  const digit = ['1', '2', '10'].includes(textOf(kind)) ? digitOf(text, grid.size) : 0;
  return cell !== undefined && digit ? [cell, digit] : undefined;
}

export function readLayer(layer: Layer, grid: Grid): Pick<Sheet, 'givens' | 'regions' | 'shapes'> {
  const givens = grid.cells.map(() => 0);
  const texts = layer.items('number').flatMap((item) => {
    const given = listOf(item.value)[1] === 1 && digitIn(item, grid);
    if (!given) return readNumber(item.points[0], item.value, false);
    givens[given[0]] = given[1];
    return [];
  });
  const { regions, others } = readRegions([...layer.items('lineE'), ...layer.items('freelineE')], grid);
  const { cages, segments, labels } = readCages(layer, grid);
  const shapes = [
    ...layer.items('surface').flatMap(surface),
    ...specials(layer),
    ...strokes([...layer.items('line'), ...layer.items('freeline'), ...layer.items('wall'), ...segments]),
    ...strokes(others).map((shape): Shape => ({ ...shape, layer: 'over' })),
    ...layer.items('symbol').flatMap(({ points, value, custom }) => readSymbol(points[0], value, custom)),
    ...cages,
    ...texts,
    ...labels.flatMap(({ points, value }) => readNumber(points[0], value, true)),
  ];
  return { givens, regions, shapes };
}

function surface({ points: [centre], value, custom }: Item): Shape[] {
  const fill = custom ?? SURFACES.get(textOf([value].flat()[0]));
  return fill ? [{ type: 'box', centre, width: 1, height: 1, fill }] : [];
}

/** Bold black borders are the regions if they mark out a full set. The other segments are part of the drawing. */
function readRegions(segments: readonly Item[], grid: Grid): { regions: Sheet['regions']; others: Item[] } {
  const edgesIn = (...styles: unknown[]): Set<number> =>
    new Set(
      segments.flatMap(({ points, value }) => (styles.includes(value) && edgesAlong(points, grid)) || []),
    );
  const usual = edgesIn(BORDER_STYLE);
  // A wall of ours, which has a custom colour, may cover a border, but walls alone are no regions.
  const walled = usual.size > 0 || segments.every(({ custom }) => !custom);
  const regions =
    regionsWithin(usual, grid) ??
    (walled ? regionsWithin(edgesIn(BORDER_STYLE, BOLD_STYLE), grid) : undefined) ??
    [];
  const borders = bordersOf(regions, grid);
  const style = usual.size ? BORDER_STYLE : BOLD_STYLE;
  const others = segments.filter(({ points, value, custom }) => {
    if (custom && custom !== INK) return true;
    const edges = edgesAlong(points, grid);
    const framing = edges?.length === 0 && (value === BORDER_STYLE || value === BOLD_STYLE);
    return !framing && !(value === style && edges?.every((edge) => borders.has(edge)));
  });
  return { regions, others };
}

/** Penpa+ stores a line a step at a time. Steps in one style and colour are joined up again. */
function strokes(segments: readonly Item[]): Shape[] {
  const groups = groupBy(segments, ({ value, custom }) => `${textOf(value)} ${custom}`);
  return [...groups.values()].flatMap((items): Shape[] => {
    const [{ value, custom }] = items;
    const pen = PENS.get(textOf(value)) ?? { colour: INK, width: 0.05 };
    const colour = custom ?? pen.colour;
    if (value === CROSS_STYLE) {
      return items.map(({ points: [centre] }) => ({ type: 'text', centre, text: '×', size: 0.4, colour }));
    }
    const lines = chained(
      items.map(({ points }) => points),
      pointKey,
    );
    return lines.map((points) => ({ type: 'line', points, ...pen, colour }));
  });
}

/** What Penpa+'s tools for thermometers, arrows, bands and polygons have drawn. */
function specials(layer: Layer): Shape[] {
  const band = ({ points, custom }: Item): LineShape => ({
    type: 'line',
    points,
    colour: custom ?? LIGHT_GREY,
    width: 0.3,
  });
  const shaft = ({ points, custom }: Item): LineShape => ({
    type: 'line',
    points,
    colour: custom ?? ARROW_GREY,
    width: 0.06,
    head: 0.25,
  });
  const bulb = ({ points: [centre] }: Item) => ({ type: 'disc', centre, width: 0.8, height: 0.8 }) as const;
  return [
    ...layer.items('squareframe').map((item) => ({ ...band(item), width: 0.8 })),
    ...layer.items('polygon').map(({ points, custom = INK }): Shape => ({
      type: 'line',
      points,
      colour: custom,
      fill: custom,
      width: 0.02,
    })),
    ...layer.items('nobulbthermo').map(band),
    ...layer.items('thermo').flatMap((item): Shape[] => [
      { ...band(item), role: 'thermometer' },
      { ...bulb(item), fill: item.custom ?? LIGHT_GREY, role: 'thermometer' },
    ]),
    ...layer.items('direction').map(shaft),
    ...layer.items('arrows').flatMap((item): Shape[] => [
      { ...shaft(item), role: 'arrow' },
      { ...bulb(item), fill: PAPER, stroke: item.custom ?? ARROW_GREY, strokeWidth: 0.06, role: 'arrow' },
    ]),
  ];
}
