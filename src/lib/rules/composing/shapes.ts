import { withField } from '../../puzzle/edits.ts';
import {
  type Catalogue,
  type CatalogueShape,
  MAX_TILE_SIZE,
  tileSizeBound,
  RULESET_LIMITS,
  type Tiling,
} from '../../puzzle/ruleset.ts';
import { TileCatalogue } from '../../tiles/catalogue.ts';
import { PENTOMINOES, TETROMINOES } from '../../tiles/shape-names.ts';
import {
  canonicalPicture,
  type Form,
  isConnected,
  isRectangle,
  parsePicture,
  pictureOf,
  polyominoes,
} from '../../tiles/shape.ts';
import { partOf } from '../tiling/tile-rules/index.ts';
import type { Renaming } from '../tiling/tile-rules/part.ts';
import { unlessEmpty } from './tidy.ts';

/** Shapes of up to so many cells are picked from pictures. Larger ones are too many to look through, and are drawn. */
export const LARGEST_PICTURED = 6;

const CUSTOMARY = [...Object.entries(TETROMINOES), ...Object.entries(PENTOMINOES)];

export const cellCountOf = (picture: string): number => parsePicture(picture).offsets.length;

const identityOf = (picture: string, { sameUnder }: Catalogue): string =>
  canonicalPicture(parsePicture(picture), sameUnder);

/** Finds the catalogue's entry for a shape, however its picture lies. */
export function entryFinder(catalogue: Catalogue): (picture: string) => CatalogueShape | undefined {
  const entries = new Map(catalogue.shapes?.map((shape) => [identityOf(shape.picture, catalogue), shape]));
  return (picture) => entries.get(identityOf(picture, catalogue));
}

/** A test of whether a shape fits the grid and may have an entry. */
function admission(catalogue: Catalogue, size: number): (form: Form) => boolean {
  const family = catalogue.family === 'listed' ? undefined : new TileCatalogue(catalogue, size);
  return (form) => Math.max(form.height, form.width) <= size && (!family || !!family.shapeOfForm(form));
}

/** A picture of each shape of so many cells that may have an entry. Those with customary names lie the usual way. */
export function picturesOf(cells: number, catalogue: Catalogue, size: number): string[] {
  const customary = CUSTOMARY.map(([, picture]) => picture).filter((each) => cellCountOf(each) === cells);
  const admits = admission(catalogue, size);
  const pictures = new Map<string, string>();
  for (const picture of [...customary, ...(polyominoes(cells) ?? []).map(pictureOf)]) {
    const identity = identityOf(picture, catalogue);
    if (!pictures.has(identity) && admits(parsePicture(picture))) pictures.set(identity, picture);
  }
  return [...pictures.values()];
}

/** Why a drawn shape cannot be added. */
export function drawingFault(form: Form, catalogue: Catalogue, size: number): string | undefined {
  if (form.offsets.length > MAX_TILE_SIZE) return `A tile has at most ${MAX_TILE_SIZE} cells.`;
  if (!isConnected(form)) return 'Its cells must be joined through their edges.';
  const entry = entryFinder(catalogue)(pictureOf(form));
  if (entry) return `You have this shape already, as ${entry.name}.`;
  return admission(catalogue, size)(form) ? undefined : 'The sizes and shapes chosen above do not allow it.';
}

/** A name that no other entry has: its customary letter where it has one. */
export function nameFor(picture: string, { shapes = [], sameUnder }: Catalogue): string {
  const form = parsePicture(picture);
  const free = canonicalPicture(form);
  const letter = CUSTOMARY.find(([, known]) => canonicalPicture(parsePicture(known)) === free)?.[0];
  const cells = form.offsets.length;
  // A bare letter names a shape together with its turns and mirror images.
  const lettered = letter && (sameUnder ?? 'rotation-and-reflection') === 'rotation-and-reflection';
  const usual = lettered
    ? [letter, `${letter}${cells}`]
    : isRectangle(form)
      ? [`${form.height}×${form.width}`]
      : [];
  const isFree = (name: string): boolean => shapes.every((shape) => shape.name !== name);
  for (let serial = 0; ; serial++) {
    const suffix = String.fromCharCode(97 + (serial % 26)) + (Math.floor(serial / 26) || '');
    const name = [...usual, `${letter ?? cells}${suffix}`].find(isFree);
    if (name) return name;
  }
}

/** Adds those that have no entry yet, as far as there is room. */
export function withShapes(catalogue: Catalogue, pictures: readonly string[]): Catalogue {
  const entryOf = entryFinder(catalogue);
  const shapes = [...(catalogue.shapes ?? [])];
  for (const picture of pictures) {
    if (entryOf(picture) || shapes.length >= RULESET_LIMITS.shapes) continue;
    shapes.push({ name: nameFor(picture, { ...catalogue, shapes }), picture });
  }
  return withField(catalogue, 'shapes', unlessEmpty(shapes));
}

export function withoutShapes(catalogue: Catalogue, pictures: readonly string[]): Catalogue {
  const gone = pictures.map(entryFinder(catalogue));
  return withField(
    catalogue,
    'shapes',
    unlessEmpty(catalogue.shapes?.filter((each) => !gone.includes(each))),
  );
}

/** Replaces an entry. Rules that speak of it follow a change of its name. */
export function withShapeChanged(tiling: Tiling, old: CatalogueShape, shape: CatalogueShape): Tiling {
  const { catalogue, rules } = tiling;
  const renaming: Renaming = {
    shape: (name) => (name === old.name ? shape.name : name),
    marker: (kind) => kind,
  };
  return {
    ...tiling,
    catalogue: { ...catalogue, shapes: catalogue.shapes?.map((each) => (each === old ? shape : each)) },
    rules: rules.flatMap((rule) => partOf(rule).renamed(rule, renaming) ?? []),
  };
}

/** Changes the family and keeps what it can: small chosen sizes become their shapes, and picked shapes their sizes. */
export function withFamily(catalogue: Catalogue, family: Catalogue['family'], size: number): Catalogue {
  const turned = withField({ ...catalogue, family }, 'symmetry', undefined);
  const fitting = catalogue.sizes?.filter((cells) => cells <= tileSizeBound(turned));
  const changed = withField(turned, 'sizes', unlessEmpty(fitting));
  const { sizes = [], shapes = [] } = catalogue;
  if (family === 'listed') {
    const pictured = sizes.every((cells) => cells <= LARGEST_PICTURED) ? sizes : [];
    const pictures = pictured.flatMap((cells) => picturesOf(cells, catalogue, size));
    return withShapes(withField(changed, 'sizes', undefined), pictures);
  }
  if (catalogue.family !== 'listed') return changed;
  const used = [...new Set(shapes.map(({ picture }) => cellCountOf(picture)))].sort((a, b) => a - b);
  return withField(changed, 'sizes', unlessEmpty(used));
}
