import { listWords } from '../../english/words.ts';
import type { Ruleset, Tiling } from '../../puzzle/ruleset.ts';
import { catalogueOf } from '../../tiles/catalogue.ts';
import { keepsDistinct } from './digit-rules/scope.ts';

/** How many tiles of one size there must be and may be. */
interface Stock {
  readonly size: number;
  readonly least: number;
  readonly most: number;
}

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);

function stocksOf(tiling: Tiling, side: number): Stock[] {
  const catalogue = catalogueOf(tiling, side);
  const shapes = catalogue.listShapes();
  const distinct = keepsDistinct(tiling);
  return catalogue.sizes.map((size) => {
    const required = catalogue.requiredShapes().filter((shape) => shape.size === size);
    const allowed = shapes?.filter((shape) => shape.size === size).map(({ most }) => most) ?? [Infinity];
    return {
      size,
      least: sumOf(required.map(({ least }) => least)),
      most: distinct && size > side ? 0 : sumOf(allowed),
    };
  });
}

/** Every area up to `limit` that the tiles can add up to. */
function areasUpTo(limit: number, stocks: readonly Stock[]): Set<number> {
  let areas = new Set([0]);
  for (const { size, least, most } of stocks) {
    const before = areas;
    areas = new Set();
    for (const area of before) {
      for (let tiles = least; tiles <= most && area + tiles * size <= limit; tiles++)
        areas.add(area + tiles * size);
    }
  }
  return areas;
}

/**
 * Why the tiles' areas cannot add up to the grid's, for a ruleset without `rulesetFaults`. It looks at areas alone,
 * so silence does not mean that a tiling exists.
 */
export function areaFault({ tiling }: Ruleset, size: number): string | undefined {
  if (!tiling) return undefined;
  const cells = size * size - (tiling.holes?.length ?? 0);
  const stocks = stocksOf(tiling, size);
  const usable = stocks.filter(({ most }) => most > 0);
  const oversized = stocks.find(
    ({ least, most }) => least > most || (!usable.length && !tiling.partial && cells),
  );
  if (oversized && oversized.size > size && !oversized.most) {
    return `No tile of ${oversized.size} cells can be used on a grid with ${size} digits under these rules.`;
  }
  const least = sumOf(stocks.map((stock) => stock.size * stock.least));
  if (least > cells)
    return `The tiles that must be used cover ${least} cells, but there are only ${cells} to cover.`;
  if (tiling.partial) return undefined;
  const most = sumOf(stocks.map((stock) => stock.size * stock.most));
  if (most < cells) return `The tiles can cover at most ${most} cells, but there are ${cells} to cover.`;

  const areas = areasUpTo(cells, stocks);
  if (areas.has(cells)) return undefined;
  const nearest = Math.max(...areas);
  const sizes = listWords(
    usable.map((stock) => stock.size),
    'or',
  );
  return `Tiles of ${sizes} cells cannot add up to ${cells} cells. They can add up to ${nearest}, so shade ${cells - nearest} more or change the catalogue.`;
}
