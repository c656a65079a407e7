import type { Colour, Point } from '../../shapes/shapes.ts';
import type { PenpaPoints } from './points.ts';

const MAP_KEYS = [
  'surface',
  'number',
  'numberS',
  'symbol',
  'line',
  'lineE',
  'deletelineE',
  'wall',
  'cage',
] as const;
const LIST_KEYS = [
  'thermo',
  'nobulbthermo',
  'arrows',
  'direction',
  'squareframe',
  'polygon',
  'killercages',
] as const;
type MapKey = (typeof MAP_KEYS)[number];
type ListKey = (typeof LIST_KEYS)[number];
type Content = Record<MapKey, Record<string, unknown>> & Record<ListKey, unknown[]>;

/** Penpa+ throws if a key is missing. */
const emptyContent = (): Content =>
  Object.fromEntries([...MAP_KEYS.map((key) => [key, {}]), ...LIST_KEYS.map((key) => [key, []])]);

/** A layer being written, beside its twin that holds each item's custom colour. */
export class LayerStore {
  readonly content = emptyContent();
  readonly colours = emptyContent();
  /** How many shapes had to be moved, simplified or left out. */
  rough = 0;
  /** The items that state no rule, each as its key and name. */
  readonly decorations = new Set<string>();
  protected readonly points: PenpaPoints;
  /** Whether the shape being written is a decoration. */
  protected decorating = false;

  constructor(points: PenpaPoints) {
    this.points = points;
  }

  protected segment(
    ends: readonly Point[],
    idOf = (point: Point): number => this.points.idOf(point),
  ): string {
    return ends
      .map(idOf)
      .sort((a, b) => a - b)
      .join();
  }

  /** Stores a value under the first of some keys that is free. */
  protected put(key: MapKey, names: readonly (string | number)[], value: unknown, colour?: Colour): void {
    const name = names.find(
      (name) => !(name in this.content[key]) || `${this.content[key][name]}` === `${value}`,
    );
    if (name === undefined) this.rough++;
    else this.set(key, name, value, colour);
  }

  protected set(key: MapKey, name: string | number, value: unknown, colour?: Colour): void {
    // What a clue or a border has drawn is not a decoration's to take over.
    if (this.decorating && name in this.content[key]) return;
    [this.content[key][name], this.colours[key][name]] = [value, colour];
    this.decorations[this.decorating ? 'add' : 'delete'](`${key} ${name}`);
  }

  /** A point holds one number and one symbol, and a second of each under its id with an `E`. */
  protected mark(key: 'number' | 'symbol', point: Point, value: unknown, colour?: Colour): void {
    const id = this.points.idOf(point);
    this.put(key, [id, `${id}E`], value, colour);
  }

  protected path(key: ListKey, points: readonly Point[], colour: Colour): void {
    this.content[key].push(
      points.map((point) => this.points.idOf(point)).filter((id, index, ids) => id !== ids[index - 1]),
    );
    if (this.decorating) this.decorations.add(`${key} ${this.colours[key].length}`);
    this.colours[key].push(colour);
  }
}
