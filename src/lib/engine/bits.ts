/** The place of the lowest set bit, from 0. */
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** True of a mask with one bit, and of 0. */
export const atMostOneBit = (mask: number): boolean => (mask & (mask - 1)) === 0;

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
