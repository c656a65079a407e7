// What clues say about digits. Each is run on its own through the engine, so no kind needs code here.
import { stateClue } from '../../compiler/state.ts';
import { atMostOneBit } from '../../engine/bits.ts';
import { capitalised } from '../../english/words.ts';
import { allDigits, type Digits, leastDigit } from '../../model/digits.ts';
import { Isolated } from '../../model/isolated.ts';
import type { Group } from '../../model/model.ts';
import { type Source, type Sourced, sourcesOf } from '../../model/origin.ts';
import { Pairs, type RelatedPair } from '../../model/pairs.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Board } from '../../rules/board.ts';
import { coveredCells } from '../../rules/core/covered-cells.ts';
import { Context } from '../core/context.ts';
import { Rank, type Rule, type Technique } from '../core/finding.ts';
import { type Losses, Lost, type Masks } from '../core/knowledge.ts';
import type { Holder } from '../core/layer-logic.ts';
import { type Constraint, findingOf, lossesTo, meansThat } from '../core/narrowing.ts';
import { cellsWords, originWords, sourceWords } from '../core/wording.ts';
import { taking } from './patterns.ts';

const MUST_HOLD: Technique = { name: 'A digit that a clue needs', tier: 'pattern', effort: 4 };
const CONFINED: Technique = { name: 'A digit confined to a clue', tier: 'pattern', effort: 5 };

/** Past this many cells, a clue is a rule of the whole grid rather than a figure to look into. */
const LARGEST_FIGURE = 24;

/** What-ifs put the same question to a clue over and over, so the latest answers are kept, in 2 to this many slots. */
const SLOT_BITS = 8;

export function isolatedLosses(isolated: Isolated): Constraint['losses'] {
  const { cells } = isolated;
  const { length } = cells;
  const narrowed = [...cells];
  const asked = new Uint16Array(length << SLOT_BITS);
  const answers = new Array<Losses | undefined>(1 << SLOT_BITS).fill(undefined);
  return (masks) => {
    let hash = 0;
    for (let at = 0; at < length; at++) hash = Math.imul(hash ^ masks[cells[at]], 0x2c1b3c6d);
    const slot = hash >>> (32 - SLOT_BITS);
    let same = 0;
    while (same < length && asked[slot * length + same] === masks[cells[same]]) same++;
    // An unused slot reads as cells with no digit at all.
    if (same === length && asked[slot * length]) return answers[slot];
    for (let at = 0; at < length; at++) asked[slot * length + at] = narrowed[at] = masks[cells[at]];
    return (answers[slot] = isolated.narrow(narrowed) ? lossesTo(cells, narrowed, masks) : []);
  };
}

/** A constraint for each clue that is not a given, or for each pair that a rule of the whole grid relates. */
export function clueConstraints(context: Context): Constraint[] {
  const { board, model } = context;
  const { distinctGroups, distinctPairs } = model;
  const { stated } = model.collector(Pairs);
  return board.activeClues().flatMap((clue) => {
    if (clue.kind === 'given') return [];
    const isOwn = ({ origin }: Sourced): boolean => 'clue' in origin && origin.clue === clue;
    if (!clue.cells.length && [stated, distinctGroups, distinctPairs].some((list) => list.some(isOwn)))
      return stated.filter(isOwn).map((pair) => pairConstraint(context, pair));

    const source: Source = { type: 'clue', clue };
    const isolated = new Isolated(model, coveredCells(clue, board), source, (own) =>
      stateClue(clue, own, board),
    );
    const { cells, origin } = isolated;
    const kind = board.kindOf(clue);
    const subject = (): string => sourceWords(source, board);
    const constraint: Constraint = {
      scope: cells,
      cells,
      origin,
      technique: { name: kind.name, tier: 'rule', effort: 1 + Math.log2(cells.length || 1) / 2 },
      losses: isolatedLosses(isolated),
      words(premises, masks, broken, used) {
        // A reading of more than the conclusion uses would promise more than it says.
        const reading = broken ? undefined : kind.reading?.(clue, (cell) => used[cell], board);
        return reading
          ? `${premises}${subject()} ${reading}, so`
          : meansThat(subject)(premises, masks, broken, used);
      },
    };
    // A clue that speaks only of tiles has nothing to say here.
    return isolated.isEmpty ? [] : [constraint];
  });
}

function pairConstraint({ board }: Context, { a, b, table, origin }: RelatedPair): Constraint {
  const cells = [a, b];
  return {
    scope: cells,
    cells,
    origin,
    technique: {
      name: capitalised(originWords(origin, board).replace(/^the /, '')),
      tier: 'rule',
      effort: 1.5,
    },
    losses(masks) {
      const second = masks[b] & table.partnersOf(masks[a]);
      return second ? lossesTo(cells, [table.flipped.partnersOf(second), second], masks) : [];
    },
    words: meansThat(() => originWords(origin, board)),
  };
}

const isFigure = ({ scope }: Constraint): boolean => scope.length > 1 && scope.length <= LARGEST_FIGURE;

const subjectOf = ({ origin }: Constraint, board: Board): string => sourceWords(sourcesOf(origin)[0], board);

/** The patterns in which a constraint and the houses around it say more together than apart. */
export function constraintPatterns(context: Context, constraint: Constraint): Rule[] {
  if (!isFigure(constraint)) return [];
  const subject = (): string => subjectOf(constraint, context.board);
  const crossing = context.houses.filter(({ cells }) => {
    const shared = cells.filter((cell) => constraint.scope.includes(cell)).length;
    return shared > 1 && shared < cells.length;
  });
  return [
    mustHold(context, constraint, subject),
    ...crossing.map((house) => confined(context, constraint, house, subject)),
  ];
}

/** Every house, and every constraint that is a figure to look into. */
export function holdersOf({ houses, board }: Context, constraints: readonly Constraint[]): Holder[] {
  return [
    ...houses.map(({ cells, origin }): Holder => ({
      cells,
      origin,
      needs: (places, bit, masks) => cells.every((cell) => !(masks[cell] & bit) || places.includes(cell)),
      words: () => originWords(origin, board),
    })),
    ...constraints.filter(isFigure).map((constraint): Holder => ({
      cells: constraint.scope,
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
  const { scope } = constraint;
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
    watches: scope,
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
            cells: scope,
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
