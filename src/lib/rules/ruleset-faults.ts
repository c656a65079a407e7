import { Grid } from '../puzzle/grid.ts';
import {
  type Catalogue,
  MAX_TILE_SIZE,
  type Marker,
  type PairClue,
  type Comparison,
  type Ruleset,
  type TileRule,
  type Tiling,
  type Uses,
} from '../puzzle/ruleset.ts';
import { catalogueOf } from '../tiles/catalogue.ts';
import { canonicalPicture, isConnected, LISTING_LIMIT, parsePicture } from '../tiles/shape.ts';
import { STANDARD_KINDS } from './clues/index.ts';
import { isDigitRule } from './tiling/digit-rules/index.ts';
import { COMMON_TILING_KINDS } from './tiling/index.ts';
import { NO_MARKER } from './tiling/markers/places.ts';

type Faults = Generator<string, void>;

/** Each item whose key an earlier one has, after that earlier one. */
function clashes<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): [Item, Item][] {
  const keys = items.map(keyOf);
  return items.flatMap((item, index): [Item, Item][] => {
    const first = keys.indexOf(keys[index]);
    return first < index ? [[items[first], item]] : [];
  });
}

function* boundsFaults(subject: string, { least = 0, most = Infinity }: Uses): Faults {
  if (least > most) yield `${subject}: at least ${least} is more than at most ${most}.`;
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

/** The faults of using shapes' numbers, for the named shapes or for all. */
function* numberFaults(
  subject: string,
  { family, shapes = [] }: Catalogue,
  names?: readonly string[],
): Faults {
  const bare = shapes.filter(({ name, number }) => number === undefined && (names?.includes(name) ?? true));
  if (family !== 'listed' && !names)
    yield `${subject} uses the number of a shape, but only picked shapes have numbers.`;
  else if (bare.length) yield `${subject} uses the number of a shape, but shape ${bare[0].name} has none.`;
}

function* comparisonFaults(subject: string, relation: Comparison | string): Faults {
  if (typeof relation !== 'string' && relation.of === 'ratio' && relation.value < 1) {
    yield `${subject} has a ratio below 1.`;
  }
}

function* ruleFaults(rule: TileRule, subject: string, { catalogue, markers = [] }: Tiling): Faults {
  if (rule.rule === 'no-touching') return;
  for (const kind of isDigitRule(rule) ? [rule.marker] : rule.markers) {
    if (kind !== undefined && !markers.some((marker) => marker.kind === kind)) {
      yield `${subject} speaks of the marker "${kind}", which the ruleset does not have.`;
    }
  }
  if (!isDigitRule(rule)) return yield* boundsFaults(subject, rule);
  for (const name of rule.shapes ?? []) {
    if (!catalogue.shapes?.some((shape) => shape.name === name)) {
      yield `${subject} speaks of shape ${name}, which the catalogue does not have.`;
    }
  }
  if (rule.rule === 'neighbours') yield* comparisonFaults(subject, rule.relation);
  if (
    (rule.rule === 'sum' && rule.value === 'number') ||
    (rule.rule === 'occurs' && rule.digit === 'number')
  ) {
    yield* numberFaults(subject, catalogue, rule.shapes);
  }
}

function* markerFaults({ name, look, reads, gives }: Marker, catalogue: Catalogue): Faults {
  const subject = `The marker "${name}"`;
  if (reads === 'digit' && gives === 'shape')
    yield `${subject} gives a shape, which must be printed: a digit cannot name one.`;
  if (reads === 'digit' && look === 'label') yield `${subject} is only a label, so it needs a printed value.`;
  if (reads === 'printed' && gives === 'nothing') yield `${subject} has a printed value that gives nothing.`;
  if (gives === 'shape' && !catalogue.shapes?.length)
    yield `${subject} gives a shape, but no shape has a name.`;
  if (gives === 'number') yield* numberFaults(subject, catalogue);
}

function* pairFaults({ name, inside, across }: PairClue): Faults {
  const subject = `The pair clue "${name}"`;
  if (inside === 'never' && across === 'never')
    yield `${subject} can stand neither in a tile nor between tiles.`;
  if (inside === 'any' && across === 'any') yield `${subject} says nothing about its cells.`;
  yield* comparisonFaults(subject, inside);
  yield* comparisonFaults(subject, across);
}

function* kindFaults({ markers = [], pairs = [] }: Tiling): Faults {
  const taken = [NO_MARKER, ...[...STANDARD_KINDS, ...COMMON_TILING_KINDS].map(({ id }) => id)];
  const defined = [...markers, ...pairs];
  for (const { kind } of defined) {
    if (taken.includes(kind))
      yield `The kind "${kind}" is already a standard clue. Give this one another id.`;
  }
  for (const [{ kind }] of clashes(defined, (each) => each.kind)) yield `Two clues have the kind "${kind}".`;
  const alike = [
    ...clashes(markers, ({ look, reads, gives }) => `${look} ${reads} ${gives === 'shape'}`),
    ...clashes(pairs, ({ look }) => look),
  ];
  for (const [a, b] of alike)
    yield `"${a.name}" and "${b.name}" look the same, so a solver could not tell them apart.`;
}

/** Everything that keeps a well-formed ruleset from making sense on a grid of this size. */
export function rulesetFaults({ tiling }: Ruleset, size: number): string[] {
  if (!tiling) return [];
  const { catalogue, rules, markers = [], pairs = [] } = tiling;
  return [
    ...holeFaults(tiling, size),
    ...catalogueFaults(tiling, size),
    ...rules.flatMap((rule, index) => [...ruleFaults(rule, `Rule ${index + 1}`, tiling)]),
    ...markers.flatMap((marker) => [...markerFaults(marker, catalogue)]),
    ...pairs.flatMap((pair) => [...pairFaults(pair)]),
    ...kindFaults(tiling),
  ];
}
