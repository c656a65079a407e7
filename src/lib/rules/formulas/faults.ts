import { Random } from '../../engine/random.ts';
import { listWords } from '../../english/words.ts';
import { FormulaFault, type Span } from '../../formula/fault.ts';
import { TooCostly } from '../../model/terms/budget.ts';
import { Model } from '../../model/model.ts';
import { FIGURES, type FormulaKind, isRulePlace } from '../../puzzle/formula-kind.ts';
import { Grid } from '../../puzzle/grid.ts';
import type { Ruleset } from '../../puzzle/ruleset.ts';
import type { BoardView, ClueKind, PlacedClue } from '../core/kind.ts';
import { formulaKinds } from './kind.ts';
import { LISTED_PLACES } from './places.ts';
import { readFormula } from './read.ts';

/** What is wrong with a kind's place, printed value and look together. */
export function settingsFault({ place, printed, look, allGiven }: FormulaKind): string | undefined {
  if (isRulePlace(place) && printed) return 'A whole-grid rule has no printed value.';
  if (
    allGiven &&
    (printed === 'number' || printed === 'numbers' || !LISTED_PLACES.some((each) => each === place))
  )
    return '"All are given" is only for clues on a cell, an edge, a corner or the outside that need no printed value.';
  const figures: readonly string[] = isRulePlace(place) ? [] : FIGURES[place];
  if (!look?.figure || figures.includes(look.figure)) return undefined;
  return figures.length
    ? `Its figure must be ${listWords(figures, 'or')}.`
    : 'A whole-grid rule has no figure.';
}

/** What keeps a file with these kinds from opening. Cost is not among it: that depends on the clues, and the count says so. */
export function definitionFaults(ruleset: Ruleset): string[] {
  return (ruleset.kinds ?? []).flatMap((kind) => {
    const fault = settingsFault(kind);
    if (fault) return `The kind "${kind.name}": ${fault}`;
    const formula = readFormula(kind, ruleset);
    return formula instanceof FormulaFault
      ? `The formula of "${kind.name}", at character ${formula.from + 1}: ${formula.message}`
      : [];
  });
}

/** For an editor: the first thing wrong with a formula, or else why a few typical clues are too costly. The ruleset need not have the kind yet. */
export function formulaFault(
  kind: FormulaKind,
  ruleset: Ruleset,
  size: number,
): (Span & { message: string }) | undefined {
  const whole = {
    ...ruleset,
    kinds: [...(ruleset.kinds ?? []).filter((each) => each.kind !== kind.kind), kind],
  };
  const formula = readFormula(kind, whole);
  if (formula instanceof FormulaFault)
    return { message: formula.message, from: formula.from, to: formula.to };
  try {
    compileSamples(kind, whole, size);
    return undefined;
  } catch (error) {
    const cause = error instanceof Error && error.cause instanceof TooCostly ? error.cause : error;
    if (!(cause instanceof TooCostly)) throw error;
    return { message: `This formula is too costly: it ${cause.reason}.`, from: 0, to: kind.formula.length };
  }
}

function compileSamples(definition: FormulaKind, ruleset: Ruleset, size: number): void {
  const grid = Grid.of(size);
  const kind = formulaKinds(ruleset).find(({ id }) => id === definition.kind) as ClueKind;
  const clues: PlacedClue[] = [];
  const board: BoardView = {
    grid,
    size,
    ruleset,
    stage: 'final',
    regions: ruleset.boxes ? grid.boxes : [],
    clues,
    cell: (name) => grid.find(name) ?? 0,
    kindOf: () => kind,
    cluesOf: (...kinds) => (kinds.includes(kind.id) ? clues : []),
  };
  const random = new Random(1);
  for (let count = isRulePlace(definition.place) ? 1 : 3; count > 0; count--)
    clues.push(kind.sample(random, board) as PlacedClue);
  const model = new Model(grid, board.regions);
  for (const clue of clues) kind.constrain(clue, model, board);
  model.finish();
}
