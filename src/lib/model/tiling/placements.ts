import { IntList } from '../../engine/int-list.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { InputError } from '../../puzzle/input-error.ts';
import type { Stage } from '../../puzzle/puzzle.ts';
import type { Model } from '../model.ts';
import type { Frame } from './frame.ts';
import { Growth } from './growth.ts';
import { Sieve } from './sieve.ts';

/**
 * The most placements worth listing; past this, tiles are grown during the search instead. A long list makes
 * proofs far shorter but every step dearer, and a sketch mostly needs only to be completed.
 */
const MOST_PLACEMENTS: Record<Stage, number> = { sketch: 70_000, final: 160_000 };
/** Lower where growth does as well as a long list, which also takes long to build. */
const MOST_OF_GROWABLE = 25_000;
/** The most partial tiles to look at in finding out. */
const MOST_GROWTH = 600_000;
/** A long walk filters only every so many placements, to estimate how many would be left. */
const SAMPLE_GAP = 211;

/** The placements of one leader. Placement `p` has the places from `starts[p]` up to `starts[p + 1]`. */
export interface Placements {
  readonly leader: Cell;
  readonly count: number;
  readonly starts: Int32Array;
  /** In reading order within each placement. */
  readonly cells: Int32Array;
  /** What the filters leave each of those cells. */
  readonly digits: Int32Array;
}

export const countPlacements = (lists: readonly Placements[]): number =>
  lists.reduce((sum, { count }) => sum + count, 0);

/** Pieces say much of a tile that has no marker to lead it, or whose size is known at every cell. */
const growsWell = ({ anchored, demands }: Frame): boolean => !anchored || !!demands.touchingSizesDiffer;

/** Lists the placements that pass every filter, leader by leader, unless there would be too many. */
export function listPlacements(model: Model, frame: Frame): Placements[] | undefined {
  const most = frame.anyShape && growsWell(frame) ? MOST_OF_GROWABLE : MOST_PLACEMENTS[frame.stage];
  const sieve = new Sieve(model, frame);
  const growth = new Growth(frame);
  if (!frame.catalogue.orientations && !seemsShort(frame, sieve, most)) return undefined;

  const lists: Placements[] = [];
  // The estimate is rough, so a list that turns out a little longer is still kept.
  let room = 1.25 * most;
  for (const leader of frame.leaders) {
    const [starts, cells, digits] = [new IntList(64), new IntList(256), new IntList(256)];
    starts.push(0);
    const whole = growth.walk(leader, (grown, size) => {
      if (!sieve.passes(grown, size)) return true;
      for (let at = 0; at < size; at++) {
        cells.push(sieve.tile.cells[at]);
        digits.push(sieve.digits[sieve.tile.cells[at]]);
      }
      starts.push(cells.length);
      return --room >= 0;
    });
    if (!whole) return undefined;
    const count = starts.length - 1;
    if (count > 0)
      lists.push({ leader, count, starts: starts.items, cells: cells.items, digits: digits.items });
  }
  return lists;
}

export function tooManyPlacements({ grid, stage }: Frame): InputError {
  const limit = MOST_PLACEMENTS[stage].toLocaleString('en');
  return new InputError(
    `These shapes have too many placements to list on a ${grid.size}×${grid.size} grid (the limit is about ${limit}). ` +
      'Allow fewer or smaller shapes, use a smaller grid, or allow any shape, which needs no list.',
  );
}

function seemsShort(frame: Frame, sieve: Sieve, most: number): boolean {
  const growth = new Growth(frame);
  growth.budget = MOST_GROWTH;
  let seen = 0;
  let estimate = 0;
  const sample = (cells: Int32Array, size: number): boolean => {
    if (++seen % SAMPLE_GAP === 0 && sieve.passes(cells, size)) estimate += SAMPLE_GAP;
    return estimate <= most;
  };
  return frame.leaders.every((leader) => growth.walk(leader, sample));
}
