// What a clue says together with the houses around it.
import { atMostOneBit } from '../../engine/bits.ts';
import { allDigits, type Digits, leastDigit } from '../../model/digits.ts';
import type { Group } from '../../model/model.ts';
import { sourcesOf } from '../../model/origin.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Board } from '../../rules/board.ts';
import { Context } from '../core/context.ts';
import { Rank, type Rule, type Technique } from '../core/finding.ts';
import { type Losses, Lost, type Masks } from '../core/knowledge.ts';
import type { Holder } from '../core/layer-logic.ts';
import { type Constraint, findingOf, lossesTo } from '../core/narrowing.ts';
import { cellsWords, originWords, sourceWords } from '../core/wording.ts';
import { taking } from './patterns.ts';

const MUST_HOLD: Technique = { name: 'A digit that a clue needs', tier: 'pattern', effort: 4 };
const CONFINED: Technique = { name: 'A digit confined to a clue', tier: 'pattern', effort: 5 };

/** Past this many cells, a clue is a rule of the whole grid rather than a figure to look into. */
const LARGEST_FIGURE = 24;

const digitsIn = (context: Context, { scope }: Constraint): Cell[] =>
  scope.filter((unknown) => context.isCell(unknown));

function isFigure(context: Context, constraint: Constraint): boolean {
  const { length } = digitsIn(context, constraint);
  return length > 1 && length <= LARGEST_FIGURE;
}

const subjectOf = ({ origin, subject }: Constraint, board: Board): string =>
  subject?.() ?? sourceWords(sourcesOf(origin)[0], board);

/** The patterns in which a constraint and the houses around it say more together than apart. */
export function constraintPatterns(context: Context, constraint: Constraint): Rule[] {
  if (!isFigure(context, constraint)) return [];
  const subject = (): string => subjectOf(constraint, context.board);
  const crossing = context.houses.filter(({ cells }) => {
    const shared = cells.filter((cell) => constraint.scope.includes(cell)).length;
    return shared > 1 && shared < cells.length;
  });
  const rules = [
    mustHold(context, constraint, subject),
    ...crossing.map((house) => confined(context, constraint, house, subject)),
  ];
  if (constraint.scope.every((unknown) => context.isCell(unknown))) return rules;
  // Each edge or colour that an assumption settles would have these try every digit again.
  return rules.map((rule) => ({
    ...rule,
    find: (masks) => (context.isAssuming ? undefined : rule.find(masks)),
  }));
}

/** Every house, and every constraint that is a figure to look into. */
export function holdersOf(context: Context, constraints: readonly Constraint[]): Holder[] {
  const { houses, board } = context;
  return [
    ...houses.map(({ cells, origin }): Holder => ({
      cells,
      scope: cells,
      origin,
      needs: (places, bit, masks) => cells.every((cell) => !(masks[cell] & bit) || places.includes(cell)),
      words: () => originWords(origin, board),
    })),
    ...constraints
      .filter((constraint) => isFigure(context, constraint))
      .map((constraint): Holder => ({
        cells: digitsIn(context, constraint),
        scope: constraint.scope,
        origin: constraint.origin,
        needs: (places, bit, masks) => lossesIf(constraint, masks, places, ~bit)?.length === 0,
        words: () => subjectOf(constraint, board),
      })),
  ];
}

/** The constraint's losses if some of its cells had only these digits. */
function lossesIf(
  { losses }: Constraint,
  masks: Masks,
  cells: readonly Cell[],
  digits: Digits,
): Losses | undefined {
  // Copying all the masks would cost more than the constraint itself, so they are changed and put back.
  const changed = masks as number[];
  const before = cells.map((cell) => masks[cell]);
  let isEmptied = false;
  for (const cell of cells) if (!(changed[cell] &= digits)) isEmptied = true;
  const found = isEmptied ? [] : losses(masks);
  for (let at = 0; at < cells.length; at++) changed[cells[at]] = before[at];
  return found;
}

