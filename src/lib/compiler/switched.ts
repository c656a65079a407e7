import { type Literal, not, type Variable } from '../engine/literal.ts';
import { Filter } from '../model/filter.ts';
import { Isolated } from '../model/isolated.ts';
import type { Origin } from '../model/origin.ts';
import { Board } from '../rules/board.ts';
import { setMuted } from '../rules/clue-edits.ts';
import { coveredCells } from '../rules/core/covered-cells.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { type Compiled, completeModel, searchOn } from './compile.ts';
import { stateClue, stateRules } from './state.ts';

/** A search in which some clues can be switched off without compiling again. */
export interface Switched extends Compiled {
  /** The assumptions that leave on just those of the clues that pass a test. */
  switches(isOn: (clue: PlacedClue) => boolean): Literal[];
}

const ON = 1;

/** Those of some clues that `compileSwitched` states well. */
export function switchableClues(clues: readonly PlacedClue[], board: Board): PlacedClue[] {
  const tests = board.layers.flatMap((layer) => layer.switchable?.(board, () => stateRules(board)) ?? []);
  return clues.filter((clue) => {
    const kind = board.kindOf(clue);
    // A whole-grid rule would be one huge filter, and a muted "nothing here" loosens other rules.
    return clue.cells.length > 0 && !kind.implied && tests.every((test) => test(kind));
  });
}

/**
 * Compiles a board with some clues muted, and adds each of them back behind a switch. Nothing is merged across
 * those clues, so it prunes less, and it may ignore part of one. It never loses a solution, so "none" can be
 * trusted, but a solution that it finds must be checked.
 */
export function compileSwitched(board: Board, clues: readonly PlacedClue[]): Switched {
  const named = clues.map((clue) => board.name(clue));
  const rest = new Board(setMuted(board.puzzle, named, true));
  const model = stateRules(rest);
  const { problem } = model;
  const parts = clues.map((clue) => {
    const origin: Origin = { type: 'clue', clue };
    const isolated = new Isolated(model, coveredCells(clue, board), origin, (own) =>
      stateClue(clue, own, board),
    );
    return model.from(origin, () => {
      const variable = problem.variable(2);
      const when = problem.is(variable, ON);
      model.prune(new SwitchedFilter(isolated, variable));
      for (const layer of rest.layers) layer.demandWhen?.(when, isolated, model);
      return { clue, origin, when, isolated };
    });
  });

  const built = completeModel(rest, model);
  for (const { origin, when, isolated } of parts) {
    const literals = built.facts.flatMap((facts) => facts.literalsFor?.(isolated) ?? []);
    model.from(origin, () => literals.forEach((literal) => problem.imply(when, literal)));
  }
  return {
    ...searchOn(built),
    switches: (isOn) => parts.map(({ clue, when }) => (isOn(clue) ? when : not(when))),
  };
}

class SwitchedFilter extends Filter {
  private readonly isolated: Isolated;

  constructor(isolated: Isolated, variable: Variable) {
    super([...isolated.cells, variable]);
    this.isolated = isolated;
  }

  protected narrow(masks: number[]): boolean {
    return masks[masks.length - 1] !== 1 << ON || this.isolated.narrow(masks);
  }
}
