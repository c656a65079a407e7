import type { Colour, LineShape, Point, Shape } from '../../shapes/shapes.ts';
import { toneOf } from './colours.ts';
import { distance, meanOf } from './geometry.ts';

export type Outline = 'star' | 'sun' | 'circle' | 'square' | 'diamond' | 'bar';

/** A small symbol, whether it was drawn as a patch, a character or a closed line. */
export interface Glyph {
  readonly outline: Outline;
  readonly centre: Point;
  /** Its greatest extent. */
  readonly size: number;
  readonly fill?: Colour;
}

/** For each outline, its hollow characters and its filled ones. */
const CHARACTERS: readonly (readonly [Outline, string, string])[] = [
  ['star', '☆✩✰⚝✧', '★⭐🌟✪✫✬✭✮✯✶✦⋆*✱＊'],
  ['sun', '☼', '☀🌞'],
  ['circle', '○◯⚪⭕◦⚬〇', '●⬤⚫•'],
  ['square', '□◻⬜☐▢▯', '■◼⬛'],
  ['diamond', '◇♢◊', '◆♦⬥'],
];

export function glyphOf(shape: Shape): Glyph | undefined {
  if (shape.type === 'cage') return undefined;
  if (shape.type === 'line') return polygonGlyph(shape);
  const { centre } = shape;
  if (shape.type === 'text') {
    const character = shape.text.replace(/[\s\uFE0E\uFE0F]/g, '');
    const holds = (list: string): boolean => [...list].includes(character);
    const found = CHARACTERS.find(([, hollow, filled]) => holds(hollow) || holds(filled));
    return (
      found && {
        outline: found[0],
        centre,
        size: shape.size,
        fill: holds(found[2]) ? shape.colour : undefined,
      }
    );
  }

  if (isBacking(shape)) return undefined;
  const { width, height, fill, angle = 0 } = shape;
  const size = Math.max(width, height);
  if (size >= 2 * Math.min(width, height)) return { outline: 'bar', centre, size, fill };
  if (shape.type === 'disc') return { outline: 'circle', centre, size, fill };
  const turned = Math.abs(Math.abs(angle % 90) - 45) < 20;
  return { outline: turned ? 'diamond' : 'square', centre, size: turned ? size * Math.SQRT2 : size, fill };
}

/** A white patch without an outline, which only clears the grid lines behind a text. */
export function isBacking(shape: Shape): boolean {
  if (shape.type !== 'disc' && shape.type !== 'box') return false;
  return toneOf(shape.fill) === 'white' && toneOf(shape.stroke) === 'white';
}

function polygonGlyph({ points, fill, head }: LineShape): Glyph | undefined {
  const closed = points.length > 4 && distance(points[0], points[points.length - 1]) < 0.02;
  const corners = closed ? points.slice(1) : points;
  if (head || corners.length < 4 || !(closed || fill)) return undefined;

  const centre = meanOf(corners);
  const radii = corners.map((corner) => distance(corner, centre)).sort((a, b) => a - b);
  const [inner, outer] = [radii[0], radii[radii.length - 1]];
  if (outer > 0.62) return undefined;
  const found = (outline: Outline): Glyph => ({ outline, centre, size: 2 * outer, fill });
  if (inner < 0.75 * outer) {
    const tips = corners.map((corner) => distance(corner, centre) > (inner + outer) / 2);
    return corners.length >= 8 && tips.every((tip, index) => tip !== tips.at(index - 1))
      ? found('star')
      : undefined;
  }
  // A pentagram has the corners of a pentagon, but its sides leap over one.
  if (corners.length === 5) return distance(corners[0], corners[1]) > 1.6 * outer ? found('star') : undefined;
  if (corners.length > 4) return corners.length >= 8 ? found('circle') : undefined;
  const upright =
    Math.min(Math.abs(corners[0].x - corners[1].x), Math.abs(corners[0].y - corners[1].y)) < 0.05;
  return found(upright ? 'square' : 'diamond');
}

/** Clockwise from the one that points right. */
export const ARROW_CHARACTERS = '→↘↓↙←↖↑↗';

/** The eighth of a turn, clockwise from pointing right, in which a line's head points. */
export function headingOf({ points }: LineShape): number {
  const [before, tip = before] = points.slice(-2);
  return (Math.round((4 * Math.atan2(tip.y - before.y, tip.x - before.x)) / Math.PI) + 8) % 8;
}

/** An arrow that stays within about one cell, as beside a little killer's sum. */
export function isLittleArrow({ points, head }: LineShape): boolean {
  return !!head && points.length === 2 && distance(points[0], points[1]) < 0.85;
}

export function characterOf({ outline, fill }: Glyph): string {
  const [, hollow, filled] = CHARACTERS.find(([name]) => name === outline) ?? CHARACTERS[0];
  return (fill ? filled : hollow)[0];
}

/** An inequality sign drawn as a bent line: where it stands, and the eighth of a turn in which its tip points. */
export function chevronOf(shape: LineShape): { centre: Point; heading: number } | undefined {
  const [first, tip, last, more] = shape.points;
  if (!last || more || shape.head || distance(first, tip) + distance(tip, last) > 0.7) return undefined;
  const heading = headingOf({ ...shape, points: [meanOf([first, last]), tip] });
  return heading % 2 ? undefined : { centre: tip, heading };
}

/** The characters that setters use for an inequality sign, clockwise from those that point right. */
const SIGN_CHARACTERS = ['>＞›˃❭', '∨⋁˅', '<＜‹˂❬', '∧⋀˄^'];

/** The eighth of a turn in which an inequality sign points, be it a line or a character. */
export function signHeadingOf(shape: Shape): number | undefined {
  if (shape.type === 'line') return chevronOf(shape)?.heading;
  if (shape.type !== 'text') return undefined;
  const quarter = SIGN_CHARACTERS.findIndex((characters) => [...characters].includes(shape.text.trim()));
  return quarter < 0 ? undefined : (((2 * quarter + Math.round((shape.angle ?? 0) / 45)) % 8) + 8) % 8;
}
