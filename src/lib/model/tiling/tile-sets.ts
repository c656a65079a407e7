// Where no digit repeats in a tile, its digits are a set.
import { countBits } from '../../engine/bits.ts';
import { FALSE } from '../../engine/literal.ts';
import type { Digits } from '../digits.ts';
import type { Model } from '../model.ts';
import { originsOf } from '../origin.ts';
import { keepToSets } from '../sets/keep-to-sets.ts';
import type { Frame } from './frame.ts';

/** Past this many digits, a list of all their subsets would cost more than it saves. */
const MOST_SET_DIGITS = 10;

/** The sets that the rules for every tile allow. */
function allowedSets({ demands, catalogue, grid }: Frame): Digits[] {
  const everywhere = demands.digitSetTests.filter(({ at }) => at === undefined);
  const sets: Digits[] = [];
  for (let digits = 1; digits < 1 << grid.size; digits++) {
    const count = countBits(digits);
    if (catalogue.sizes.includes(count) && everywhere.every(({ test }) => test(digits, count)))
      sets.push(digits);
  }
  return sets;
}

/** Those that can take part when the tiles between them hold each digit as often as the grid does. */
function balancedSets(
  allowed: readonly Digits[],
  { grid: { size }, ranks, partial }: Frame,
): readonly Digits[] {
  if (partial) return allowed;
  const holeCount = ranks.filter((rank) => rank < 0).length;
  const area = ranks.length - holeCount;
  let sets = allowed;
  for (let before = Infinity; sets.length && sets.length < before;) {
    before = sets.length;
    for (let bit = 1; bit < 1 << size; bit <<= 1) {
      const holding = sets.filter((set) => set & bit);
      const sizes = holding.map(countBits);
      // Sixteen pentominoes that each need a 5 are too many for the nine there are.
      const fewest = holding.length === sets.length ? area / Math.max(...sizes) : 0;
      if (fewest > size || area / Math.min(...sizes) < size - holeCount) return [];
      // If every set with a 9 has a 5, the 9s use up the 5s, and no set has a 5 alone.
      const companions = holeCount ? 0 : holding.reduce((common, set) => common & set, -1);
      sets = sets.filter((set) => set & bit || !(set & companions));
    }
  }
  return sets;
}

/** The sets that tiles may hold, if they can be listed. Where counting rules some out, placements are told so too. */
export function possibleSets(model: Model, frame: Frame): readonly Digits[] | undefined {
  const { distinctDigits, digitSetTests } = frame.demands;
  if (!distinctDigits || model.size > MOST_SET_DIGITS) return undefined;
  const allowed = allowedSets(frame);
  const sets = balancedSets(allowed, frame);
  if (sets.length < allowed.length) {
    const bySize = Array.from({ length: model.size + 1 }, (_, size) =>
      sets.filter((set) => countBits(set) === size),
    );
    model.from(
      [model.origin, distinctDigits, originsOf(digitSetTests), originsOf(model.distinctGroups)],
      () => {
        if (!sets.length) model.problem.require(FALSE);
        model.tiles.filter(({ cells }, digits) => keepToSets(cells, digits, bySize[cells.length] ?? []));
      },
    );
  }
  return sets;
}
