import type { FormulaKind } from '../../src/lib/puzzle/formula-kind.ts';
import type { Ruleset } from '../../src/lib/puzzle/ruleset.ts';

/** A kind whose formula fits any place, unless `fields` gives another. */
export const formulaKind = (fields: Partial<FormulaKind> = {}): FormulaKind => ({
  kind: 'my-kind',
  name: 'My kind',
  sentence: 'Its digits have an even sum.',
  place: 'line',
  formula: 'even(sum(cells))',
  ...fields,
});

export const classicWith = (...kinds: FormulaKind[]): Ruleset => ({
  name: 'Classic sudoku',
  boxes: true,
  kinds,
});
