import { addTileLayer, TILE_METHODS } from '../../model/tiling/layer.ts';
import type { TileSpace } from '../../model/tiling/frame.ts';
import { NO_TILE } from '../../puzzle/puzzle.ts';
import type { Ruleset, Tiling } from '../../puzzle/ruleset.ts';
import { catalogueOf } from '../../tiles/catalogue.ts';
import type { BoardView } from '../core/kind.ts';
import type { Flag, Layer } from '../core/layer.ts';
import { type CertainTiles, certainTiles, reportTiles } from './certain.ts';
import { coverageSentence, holesOf } from './common/coverage.ts';
import { isSet } from './common/is-set.ts';
import { allGivenPairs } from './common/pair-test.ts';
import { areJoined } from './common/solved-tile.ts';
import { constrainTiling, tilingKinds, tilingViolations } from './index.ts';
import { requiredMarkers } from './markers/places.ts';
import { tileShapes } from './picture.ts';
import { catalogueSentence, tilingParagraphs, tilingSections } from './sentences.ts';
import { wall } from './wall.ts';

export function tilingOf({ name, tiling }: Ruleset): Tiling {
  if (!tiling) throw new Error(`${name} has no tiles.`);
  return tiling;
}

/** Where a board's tiles may lie, and what shapes they may have. */
export function tileSpaceOf(tiling: Tiling, board: BoardView): TileSpace {
  return {
    origin: {
      type: 'rule',
      id: 'catalogue',
      sentence: () => `${catalogueSentence(tiling.catalogue, board.size)} ${coverageSentence(tiling)}`,
    },
    catalogue: catalogueOf(tiling, board.size),
    anyShape: tiling.catalogue.family === 'any',
    partial: tiling.partial ?? false,
    holes: holesOf(board),
    stage: board.stage,
  };
}

const IS_JOIN: Flag = {
  per: 'edge',
  holds: (tiles, edge, { edges }) => areJoined(tiles, edges[edge][0], edges[edge][1]),
};

/** Each cell's value is the number of its tile. The flags are "this edge is a join" and "this cell is covered". */
export const tileLayer: Layer<CertainTiles> = {
  field: 'tiles',
  countField: 'tilings',
  noun: 'tiling',
  per: 'cell',
  flags: [IS_JOIN, { per: 'cell', holds: (tiles, cell) => tiles[cell] !== NO_TILE }],
  isIn: ({ tiling }) => tiling !== undefined,
  isImplied: ({ shading }) => shading?.tiles !== undefined,

  group: 'tiling',
  statements: [{ kind: wall.id, flag: IS_JOIN, holds: false }],
  kinds: (ruleset) => tilingKinds(tilingOf(ruleset)),
  essentialKinds({ ruleset }) {
    const tiling = tilingOf(ruleset);
    return [
      ...[...requiredMarkers(tiling), ...allGivenPairs(tiling)].map(({ kind }) => kind),
      ...tiling.rules.flatMap((rule) => ('marker' in rule ? (rule.marker ?? []) : [])),
    ];
  },
  paragraphs: ({ ruleset, size }) => tilingParagraphs(tilingOf(ruleset), size),
  sections: (board) =>
    tilingSections(
      tilingOf(board.ruleset),
      board.size,
      (marker) => !isSet(board) || board.cluesOf(marker).some(({ muted }) => !muted),
      !!board.ruleset.kinds?.length,
    ),
  holes: holesOf,

  constrain: (board, model) => constrainTiling(tilingOf(board.ruleset), board, model),
  build(board, model, method) {
    const space = tileSpaceOf(tilingOf(board.ruleset), board);
    const facts = addTileLayer(
      model,
      space,
      TILE_METHODS.find((known) => known === method),
    );
    return {
      literals: [facts.joined, facts.covered],
      read: (store) => facts.readTiles(store),
      literalsFor: ({ tiles }) => facts.literalsFor(tiles),
    };
  },
  switchable({ ruleset, size }, stated) {
    // Without its clues, an open catalogue has far more placements to list.
    if (!catalogueOf(tilingOf(ruleset), size).orientations) return () => false;
    // Only options can take a tile's filter behind a switch, and they serve only where digits may repeat.
    const hasOptions = stated().tiles.repeatsAllowed;
    return ({ group }) => group !== 'tiling' || hasOptions;
  },
  demandWhen(when, clue, { tiles }) {
    tiles.switchedFilters.push(...clue.tiles.filters.map((demand) => ({ ...demand, when })));
  },

  violations: (solution, board) => tilingViolations(tilingOf(board.ruleset), solution, board),
  isNormal: (tiles) =>
    [...new Set(tiles)].filter((tile) => tile !== NO_TILE).every((tile, index) => tile === index),

  certain: (states, { grid }) => certainTiles(states, grid),
  report: reportTiles,

  draw: tileShapes,
  areas: (tiles) => tiles,
  cellWords: (tiles, cell) => (tiles[cell] === NO_TILE ? undefined : `in tile ${tiles[cell] + 1}`),
};
