import type { Cell } from '../../puzzle/grid.ts';
import { digitBit, type Digits } from '../digits.ts';
import type { Model } from '../model.ts';

/** The priority of a variable that speaks of several cells at once, which makes it a good thing to branch on. */
export const EAGERLY = 3;

/**
 * Writes as exact cover that some cells hold one of a few sets of digits. A variable says which set, and a fact
 * for each digit that it is absent. These give nogoods words for what a human solver would note of a cage.
 */
export function coverWithSets(model: Model, cells: readonly Cell[], sets: readonly Digits[]): void {
  const { problem } = model;
  const possible = sets.reduce((all, set) => all | set, 0);
  const needed = sets.reduce((all, set) => all & set, possible);
  for (const cell of cells) model.allow(cell, possible);
  for (const peer of model.sight.seenByAll(cells)) model.allow(peer, ~needed);

  const choice = sets.length > 1 ? problem.variable(sets.length, EAGERLY) : undefined;
  for (let digit = 1; digit <= model.size; digit++) {
    const bit = digitBit(digit);
    if (!(possible & bit)) continue;
    const places = cells.map((cell) => model.holds(cell, digit));
    if (choice !== undefined && !(needed & bit)) {
      const absent = problem.fact();
      const either = [absent];
      sets.forEach((set, value) => set & bit && either.push(problem.is(choice, value)));
      problem.exactlyOne(either);
      places.push(absent);
    }
    model.pointing.add(problem.exactlyOne(places), cells, digit);
  }
}
