import { type Literal, not, TRUE } from '../../engine/literal.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Clue } from '../../puzzle/puzzle.ts';
import { type Digits, digitsWhere } from '../digits.ts';
import type { Collector, Model } from '../model.ts';
import type { Sourced } from '../origin.ts';
import { Budget } from '../terms/budget.ts';
import { byPrimes } from './by-primes.ts';
import { attemptDiagram, inOrder } from './diagram.ts';
import { type Choice, DiagramPruner } from './diagram-pruner.ts';
import { Gates } from './gates.ts';
import { Numbers } from './numbers.ts';
import { formOf, Remembered } from './remembered.ts';
import { cellOf, type Term, unknownsIn } from '../terms/term.ts';
import { Terms } from '../terms/terms.ts';

/** Inside a larger truth, a comparison of up to this many digits is a table. */
const MOST_TABLED = 3;

/** What a model may spend on diagrams of more unknowns than that, so that no puzzle is slow to compile. */
const DIAGRAM_STEPS = 1_500_000;

const masks = new Remembered((copy) => digitsWhere(copy.unknowns[0].most, (digit) => copy.holds([digit])));
const [holding, either] = [true, false].map(
  (mustHold) => new Remembered((copy) => attemptDiagram(copy, mustHold)),
);

/** A truth that a formula has demanded. */
export interface StatedTruth extends Sourced {
  readonly truth: Term;
  /** The clue that it was spelled out for. Under "all given", that is one which the puzzle lacks. */
  readonly clue: Clue<Cell>;
}

/** A model's terms, and the literal of each truth among them. Clues share both. */
export class Logic implements Collector {
  readonly terms = new Terms(new Budget(Infinity, ''));
  /** For the solving path, which reads a rule of the whole grid a place at a time. */
  readonly stated: StatedTruth[] = [];
  readonly gates: Gates;
  readonly model: Model;
  readonly numbers: Numbers;
  private readonly literals = new Map<Term, Literal>();
  /** The forms of which this model has asked a diagram, and what those cost, remembered or not. */
  private readonly attempted = new Set<string>();
  private diagramSteps = 0;

  constructor(model: Model) {
    this.model = model;
    this.gates = new Gates(model.problem);
    this.numbers = new Numbers(model, this.gates, (truth) => this.literalOf(truth));
  }

  finish(): void {
    this.numbers.finish();
  }

  literalOf(truth: Term): Literal {
    let literal = this.literals.get(truth);
    if (literal === undefined) this.literals.set(truth, (literal = this.write(truth)));
    return literal;
  }

  /** The digits for which a truth about one cell holds. */
  digitsOf(truth: Term, digit: Term): Digits {
    return masks.of(truth, [digit]);
  }

  /** Writes a truth as one diagram, unless that is too large. Returns its literal, which is `TRUE` if it must hold. */
  asDiagram(truth: Term, order: readonly Cell[], mustHold: boolean): Literal | undefined {
    const found = unknownsIn(truth);
    if (!found) return undefined;
    const unknowns = inOrder(found, order);
    const form = formOf(truth, unknowns);
    const isFree = unknowns.length <= MOST_TABLED || this.attempted.has(form);
    if (!isFree && this.diagramSteps > DIAGRAM_STEPS) return undefined;
    const { diagram, steps } = (mustHold ? holding : either).of(truth, unknowns, form);
    if (!isFree) this.diagramSteps += steps;
    this.attempted.add(form);
    if (!diagram) return undefined;
    const result = mustHold ? TRUE : this.gates.fact();
    this.gates.budget.spend(diagram.nodeCount);
    this.model.prune(
      new DiagramPruner(diagram, [
        ...unknowns.map((each) => this.choiceOf(each)),
        { literals: [not(result), result] },
      ]),
    );
    return result;
  }

  private choiceOf(unknown: Term): Choice {
    const cell = cellOf(unknown);
    if (cell === undefined) return { literals: [not(this.literalOf(unknown)), this.literalOf(unknown)] };
    return {
      variable: cell,
      literals: Array.from({ length: unknown.most }, (_, bit) => this.model.holds(cell, bit + 1)),
    };
  }

  private write(truth: Term): Literal {
    const { gates, numbers } = this;
    const { operation, args, value, unknown } = truth;
    if (typeof unknown === 'object') return this.model.questions.ask(unknown);
    if (operation === 'not') return not(this.literalOf(args[0]));
    const unknowns = unknownsIn(truth);
    const isOfDigits = unknowns?.every((each) => cellOf(each) !== undefined);
    if (unknowns?.length === 1 && isOfDigits) {
      const digits = this.digitsOf(truth, unknowns[0]);
      const { literals } = this.choiceOf(unknowns[0]);
      const where = (held: number): Literal[] => literals.filter((_, bit) => ((digits >> bit) & 1) === held);
      return gates.among(where(1), where(0));
    }
    if (operation === 'and') return gates.and(args.map((arg) => this.literalOf(arg)));
    if (operation !== 'at-least' && operation !== 'equals') return numbers.atLeast(truth, 1);
    const powers = byPrimes(truth, this.terms);
    if (powers) return this.literalOf(powers);
    const tabled =
      unknowns && isOfDigits && unknowns.length <= MOST_TABLED ? this.asDiagram(truth, [], false) : undefined;
    return (
      tabled ?? (operation === 'equals' ? numbers.equals(args[0], value) : numbers.atLeast(args[0], value))
    );
  }
}
