import type { Random } from '../../src/lib/engine/random.ts';
import { Grid } from '../../src/lib/puzzle/grid.ts';
import type {
  Catalogue,
  Marker,
  PairClue,
  Comparison,
  Ruleset,
  TileRule,
  TileScope,
  TileValue,
  Uses,
} from '../../src/lib/puzzle/ruleset.ts';
import { areaFault } from '../../src/lib/rules/tiling/area.ts';
import { rulesetFaults } from '../../src/lib/rules/ruleset-faults.ts';

const PICTURES = [
  'X',
  'XX',
  'X/X',
  'XXX',
  'XX/X.',
  '.X/XX',
  'XX/XX',
  'XXX/X..',
  'XXX/..X',
  'XXX/.X.',
  'XX./.XX',
];
const GIVES = ['nothing', 'size', 'sum', 'shape', 'number', 'least', 'greatest', 'seen', 'block'] as const;

const chance = (random: Random, probability: number): boolean => random.next() < probability;
const some = <T>(random: Random, list: readonly T[], least: number, most: number): T[] =>
  random.shuffled(list).slice(0, least + random.below(most - least + 1));

const randomUses = (random: Random): Uses =>
  random.pick([{}, {}, {}, {}, { most: 1 }, { most: 2 }, { least: 1 }, { least: 1, most: 2 }, { most: 0 }]);

function randomCatalogue(random: Random, size: number): Catalogue {
  const family = random.pick(['any', 'any', 'listed', 'listed', 'rectangles', 'symmetric'] as const);
  const pictures = family === 'listed' ? some(random, PICTURES, 2, 5) : some(random, PICTURES, 0, 1);
  return {
    family,
    symmetry: family === 'symmetric' ? random.pick([undefined, 'half-turn', 'mirror'] as const) : undefined,
    sizes: family === 'listed' || chance(random, 0.2) ? undefined : some(random, [1, 2, 3, 4, 5], 1, 3),
    shapes: pictures.map((picture, index) => ({
      name: 'ABCDE'[index],
      picture,
      number: 1 + random.below(size + 1),
      ...randomUses(random),
    })),
    sameUnder: random.pick([undefined, undefined, 'rotation', 'translation'] as const),
    ...randomUses(random),
  };
}

function randomRelation(random: Random, size: number): Comparison {
  const of = random.pick(['difference', 'sum', 'ratio'] as const);
  const is = random.pick(['exactly', 'not', 'at-least', 'at-most'] as const);
  return { of, is, value: of === 'sum' ? 3 + random.below(size) : 1 + random.below(size - 1) };
}

function randomRule(random: Random, size: number, { shapes = [] }: Catalogue, markers: Marker[]): TileRule {
  const names = shapes.map(({ name }) => name);
  const scope: TileScope = {
    shapes: names.length && chance(random, 0.4) ? some(random, names, 1, 2) : undefined,
    marker: markers.length && chance(random, 0.5) ? random.pick(markers).kind : undefined,
  };
  const value = (most: number): TileValue => random.pick(['size', 'number', 1 + random.below(most)] as const);
  const is = random.pick(['equal', 'not-equal', 'divisible', 'not-divisible'] as const);
  return random.pick<TileRule>([
    { rule: 'no-repeats', ...scope },
    { rule: 'run', ...scope },
    { rule: 'sum', is, value: value(is.endsWith('equal') ? 2 * size : 3), ...scope },
    { rule: 'occurs', digit: value(size), times: random.pick([0, 1, 1, 2]), ...scope },
    { rule: 'neighbours', relation: randomRelation(random, size), ...scope },
    { rule: 'no-touching', same: random.pick(['shape', 'size'] as const) },
  ]);
}

function randomCount(random: Random, markers: Marker[]): TileRule {
  const kinds = markers.map(({ kind }) => kind);
  const uses = random.pick([
    { least: 1, most: 1 },
    { least: 1, most: 1 },
    { least: 1 },
    { most: 1 },
    { least: 2, most: 3 },
  ]);
  return { rule: 'marker-count', markers: some(random, kinds, 1, 2), ...uses };
}

function drawRuleset(random: Random, size: number): Ruleset {
  const grid = Grid.of(size);
  const catalogue = randomCatalogue(random, size);
  const markers = some(random, ['star', 'circle', 'square'] as const, 0, 3).map((look): Marker => ({
    kind: `tile-${look}`,
    name: look,
    look,
    reads: random.pick(['digit', 'printed'] as const),
    gives: random.pick(GIVES),
    first: chance(random, 0.2),
  }));
  const side = (): PairClue['inside'] =>
    random.pick(['any', 'never', randomRelation(random, size), randomRelation(random, size)] as const);
  const pairs = some(random, ['white-dot', 'bar'] as const, 0, 2).map((look): PairClue => ({
    kind: `tile-${look}`,
    name: look,
    look,
    inside: side(),
    across: side(),
    allGiven: chance(random, 0.5),
  }));
  const rules = [
    ...Array.from({ length: random.below(4) }, () => randomRule(random, size, catalogue, markers)),
    ...Array.from({ length: markers.length ? random.below(3) : 0 }, () => randomCount(random, markers)),
  ];
  const holes = some(random, grid.cells, 0, size - 1).map((cell) => grid.nameOf(cell));
  return {
    name: 'Random',
    boxes: chance(random, 0.5),
    tiling: { holes, partial: chance(random, 0.2), catalogue, rules, markers, pairs },
  };
}

/** A faultless ruleset for a small grid, from any of the parts, whose areas can add up. */
export function randomRuleset(random: Random, size: number): Ruleset {
  for (;;) {
    const ruleset = drawRuleset(random, size);
    if (!rulesetFaults(ruleset, size).length && !areaFault(ruleset, size)) return ruleset;
  }
}
