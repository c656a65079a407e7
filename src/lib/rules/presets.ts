import { InputError } from '../puzzle/input-error.ts';
import type { Ruleset } from '../puzzle/ruleset.ts';

/** A named ruleset. Files refer to it by id, so its meaning never changes once released. */
export interface Preset {
  readonly id: string;
  /** One line for the chooser. */
  readonly summary: string;
  /** The sides of grid it is defined for. */
  readonly sizes: readonly number[];
  ruleset(size: number): Ruleset;
}

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

const classic: Preset = {
  id: 'classic',
  summary: 'Rows, columns and boxes, with any variant clues.',
  sizes: range(3, 16),
  ruleset: () => ({ name: 'Classic sudoku', boxes: true }),
};

export const PRESETS: readonly Preset[] = [classic];

export function resolveRuleset(ruleset: string | Ruleset, size: number): Ruleset {
  if (typeof ruleset !== 'string') return ruleset;
  const preset = PRESETS.find(({ id }) => id === ruleset);
  if (!preset) {
    throw new InputError(
      `There is no ruleset "${ruleset}". There are: ${PRESETS.map(({ id }) => id).join(', ')}.`,
    );
  }
  return preset.ruleset(size);
}
