import { FALSE, not, TRUE } from '../../engine/literal.ts';
import { MAX_TILE_SIZE } from '../../puzzle/ruleset.ts';
import type { Model } from '../model.ts';
import { originsOf } from '../origin.ts';
import type { Digits } from '../digits.ts';
import { answerByOwners, answerPlainly, hintGrowth, relateAnswers } from './answers.ts';
import { isWorthPacking, Packer } from './packer.ts';
import { PiecePruner } from './piece-pruner.ts';
import { PocketPruner } from './pocket-pruner.ts';
import { possibleSets } from './tile-sets.ts';
import { TilesAsGrowth } from './as-growth.ts';
import { TilesAsOptions } from './as-options.ts';
import { TilesAsTables } from './as-tables.ts';
import { ClosedTilePruner } from './closed-tile-pruner.ts';
import { constrainDigitSets } from './digit-sets.ts';
import { constrainEdges } from './edge-pruner.ts';
import { type TileSearch, TilingFacts } from './facts.ts';
import { Frame, type TileSpace } from './frame.ts';
import { countPlacements, listPlacements, tooManyPlacements } from './placements.ts';
import { AreaPruner, equateSize, keepTouchingSizesApart, matchSizesToDigits } from './sizes.ts';

/** The three ways to search for tiles. They find the same solutions, and differ only in speed. */
export const TILE_METHODS = ['options', 'tables', 'growth'] as const;
export type TileMethod = (typeof TILE_METHODS)[number];

/** The most placements that dancing links hold well. */
const MOST_OPTIONS = 12_000;

/** Builds the hidden tiling into a model, once every rule has said what it demands. */
export function addTileLayer(model: Model, space: TileSpace, method?: TileMethod): TilingFacts {
  const frame = new Frame(model, space);
  const { demands } = frame;
  const facts = model.from(space.origin, () => new TilingFacts(model, frame));
  const sets = model.from(space.origin, () => possibleSets(model, frame));
  constrainEdges(model, frame, facts);
  for (const { origin, write } of demands.edgeLogic)
    model.from(origin, () => write((a, b) => facts.joined[model.grid.edgeBetween(a, b)]));
  if (demands.tilesApart) {
    model.from(demands.tilesApart, () =>
      model.grid.edges.forEach(([a, b], edge) =>
        model.problem.clause([not(facts.covered[a]), not(facts.covered[b]), facts.joined[edge]]),
      ),
    );
  }
  if (demands.touchingSizesDiffer)
    model.from(demands.touchingSizesDiffer, () => keepTouchingSizesApart(model, frame, facts));
  for (const [cell, origin] of demands.sizeDigitCells) {
    const size = facts.sizeAt[cell];
    if (size !== undefined) model.from(origin, () => equateSize(model, frame, size, cell, TRUE));
  }
  // A placement is listed only if it meets all of these, so each had a say in what is written of tiles.
  const { togetherPairs, apartPairs, limits, filters } = demands;
  model.from([space.origin, ...[togetherPairs, apartPairs, limits, filters].map(originsOf)], () => {
    // The other methods keep a tile's size in one variable, which a large rectangle's would not fit.
    const search = chooseSearch(
      model,
      frame,
      facts,
      sets,
      frame.maxSize > MAX_TILE_SIZE ? 'options' : method,
    );
    model.from([model.origin, originsOf(demands.quotas)], () =>
      model.prune(new ClosedTilePruner(model, frame, facts, search)),
    );
  });
  return facts;
}

function chooseSearch(
  model: Model,
  frame: Frame,
  facts: TilingFacts,
  sets: readonly Digits[] | undefined,
  method?: TileMethod,
): TileSearch {
  const { repeatsAllowed, distinctDigits, digitSetTests } = frame.demands;
  const lists = method === 'growth' ? undefined : listPlacements(model, frame);
  // Growth finds out a tile's shape only when it closes, which is hopeless if few shapes will do.
  if (!lists && !frame.anyShape && method !== 'growth') throw tooManyPlacements(frame);
  if (!lists) hintGrowth(model, frame);
  const distant = answerPlainly(model, facts);
  if (!lists) relateAnswers(model, facts, distant);
  model.from([model.origin, distinctDigits ?? [], frame.demands.touchingSizesDiffer ?? []], () => {
    if (!lists || frame.demands.touchingSizesDiffer) model.prune(new PiecePruner(frame, facts));
    if (!frame.partial && frame.catalogue.sizes[0] > 1) model.prune(new PocketPruner(frame, facts));
  });
  if (lists && isWorthPacking(frame, lists)) model.problem.planner = new Packer(frame, facts, lists);
  // Options say nothing of a tile until it is chosen, so rules on a tile's whole set of digits need owners.
  if (lists && repeatsAllowed) {
    const suits = frame.catalogue.orientations !== undefined && countPlacements(lists) <= MOST_OPTIONS;
    if (method ? method === 'options' : suits) return new TilesAsOptions(model, frame, facts, lists, distant);
  }

  const search = lists
    ? new TilesAsTables(model, frame, facts, lists)
    : new TilesAsGrowth(model, frame, facts);
  answerByOwners(model, facts, search.owners, distant);
  for (const [cell, origin] of frame.demands.touchingSizesDiffer ? [] : frame.demands.sizeDigitCells) {
    model.from(origin, () => {
      for (const { owns, size } of search.owners.all) {
        if (owns[cell] !== FALSE) equateSize(model, frame, size, cell, owns[cell]);
      }
    });
  }
  if (distinctDigits)
    model.from([distinctDigits, originsOf(digitSetTests)], () => {
      constrainDigitSets(model, frame, search.owners, sets);
      if (sets) matchSizesToDigits(model, frame, facts, sets);
    });
  if (frame.anchored && !frame.partial) model.prune(new AreaPruner(frame, search.owners));
  return search;
}
