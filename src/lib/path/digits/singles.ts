import { atMostOneBit } from '../../engine/bits.ts';
import { allDigits, digitBit, type Digits, leastDigit, listDigits } from '../../model/digits.ts';
import type { Group } from '../../model/model.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { Context } from '../core/context.ts';
import { type Assumption, Rank, type Rule, type Split, type Technique } from '../core/finding.ts';
import { Lost } from '../core/knowledge.ts';
import type { PathStep } from '../core/step.ts';
import { originWords } from '../core/wording.ts';

const NAKED_SINGLE: Technique = { name: 'Naked single', tier: 'rule', effort: 1 };
const HIDDEN_SINGLE: Technique = { name: 'Hidden single', tier: 'rule', effort: 1 };

export const isSingle = ({ technique }: PathStep): boolean =>
  technique === NAKED_SINGLE.name || technique === HIDDEN_SINGLE.name;

export function singleRules(context: Context): Rule[] {
  // Solvers scan boxes first, and those are stated last.
  const houses = context.houses.toReversed();
  return [
    ...houses.map((house) => hiddenSingle(context, house)),
    ...context.grid.cells.map((cell) => nakedSingle(context, cell)),
  ];
}

function nakedSingle(context: Context, cell: Cell): Rule {
  return {
    rank: Rank.SINGLES,
    watches: [cell],
    find(masks) {
      const bit = masks[cell];
      if (!atMostOneBit(bit) || context.isPlaced(cell, masks)) return undefined;
      return {
        losses: context.placing(cell, bit),
        explain: () => ({
          technique: NAKED_SINGLE,
          needs: new Lost().add(cell, allDigits(context.size) & ~bit),
          origin: [],
          cells: [cell],
          words: () => 'every other digit is ruled out, so',
        }),
      };
    },
  };
}

/** The cells of a group that do not have a digit, as needs. */
export function lacking(cells: readonly Cell[], digits: Digits, except: readonly Cell[]): Lost {
  const needs = new Lost();
  for (const cell of cells) if (!except.includes(cell)) needs.add(cell, digits);
  return needs;
}

function hiddenSingle(context: Context, { cells, origin }: Group): Rule {
  const all = allDigits(context.size);
  return {
    rank: Rank.SINGLES,
    watches: cells,
    find(masks) {
      let [once, twice, settled] = [0, 0, 0];
      for (let at = 0; at < cells.length; at++) {
        const mask = masks[cells[at]];
        twice |= once & mask;
        once |= mask;
        if (atMostOneBit(mask)) settled |= mask;
      }
      const rare = all & ~once || once & ~twice & ~settled;
      if (!rare) return undefined;
      const bit = rare & -rare;
      const places = cells.filter((cell) => masks[cell] & bit);
      return {
        losses: places.length ? context.placing(places[0], bit) : [],
        explain: () => ({
          technique: HIDDEN_SINGLE,
          needs: lacking(cells, bit, places),
          also: places.length ? Lost.of(context.placing(places[0], bit)) : undefined,
          origin,
          cells,
          words() {
            const [house, digit] = [originWords(origin, context.board), leastDigit(bit)];
            return places.length
              ? `${house} has one place left for ${digit}, so`
              : `${house} has no place left for ${digit}`;
          },
        }),
      };
    },
  };
}

/** A cell's digits, and a digit's places in a house, where there are at most so many. */
export function* digitSplits(context: Context, most: number): Generator<Split> {
  const { grid, size, houses, knowledge } = context;
  const { masks } = knowledge;
  const made: Assumption[] = [];
  const holding = (cell: Cell, digit: number): Assumption =>
    (made[cell * size + digit - 1] ??= {
      losses: context.placing(cell, digitBit(digit)),
      denial: () => [cell, digitBit(digit)],
      words: () => `${grid.nameOf(cell)} is ${digit}`,
      cells: [cell],
    });
  for (const cell of grid.cells) {
    const digits = listDigits(masks[cell]);
    if (digits.length < 2 || digits.length > most) continue;
    const needs = knowledge.lostBy([cell], masks);
    yield {
      assumptions: digits.map((digit) => holding(cell, digit)),
      explain: () => ({ needs, origin: [] }),
    };
  }
  for (const { cells, origin } of houses) {
    for (let digit = 1; digit <= size; digit++) {
      const places = cells.filter((cell) => masks[cell] & digitBit(digit));
      if (places.length < 2 || places.length > most) continue;
      yield {
        assumptions: places.map((cell) => holding(cell, digit)),
        explain: () => ({ needs: lacking(cells, digitBit(digit), places), origin }),
      };
    }
  }
}
