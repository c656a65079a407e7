// What the tile layer tells the rules that have asked it something.
import { FALSE, type Literal, not } from '../../engine/literal.ts';
import type { Problem } from '../../engine/problem.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { demand } from '../logic/demand.ts';
import { Logic } from '../logic/logic.ts';
import type { Term } from '../terms/term.ts';
import type { Model } from '../model.ts';
import type { Asked } from '../questions.ts';
import type { TilingFacts } from './facts.ts';
import type { Frame } from './frame.ts';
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

/** Two cells are in one tile exactly when an option over both is chosen. An item would cost an unlinking for each. */
export function answerByOptions(problem: Problem, answer: Literal, options: readonly Literal[]): void {
  for (const option of options) problem.imply(option, answer);
  if (options.length < 2) problem.clause([not(answer), ...options]);
  else problem.clauses.push([not(answer), ...options]);
}

/** Has the rules say what they can of a tile before it is whole. A list of placements knows all that already. */
export function hintGrowth(model: Model, { demands }: Frame): void {
  const logic = demands.truths.length ? model.collector(Logic) : undefined;
  if (!logic) return;
  const { terms } = logic;
  const sameTile = (a: Cell, b: Cell): Term =>
    terms.unknown({ topic: SAME_TILE, cells: [Math.min(a, b), Math.max(a, b)] }, 0, 1);
  for (const { origin, truth } of demands.truths)
    model.from(origin, () => demand(logic, truth(terms, sameTile), []));
  model.finish();
}

/** What the answers about distant cells say of each other and of digits, before any leader owns those cells. */
export function relateAnswers(model: Model, { joined }: TilingFacts, distant: readonly Asked[]): void {
  const { problem, grid, size, sight } = model;
  const cellCount = grid.cells.length;
  const answers = new Map<number, Literal>();
  const note = ([a, b]: readonly Cell[], literal: Literal): unknown =>
    answers.set(a * cellCount + b, literal).set(b * cellCount + a, literal);
  grid.edges.forEach((cells, edge) => note(cells, joined[edge]));
  for (const { cells, literal } of distant) note(cells, literal);
  const written = new Set<string>();
  for (const {
    cells: [a, b],
    literal,
    origin,
  } of distant) {
    model.from(origin, () => {
      for (const third of [...grid.neighbours[a], ...grid.neighbours[b]]) {
        const three = [literal, answers.get(a * cellCount + third), answers.get(b * cellCount + third)];
        const key = `${[a, b, third].sort((x, y) => x - y)}`;
        if (three.includes(undefined) || written.has(key)) continue;
        written.add(key);
        // Of three pairs among three cells, any two in one tile make the third so.
        for (let at = 0; at < 3; at++)
          problem.clause((three as Literal[]).map((each, other) => (other === at ? each : not(each))));
      }
      for (let digit = 1; digit <= size && !model.tiles.repeatsAllowed && !sight.sees(a, b); digit++)
        problem.clause([not(literal), not(model.holds(a, digit)), not(model.holds(b, digit))]);
    });
  }
}
