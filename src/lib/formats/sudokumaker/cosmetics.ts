// SudokuMaker's cosmetic lines, cages and symbols as neutral shapes.
import type { Grid } from '../../puzzle/grid.ts';
import { cornerOf } from '../../puzzle/points.ts';
import { INK, PAPER, type Point, type Shape } from '../../shapes/shapes.ts';
import { entriesOf, type Fields, fieldsOf, listOf, numberOf, textOf } from '../parsing/loose.ts';
import { colourOf } from '../shapes/colours.ts';
import { cellsOf, NOWHERE } from './places.ts';

const UNDER_THE_GRID = ['background', 'default'];

const layerOf = (name: unknown): Pick<Shape, 'layer'> =>
  name === undefined || UNDER_THE_GRID.includes(textOf(name)) ? {} : { layer: 'over' };

function pointOf(across: unknown, down: unknown): Point[] {
  const [x, y] = [numberOf(across), numberOf(down)];
  return x === undefined || y === undefined ? [] : [{ x, y }];
}

function lines({ lines, style }: Fields): Shape[] {
  const { color = '#AAAAAA', thickness, layer } = fieldsOf(style);
  const colour = colourOf(color);
  return listOf(lines).flatMap((line): Shape[] => {
    const points = entriesOf(line).flatMap(({ x, y }) => pointOf(x, y));
    const width = numberOf(thickness) ?? 0.15;
    return colour && points.length ? [{ type: 'line', points, colour, width, ...layerOf(layer) }] : [];
  });
}

function cages({ cages, style }: Fields, grid: Grid): Shape[] {
  const [outline, ink] = ['cage', 'text'].map((part) =>
    colourOf(fieldsOf(fieldsOf(style)[part]).color ?? INK),
  );
  return entriesOf(cages).flatMap(({ cells: ids, value }): Shape[] => {
    const cells = cellsOf(ids, grid).flatMap((cell) => (cell === NOWHERE ? [] : cornerOf(grid, cell)));
    const label = (ink && textOf(value)) || undefined;
    return cells.length && (outline || label)
      ? [{ type: 'cage', cells, label, colour: outline ?? `${PAPER}00` }]
      : [];
  });
}

function symbol(look: Fields, centre: Point, layer: unknown): Shape[] {
  const length = (field: string, usual: number): number => numberOf(look[field]) ?? usual;
  const onGridLine = [centre.x, centre.y].some((at) => Math.abs(at - Math.round(at)) < 0.25);
  const layered = layerOf(layer ?? (onGridLine ? 'foreground' : undefined));
  const common = { centre, angle: length('angle', 0) || undefined, ...layered };
  const [fill, strokeWidth] = [colourOf(look.fill), length('strokeWidth', 0.02)];
  const stroke = strokeWidth > 0 ? colourOf(look.stroke) : undefined;

  if (look.type === 'text') {
    const [text, colour] = [textOf(look.text), fill ?? stroke];
    return colour && text.trim()
      ? [{ type: 'text', text, size: length('size', 0.5), colour, ...common }]
      : [];
  }
  if (look.type === 'arrow') {
    const [turn, half] = [(length('angle', 0) * Math.PI) / 180, length('length', 0.5) / 2];
    const points = [-half, half].map((far) => ({
      x: centre.x + far * Math.cos(turn),
      y: centre.y + far * Math.sin(turn),
    }));
    const head = length('headSize', 0.2);
    return stroke ? [{ type: 'line', points, colour: stroke, width: strokeWidth, head, ...layered }] : [];
  }
  const outline =
    look.type === 'ellipse'
      ? ({ type: 'disc', width: 2 * length('rx', 0.4), height: 2 * length('ry', 0.4) } as const)
      : ({ type: 'box', width: length('width', 0.8), height: length('height', 0.8) } as const);
  return fill || stroke ? [{ ...outline, fill, ...(stroke && { stroke, strokeWidth }), ...common }] : [];
}

function symbols({ params, symbols }: Fields): Shape[] {
  return listOf(symbols).flatMap((entry) => {
    const [x, y, look, layer] = listOf(entry);
    return pointOf(x, y).flatMap((centre) =>
      symbol(fieldsOf(listOf(params)[numberOf(look) ?? 0]), centre, layer),
    );
  });
}

/** By their type numbers. */
export const COSMETICS: Readonly<Partial<Record<number, (entry: Fields, grid: Grid) => Shape[]>>> = {
  2000: lines,
  2001: cages,
  2002: symbols,
};
