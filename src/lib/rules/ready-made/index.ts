import { equalCages, magicSquare, primeCage, productCage, repeatCage } from './digit-cages.ts';
import { countingCircle, digitCount, pairSum, primeCell } from './digit-cells.ts';
import { antiLeaper, antiQueen, blockEntropy } from './digit-grid.ts';
import {
  neighbourLine,
  parityLine,
  productArrow,
  sameDifferenceLine,
  splitPeas,
  tenLine,
} from './digit-lines.ts';
import { frameClue, numberedRoom } from './digit-outside.ts';
import type { ReadyMade } from './ready-made.ts';
import { colourCage, colourDot, colourLine, colourOutside, japaneseSums } from './shading-lines.ts';
import { colourArrows, colourSight, groupMarker, minesweeper } from './shading-markers.ts';
import { colourDigits, colourNeighbours, colourQuota, countingShading } from './shading-rules.ts';
import { borderLine, crossingLine, runLine, tileCage } from './tile-lines.ts';
import {
  borderCount,
  cornerCount,
  nearbyCount,
  tileExtreme,
  tileSpan,
  widthAndHeight,
} from './tile-markers.ts';
import { outsideCount, outsideRuns, tileSandwich } from './tile-outside.ts';
import {
  borderDigits,
  houseTiles,
  noBlock,
  noCrossing,
  someTiles,
  tileTally,
  tileTotals,
} from './tile-rules.ts';
import { sightArrows, sightMarker } from './tile-sight.ts';

export { READY_MADE_GROUPS, type ReadyMade, type Settings } from './ready-made.ts';

/** In the order in which each group lists them. */
export const READY_MADE: readonly ReadyMade[] = [
  sightArrows,
  sightMarker,
  nearbyCount,
  borderCount,
  tileSpan,
  widthAndHeight,
  tileExtreme,
  cornerCount,
  runLine,
  borderLine,
  crossingLine,
  tileCage,
  outsideCount,
  outsideRuns,
  tileSandwich,
  noBlock,
  noCrossing,
  borderDigits,
  tileTotals,
  houseTiles,
  someTiles,
  tileTally,
  minesweeper,
  colourSight,
  groupMarker,
  colourArrows,
  colourDot,
  colourLine,
  colourCage,
  japaneseSums,
  colourOutside,
  colourDigits,
  colourNeighbours,
  colourQuota,
  countingShading,
  countingCircle,
  primeCell,
  digitCount,
  pairSum,
  parityLine,
  tenLine,
  sameDifferenceLine,
  splitPeas,
  productArrow,
  neighbourLine,
  productCage,
  repeatCage,
  equalCages,
  primeCage,
  magicSquare,
  numberedRoom,
  frameClue,
  antiLeaper,
  blockEntropy,
  antiQueen,
];

export const readyMadeOf = (id: string): ReadyMade | undefined => READY_MADE.find((each) => each.id === id);
