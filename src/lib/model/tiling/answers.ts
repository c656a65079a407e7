// What the tile layer tells the rules that have asked it something.
import { FALSE, type Literal, not } from '../../engine/literal.ts';
import type { Problem } from '../../engine/problem.ts';
import type { Model } from '../model.ts';
import type { Asked } from '../questions.ts';
import type { TilingFacts } from './facts.ts';
import type { Owners } from './owners.ts';

/** The topics of its questions. Two cells are in one tile; a cell is in any. */
export const SAME_TILE = 'same-tile';
export const IN_TILE = 'in-tile';

function equate(problem: Problem, a: Literal, b: Literal): void {
  problem.clause([not(a), b]);
  problem.clause([a, not(b)]);
}

/** Ties the questions that an edge or a cell answers. Returns the others, which are about cells that do not touch. */
export function answerPlainly(model: Model, { joined, covered }: TilingFacts): Asked[] {
  const { problem, grid, questions } = model;
  for (const { cells, literal, origin } of questions.on(IN_TILE))
    model.from(origin, () => equate(problem, literal, covered[cells[0]]));
  return questions.on(SAME_TILE).filter(({ cells: [a, b], literal, origin }) => {
    const edge = grid.edgeBetween(a, b);
    if (edge >= 0) model.from(origin, () => equate(problem, literal, joined[edge]));
    return edge < 0;
  });
}

/** Two cells are in one tile exactly when one leader owns both. */
export function answerByOwners(
  model: Model,
  { covered }: TilingFacts,
  owners: Owners,
  distant: readonly Asked[],
): void {
  const { problem } = model;
  for (const {
    cells: [a, b],
    literal,
    origin,
  } of distant) {
    model.from(origin, () => {
      const shared = owners.all.filter(({ owns }) => owns[a] !== FALSE && owns[b] !== FALSE);
      if (!shared.length) return problem.require(not(literal));
      for (const cell of [a, b]) problem.clause([not(literal), covered[cell]]);
      for (const { owns } of owners.all) {
        problem.clause([literal, not(owns[a]), not(owns[b])]);
        if (owns[a] === owns[b]) continue;
        problem.clause([not(literal), not(owns[a]), owns[b]]);
        problem.clause([not(literal), not(owns[b]), owns[a]]);
      }
    });
  }
}

/** As with an edge, either one of the options over both cells is chosen, or a fact that says they are apart. */
export function answerByOptions(problem: Problem, answer: Literal, options: readonly Literal[]): void {
  const apart = problem.fact();
  equate(problem, apart, not(answer));
  problem.exactlyOne([...options, apart]);
}
