import { FALSE, TRUE } from '../../engine/literal.ts';
import type { Tiling } from '../../puzzle/ruleset.ts';
import type { Model } from '../model.ts';
import { TilesAsGrowth } from './as-growth.ts';
import { TilesAsOptions } from './as-options.ts';
import { TilesAsTables } from './as-tables.ts';
import { ClosedTilePruner } from './closed-tile-pruner.ts';
import { constrainDigitSets } from './digit-sets.ts';
import { constrainEdges } from './edge-pruner.ts';
import { type TileSearch, TilingFacts } from './facts.ts';
import { Frame } from './frame.ts';
import { countPlacements, listPlacements, tooManyPlacements } from './placements.ts';
import { AreaPruner, equateSize, keepTouchingSizesApart } from './sizes.ts';

/** The three ways to search for tiles. They find the same solutions, and differ only in speed. */
export type TileMethod = 'options' | 'tables' | 'growth';

/** The most placements that dancing links hold well. */
const MOST_OPTIONS = 12_000;

/** Builds the hidden tiling into a model, once every rule has said what it demands. */
export function addTileLayer(model: Model, tiling: Tiling, method?: TileMethod): TilingFacts {
  const frame = new Frame(model, tiling);
  const facts = new TilingFacts(model, frame);
  constrainEdges(model, frame, facts);
  if (frame.demands.touchingSizesDiffer) keepTouchingSizesApart(model, frame, facts);
  for (const cell of frame.demands.sizeDigitCells) {
    const size = facts.sizeAt[cell];
    if (size !== undefined) equateSize(model, frame, size, cell, TRUE);
  }
  model.prune(new ClosedTilePruner(model, frame, facts, chooseSearch(model, frame, facts, method)));
  return facts;
}

function chooseSearch(model: Model, frame: Frame, facts: TilingFacts, method?: TileMethod): TileSearch {
  const { repeatsAllowed } = frame.demands;
  const lists = method === 'growth' ? undefined : listPlacements(model, frame);
  // Growth finds out a tile's shape only when it closes, which is hopeless if few shapes will do.
  if (!lists && !frame.anyShape && method !== 'growth') throw tooManyPlacements(model);
  // Options say nothing of a tile until it is chosen, so rules on a tile's whole set of digits need owners.
  if (lists && repeatsAllowed) {
    const suits = frame.catalogue.orientations !== undefined && countPlacements(lists) <= MOST_OPTIONS;
    if (method ? method === 'options' : suits) return new TilesAsOptions(model, frame, facts, lists);
  }

  const search = lists
    ? new TilesAsTables(model, frame, facts, lists)
    : new TilesAsGrowth(model, frame, facts);
  for (const cell of frame.demands.touchingSizesDiffer ? [] : frame.demands.sizeDigitCells) {
    for (const { owns, size } of search.owners.all) {
      if (owns[cell] !== FALSE) equateSize(model, frame, size, cell, owns[cell]);
    }
  }
  if (!repeatsAllowed) constrainDigitSets(model, frame, search.owners);
  if (frame.anchored && !frame.partial) model.prune(new AreaPruner(frame, search.owners));
  return search;
}
