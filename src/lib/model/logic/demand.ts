// Makes a truth hold, by whatever the model does best for each part of it.
import { FALSE } from '../../engine/literal.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { digitsWhere, listDigits } from '../digits.ts';
import { relate, type Relation } from '../pairs.ts';
import { holdOneOf } from '../sets/sets.ts';
import { setsOf } from '../sets/tables.ts';
import { sumOf } from '../sums/sum.ts';
import { Sums } from '../sums/sums.ts';
import { byCases } from './by-cases.ts';
import { byPrimes } from './by-primes.ts';
import type { Logic } from './logic.ts';
import { Remembered } from './remembered.ts';
import { cellOf, isDigit, type Term, unknownsIn } from '../terms/term.ts';

/** The model's sums are made for the weights of cages, arrows and two-digit numbers. */
const MOST_WEIGHT = 10;
/** Sets of more digits than this are too many to try one by one. */
const MOST_SET_DIGITS = 12;

const relations = new Remembered((copy): Relation => {
  const size = copy.unknowns[0].most;
  const partners = Array.from({ length: size }, (_, bit) =>
    digitsWhere(size, (b) => copy.holds([bit + 1, b])),
  );
  return (a, b) => ((partners[a - 1] >> (b - 1)) & 1) === 1;
});

/** The sets of digits for which a truth holds, if their order does not matter. */
const setLists = new Remembered((copy) =>
  copy.isSymmetric()
    ? setsOf(copy.unknowns[0].most, copy.unknowns.length).filter((set) => copy.holds(listDigits(set)))
    : undefined,
);

const cellsOf = (digits: readonly Term[]): Cell[] => digits.map((digit) => cellOf(digit) as Cell);

/** `order` is the order of the clue's cells, in which a diagram of it is likely to be narrow. */
export function demand(logic: Logic, truth: Term, order: readonly Cell[]): void {
  const { model, terms } = logic;
  if (truth === terms.yes) return;
  if (truth === terms.no) return model.problem.require(FALSE);
  const parts = truth.operation === 'and' ? truth.args : [truth];
  const groups = differingGroups(parts.flatMap((part) => differingPair(part) ?? []));
  for (const group of groups) {
    if (group.length === 2) model.differ(group[0], group[1]);
    else model.distinct(group);
  }
  const rest = parts.filter(
    (part) =>
      !differingPair(part) &&
      !asOwnKind(logic, part, groups) &&
      !asClause(logic, part) &&
      !byCases(logic, part),
  );
  if (rest.length > 1 && logic.asDiagram(terms.and(rest), order, true) !== undefined) return;
  for (const part of rest) {
    if (logic.asDiagram(part, order, true) !== undefined) continue;
    const powers = byPrimes(part, terms);
    if (powers) demand(logic, powers, order);
    else logic.gates.clause(terms.alternatives(part).map((each) => logic.literalOf(each)));
  }
}

/** The two cells, in a list of its own, if a truth says that their digits differ. */
function differingPair({ operation, args: [equation] }: Term): [Cell[]] | undefined {
  if (operation !== 'not' || equation.operation !== 'equals' || equation.value) return undefined;
  const { args, weights } = equation.args[0];
  return `${weights}` === '1,-1' && args.every(isDigit) ? [cellsOf(args)] : undefined;
}

/** Covers the pairs with groups in which all differ, each as large as it will grow. */
function differingGroups(pairs: readonly (readonly Cell[])[]): Cell[][] {
  const rivals = new Map<Cell, Set<Cell>>();
  for (const [a, b] of pairs) {
    rivals.set(a, (rivals.get(a) ?? new Set<Cell>()).add(b));
    rivals.set(b, (rivals.get(b) ?? new Set<Cell>()).add(a));
  }
  const groups: Cell[][] = [];
  for (const [a, b] of pairs) {
    if (groups.some((group) => group.includes(a) && group.includes(b))) continue;
    const group = [a, b];
    for (const cell of rivals.get(a) ?? [])
      if (group.every((member) => rivals.get(cell)?.has(member))) group.push(cell);
    groups.push(group);
  }
  return groups;
}

/** Candidates, sums, pairs and sets of digits, which the model merges with other clues' and derives more from. */
function asOwnKind(logic: Logic, truth: Term, groups: readonly (readonly Cell[])[]): boolean {
  const { model } = logic;
  const [sum] = truth.args;
  const isEquation = truth.operation === 'equals' && sum.operation === 'sum' && sum.args.every(isDigit);
  if (
    isEquation &&
    sum.weights.every((weight) => Math.abs(weight) <= MOST_WEIGHT) &&
    (sum.args.length > 2 || sum.weights[1] === sum.weights[0])
  ) {
    model
      .collector(Sums)
      .sums.push(sumOf(model.origin, cellsOf(sum.args), truth.value - sum.value, sum.weights));
    return true;
  }
  const digits = unknownsIn(truth);
  if (!digits?.every(isDigit)) return false;
  const cells = cellsOf(digits);
  if (cells.length === 1) model.allow(cells[0], logic.digitsOf(truth, digits[0]));
  else if (cells.length === 2) relate(model, cells[0], cells[1], relations.of(truth, digits));
  else {
    const allDiffer =
      model.size <= MOST_SET_DIGITS && groups.some((group) => cells.every((cell) => group.includes(cell)));
    const sets = allDiffer && setLists.of(truth, digits);
    if (!sets) return false;
    holdOneOf(model, cells, sets);
  }
  return true;
}

/** One of several things, each about one unknown. */
function asClause(logic: Logic, truth: Term): boolean {
  const cases = logic.terms.alternatives(truth);
  const isPlain = cases.every((each) => unknownsIn(each)?.length === 1);
  if (isPlain) logic.gates.clause(cases.map((each) => logic.literalOf(each)));
  return isPlain;
}
