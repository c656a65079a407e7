import type { Ruleset } from '../puzzle/ruleset.ts';

export const YIN_YANG: Ruleset = {
  name: 'Yin-Yang sudoku',
  boxes: true,
  shading: { shaded: ['connected', 'no-2x2'], unshaded: ['connected', 'no-2x2'] },
};
