import { listWords, timesWord } from '../../english/words.ts';
import type { TileDemands } from '../../model/tile-demands.ts';
import type { Catalogue, Tiling, Uses } from '../../puzzle/ruleset.ts';
import { catalogueOf } from '../../tiles/catalogue.ts';
import type { BoardView } from '../core/kind.ts';
import type { Violation } from '../core/violation.ts';
import type { SolvedTile } from './common/solved-tile.ts';
import { boundsWords } from './common/words.ts';

const isBounded = ({ least, most }: Uses): boolean => Boolean(least) || most !== undefined;

function usesWords(uses: Uses): string {
  if (!isBounded(uses)) return 'may be used any number of times, or not at all';
  return uses.most === 0 ? 'is not used' : `is used ${boundsWords(uses, timesWord)}`;
}

export function usesSentence(catalogue: Catalogue): string {
  const usual = usesWords(catalogue);
  const exceptions = new Map<string, string[]>();
  for (const { name, least = catalogue.least, most = catalogue.most } of catalogue.shapes ?? []) {
    const words = usesWords({ least, most });
    if (words !== usual) exceptions.set(words, [...(exceptions.get(words) ?? []), name]);
  }
  if (!exceptions.size) {
    return catalogue.most === 1 && !catalogue.least
      ? 'No two tiles have the same shape.'
      : `Each shape ${usual}.`;
  }
  const sentences = [...exceptions].map(
    ([words, names]) => `${names.length > 1 ? 'Each of' : 'Shape'} ${listWords(names, 'and')} ${words}.`,
  );
  const othersRemain =
    catalogue.family !== 'listed' || [...exceptions.values()].flat().length !== catalogue.shapes?.length;
  return [...sentences, ...(othersRemain ? [`Every other shape ${usual}.`] : [])].join(' ');
}

export function constrainUses(tiling: Tiling, board: BoardView, tiles: TileDemands): void {
  if (![tiling.catalogue, ...(tiling.catalogue.shapes ?? [])].some(isBounded)) return;
  const catalogue = catalogueOf(tiling, board.size);
  const keys: number[][] = [];
  tiles.quota({
    claims: ({ shape }) => (keys[shape.id] ??= [shape.id]),
    most: (id) => catalogue.shapeWithId(id).most,
    least: new Map(catalogue.requiredShapes().map(({ id, least }) => [id, least])),
  });
}

export function usesViolations(tiling: Tiling, tiles: readonly SolvedTile[], board: BoardView): Violation[] {
  const required = catalogueOf(tiling, board.size).requiredShapes();
  const shapes = new Set([...required, ...tiles.flatMap(({ shape }) => shape ?? [])]);
  return [...shapes].flatMap((shape) => {
    const uses = tiles.filter((tile) => tile.shape === shape);
    if (uses.length >= shape.least && uses.length <= shape.most) return [];
    const subject = shape.name ? `Shape ${shape.name}` : 'A shape';
    const message = `${subject} is used too ${uses.length > shape.most ? 'often' : 'seldom'}.`;
    return [{ rule: 'shape-uses', message, cells: uses.flatMap(({ cells }) => cells) }];
  });
}
