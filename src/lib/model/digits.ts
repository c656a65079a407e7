/** A set of digits as a bit mask: digit `d` is bit `d - 1`. */
export type Digits = number;

export const digitBit = (digit: number): Digits => 1 << (digit - 1);
export const allDigits = (size: number): Digits => (1 << size) - 1;
export const leastDigit = (digits: Digits): number => 32 - Math.clz32(digits & -digits);
export const greatestDigit = (digits: Digits): number => 32 - Math.clz32(digits);

export function digitsWhere(size: number, test: (digit: number) => boolean): Digits {
  let digits = 0;
  for (let digit = 1; digit <= size; digit++) if (test(digit)) digits |= digitBit(digit);
  return digits;
}

export function listDigits(digits: Digits): number[] {
  const list: number[] = [];
  for (let rest = digits; rest; rest &= rest - 1) list.push(leastDigit(rest));
  return list;
}

export function sumOfDigits(digits: Digits): number {
  let sum = 0;
  for (let rest = digits; rest; rest &= rest - 1) sum += leastDigit(rest);
  return sum;
}
