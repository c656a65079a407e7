import * as v from 'valibot';
import { listWords, numberWord, pluralOf } from '../../../english/words.ts';
import type { TileDemands } from '../../../model/tile-demands.ts';
import type { Cell } from '../../../puzzle/grid.ts';
import {
  MAX_TILE_SIZE,
  RULESET_LIMITS,
  tileSizeBound,
  type Tiling,
  type Uses,
} from '../../../puzzle/ruleset.ts';
import type { BoardView } from '../../core/kind.ts';
import { tileableCells } from '../common/coverage.ts';
import { boundsFaults, unknownMarkerFaults } from '../common/faults.ts';
import type { Field } from '../common/form.ts';
import { kindId, list, whole } from '../common/schemas.ts';
import type { SolvedTile } from '../common/solved-tile.ts';
import { boundsWords, markerNoun } from '../common/words.ts';
import { countFilter } from '../markers/count-filter.ts';
import { missingMarkers } from '../markers/missing.ts';
import { countRules, markedCells, requiredMarkers, undecidedCells } from '../markers/places.ts';
import { readingOf } from '../meanings/index.ts';
import type { Jointly, TileRulePart } from './part.ts';

/** How many markers of these kinds, taken together, every tile has. */
export interface MarkerCount extends Uses {
  readonly rule: 'marker-count';
  readonly markers: readonly string[];
}

const ONE_EACH = { least: 1, most: 1 };

/**
 * A marker that an undecided cell takes for one count may break another, so counts cannot be met one by one. Each
 * answers for itself together with those before it.
 */
function countsUpTo(rule: MarkerCount, tiling: Tiling): MarkerCount[] {
  const counts = countRules(tiling);
  return counts.slice(0, counts.indexOf(rule) + 1);
}

/** A tile that must take one of some markers has what they all say of its digits, even while none is placed. */
function hintDigitSet({ markers, least }: MarkerCount, tiling: Tiling, tiles: TileDemands): void {
  const counted = tiling.markers?.filter(({ kind }) => markers.includes(kind)) ?? [];
  const [test, ...others] = counted.map((marker) => readingOf(marker).digitSet);
  if (least && test && others.every((other) => other === test)) tiles.hintDigitSet(test);
}

function constrain(
  rule: MarkerCount,
  tiling: Tiling,
  board: BoardView,
  tiles: TileDemands,
  jointly: Jointly,
): void {
  const { clues, stage } = board;
  const tileable = tileableCells(board);
  const undecided = requiredMarkers(tiling).length ? undecidedCells(tileable, tiling, stage, clues) : [];
  const markingsOf = ({ markers }: MarkerCount): Cell[] =>
    [...new Set(markers)].flatMap((kind) => markedCells(clues, kind));
  const isDoubled = (count: MarkerCount): boolean =>
    new Set(markingsOf(count)).size < markingsOf(count).length;

  const { least = 0, most = tileSizeBound(tiling.catalogue) } = rule;
  const marked = [...new Set(markingsOf(rule))];
  const atLeast = isDoubled(rule) ? Math.min(least, 1) : least;
  tiles.limit(marked, undecided.length ? 0 : atLeast, most);
  const possible = [...new Set([...marked, ...undecided])];
  if (least && undecided.length && possible.length < tileable.length)
    tiles.limit(possible, 1, tileSizeBound(tiling.catalogue));
  hintDigitSet(rule, tiling, tiles);

  // Limits count cells, so they say all there is to say of a tile only if each of its cells counts once or not at all.
  const counts = countsUpTo(rule, tiling);
  const limitsSuffice = !counts.some(
    (count) => isDoubled(count) || (undecided.length && (count.least ?? 0) > 1),
  );
  if (limitsSuffice && !undecided.length) return;
  const filter = countFilter(counts, tiling, board, undecided);
  jointly(counts, () => {
    if (limitsSuffice && undecided.length <= board.size)
      for (const cell of undecided) tiles.filter(filter, cell);
    else tiles.filter(filter);
  });
}

export const markerCount: TileRulePart<MarkerCount> = {
  name: 'marker-count',
  title: 'How many in a tile',
  section: 'markers',
  fields: {
    markers: list(kindId, 1, RULESET_LIMITS.markers),
    least: v.optional(whole(0, MAX_TILE_SIZE)),
    most: v.optional(whole(0, MAX_TILE_SIZE)),
  },
  // One tile, one marker: of the kinds that no rule counts yet, or else of all.
  initial(tiling) {
    const kinds = (tiling.markers ?? []).map(({ kind }) => kind);
    const uncounted = kinds.filter(
      (kind) => !countRules(tiling).some(({ markers }) => markers.includes(kind)),
    );
    return kinds.length
      ? { rule: 'marker-count', markers: uncounted.length ? uncounted : kinds, ...ONE_EACH }
      : undefined;
  },
  sentence(rule, { markers = [] }) {
    const nouns = markers.filter(({ kind }) => rule.markers.includes(kind)).map(markerNoun);
    const many = listWords(nouns.map(pluralOf), 'or');
    if (rule.most === 0) return `No tile has any ${many}.`;
    if (!rule.least && rule.most === undefined) return `A tile may have any number of ${many}.`;
    const counted = (rule.most ?? rule.least) === 1 ? listWords(nouns, 'or') : many;
    return `Every tile has ${boundsWords(rule, numberWord)} ${counted}.`;
  },
  comparesShapes: () => false,
  form(rule, { markers = [] }) {
    const { rule: name, markers: counted, ...uses } = rule;
    const bounds: Field<MarkerCount> = {
      type: 'bounds',
      label: 'markers in a tile',
      value: uses,
      limit: MAX_TILE_SIZE,
      set: (changed) => ({ rule: name, markers: counted, ...changed }),
    };
    if (markers.length === 1) return ['Every tile has', bounds, `“${markers[0].name}”.`];
    return [
      'Every tile has',
      bounds,
      'of these, taken together:',
      {
        type: 'chips',
        label: 'Markers counted',
        value: counted,
        options: markers.map(({ kind, name }) => ({ value: kind, words: name })),
        set: (kinds) => (kinds.length ? { ...rule, markers: kinds } : rule),
      },
    ];
  },
  faults: (rule, subject, tiling) => [
    ...unknownMarkerFaults(subject, rule.markers, tiling),
    ...boundsFaults(subject, rule),
  ],
  renamed(rule, renaming) {
    const markers = rule.markers.flatMap((kind) => renaming.marker(kind) ?? []);
    return markers.length ? { ...rule, markers } : undefined;
  },
  constrain,
  check(rule, tiling, { stage, clues }, tiles) {
    const counts = countsUpTo(rule, tiling);
    const canMeet = (tile: SolvedTile, some: readonly MarkerCount[]): boolean =>
      missingMarkers(tile, tiling, stage, clues, some) !== undefined;
    return tiles
      .filter((tile) => !canMeet(tile, counts) && canMeet(tile, counts.slice(0, -1)))
      .map(({ cells }) => ({ message: 'A tile has too few or too many markers.', cells }));
  },
  sample(random, _size, { markers = [] }) {
    const kinds = random.shuffled(markers.map(({ kind }) => kind)).slice(0, 1 + random.below(2));
    const uses = random.pick([ONE_EACH, ONE_EACH, { least: 1 }, { most: 1 }, { least: 2, most: 3 }]);
    return kinds.length ? { rule: 'marker-count', markers: kinds, ...uses } : undefined;
  },
};
