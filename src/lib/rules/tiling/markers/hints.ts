import { digitBit, greatestDigit, leastDigit } from '../../../model/digits.ts';
import type { DigitSetTest, TileDemands } from '../../../model/tiling/demands.ts';
import type { Marker, Tiling } from '../../../puzzle/ruleset.ts';
import type { PlacedClue } from '../../kind.ts';
import { hintDigitRule } from '../digit-rules/index.ts';
import { countRules } from './places.ts';

const holdsItsSize: DigitSetTest = (digits, size) => (digits & digitBit(size)) !== 0;

const digitIsSize = ({ reads, gives }: Marker): boolean => reads === 'digit' && gives === 'size';

/** What one marker says of its tile before the tile's outline is known. */
export function hintMarker(
  marker: Marker,
  { cells: [cell], value = 0 }: PlacedClue,
  tiles: TileDemands,
): void {
  if (digitIsSize(marker)) {
    tiles.hintSizeDigit(cell);
    tiles.hintDigitSet(holdsItsSize, cell);
  }
  if (marker.reads !== 'printed') return;
  if (marker.gives === 'sum') hintDigitRule({ rule: 'sum', is: 'equal', value }, tiles, cell);
  if (marker.gives === 'size') tiles.hintDigitSet((_, size) => size === value, cell);
  if (marker.gives === 'least') tiles.hintDigitSet((digits) => leastDigit(digits) === value, cell);
  if (marker.gives === 'greatest') tiles.hintDigitSet((digits) => greatestDigit(digits) === value, cell);
}

/** A tile that must take a size marker holds its size, even while the marker is undecided. */
export function hintRequiredMarkers(tiling: Tiling, tiles: TileDemands): void {
  for (const { markers, least } of countRules(tiling)) {
    const kinds = tiling.markers?.filter(({ kind }) => markers.includes(kind)) ?? [];
    if (least && kinds.every(digitIsSize)) tiles.hintDigitSet(holdsItsSize);
  }
}
