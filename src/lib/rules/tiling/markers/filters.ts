import { allDigits, type Digits, digitBit, greatestDigit, leastDigit } from '../../../model/digits.ts';
import type { TileFilter } from '../../../model/tiling/demands.ts';
import type { Cell, Grid } from '../../../puzzle/grid.ts';
import type { Marker, Tiling } from '../../../puzzle/ruleset.ts';
import type { Tile } from '../../../tiles/tile.ts';
import type { PlacedClue } from '../../kind.ts';
import { digitRuleFilter } from '../digit-rules/index.ts';

const ANY_DIGIT: Digits = -1;

const upTo = (digit: number): Digits => allDigits(digit);
const from = (digit: number): Digits => ~allDigits(digit - 1);

function stepsInside(tile: Tile, cell: Cell, down: number, right: number, grid: Grid): number {
  let steps = 0;
  for (
    let at = grid.step(cell, down, right);
    at !== undefined && tile.has(at);
    at = grid.step(at, down, right)
  ) {
    steps++;
  }
  return steps;
}

/** What a marker that speaks only of the tile's outline must say; 0 if it can say nothing. */
function measure({ gives }: Marker, tile: Tile, cell: Cell, grid: Grid): number {
  if (gives === 'size') return tile.cells.length;
  if (gives === 'number') return tile.shape.number ?? 0;
  if (gives === 'seen') {
    const vertical = stepsInside(tile, cell, -1, 0, grid) + stepsInside(tile, cell, 1, 0, grid);
    return 1 + vertical + stepsInside(tile, cell, 0, -1, grid) + stepsInside(tile, cell, 0, 1, grid);
  }
  let inBlock = 0;
  for (let down = -1; down <= 1; down++) {
    for (let right = -1; right <= 1; right++) {
      const other = grid.step(cell, down, right);
      if (other !== undefined && tile.has(other)) inBlock++;
    }
  }
  return inBlock;
}

/** The digits that a cell may hold if it is to carry the marker, whatever is then printed on it. */
export function digitsUnder(marker: Marker, tile: Tile, cell: Cell, digits: Int32Array, grid: Grid): Digits {
  const { gives } = marker;
  if (marker.first && tile.cells[0] !== cell) return 0;
  if (gives === 'shape') return tile.shape.name === undefined ? 0 : digits[cell];
  if (gives === 'number' && tile.shape.number === undefined) return 0;
  if (marker.reads === 'printed' || gives === 'nothing') return digits[cell];
  if (gives === 'sum') return tile.cells.length === 1 ? digits[cell] : 0;
  if (gives === 'least' || gives === 'greatest') {
    let allowed = digits[cell];
    for (const other of tile.cells) {
      allowed &= gives === 'least' ? upTo(greatestDigit(digits[other])) : from(leastDigit(digits[other]));
    }
    return allowed;
  }
  const value = measure(marker, tile, cell, grid);
  return value >= 1 && value <= grid.size ? digits[cell] & digitBit(value) : 0;
}

/** What the rest of a tile may hold if its least or greatest digit is one of `extreme`. */
function beside({ gives }: Marker, extreme: Digits): Digits {
  if (gives === 'least') return from(leastDigit(extreme));
  return gives === 'greatest' ? upTo(greatestDigit(extreme)) : ANY_DIGIT;
}

function keepWithin({ cells }: Tile, digits: Int32Array, allowed: Digits): boolean {
  if (allowed !== ANY_DIGIT) for (const cell of cells) if (!(digits[cell] &= allowed)) return false;
  return true;
}

function printedExtreme(marker: Marker, value: number, { size }: Grid): TileFilter {
  if (value < 1 || value > size) return () => false;
  const bit = digitBit(value);
  return (tile, digits) => {
    if (!keepWithin(tile, digits, beside(marker, bit))) return false;
    let places = 0;
    let place = 0;
    for (const cell of tile.cells) {
      if (!(digits[cell] & bit)) continue;
      places++;
      place = cell;
    }
    if (places === 1) digits[place] = bit;
    return places > 0;
  };
}

function printedFilter(marker: Marker, clue: PlacedClue, tiling: Tiling, grid: Grid): TileFilter {
  const { cells, value = 0, text } = clue;
  switch (marker.gives) {
    case 'shape':
      return ({ shape }) => shape.name === text;
    case 'sum':
      return digitRuleFilter({ rule: 'sum', is: 'equal', value, marker: marker.kind }, tiling, grid);
    case 'least':
    case 'greatest':
      return printedExtreme(marker, value, grid);
    default:
      return (tile) => measure(marker, tile, cells[0], grid) === value;
  }
}

/** What one marker says of the tile that covers it. */
export function markerFilter(marker: Marker, clue: PlacedClue, tiling: Tiling, grid: Grid): TileFilter {
  const [cell] = clue.cells;
  if (marker.reads === 'printed') {
    const printed = printedFilter(marker, clue, tiling, grid);
    return (tile, digits) => digitsUnder(marker, tile, cell, digits, grid) !== 0 && printed(tile, digits);
  }
  return (tile, digits) => {
    digits[cell] = digitsUnder(marker, tile, cell, digits, grid);
    return digits[cell] !== 0 && keepWithin(tile, digits, beside(marker, digits[cell]));
  };
}
