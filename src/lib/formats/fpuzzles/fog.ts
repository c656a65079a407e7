import type { Cell, Grid } from '../../puzzle/grid.ts';
import type { Fog } from '../../puzzle/puzzle.ts';
import { lampLight } from '../../rules/fog.ts';
import { entriesOf, type Fields, fieldsOf, listOf, textOf } from '../parsing/loose.ts';
import { cellsNamed, fogOf, isFogCage, isFogTrigger, type Locate, writeTriggers } from '../sheet/fog.ts';

/** A member of the `negative` list, for fog with no cell lit. */
const ALL_COVERED = 'foglight';
const CAGE_KEYS = ['cage', 'killercage'];

/** A lamp lights the cells around it too. */
const isLampCage = ({ value }: Fields): boolean => value === 'FOW';

/** A puzzle's fog, and its data without whatever stated that. */
export function takeFog(data: Fields, grid: Grid): { fog: Fog | undefined; rest: Fields } {
  const locate: Locate = (row, column) => grid.at(row - 1, column - 1);
  const cellsOf = (list: unknown): Cell[] => cellsNamed(listOf(list).map(textOf).join(), locate);
  const cages = CAGE_KEYS.flatMap((key) => entriesOf(data[key]));
  const [lights, lamps] = [cages.filter(isFogCage), cages.filter(isLampCage)];
  const hasFog =
    [data.foglight, data.fogofwar, lights, lamps].some((list) => listOf(list).length) ||
    listOf(data.negative).includes(ALL_COVERED);
  const lit = [
    ...[data.foglight, ...lights.flatMap(({ cells, value }) => [cells, [value]])].flatMap(cellsOf),
    ...[data.fogofwar, ...lamps.map(({ cells }) => cells)]
      .flatMap(cellsOf)
      .flatMap((cell) => lampLight(cell, grid)),
  ];

  const rest: Record<string, unknown> = { ...data };
  const drop = (key: string, isFog: (entry: unknown) => boolean): void => {
    if (Array.isArray(data[key])) rest[key] = listOf(data[key]).filter((entry) => !isFog(entry));
  };
  for (const key of ['foglight', 'fogofwar']) drop(key, () => true);
  for (const key of CAGE_KEYS) drop(key, (cage) => isFogCage(fieldsOf(cage)) || isLampCage(fieldsOf(cage)));
  drop('negative', (entry) => entry === ALL_COVERED);
  drop('triggereffect', (entry) => isFogTrigger(fieldsOf(entry)));
  return { fog: fogOf(hasFog ? lit : undefined, data.triggereffect, grid, locate), rest };
}

/** The entries to add, each with the key of its list. */
export function fogEntries(fog: Fog | undefined): [key: string, entry: unknown][] {
  if (!fog) return [];
  const under = (key: string, list: readonly unknown[] = []): [string, unknown][] =>
    list.map((entry) => [key, entry]);
  return [
    ...under(
      'foglight',
      fog.lit.map((name) => name.toUpperCase()),
    ),
    ...under('negative', fog.lit.length ? [] : [ALL_COVERED]),
    ...under('triggereffect', writeTriggers(fog)),
  ];
}