/** A constraint that cannot do without a digit takes it from the cells that see all its places. */
function mustHold(context: Context, constraint: Constraint, subject: () => string): Rule {
  const { grid, model } = context;
  const scope = digitsIn(context, constraint);
  const around = [...new Set(scope.flatMap((cell) => context.peers[cell]))].filter(
    (cell) => !scope.includes(cell),
  );
  /** For each set of two or more of its cells that some outside cells see, those cells. */
  const views = new Map<string, { seen: Cell[]; seers: Cell[] }>();
  for (const cell of around) {
    const seen = scope.filter((other) => model.sight.sees(cell, other));
    if (seen.length > 1)
      views.set(`${seen}`, { seen, seers: [...(views.get(`${seen}`)?.seers ?? []), cell] });
  }
  return {
    rank: Rank.CLUE_PATTERNS,
    watches: constraint.scope,
    find(masks) {
      let spare = 0;
      for (const { seen, seers } of views.values()) {
        let [once, twice, outside] = [0, 0, 0];
        for (const cell of seen) {
          twice |= once & masks[cell];
          once |= masks[cell];
        }
        for (const cell of twice ? seers : []) outside |= masks[cell];
        for (let rest = twice & outside & ~spare; rest; rest &= rest - 1) {
          const bit = rest & -rest;
          if (lossesIf(constraint, masks, scope, ~bit)?.length !== 0) {
            spare |= bit;
            continue;
          }
          const losses = taking(seers, bit, masks) as Losses;
          const needs = (known: Masks): boolean => lossesIf(constraint, known, seen, ~bit)?.length === 0;
          if (!needs(masks)) continue;
          const words = (premises: string, known: Masks): string =>
            `${premises}${subject()} needs its ${leastDigit(bit)} in ${cellsWords(
              seen.filter((cell) => known[cell] & bit),
              grid,
              'or',
            )}, so`;
          const origin = [constraint.origin, context.whyAllSee(seers, seen)];
          const taken = seers.flatMap((cell) => [cell, bit]);
          return findingOf(
            context,
            {
              ...constraint,
              technique: MUST_HOLD,
              origin,
              words,
              losses: (known) => (needs(known) ? taken : undefined),
            },
            losses,
          );
        }
      }
      return undefined;
    },
  };
}

/** Where all of a house's places for a digit are in a constraint, it keeps only what goes with one of them. */
function confined(context: Context, constraint: Constraint, house: Group, subject: () => string): Rule {
  const inside = house.cells.filter((cell) => constraint.scope.includes(cell));
  const outside = house.cells.filter((cell) => !inside.includes(cell));
  const scope = [...constraint.scope, ...outside];
  const lossesFor = (bit: Digits, masks: Masks): Losses | undefined => {
    if (outside.some((cell) => masks[cell] & bit)) return undefined;
    const kept = constraint.scope.map(() => 0);
    for (const place of inside) {
      const losses = masks[place] & bit ? lossesIf(constraint, masks, [place], bit) : [];
      if (losses?.length === 0) continue;
      const lost = Lost.of(losses ?? []).add(place, ~bit);
      constraint.scope.forEach((cell, at) => (kept[at] |= masks[cell] & ~(lost.get(cell) ?? 0)));
    }
    return kept[0] ? lossesTo(constraint.scope, kept, masks) : [];
  };
  return {
    rank: Rank.CLUE_PATTERNS,
    watches: scope,
    find(masks) {
      let open = allDigits(context.size);
      for (const cell of outside) open &= ~masks[cell];
      for (const cell of inside) if (atMostOneBit(masks[cell])) open &= ~masks[cell];
      for (; open; open &= open - 1) {
        const bit = open & -open;
        const losses = lossesFor(bit, masks);
        if (!losses) continue;
        const words: Constraint['words'] = (_premises, _masks, broken) =>
          `the ${leastDigit(bit)} of ${originWords(house.origin, context.board)} must be on ${subject()}, ${broken ? 'which cannot take it' : 'so'}`;
        const origin = [constraint.origin, house.origin];
        return findingOf(
          context,
          {
            scope,
            origin,
            cells: scope.filter((unknown) => context.isCell(unknown)),
            isWide: constraint.isWide,
            technique: CONFINED,
            words,
            losses: (known) => lossesFor(bit, known),
          },
          losses,
        );
      }
      return undefined;
    },
  };
}
