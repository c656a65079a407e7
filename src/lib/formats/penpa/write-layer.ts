// Neutral shapes as a layer of a Penpa+ drawing.
import {
  type CageShape,
  type Colour,
  INK,
  type LineShape,
  type PatchShape,
  type Point,
  type Shape,
  type TextShape,
} from '../../shapes/shapes.ts';
import type { Grid } from '../../puzzle/grid.ts';
import type { Legend } from '../publishing/legend.ts';
import { sidesAlong } from '../shapes/borders.ts';
import { nearestColour, opaque, toneOf } from '../shapes/colours.ts';
import {
  cellAt,
  cellCentre,
  distance,
  isCellFill,
  isCellLabel,
  meanOf,
  pointKey,
  sideLine,
  snap,
} from '../shapes/geometry.ts';
import { characterOf, chevronOf, glyphOf, headingOf, isBacking, isLittleArrow } from '../shapes/glyphs.ts';
import { nearest, paintOf, spread, withRowsJoined } from './fitting.ts';
import { LayerStore } from './layer-store.ts';
import type { PenpaPoints } from './points.ts';
import {
  BOLD_STYLE,
  BORDER_STYLE,
  CAGE_STYLE,
  DASHED_STYLE,
  FONTS,
  INKS,
  PILLS,
  STAR_VARIANTS,
  SURFACES,
  SYMBOL_SIZES,
  THIN_STYLE,
} from './styles.ts';

const SOLID_WIDTHS = Object.entries({ [THIN_STYLE]: 0.04, [BORDER_STYLE]: 0.08, [BOLD_STYLE]: 0.12 });

export class LayerWriter extends LayerStore {
  private readonly grid: Grid;
  /** Where an arrow has a plain circle, which Penpa+ draws by itself. */
  private circles: ReadonlySet<string> = new Set();
  /** For each point that thin lines touch, their colours. */
  private readonly inks = new Map<number, Set<Colour>>();
  /** For each cell, the switches of its symbol of eight arrows. */
  private readonly arrows = new Map<string, number[]>();

  constructor(points: PenpaPoints, grid: Grid) {
    super(points);
    this.grid = grid;
  }

  given(centre: Point, digit: number): void {
    this.content.number[this.points.idOf(centre)] = [`${digit}`, 1, '1'];
  }

  border(middle: Point): void {
    this.content.lineE[this.segment(sideLine(middle, INK, 0).points)] = BORDER_STYLE;
  }

  draw(shapes: readonly Shape[]): void {
    const isCircle = (shape: Shape): shape is PatchShape =>
      shape.type === 'disc' && shape.width === shape.height;
    this.circles = new Set(
      shapes.filter(isCircle).flatMap(({ role, centre }) => (role === 'arrow' ? [pointKey(centre)] : [])),
    );
    // A reader gives a cell's first label to its first cage, so labelled cages go first.
    const unlabelled = (shape: Shape): number => Number(shape.type === 'cage' && !shape.label);
    for (const shape of withRowsJoined(shapes, this.grid.size <= 9).toSorted(
      (a, b) => unlabelled(a) - unlabelled(b),
    )) {
      this.decorating = shape.role === 'decoration';
      if (shape.type === 'line') this.line(shape);
      else if (shape.type === 'cage') this.cage(shape);
      else if (shape.type === 'text') this.text(shape);
      else if (!isCircle(shape) || (shape.role !== 'arrow' && shape.role !== 'thermometer'))
        this.patch(shape);
    }
  }

  /** Draws the picture of the ruleset's shapes, and returns its items, each as its key and name. */
  legend(shapes: Legend['shapes']): string[] {
    this.decorating = false;
    const items = shapes.flatMap((shape) => {
      if (shape.type === 'text') {
        const id = this.points.idOf(shape.centre);
        this.set('number', id, [shape.text, 1, '6']);
        return `number ${id}`;
      }
      const { points, fill, colour } = shape;
      const names = points.slice(1).map((to, at) => this.segment([points[at], to]));
      for (const name of names) this.set('line', name, THIN_STYLE, colour);
      if (fill) this.path('polygon', points.slice(1), fill);
      return [
        ...names.map((name) => `line ${name}`),
        ...(fill ? [`polygon ${this.content.polygon.length - 1}`] : []),
      ];
    });
    return [...new Set(items)];
  }

