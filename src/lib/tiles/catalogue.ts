import { type Cell, Grid } from '../puzzle/grid.ts';
import { InputError } from '../puzzle/input-error.ts';
import {
  type Catalogue,
  type CatalogueShape,
  isRectangular,
  MAX_TILE_SIZE,
  type Tiling,
} from '../puzzle/ruleset.ts';
import {
  type Form,
  type FormKey,
  formOfCells,
  formsOf,
  HALF_TURN_LIMIT,
  halfTurnForms,
  isConnected,
  isRectangle,
  isSymmetric,
  keyOf,
  keyOfCells,
  LISTING_LIMIT,
  parsePicture,
  polyominoes,
  rectangle,
} from './shape.ts';
import type { TileShape } from './tile.ts';

/** One way in which a shape can lie on the grid. */
export interface Orientation extends Form {
  readonly shape: TileShape;
}

/** The shapes that a ruleset admits on one size of grid. Those of an open family get their ids when first met. */
export class TileCatalogue {
  /** Ascending. */
  readonly sizes: readonly number[];
  /** Every form that fits the grid. Undefined for the open families, which have too many to list. */
  readonly orientations: readonly Orientation[] | undefined;
  private readonly catalogue: Catalogue;
  private readonly grid: Grid;
  /** By id. The shapes that the ruleset names come first. */
  private readonly shapes: TileShape[] = [];
  private readonly named: readonly TileShape[];
  /** Holds all the forms of a shape or none of them. Null marks a form that is not admitted. */
  private readonly byForm = new Map<FormKey, TileShape | null>();
  private required: readonly TileShape[] | undefined;

  constructor(catalogue: Catalogue, size: number) {
    this.catalogue = catalogue;
    this.grid = Grid.of(size);
    const { family, shapes = [] } = catalogue;
    const drawn = shapes.map(({ picture }) => parsePicture(picture));
    const sizes =
      family === 'listed'
        ? drawn.map(({ offsets }) => offsets.length)
        : (catalogue.sizes ?? Array.from({ length: size }, (_, index) => index + 1));
    const isPossible = (cells: number): boolean =>
      (family !== 'squares' || Number.isInteger(Math.sqrt(cells))) &&
      (cells <= MAX_TILE_SIZE ||
        (isRectangular(catalogue) &&
          rectanglesOf(cells).some(({ height, width }) => Math.max(height, width) <= size)));
    this.sizes = [...new Set(sizes)].filter(isPossible).sort((a, b) => a - b);

    shapes.forEach((entry, index) => {
      if (this.admits(drawn[index]) && !this.byForm.has(keyOf(drawn[index]))) this.add(drawn[index], entry);
    });
    this.named = [...this.shapes];

    if (family === 'listed') {
      this.orientations = this.orient(drawn.flatMap((form) => formsOf(form, catalogue.sameUnder)));
    } else if (isRectangular(catalogue)) {
      this.orientations = this.orient(this.sizes.flatMap(rectanglesOf));
    } else if (family === 'symmetric' && catalogue.symmetry === 'half-turn') {
      if (this.sizes.every((cells) => cells <= HALF_TURN_LIMIT))
        this.orientations = this.orient(this.sizes.flatMap(halfTurnForms));
    }
  }

  /** The shape of some ascending cells, unless the catalogue lacks it. */
  shapeOf(cells: readonly Cell[]): TileShape | undefined {
    const known = this.byForm.get(keyOfCells(cells, this.grid));
    return known === undefined ? this.shapeOfForm(formOfCells(cells, this.grid)) : (known ?? undefined);
  }

  shapeOfForm(form: Form): TileShape | undefined {
    const key = keyOf(form);
    if (!this.byForm.has(key)) {
      if (this.catalogue.family !== 'listed' && this.admits(form)) this.add(form);
      else this.byForm.set(key, null);
    }
    return this.byForm.get(key) ?? undefined;
  }

  shapeWithId(id: number): TileShape {
    return this.shapes[id];
  }

  /** The named shapes and all others that fit the grid. Undefined for an open family past `LISTING_LIMIT` cells. */
  listShapes(): TileShape[] | undefined {
    if (!this.orientations && this.sizes.some((size) => size > LISTING_LIMIT)) return undefined;
    const orientations =
      this.orientations ?? this.orient(this.sizes.flatMap((size) => polyominoes(size) ?? []));
    return [...new Set([...this.named, ...orientations.map(({ shape }) => shape)])];
  }

  /** The shapes that every tiling must use. */
  requiredShapes(): readonly TileShape[] {
    if (this.required) return this.required;
    const shapes = this.catalogue.least ? this.listShapes() : this.named;
    if (!shapes) {
      throw new InputError(
        `No grid has room for every shape of more than ${LISTING_LIMIT} cells. Pick the shapes, or do not require each.`,
      );
    }
    return (this.required = shapes.filter(({ least }) => least > 0));
  }

  private admits(form: Form): boolean {
    const { family, symmetry } = this.catalogue;
    if (!this.sizes.includes(form.offsets.length) || !isConnected(form)) return false;
    if (family === 'rectangles') return isRectangle(form);
    if (family === 'squares') return isRectangle(form) && form.height === form.width;
    return family !== 'symmetric' || isSymmetric(form, symmetry);
  }

  private add(form: Form, entry?: CatalogueShape): void {
    const shape: TileShape = {
      id: this.shapes.length,
      size: form.offsets.length,
      name: entry?.name,
      number: entry?.number,
      least: entry?.least ?? this.catalogue.least ?? 0,
      most: entry?.most ?? this.catalogue.most ?? Infinity,
    };
    this.shapes.push(shape);
    for (const each of formsOf(form, this.catalogue.sameUnder)) this.byForm.set(keyOf(each), shape);
  }

  private orient(forms: readonly Form[]): Orientation[] {
    return [...new Map(forms.map((form) => [keyOf(form), form])).values()].flatMap((form) => {
      const shape = Math.max(form.height, form.width) <= this.grid.size && this.shapeOfForm(form);
      return shape ? [{ ...form, shape }] : [];
    });
  }
}

function rectanglesOf(area: number): Form[] {
  return Array.from({ length: area }, (_, index) => index + 1)
    .filter((height) => area % height === 0)
    .map((height) => rectangle(height, area / height));
}

const built = new WeakMap<Catalogue, TileCatalogue[]>();

export function catalogueOf({ catalogue }: Tiling, size: number): TileCatalogue {
  let bySize = built.get(catalogue);
  if (!bySize) built.set(catalogue, (bySize = []));
  return (bySize[size] ??= new TileCatalogue(catalogue, size));
}
