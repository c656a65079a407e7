// The figures in rows, columns and other groups that every solver knows by name.
import { atMostOneBit, countBits } from '../../engine/bits.ts';
import { allDigits, type Digits, leastDigit } from '../../model/digits.ts';
import type { Group } from '../../model/model.ts';
import { originsOf } from '../../model/origin.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { Context } from '../core/context.ts';
import { type Finding, Rank, type Rule, type Technique } from '../core/finding.ts';
import type { Losses, Masks } from '../core/knowledge.ts';
import { cellsWords, digitsWords, originWords } from '../core/wording.ts';
import { lacking } from './singles.ts';

const pattern = (name: string, effort: number): Technique => ({ name, tier: 'pattern', effort });

const POINTING = pattern('Pointing', 2);
const NAKED = [pattern('Naked pair', 2.5), pattern('Naked triple', 4), pattern('Naked quadruple', 5)];
const HIDDEN = [pattern('Hidden pair', 3), pattern('Hidden triple', 5)];
const FISH = [pattern('X-wing', 6), pattern('Swordfish', 9)];

export function patternRules(context: Context): Rule[] {
  const { houses, model, grid, size } = context;
  const groups = model.distinctGroups.filter(({ cells }) => cells.length > 2);
  const rankOf = (count: number): number => (count === 2 ? Rank.PAIRS : Rank.TRIPLES);
  const lines = [houses.slice(0, size), houses.slice(size, 2 * size)];
  return [
    ...houses.toReversed().map((house) => ({
      rank: Rank.PAIRS,
      watches: house.cells,
      find: (masks: Masks) => pointing(context, house, masks),
    })),
    ...[2, 3, 4].flatMap((count) =>
      groups.map((group) => ({
        rank: rankOf(count),
        watches: group.cells,
        find: (masks: Masks) => nakedSet(context, group, count, masks),
      })),
    ),
    ...[2, 3].flatMap((count) => [
      ...houses.map((house) => ({
        rank: rankOf(count),
        watches: house.cells,
        find: (masks: Masks) => hiddenSet(context, house, count, masks),
      })),
      ...lines.map((bases) => ({
        rank: Rank.TRIPLES,
        watches: grid.cells,
        find: (masks: Masks) => fish(context, bases, count, masks),
      })),
    ]),
  ];
}

/** What some cells would lose if they lost these digits. Undefined if nothing. */
export function taking(cells: readonly Cell[], digits: Digits, masks: Masks): Losses | undefined {
  let losses: number[] | undefined;
  for (const cell of cells) if (masks[cell] & digits) (losses ??= []).push(cell, masks[cell] & digits);
  return losses;
}

/** The first result for so many of some sets that have only as many members between them. Both come as masks. */
function lockedSets<Result>(
  sets: readonly number[],
  count: number,
  use: (chosen: number, members: number) => Result | undefined,
): Result | undefined {
  const extend = (from: number, left: number, chosen: number, members: number): Result | undefined => {
    if (countBits(members) > count) return undefined;
    if (!left) return countBits(members) === count ? use(chosen, members) : undefined;
    for (let at = from; at < sets.length; at++) {
      const found = atMostOneBit(sets[at])
        ? undefined
        : extend(at + 1, left - 1, chosen | (1 << at), members | sets[at]);
      if (found) return found;
    }
    return undefined;
  };
  return extend(0, count, 0, 0);
}

const chosenOf = <Item>(items: readonly Item[], mask: number): Item[] =>
  items.filter((_, at) => (mask >> at) & 1);

/** The places of a digit among some cells, as a mask. */
function placesOf(cells: readonly Cell[], bit: Digits, masks: Masks): number {
  let places = 0;
  for (let at = 0; at < cells.length; at++) if (masks[cells[at]] & bit) places |= 1 << at;
  return places;
}

