import { countBits } from '../../engine/bits.ts';
import { allDigits, digitBit, type Digits, listDigits, sumOfDigits } from '../digits.ts';

const bySize: (readonly (readonly (readonly Digits[])[])[])[] = [];
const NONE: readonly Digits[] = [];

function listSets(size: number): Digits[][][] {
  const sets = Array.from({ length: size + 1 }, (): Digits[][] => []);
  for (let digits = 0; digits <= allDigits(size); digits++) {
    (sets[countBits(digits)][sumOfDigits(digits)] ??= []).push(digits);
  }
  return sets;
}

/** Every set of `count` different digits with this sum. */
export function setsWithSum(size: number, count: number, sum: number): readonly Digits[] {
  return (bySize[size] ??= listSets(size))[count]?.[sum] ?? NONE;
}

/** Every set of `count` different digits. */
export function setsOf(size: number, count: number): readonly Digits[] {
  return (bySize[size] ??= listSets(size))[count]?.flat() ?? NONE;
}

/** Whether the cells from `start` up to `end` might hold exactly a set of as many digits. Exact once they are full. */
export function mightHold(masks: readonly number[], start: number, end: number, set: Digits): boolean {
  let covered = 0;
  for (let at = start; at < end; at++) {
    if (!(masks[at] & set)) return false;
    covered |= masks[at];
  }
  return (set & ~covered) === 0;
}

/** Whether each of some cells can take a different one of a set of digits. */
export function canHold([first, ...others]: readonly Digits[], set: Digits): boolean {
  if (first === undefined) return true;
  return listDigits(first & set).some((digit) => canHold(others, set & ~digitBit(digit)));
}
