import type { ClueKind } from '../core/kind.ts';
import { killerCage } from './cages/killer-cage.ts';
import { allowedDigits } from './cells/allowed-digits.ts';
import { clone } from './cells/clone.ts';
import { maximum, minimum } from './cells/extreme.ts';
import { boxIndexer, columnIndexer, rowIndexer } from './cells/indexer.ts';
import { even, odd } from './cells/parity.ts';
import { quadruple } from './cells/quadruple.ts';
import { DECORATION_KINDS } from './decoration.ts';
import { allBlackDots, allWhiteDots, allXv, nonConsecutive } from './edges/all-given.ts';
import { blackDot, whiteDot } from './edges/dots.ts';
import { noDot } from './edges/no-dot.ts';
import { inequality } from './edges/inequality.ts';
import { vPair, xPair } from './edges/xv.ts';
import { foreign, impossible } from './foreign.ts';
import { given } from './given.ts';
import { antiKing, antiKnight } from './grid/anti-chess.ts';
import { diagonalFalling, diagonalRising } from './grid/diagonal.ts';
import { disjointGroups } from './grid/disjoint-groups.ts';
import { extraRegion } from './grid/extra-region.ts';
import { arrow } from './lines/arrow.ts';
import { betweenLine } from './lines/between.ts';
import { doubleArrow } from './lines/double-arrow.ts';
import { lockout } from './lines/lockout.ts';
import { nabner } from './lines/nabner.ts';
import { palindrome } from './lines/palindrome.ts';
import { regionSum } from './lines/region-sum.ts';
import { renban } from './lines/renban.ts';
import { slowThermometer, thermometer } from './lines/thermometer.ts';
import { entropic, modular } from './lines/thirds.ts';
import { dutchWhispers, whispers } from './lines/whispers.ts';
import { zipper } from './lines/zipper.ts';
import { littleKiller } from './outside/little-killer.ts';
import { sandwich } from './outside/sandwich.ts';
import { skyscraper } from './outside/skyscraper.ts';
import { xSum } from './outside/x-sum.ts';

/** The kinds that every ruleset admits, in the palette's order. */
export const STANDARD_KINDS: readonly ClueKind[] = [
  given,
  odd,
  even,
  minimum,
  maximum,
  allowedDigits,
  quadruple,
  clone,
  rowIndexer,
  columnIndexer,
  boxIndexer,
  whiteDot,
  blackDot,
  xPair,
  vPair,
  inequality,
  nonConsecutive,
  allWhiteDots,
  allBlackDots,
  allXv,
  noDot,
  killerCage,
  thermometer,
  slowThermometer,
  arrow,
  renban,
  whispers,
  dutchWhispers,
  palindrome,
  betweenLine,
  lockout,
  regionSum,
  entropic,
  modular,
  nabner,
  zipper,
  doubleArrow,
  littleKiller,
  sandwich,
  xSum,
  skyscraper,
  extraRegion,
  diagonalRising,
  diagonalFalling,
  disjointGroups,
  antiKnight,
  antiKing,
  ...DECORATION_KINDS,
  foreign,
  impossible,
];
