import { Grid } from '../puzzle/grid.ts';
import {
  isRectangular,
  MAX_TILE_SIZE,
  tileSizeBound,
  type PairClue,
  type Ruleset,
  type Tiling,
} from '../puzzle/ruleset.ts';
import { catalogueOf } from '../tiles/catalogue.ts';
import { canonicalPicture, isConnected, LISTING_LIMIT, parsePicture } from '../tiles/shape.ts';
import { STANDARD_KINDS } from './clues/index.ts';
import { shadingFaults } from './shading/faults.ts';
import { definitionFaults } from './formulas/faults.ts';
import { formulaKinds } from './formulas/kind.ts';
import { layersIn } from './registry.ts';
import { comparisonFaults } from './tiling/common/comparison.ts';
import { boundsFaults } from './tiling/common/faults.ts';
import { COMMON_TILING_KINDS } from './tiling/index.ts';
import { appearanceOf, markerFaults } from './tiling/markers/faults.ts';
import { NO_MARKER } from './tiling/markers/places.ts';
import { MEANINGS } from './tiling/meanings/index.ts';
import { partOf } from './tiling/tile-rules/index.ts';

type Faults = Generator<string, void>;

/** Each item whose key an earlier one has, after that earlier one. */
function clashes<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): [Item, Item][] {
  const keys = items.map(keyOf);
  return items.flatMap((item, index): [Item, Item][] => {
    const first = keys.indexOf(keys[index]);
    return first < index ? [[items[first], item]] : [];
  });
}

function* holeFaults({ holes = [] }: Tiling, size: number): Faults {
  for (const hole of holes) {
    if (Grid.of(size).find(hole) === undefined)
      yield `The shaded cell ${hole} is not on a ${size}×${size} grid.`;
  }
  for (const [hole] of clashes(holes, (name) => name.toLowerCase()))
    yield `The cell ${hole} is shaded twice.`;
}

function* catalogueFaults(tiling: Tiling, size: number): Faults {
  const { catalogue } = tiling;
  const { family, shapes = [], sameUnder } = catalogue;
  const built = catalogueOf(tiling, size);
  if (family === 'listed' && !shapes.length) yield 'The catalogue has no shapes.';
  if (catalogue.sizes?.some((cells) => cells > tileSizeBound(catalogue)))
    yield `Tile "sizes" are at most ${MAX_TILE_SIZE} cells, unless all tiles are rectangles or squares.`;
  else if (isRectangular(catalogue) && !built.sizes.length)
    yield `No ${family === 'squares' ? 'square' : 'rectangle'} on a ${size}×${size} grid has one of these numbers of cells.`;
  yield* boundsFaults('Uses of each shape', catalogue);
  if (catalogue.least && !built.orientations && built.sizes.some((cells) => cells > LISTING_LIMIT)) {
    yield `Each shape can be required only if tiles have at most ${LISTING_LIMIT} cells, or the shapes are picked.`;
  }
  for (const { name, picture, least, most } of shapes) {
    const form = parsePicture(picture);
    const cells = form.offsets.length;
    if (!cells) yield `Shape ${name} has no cells.`;
    else if (cells > MAX_TILE_SIZE)
      yield `Shape ${name} has ${cells} cells, and a tile has at most ${MAX_TILE_SIZE}.`;
    else if (!isConnected(form)) yield `Shape ${name} is not in one piece.`;
    else if (!built.shapeOfForm(form))
      yield `Shape ${name} is not among the sizes and shapes that the catalogue allows.`;
    if (least !== undefined || most !== undefined) {
      yield* boundsFaults(`Uses of shape ${name}`, {
        least: least ?? catalogue.least,
        most: most ?? catalogue.most,
      });
    }
  }
  for (const [{ name }] of clashes(shapes, (shape) => shape.name)) yield `Two shapes are named ${name}.`;
  for (const [a, b] of clashes(shapes, ({ picture }) => canonicalPicture(parsePicture(picture), sameUnder))) {
    yield `Shapes ${a.name} and ${b.name} are the same shape.`;
  }
}

function* pairFaults({ name, inside, across }: PairClue): Faults {
  const subject = `The pair clue "${name}"`;
  if (inside === 'never' && across === 'never')
    yield `${subject} can stand neither in a tile nor between tiles.`;
  if (inside === 'any' && across === 'any') yield `${subject} says nothing about its cells.`;
  for (const side of [inside, across]) if (typeof side !== 'string') yield* comparisonFaults(subject, side);
}

function* kindFaults(tiling: Tiling): Faults {
  const { markers = [], pairs = [] } = tiling;
  const taken = [NO_MARKER, ...[...STANDARD_KINDS, ...COMMON_TILING_KINDS].map(({ id }) => id)];
  const defined = [...markers, ...pairs];
  for (const { kind } of defined) {
    if (taken.includes(kind))
      yield `The kind "${kind}" is already a standard clue. Give this one another id.`;
  }
  for (const [{ kind }] of clashes(defined, (each) => each.kind)) yield `Two clues have the kind "${kind}".`;
  const alike = [
    ...clashes(markers, (marker) => appearanceOf(marker, tiling)),
    ...clashes(pairs, ({ look }) => look),
    ...clashes(
      markers.filter(({ gives }) => MEANINGS[gives].point),
      ({ look }) => (look === 'circle' ? 'white-dot' : look),
    ),
    // A centre may stand on an edge, where a circle is as small as a dot.
    ...markers.flatMap((marker) =>
      pairs.flatMap((pair) =>
        MEANINGS[marker.gives].point && pair.look.endsWith('-dot') && pair.look === marker.look
          ? [[marker, pair]]
          : [],
      ),
    ),
  ];
  for (const [a, b] of alike)
    yield `"${a.name}" and "${b.name}" look the same, so a solver could not tell them apart.`;
}

function tilingFaults({ tiling }: Ruleset, size: number): string[] {
  if (!tiling) return [];
  const { catalogue, rules, markers = [], pairs = [] } = tiling;
  return [
    ...holeFaults(tiling, size),
    ...catalogueFaults(tiling, size),
    ...rules.flatMap((rule, index) => partOf(rule).faults(rule, `Rule ${index + 1}`, tiling)),
    ...markers.flatMap((marker) => markerFaults(marker, catalogue)),
    ...pairs.flatMap((pair) => [...pairFaults(pair)]),
    ...kindFaults(tiling),
  ];
}

function idFaults(ruleset: Ruleset): string[] {
  const others = [...layersIn(ruleset).flatMap((layer) => layer.kinds(ruleset)), ...STANDARD_KINDS];
  return clashes([...others, ...formulaKinds(ruleset)], ({ id }) => id).map(
    ([a, b]) => `"${a.name}" and "${b.name}" both have the kind "${a.id}". Give "${b.name}" another id.`,
  );
}

/** Everything that keeps a well-formed ruleset from making sense on a grid of this size. */
export function rulesetFaults(ruleset: Ruleset, size: number): string[] {
  const faults = [...tilingFaults(ruleset, size), ...shadingFaults(ruleset)];
  // Formulas are read in the light of the layers, which must therefore be sound.
  return faults.length || !ruleset.kinds ? faults : [...idFaults(ruleset), ...definitionFaults(ruleset)];
}
