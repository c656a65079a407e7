import { digitsWhere } from '../../../model/digits.ts';
import type { Solution } from '../../../puzzle/puzzle.ts';
import { MAX_TILE_SIZE, type Marker, type Tiling } from '../../../puzzle/ruleset.ts';
import { catalogueOf } from '../../../tiles/catalogue.ts';
import type { Board } from '../../board.ts';
import type { ClueKind, Entry, PlacedClue } from '../../kind.ts';
import { holeFault, tileableCells } from '../coverage.ts';
import { digitRuleFilter, digitRulesOf, hintDigitRule } from '../digit-rules/index.ts';
import { drawMarker } from '../figures.ts';
import { solvedTiles, tileAt } from '../solved-tile.ts';
import { capitalised, markerNoun, withArticle } from '../words.ts';
import { missingMarkers } from './count.ts';
import { markerFilter } from './filters.ts';
import { hintMarker } from './hints.ts';
import { countRules, markedCells, NO_MARKER, requiredMarkers } from './places.ts';
import { fittingMarkers, trueMarker } from './reading.ts';

const KEYS: Partial<Record<Marker['look'], string>> = { star: 's', circle: 'c', square: 'q' };

const GIVES_WORDS = {
  size: 'the number of cells in its tile',
  sum: 'the sum of the digits in its tile',
  shape: 'the shape of its tile',
  number: "the key number of its tile's shape",
  least: 'the lowest digit in its tile',
  greatest: 'the highest digit in its tile',
  seen: 'the number of cells seen from there along the row and column without leaving the tile, its own cell included',
  block: "the number of its tile's cells in the 3×3 block centred there, its own cell included",
};

export function markerSentence(marker: Marker): string {
  const { gives, reads, look, first } = marker;
  const noun = withArticle(markerNoun(marker));
  const inFirstCell = 'stands in the first cell of its tile, in reading order';
  if (gives === 'nothing') return `${capitalised(noun)} ${first ? inFirstCell : 'lies in a tile'}.`;
  const printed = look === 'label' ? capitalised(noun) : `The small clue beside ${noun}`;
  const subject =
    reads === 'digit'
      ? `The digit ${look === 'star' || look === 'sun' ? 'on' : 'in'} ${noun} is`
      : `${printed} gives`;
  return `${subject} ${GIVES_WORDS[gives]}${first ? `, and ${inFirstCell}` : ''}.`;
}

function entryOf({ reads, gives }: Marker, { catalogue }: Tiling): Entry | undefined {
  if (reads === 'digit') return undefined;
  const shapes = catalogue.shapes ?? [];
  if (gives === 'shape') return { field: 'text', choices: shapes.map(({ name }) => name) };
  const greatest = (size: number): number => {
    if (gives === 'number') return Math.max(1, ...shapes.map(({ number = 1 }) => number));
    if (gives === 'least' || gives === 'greatest') return size;
    return gives === 'sum' ? size * MAX_TILE_SIZE : gives === 'block' ? 9 : MAX_TILE_SIZE;
  };
  return { field: 'value', range: (size) => [1, greatest(size)] };
}

export function markerKind(marker: Marker, tiling: Tiling): ClueKind {
  const { kind: id, name, look, reads, gives } = marker;
  const entry = entryOf(marker, tiling);
  const required = requiredMarkers(tiling).includes(marker);

  const check = (clue: PlacedClue, solution: Solution, board: Board): boolean => {
    const tile = tileAt(clue.cells[0], solution, board);
    if (!tile) return false;
    const truth = trueMarker(marker, tile, clue.cells[0]);
    if (!truth || (entry && truth[entry.field] !== clue[entry.field])) return false;
    // For a clue on the board the tiling's own rules report the rest. One that is only tried out has to answer for it.
    if (board.clues.includes(clue)) return true;
    return (
      !(required && markedCells(board.clues, NO_MARKER).includes(clue.cells[0])) &&
      fittingMarkers(marker, tile, clue.cells, tiling).length > 0 &&
      missingMarkers(tile, tiling, board.stage, [...board.clues, clue]) !== undefined
    );
  };

  return {
    id,
    name,
    group: 'tiling',
    key: tiling.markers?.find((other) => other.look === look) === marker ? KEYS[look] : undefined,
    gesture: { place: 'cell', entry },
    order: 'free',
    sentence: () => markerSentence(marker),
    fault: holeFault,
    constrain(clue, model) {
      const { tiles, board } = model;
      const { grid } = board;
      const [cell] = clue.cells;
      tiles.cover(cell);
      if (marker.first) for (const other of grid.neighbours[cell]) if (other < cell) tiles.apart(other, cell);
      if (reads === 'digit' && gives === 'size') {
        const { sizes } = catalogueOf(tiling, grid.size);
        model.allow(
          cell,
          digitsWhere(grid.size, (digit) => sizes.includes(digit)),
        );
      }
      tiles.filter(markerFilter(marker, clue, tiling, grid), cell);
      hintMarker(marker, clue, tiles);
      for (const rule of digitRulesOf(tiling, id)) {
        tiles.filter(digitRuleFilter(rule, tiling, grid), cell);
        hintDigitRule(rule, tiles, cell);
      }
    },
    check,
    draw: (clue, { grid }) => drawMarker(look, clue, grid),
    sample(random, board) {
      const cells = tileableCells(board);
      if (!cells.length) return undefined;
      const clue = { kind: id, cells: [random.pick(cells)] };
      if (entry?.field === 'text') return { ...clue, text: random.pick(entry.choices ?? []) };
      if (entry?.field !== 'value') return clue;
      const likely = gives === 'sum' ? 3 * board.size : board.size;
      return { ...clue, value: 1 + random.below(Math.min(likely, entry.range(board.size)[1])) };
    },
    propose: (solution, board) =>
      solvedTiles(solution, board)
        .flatMap((tile) => fittingMarkers(marker, tile, tile.cells, tiling))
        .filter((clue) => check(clue, solution, board)),
    dictated: () =>
      countRules(tiling).some(({ markers, least = 0, most }) => markers.includes(id) && least === most),
  };
}