  private patch(shape: PatchShape): void {
    const { type, centre, width, height, fill, stroke, layer } = shape;
    if (isCellFill(shape)) {
      const colour = opaque(shape.fill);
      return this.put('surface', [this.points.idOf(centre)], Number(nearestColour(colour, SURFACES)), colour);
    }
    const pill =
      type === 'disc' &&
      [...PILLS].find(([, [across, down]]) => across === Math.round(width) && down === Math.round(height));
    if (pill) {
      const [variant, [across, down]] = pill;
      const first = { x: centre.x - (across - 1) / 2, y: centre.y - (down - 1) / 2 };
      return this.mark('symbol', first, [Number(variant), 'sudokumore', 2], stroke);
    }

    const { outline, size } = glyphOf(shape) ?? { outline: 'square', size: width };
    const isOffPlace = distance(centre, snap(centre)) > 0.13;
    // Only text can stand in the corner of a cell.
    if (isOffPlace && size <= 0.3 && outline === 'circle' && !isBacking(shape)) {
      const isHollow = !fill || toneOf(fill) === 'white';
      const ink = Number(nearestColour((isHollow ? stroke : fill) ?? INK, INKS));
      return this.put('numberS', [this.points.innerIdOf(centre)], [isHollow ? '○' : '●', ink]);
    }
    if (size > 1.1 || isOffPlace) this.rough++;
    const hides = toneOf(fill) === 'white' && fill && stroke;
    const depth = layer === 'over' || hides ? 2 : 1;
    if (outline === 'bar')
      return this.mark('symbol', centre, [height > width ? 1 : 2, 'bars_G', depth], fill);
    const sizes = [...SYMBOL_SIZES].filter(([ending]) => ending !== 'LL' || outline === 'square');
    // A patch that only clears the way for a text must not turn into a mark.
    const name = `${outline}_${isBacking(shape) ? 'SS' : nearest(size, sizes)}`;
    const [variant, colour] = paintOf(shape);
    this.mark('symbol', centre, [variant, name, depth], colour);
  }

  private text(shape: TextShape): void {
    const { centre, text, size, colour, angle } = shape;
    const glyph = glyphOf(shape);
    if (glyph?.outline === 'star')
      return this.mark('symbol', centre, [STAR_VARIANTS[toneOf(glyph.fill)], 'star', 1], glyph.fill);
    const ink = Number(nearestColour(colour, INKS));
    if (isCellLabel(shape)) return this.label(centre, text, ink);
    if (angle) this.rough++;
    if (size <= 0.3 && distance(centre, snap(centre)) > 0.13) {
      for (const part of spread(shape))
        this.put('numberS', [this.points.innerIdOf(part.centre)], [part.text, ink]);
      return;
    }
    // The two largest fonts would make any text in a cell a given, a letter too, and the answer check never fire.
    const fonts = [...FONTS].filter(
      ([kind]) => ['6', '5'].includes(kind) || (kind === '10' && cellAt(this.grid, centre) === undefined),
    );
    this.mark('number', centre, [text, ink, nearest(size, fonts)]);
  }

  private label({ x, y }: Point, text: string, ink: number): void {
    const first = this.points.innerIdOf({ x: Math.floor(x) + 0.25, y: Math.floor(y) + 0.25 });
    this.put(
      'numberS',
      [first, first + 1].filter((id) => !(id in this.content.numberS)),
      [` ${text}`, ink],
    );
  }

