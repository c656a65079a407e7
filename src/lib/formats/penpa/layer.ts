import type { Colour, Point } from '../../shapes/shapes.ts';
import { colourOf } from '../shapes/colours.ts';
import { checkLimit } from '../parsing/limits.ts';
import { type Fields, fieldsOf, listOf } from '../parsing/loose.ts';
import type { PenpaPoints } from './points.ts';

/** One thing drawn on a layer. */
export interface Item {
  readonly points: readonly Point[];
  /** A style number, or a list that describes a number or symbol. */
  readonly value: unknown;
  readonly custom: Colour | undefined;
}

/** Among the custom colours, where Penpa+ passes it by, our own links list the items that state no rule. */
export const DECORATIONS_KEY = 'decorations';

/** Likewise the items that picture the ruleset's shapes, and are no part of the puzzle. */
export const LEGEND_KEY = 'legend';

/** A layer of a Penpa+ drawing, with its ids looked up and its custom colours attached. */
export class Layer {
  private readonly content: Fields;
  private readonly colours: Fields;
  private readonly points: PenpaPoints;
  private readonly decorative: boolean;

  /** A `decorative` layer has only the items listed as decorations, and any other has all but those. */
  constructor(content: Fields, colours: Fields, points: PenpaPoints, decorative = false) {
    this.decorative = decorative;
    this.content = content;
    this.colours = colours;
    this.points = points;
  }

  /** The items under a key, whether it maps ids to values or lists paths of ids. */
  items(key: string): Item[] {
    const listed = Array.isArray(this.content[key]);
    const entries = Object.entries((listed ? this.content[key] : fieldsOf(this.content[key])) as Fields);
    checkLimit('shapes', entries.length);
    const colours = new Map(Object.entries(this.colours[key] ?? {}));
    const decorations = new Set(listOf(this.colours[DECORATIONS_KEY]));
    const legend = new Set(listOf(this.colours[LEGEND_KEY]));
    return entries.flatMap(([name, value]) => {
      if (legend.has(`${key} ${name}`)) return [];
      if (decorations.has(`${key} ${name}`) !== this.decorative) return [];
      const ids = listed ? listOf(value) : name.split(',');
      const points = ids.flatMap((id) => this.points.pointOf(id) ?? []);
      const custom = colourOf([colours.get(name)].flat()[0]);
      return points.length && points.length === ids.length ? [{ points, value, custom }] : [];
    });
  }
}