function pointing(context: Context, { cells, origin }: Group, masks: Masks): Finding | undefined {
  const { grid, board, size, model } = context;
  for (let bit = 1; bit < 1 << size; bit <<= 1) {
    const mask = placesOf(cells, bit, masks);
    if (atMostOneBit(mask) || countBits(mask) > Math.max(4, size / 2)) continue;
    const places = chosenOf(cells, mask);
    const losses = taking(model.sight.seenByAll(places), bit, masks);
    if (!losses) continue;
    return {
      losses,
      effort: POINTING.effort,
      explain: (wanted) => ({
        technique: POINTING,
        needs: lacking(cells, bit, places),
        origin: [origin, context.whyAllSee(wanted.keys(), places)],
        cells: places,
        words(known) {
          const left = places.filter((cell) => known[cell] & bit);
          return `the ${leastDigit(bit)} of ${originWords(origin, board)} is in ${cellsWords(left.length ? left : places, grid, 'or')}, so`;
        },
      }),
    };
  }
  return undefined;
}

function nakedSet(
  context: Context,
  { cells, origin }: Group,
  count: number,
  masks: Masks,
): Finding | undefined {
  const technique = NAKED[count - 2];
  return lockedSets(
    cells.map((cell) => masks[cell]),
    count,
    (chosen, digits) => {
      const members = chosenOf(cells, chosen);
      const losses = taking(context.model.sight.seenByAll(members), digits, masks);
      return (
        losses && {
          losses,
          effort: technique.effort,
          explain: (wanted) => ({
            technique,
            needs: lacking(members, allDigits(context.size) & ~digits, []),
            origin: [origin, context.whyAllSee(wanted.keys(), members)],
            cells: members,
            words: () =>
              `${cellsWords(members, context.grid)} hold ${digitsWords(digits, 'and')} between them, so`,
          }),
        }
      );
    },
  );
}

function hiddenSet(
  context: Context,
  { cells, origin }: Group,
  count: number,
  masks: Masks,
): Finding | undefined {
  const technique = HIDDEN[count - 2];
  return lockedSets(
    cells.map((_, at) => placesOf(cells, 1 << at, masks)),
    count,
    (digits, places) => {
      const members = chosenOf(cells, places);
      const others = allDigits(context.size) & ~digits;
      const losses = taking(members, others, masks);
      return (
        losses && {
          losses,
          effort: technique.effort,
          explain: () => ({
            technique,
            needs: lacking(cells, digits, members),
            also: lacking(members, others, []),
            origin,
            cells,
            words: () =>
              `in ${originWords(origin, context.board)}, ${digitsWords(digits, 'and')} fit only in ${cellsWords(members, context.grid)}, so`,
          }),
        }
      );
    },
  );
}

/** `bases` are all the rows or all the columns. */
function fish(context: Context, bases: readonly Group[], count: number, masks: Masks): Finding | undefined {
  const technique = FISH[count - 2];
  const [along, across] = bases[0].cells[1] === 1 ? ['rows', 'columns'] : ['columns', 'rows'];
  for (let bit = 1; bit < 1 << context.size; bit <<= 1) {
    const found = lockedSets(
      bases.map(({ cells }) => placesOf(cells, bit, masks)),
      count,
      (chosen, places): Finding | undefined => {
        const crossings = (lines: number): Cell[] =>
          chosenOf(bases, lines).flatMap(({ cells }) => chosenOf(cells, places));
        const losses = taking(crossings(~chosen), bit, masks);
        return (
          losses && {
            losses,
            effort: technique.effort,
            explain: () => ({
              technique,
              needs: lacking(
                chosenOf(bases, chosen).flatMap(({ cells }) => cells),
                bit,
                crossings(chosen),
              ),
              origin: originsOf(chosenOf(bases, chosen)),
              cells: crossings(chosen),
              words: () =>
                `in ${along} ${digitsWords(chosen, 'and')}, ${leastDigit(bit)} fits only in ${across} ${digitsWords(places, 'and')}, which uses up theirs, so`,
            }),
          }
        );
      },
    );
    if (found) return found;
  }
  return undefined;
}
