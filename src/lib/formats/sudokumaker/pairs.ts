// Dots and XV, with their negative rules, which SudokuMaker states more finely than our switches do.
import { entriesOf, type Fields, listOf, numberOf } from '../parsing/loose.ts';
import { barredPairs, PAIR_SUM } from './formulas.ts';
import { edgeCells } from './places.ts';
import { type Reader, type Readers, type Statement, switchedOn } from './statement.ts';

const WHITE = {
  type: 200,
  kind: 'white-dot',
  of: 'difference',
  usual: 1,
  excuses: 'overrideNegativeRatios',
} as const;
const BLACK = {
  type: 201,
  kind: 'black-dot',
  of: 'ratio',
  usual: 2,
  excuses: 'overrideNegativeDifferences',
} as const;
const SUMS = 202;
const NUMERALS: Readonly<Partial<Record<number, string>>> = { 5: 'v-pair', 10: 'x-pair' };

type Dot = typeof WHITE | typeof BLACK;

const valueSet = (values: readonly unknown[]): number[] =>
  [...new Set(values.flatMap((value) => numberOf(value) ?? []))].sort((a, b) => a - b);

const inUse = (all: readonly Fields[], type: number): Fields[] =>
  all.filter((entry) => entry.type === type && entriesOf(entry.clues).length);

const valuesOn = (entries: readonly Fields[], usual?: number): number[] =>
  valueSet(entries.flatMap(({ clues }) => entriesOf(clues).map(({ value }) => value ?? usual)));

function negativeDots(entry: Fields, own: Dot, other: Dot, all: readonly Fields[]): Statement[] {
  const barred = valueSet(listOf(entry.negative));
  if (!barred.length) return [];
  const shown = valuesOn(inUse(all, own.type), own.usual);
  const others = inUse(all, other.type);
  const othersExcuse = others.some((dots) => dots[other.excuses] !== false);
  // Our switches bar the values in use, and a dot of either colour excuses its pair.
  if (othersExcuse || !others.length) {
    if (`${barred}` === `${shown.length ? shown : own.usual}`) return switchedOn(`all-${own.kind}s`);
    if (own === WHITE && `${barred}` === '1') return switchedOn('non-consecutive');
  }
  const marks = [...(shown.length ? [own.kind] : []), ...(othersExcuse ? [other.kind] : [])];
  return switchedOn(barredPairs(own.of, barred, marks));
}

const dots =
  (own: Dot, other: Dot): Reader =>
  (entry, { grid }, all) => [
    ...entriesOf(entry.clues).map(({ edge, value }) => ({
      kind: own.kind,
      cells: edgeCells(edge, grid),
      value: numberOf(value) === own.usual ? undefined : numberOf(value),
    })),
    ...negativeDots(entry, own, other, all),
  ];

const sums: Reader = (entry, { grid }, all) => {
  const marks = entriesOf(entry.clues).map(({ edge, value }): Statement => {
    const [cells, sum] = [edgeCells(edge, grid), numberOf(value)];
    const numeral = NUMERALS[sum ?? 0];
    return numeral ? { kind: numeral, cells } : { kind: PAIR_SUM, cells, value: sum };
  });
  const barred = valueSet(listOf(entry.negative));
  if (!barred.length) return marks;
  // A pair with a clue has that sum, so only the clues of barred sums need to excuse it.
  const shown = valuesOn(inUse(all, SUMS)).filter((sum) => barred.includes(sum));
  const excusing = [...new Set(shown.map((sum) => NUMERALS[sum] ?? PAIR_SUM.kind))];
  return [...marks, ...switchedOn(`${barred}` === '5,10' ? 'all-xv' : barredPairs('sum', barred, excusing))];
};

export const PAIR_READERS: Readers = {
  [WHITE.type]: dots(WHITE, BLACK),
  [BLACK.type]: dots(BLACK, WHITE),
  [SUMS]: sums,
};
