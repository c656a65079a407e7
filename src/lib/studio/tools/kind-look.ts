import { type CluePlace, type FormulaKind, isRulePlace } from '$lib/puzzle/formula-kind.ts';
import { type Clue, FORMAT } from '$lib/puzzle/puzzle.ts';
import { Board } from '$lib/rules/board.ts';

export type Looks = Pick<FormulaKind, 'place' | 'printed' | 'look'>;

/** For each place, clues on a 3×3 grid that show it. The first is the one for an icon. */
const SAMPLES: Readonly<Record<CluePlace, readonly Omit<Clue, 'kind'>[]>> = {
  cell: [{ cells: ['r2c2'] }],
  rays: [
    {
      cells: ['r2c2'],
      lines: [
        ['r2c2', 'r1c2'],
        ['r2c2', 'r2c3'],
      ],
    },
  ],
  edge: [{ cells: ['r1c1', 'r1c2'] }, { cells: ['r2c3', 'r3c3'] }],
  corner: [{ cells: ['r1c1', 'r1c2', 'r2c1', 'r2c2'] }],
  point: [{ cells: ['r1c1'] }, { cells: ['r1c3', 'r2c3'] }, { cells: ['r2c1', 'r2c2', 'r3c1', 'r3c2'] }],
  line: [{ cells: ['r2c1', 'r1c1', 'r1c2'] }, { cells: ['r3c1', 'r3c2', 'r2c3', 'r1c3'] }],
  area: [{ cells: ['r1c1'] }, { cells: ['r2c2', 'r2c3', 'r3c2'] }],
  side: [{ from: 'r2c0', cells: ['r2c1', 'r2c2', 'r2c3'] }],
  diagonal: [{ from: 'r1c0', cells: ['r2c1', 'r3c2'] }],
};

/** A small grid with clues that look as a kind's do, whatever state its formula is in. A whole-grid rule has none. */
export function lookBoard({ place, printed, look }: Looks): Board | undefined {
  if (isRulePlace(place)) return undefined;
  const kind = {
    kind: 'sample',
    name: 'Sample',
    sentence: 'A sample.',
    formula: 'size > 0',
    place,
    printed,
    look,
  };
  const entry = printed === 'numbers' ? { text: '3 ?' } : printed && { value: 7 };
  const clues = SAMPLES[place].map((sample) => ({ kind: kind.kind, ...sample, ...entry }));
  return new Board({
    format: FORMAT,
    size: 3,
    ruleset: { name: 'Sample', boxes: false, kinds: [kind] },
    clues,
  });
}
