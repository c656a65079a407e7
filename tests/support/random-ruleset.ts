import type { Random } from '../../src/lib/engine/random.ts';
import { Grid } from '../../src/lib/puzzle/grid.ts';
import type { Catalogue, Marker, PairClue, Ruleset, Tiling, Uses } from '../../src/lib/puzzle/ruleset.ts';
import { areaFault } from '../../src/lib/rules/tiling/area.ts';
import { rulesetFaults } from '../../src/lib/rules/ruleset-faults.ts';
import { sampleComparison } from '../../src/lib/rules/tiling/common/comparison.ts';
import { MEANING_NAMES } from '../../src/lib/rules/tiling/meanings/index.ts';
import { TILE_RULES } from '../../src/lib/rules/tiling/tile-rules/index.ts';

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

const chance = (random: Random, probability: number): boolean => random.next() < probability;
const some = <T>(random: Random, list: readonly T[], least: number, most: number): T[] =>
  random.shuffled(list).slice(0, least + random.below(most - least + 1));

const randomUses = (random: Random): Uses =>
  random.pick([{}, {}, {}, {}, { most: 1 }, { most: 2 }, { least: 1 }, { least: 1, most: 2 }, { most: 0 }]);

function randomCatalogue(random: Random, size: number): Catalogue {
  const family = random.pick([
    'any',
    'any',
    'listed',
    'listed',
    'rectangles',
    'squares',
    'symmetric',
  ] as const);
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

function drawRuleset(random: Random, size: number): Ruleset {
  const grid = Grid.of(size);
  const catalogue = randomCatalogue(random, size);
  const markers = some(random, ['star', 'circle', 'square'] as const, 0, 3).map((look): Marker => ({
    kind: `tile-${look}`,
    name: look,
    look,
    reads: random.pick(['digit', 'printed'] as const),
    gives: random.pick(MEANING_NAMES),
    first: chance(random, 0.2),
  }));
  const side = (): PairClue['inside'] =>
    random.pick(['any', 'never', sampleComparison(random, size), sampleComparison(random, size)] as const);
  const pairs = some(random, ['white-dot', 'bar'] as const, 0, 2).map((look): PairClue => ({
    kind: `tile-${look}`,
    name: look,
    look,
    inside: side(),
    across: side(),
    allGiven: chance(random, 0.5),
  }));
  const rulesOf = (section: string, count: number) =>
    Array.from({ length: count }, () =>
      random.pick(TILE_RULES.filter((part) => part.section === section)),
    ).flatMap((part) => part.sample(random, size, { catalogue, markers, rules: [] }) ?? []);
  const rules = [...rulesOf('rules', random.below(4)), ...rulesOf('markers', random.below(3))];
  const holes = some(random, grid.cells, 0, size - 1).map((cell) => grid.nameOf(cell));
  return {
    name: 'Random',
    boxes: chance(random, 0.5),
    tiling: {
      holes,
      partial: chance(random, 0.2) || rules.some(({ rule }) => rule === 'apart'),
      catalogue,
      rules,
      markers,
      pairs,
    },
  };
}

/** A faultless ruleset for a small grid, whose areas can add up and whose tiling passes a test. */
export function rulesetWith(has: (tiling: Tiling) => boolean, random: Random, size: number): Ruleset {
  for (let tries = 0; tries < 100_000; tries++) {
    const ruleset = drawRuleset(random, size);
    if (has(ruleset.tiling!) && !rulesetFaults(ruleset, size).length && !areaFault(ruleset, size))
      return ruleset;
  }
  throw new Error('No such ruleset is ever drawn without faults.');
}

/** One from any of the parts. */
export const randomRuleset = (random: Random, size: number): Ruleset => rulesetWith(() => true, random, size);

/** One for a 6×6 grid, with a few sizes of rectangle, some of more than 16 cells. */
export function largeRectangles(random: Random): Ruleset {
  const sizes = [6, ...some(random, [9, 12], 0, 2), ...some(random, [18, 24, 30, 36], 2, 4)];
  const catalogue: Catalogue = { family: 'rectangles', sizes };
  for (;;) {
    const { markers } = drawRuleset(random, 6).tiling!;
    const rules = some(random, TILE_RULES, 0, 2).flatMap(
      (part) => part.sample(random, 6, { catalogue, markers, rules: [] }) ?? [],
    );
    const ruleset = { name: 'Random', boxes: false, tiling: { catalogue, rules, markers } };
    if (!rulesetFaults(ruleset, 6).length) return ruleset;
  }
}
