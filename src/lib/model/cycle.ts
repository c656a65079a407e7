import type { Cell } from '../puzzle/grid.ts';
import { type Digits, listDigits } from './digits.ts';
import type { Model } from './model.ts';

/**
 * Any three cells in a row hold digits of three different classes, so the classes repeat along the line. A
 * variable for each of the first three cells names its class, and speaks for every third cell after it.
 */
export function cycleThrough(model: Model, cells: readonly Cell[], classes: readonly Digits[]): void {
  const { problem } = model;
  const phases = cells.slice(0, 3).map(() => problem.variable(3));
  classes.forEach((members, which) => {
    const named = phases.map((phase) => problem.is(phase, which));
    if (phases.length === 3) problem.exactlyOne(named);
    else problem.atMostOne(named);
    const digits = listDigits(members);
    cells.forEach((cell, at) => {
      const otherClasses = [1, 2].map((shift) => problem.is(phases[at % 3], (which + shift) % 3));
      problem.exactlyOne([...digits.map((digit) => model.holds(cell, digit)), ...otherClasses]);
    });
  });
}
