// A formula's two readings: what it demands of a search, and what it says of a finished solution.
import { figure } from '../../english/words.ts';
import { FormulaFault } from '../../formula/fault.ts';
import { Budget, TooCostly } from '../../model/terms/budget.ts';
import { demand } from '../../model/logic/demand.ts';
import { Logic } from '../../model/logic/logic.ts';
import type { Model } from '../../model/model.ts';
import type { FormulaKind } from '../../puzzle/formula-kind.ts';
import { InputError } from '../../puzzle/input-error.ts';
import type { Solution } from '../../puzzle/puzzle.ts';
import type { Ruleset } from '../../puzzle/ruleset.ts';
import type { BoardView, PlacedClue } from '../core/kind.ts';
import { expand } from './language/expand.ts';
import { interpret } from './language/interpret.ts';
import { lifted, type Symbolic } from './language/symbolic.ts';
import { OWN_NAMES, type OwnName } from './names.ts';
import { type Formula, readFormula } from './read.ts';

/** For one clue, or one whole-grid rule. On a 9×9 that is about half a second. */
export const mostSteps = (size: number): number => 8000 * Math.max(size, 9) ** 2;

export class Meaning {
  private readonly kind: FormulaKind;
  private readonly read: Formula | FormulaFault;
  private readonly names: readonly OwnName[];

  constructor(kind: FormulaKind, ruleset: Ruleset) {
    this.kind = kind;
    this.read = readFormula(kind, ruleset);
    this.names = OWN_NAMES.filter((own) => own.isIn(kind));
  }

  /** Undefined if the formula has a fault. */
  get formula(): Formula | undefined {
    return this.read instanceof FormulaFault ? undefined : this.read;
  }

  get tellsColours(): boolean {
    return this.formula?.words.some((word) => word.tellsColours) ?? false;
  }

  /** Makes the formula come out as `wanted` for a clue. */
  constrain(clue: PlacedClue, model: Model, board: BoardView, wanted = true): void {
    const logic = model.collector(Logic);
    const { terms } = logic;
    const steps = mostSteps(board.size);
    terms.budget = new Budget(steps, `takes more than ${figure(steps)} steps to spell out`);
    const locals = new Map<string, Symbolic>();
    const lookup = (name: string): Symbolic => {
      const own = this.names.find((each) => each.name === name) as OwnName;
      if (!locals.has(name)) locals.set(name, lifted(own.read(clue, board), own.type, terms));
      return locals.get(name) as Symbolic;
    };
    this.guarded(clue, board, ({ expression }) => {
      const truth = expand(expression, lookup, { board, kind: this.kind, terms });
      const demanded = wanted ? truth : terms.not(truth);
      logic.stated.push({ origin: model.origin, truth: demanded, clue });
      demand(logic, demanded, clue.cells);
    });
  }

  /** `met` is given each number that the formula works out on the way. */
  holds(clue: PlacedClue, solution: Solution, board: BoardView, met?: Set<number>): boolean {
    const locals = Object.fromEntries(this.names.map(({ name, read }) => [name, read(clue, board)]));
    return this.guarded(clue, board, ({ expression }) =>
      interpret(expression, locals, { board, kind: this.kind, solution }, met),
    );
  }

  private guarded<Result>(
    { cells }: PlacedClue,
    { grid }: BoardView,
    work: (formula: Formula) => Result,
  ): Result {
    const subject = `The formula of "${this.kind.name}"`;
    if (this.read instanceof FormulaFault)
      throw new InputError(`${subject} has a fault. ${this.read.message}`);
    try {
      return work(this.read);
    } catch (error) {
      if (!(error instanceof TooCostly)) throw error;
      const place = cells.length ? ` at ${grid.nameOf(cells[0])}` : '';
      throw new InputError(`${subject} is too costly${place}: it ${error.reason}.`, { cause: error });
    }
  }
}
