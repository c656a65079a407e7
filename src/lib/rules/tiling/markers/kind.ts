import { capitalised, withArticle } from '../../../english/words.ts';
import type { Solution } from '../../../puzzle/puzzle.ts';
import type { Marker, Tiling } from '../../../puzzle/ruleset.ts';
import type { BoardView, ClueKind, PlacedClue } from '../../core/kind.ts';
import { holeFault, tileableCells } from '../common/coverage.ts';
import { drawMarker } from '../common/figures.ts';
import { isSet } from '../common/is-set.ts';
import { solvedTiles, tileAt } from '../common/solved-tile.ts';
import { markerNoun } from '../common/words.ts';
import { demandDigitRule, digitRulesOf } from '../digit-rules/scope.ts';
import { entryOf, MEANINGS, readingOf } from '../meanings/index.ts';
import { missingMarkers } from './missing.ts';
import { countRules, markedCells, NO_MARKER, requiredMarkers } from './places.ts';
import { blankMarkers, fittingMarkers, trueMarker } from './truth.ts';

const KEYS: Partial<Record<Marker['look'], string>> = { star: 's', circle: 'c', square: 'q' };

export function markerSentence(marker: Marker): string {
  const { gives, reads, look, first } = marker;
  const { words, point } = MEANINGS[gives];
  const noun = withArticle(markerNoun(marker));
  const inFirstCell = 'stands in the first cell of its tile, in reading order';
  if (words === null) return `${capitalised(noun)} ${first ? inFirstCell : 'lies in a tile'}.`;
  if (point) return `${capitalised(noun)} is ${words}.`;
  const printed = look === 'label' ? capitalised(noun) : `The small clue beside ${noun}`;
  const subject =
    reads === 'digit'
      ? `The digit ${look === 'star' || look === 'sun' || look.endsWith('-dot') ? 'on' : 'in'} ${noun} is`
      : `${printed} gives`;
  return `${subject} ${words}${first ? `, and ${inFirstCell}` : ''}.`;
}

export function markerKind(marker: Marker, tiling: Tiling): ClueKind {
  const { kind: id, name, look } = marker;
  const { arrows, point, printed } = MEANINGS[marker.gives];
  const entry = entryOf(marker, tiling.catalogue);
  const required = requiredMarkers(tiling).includes(marker);

  const isCounted = (): boolean =>
    countRules(tiling).some(({ markers, least = 0, most }) => markers.includes(id) && least === most);

  const check = (clue: PlacedClue, solution: Solution, board: BoardView): boolean => {
    const tile = tileAt(clue.cells[0], solution, board);
    if (!tile) return false;
    const truth = trueMarker(marker, tile, clue);
    if (!truth || (entry && truth[entry.field] !== clue[entry.field])) return false;
    // For a clue on the board the tiling's own rules report the rest. One that is only tried out has to answer for it.
    if (board.clues.includes(clue)) return true;
    return (
      !(required && markedCells(board.clues, NO_MARKER).some((cell) => clue.cells.includes(cell))) &&
      fittingMarkers(marker, tile, clue.cells, tiling).length > 0 &&
      missingMarkers(tile, tiling, board.stage, [...board.clues, clue]) !== undefined
    );
  };

  return {
    id,
    name,
    group: 'tiling',
    key: tiling.markers?.find((other) => other.look === look) === marker ? KEYS[look] : undefined,
    gesture: { place: arrows ? 'rays' : point ? 'point' : 'cell', entry },
    order: 'free',
    sentence: () => markerSentence(marker),
    paragraph(board, clues) {
      if (!clues.length && isSet(board)) return '';
      const mayBeUnmarked =
        marker.reads === 'digit' &&
        MEANINGS[marker.gives].words !== null &&
        !MEANINGS[marker.gives].point &&
        !marker.first;
      const marked = { star: 'starred', circle: 'circled' }[look as string] ?? 'marked';
      return (
        markerSentence(marker) +
        (mayBeUnmarked && !isCounted() ? ` Not every such cell is necessarily ${marked}.` : '')
      );
    },
    fault(clue, board) {
      const allowed = arrows?.from(clue.cells[0], board.grid).map(([, towards]) => towards);
      const isStray = clue.lines?.some(([, towards]) => !allowed?.includes(towards));
      return holeFault(clue, board) ?? (isStray ? arrows?.fault : undefined);
    },
    constrain(clue, model) {
      const { tiles, grid } = model;
      const [cell] = clue.cells;
      tiles.cover(cell);
      if (marker.first) {
        for (const other of grid.neighbours[cell]) if (other < cell) tiles.apart(other, cell);
        tiles.filter(({ cells }) => cells[0] === cell, cell);
      }
      readingOf(marker).constrain(clue, model, tiling);
      for (const rule of digitRulesOf(tiling, id)) demandDigitRule(rule, tiling, grid, tiles, cell);
    },
    check,
    draw: (clue, { grid }) => drawMarker(look, clue, grid),
    sample(random, board) {
      const cells = tileableCells(board);
      if (!cells.length) return undefined;
      const blanks = blankMarkers(marker, random.pick(cells), board.grid);
      const clue = random.pick(blanks.filter((blank) => !holeFault(blank, board)));
      if (entry?.field === 'text') return { ...clue, text: random.pick(entry.choices ?? []) };
      if (entry?.field !== 'value') return clue;
      const likely = (typeof printed !== 'string' && printed.likely?.(board.size)) || board.size;
      return { ...clue, value: 1 + random.below(Math.min(likely, entry.range(board.size)[1])) };
    },
    propose: (solution, board) =>
      solvedTiles(solution, board)
        .flatMap((tile) => fittingMarkers(marker, tile, tile.cells, tiling))
        .filter((clue) => check(clue, solution, board)),
    dictated: isCounted,
  };
}