  private cage({ cells, label, colour, role }: CageShape): void {
    const centres = cells.map(cellCentre).sort((a, b) => a.y - b.y || a.x - b.x);
    const members = new Set(centres.map(pointKey));
    for (const { x, y } of centres) {
      const holds = (right: number, down: number): boolean =>
        members.has(pointKey({ x: x + right, y: y + down }));
      const join = (...ends: [number, number][]): void => {
        const corners = ends.map(([right, down]) => ({ x: x + right / 4, y: y + down / 4 }));
        const name = this.segment(corners, (point) => this.points.innerIdOf(point));
        this.set('cage', name, CAGE_STYLE, colour === INK ? undefined : colour);
      };
      for (const side of [-1, 1]) {
        if (!holds(side, 0)) join([side, -1], [side, 1]);
        if (!holds(0, side)) join([-1, side], [1, side]);
        if (holds(1, 0) && !(holds(0, side) && holds(1, side))) join([1, side], [3, side]);
        if (holds(0, 1) && !(holds(side, 0) && holds(side, 1))) join([side, 1], [side, 3]);
      }
    }
    if (role === 'killer') this.path('killercages', centres, colour);
    if (label && centres.length) this.label(centres[0], label, 1);
  }

  private line(shape: LineShape): void {
    const { points, colour, width, fill, head, role } = shape;
    if (!points.length) return;
    const glyph = glyphOf(shape);
    if (glyph) return this.text({ type: 'text', ...glyph, text: characterOf(glyph), colour: fill ?? colour });
    const chevron = chevronOf(shape);
    if (chevron)
      return this.mark('symbol', chevron.centre, [5 + (((chevron.heading + 4) / 2) % 4), 'inequality', 2]);
    if (isLittleArrow(shape)) return this.littleArrow(shape);

    const centres = points.map(cellCentre);
    if (role === 'thermometer') return this.path('thermo', centres, colour);
    if (head)
      return this.path(
        role === 'arrow' && this.circles.has(pointKey(centres[0])) ? 'arrows' : 'direction',
        centres,
        colour,
      );
    if (points.some((point) => distance(point, snap(point)) > 0.2)) this.rough++;
    if (fill) return this.path('polygon', points, fill);

    const sides = sidesAlong(points, this.grid);
    if (!sides) return width >= 0.14 ? this.path('nobulbthermo', points, colour) : this.thinLine(shape);
    for (const middle of sides) {
      const name = this.segment(sideLine(middle, colour, width).points);
      this.set('lineE', name, width < 0.06 ? THIN_STYLE : BOLD_STYLE, colour);
    }
  }

  /** A cell has room for only two symbols, so its arrows share one. */
  private littleArrow(shape: LineShape): void {
    const centre = cellCentre(meanOf(shape.points));
    const key = `${pointKey(centre)} ${this.decorating}`;
    const arrows = this.arrows.get(key) ?? Array<number>(8).fill(0);
    arrows[(headingOf(shape) + 4) % 8] = 1;
    if (!this.arrows.has(key)) this.mark('symbol', centre, [arrows, 'arrow_eight', 2]);
    this.arrows.set(key, arrows);
  }

  /** Penpa+ keeps these a step at a time, so lines that touch get colours that differ, though not to the eye. */
  private thinLine({ points, colour, width, dashed }: LineShape): void {
    const ids = points.map((point) => this.points.idOf(point));
    const taken = new Set(ids.flatMap((id) => [...(this.inks.get(id) ?? [])]));
    const blue = parseInt(colour.slice(5, 7), 16);
    const shades = [0, 1, 2, 3].map(
      (bits) =>
        colour.slice(0, 5) + (blue ^ bits).toString(16).padStart(2, '0').toUpperCase() + colour.slice(7),
    );
    const ink = shades.find((shade) => !taken.has(shade)) ?? colour;
    for (const id of ids) this.inks.set(id, (this.inks.get(id) ?? new Set()).add(ink));

    const key = points.map(snap).every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y))
      ? 'lineE'
      : 'line';
    const style = dashed ? DASHED_STYLE : Number(nearest(width, SOLID_WIDTHS));
    for (let at = 1; at < points.length; at++) {
      const name = this.segment([points[at - 1], points[at]]);
      if (ids[at] !== ids[at - 1]) this.put(key, name in this.content[key] ? [] : [name], style, ink);
    }
  }
}
