import type { TileDemands } from '../../../model/tiling/demands.ts';
import type { Stage } from '../../../puzzle/puzzle.ts';
import { MAX_TILE_SIZE, type MarkerCount, type Tiling } from '../../../puzzle/ruleset.ts';
import type { Board } from '../../board.ts';
import type { Violation } from '../../check.ts';
import type { PlacedClue } from '../../kind.ts';
import { tileableCells } from '../coverage.ts';
import type { SolvedTile } from '../solved-tile.ts';
import { boundsWords, listWords, markerNoun, numberWord, plural } from '../words.ts';
import { countFilter } from './count-filter.ts';
import { hintRequiredMarkers } from './hints.ts';
import { countRules, markedCells, requiredMarkers, undecidedCells } from './places.ts';
import { fittingMarkers } from './reading.ts';

export function countSentence(rule: MarkerCount, { markers = [] }: Tiling): string {
  const nouns = markers.filter(({ kind }) => rule.markers.includes(kind)).map(markerNoun);
  const many = listWords(nouns.map(plural), 'or');
  if (rule.most === 0) return `No tile has any ${many}.`;
  if (!rule.least && rule.most === undefined) return `A tile may have any number of ${many}.`;
  const counted = (rule.most ?? rule.least) === 1 ? listWords(nouns, 'or') : many;
  return `Every tile has ${boundsWords(rule, numberWord)} ${counted}.`;
}

export function constrainCounts(tiling: Tiling, board: Board, tiles: TileDemands): void {
  const { clues, stage } = board;
  const tileable = tileableCells(board);
  const undecided = requiredMarkers(tiling).length ? undecidedCells(tileable, tiling, stage, clues) : [];
  // Limits count cells, so they say all there is to say of a tile only if each of its cells counts once or not at all.
  let limitsSuffice = true;
  for (const { markers, least = 0, most = MAX_TILE_SIZE } of countRules(tiling)) {
    const markings = [...new Set(markers)].flatMap((kind) => markedCells(clues, kind));
    const marked = [...new Set(markings)];
    const doubled = marked.length < markings.length;
    const atLeast = doubled ? Math.min(least, 1) : least;
    tiles.limit(marked, undecided.length ? 0 : atLeast, most);
    const possible = [...new Set([...marked, ...undecided])];
    if (least && undecided.length && possible.length < tileable.length)
      tiles.limit(possible, 1, MAX_TILE_SIZE);
    if (doubled || (undecided.length && least > 1)) limitsSuffice = false;
  }
  hintRequiredMarkers(tiling, tiles);
  if (limitsSuffice && !undecided.length) return;

  const filter = countFilter(tiling, board, undecided);
  if (limitsSuffice && undecided.length <= board.size)
    for (const cell of undecided) tiles.filter(filter, cell);
  else tiles.filter(filter);
}

/**
 * Markers for a finished tile's undecided cells that would make it meet every count: none if it already does,
 * undefined if nothing would.
 */
export function missingMarkers(
  tile: SolvedTile,
  tiling: Tiling,
  stage: Stage,
  boardClues: readonly PlacedClue[],
): PlacedClue[] | undefined {
  const rules = countRules(tiling);
  if (!rules.length) return [];
  const clues = boardClues.filter(({ cells }) => tile.cells.includes(cells[0]));
  const undecided = undecidedCells(tile.cells, tiling, stage, clues);
  const markers = requiredMarkers(tiling);
  const countWith = (added: readonly PlacedClue[], rule: MarkerCount): number =>
    [...new Set(rule.markers)].flatMap((kind) => markedCells([...clues, ...added], kind)).length;

  const complete = (added: PlacedClue[], index: number): PlacedClue[] | undefined => {
    if (rules.some((rule) => countWith(added, rule) > (rule.most ?? Infinity))) return undefined;
    const short = rules.filter((rule) => countWith(added, rule) < (rule.least ?? 0));
    if (!short.length) return added;
    const untried = markers.slice(index);
    if (short.some((rule) => !untried.some(({ kind }) => rule.markers.includes(kind)))) return undefined;

    const marked = markedCells(clues, untried[0].kind);
    const occupied = [...clues, ...added].map(({ cells }) => cells[0]);
    const free = undecided
      .filter((cell) => !marked.includes(cell))
      .sort((a, b) => Number(occupied.includes(a)) - Number(occupied.includes(b)));
    const fitting = fittingMarkers(untried[0], tile, free, tiling);
    const shortfall = Math.max(...short.map((rule) => (rule.least ?? 0) - countWith(added, rule)));
    for (let taken = Math.min(fitting.length, shortfall); taken >= 0; taken--) {
      const found = complete([...added, ...fitting.slice(0, taken)], index + 1);
      if (found) return found;
    }
    return undefined;
  };
  return complete([], 0);
}

export function countViolations(tiling: Tiling, tiles: readonly SolvedTile[], board: Board): Violation[] {
  return tiles
    .filter((tile) => !missingMarkers(tile, tiling, board.stage, board.clues))
    .map(({ cells }) => ({
      rule: 'marker-count',
      message: 'A tile has too few or too many markers.',
      cells,
    }));
}
