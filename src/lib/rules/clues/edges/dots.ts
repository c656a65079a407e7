import { centreOf } from '../../../puzzle/points.ts';
import { INK, PAPER } from '../../../shapes/shapes.ts';
import type { ClueKind, PlacedClue } from '../../core/kind.ts';
import { allOf, anyOf } from '../../core/words.ts';
import { label, ring } from '../common/figures.ts';
import { readCells, readValue, writeCells, writeValue } from '../common/fpuzzles.ts';
import { type EdgeMark, edgeMark } from './family.ts';

interface Dot extends Omit<EdgeMark, 'draw' | 'fpuzzles' | 'words' | 'customary' | 'switches' | 'sentence'> {
  readonly fill: 'white' | 'black';
  readonly fpuzzlesKey: string;
  readonly words: RegExp;
  /** The rule of a plain dot, and what a number on one changes. */
  readonly plain: string;
  readonly numbered: string;
}

function dot({ fill, fpuzzlesKey, words, plain, numbered, ...mark }: Dot): ClueKind {
  const { id: kind, usual } = mark;
  const isNumbered = ({ value = usual }: PlacedClue): boolean => value !== usual;
  const [face, ink] = fill === 'white' ? [PAPER, INK] : [INK, PAPER];
  return edgeMark({
    ...mark,
    switches: ['non-consecutive', 'all-white-dots', 'all-black-dots'],
    sentence: (_, clues) =>
      clues.length && !clues.some(isNumbered) ? `${plain}.` : `${plain}, ${numbered}.`,
    draw(clue, { grid }) {
      const centre = centreOf(grid, ...clue.cells);
      const number = isNumbered(clue) ? [label(centre, `${clue.value}`, 0.22, ink)] : [];
      return [
        { ...ring('disc', centre, number.length ? 0.32 : 0.26, INK), fill: face, layer: 'over' },
        ...number,
      ];
    },
    fpuzzles: {
      key: fpuzzlesKey,
      write: (clue, grid) => ({
        cells: writeCells(clue.cells, grid),
        ...(isNumbered(clue) && writeValue(clue.value)),
      }),
      read(entry, grid) {
        const [cells, value] = [readCells(entry.cells, grid), readValue(entry, usual)];
        return cells && value && [{ kind, cells, ...value }];
      },
    },
    words,
    customary: true,
  });
}

export const whiteDot = dot({
  id: 'white-dot',
  name: 'White dot',
  key: 'd',
  fill: 'white',
  fpuzzlesKey: 'difference',
  words: anyOf(/white (kropki )?(dot|circle)|kropki/, allOf(/dot|circle/, /difference between/)),
  plain: 'Digits joined by a white dot are consecutive',
  numbered: 'or differ by the number on it',
  usual: 1,
  range: (size) => [1, size - 1],
  relation: (a, b, gap) => Math.abs(a - b) === gap,
  check: (low, high, gap) => low + gap === high,
});

export const blackDot = dot({
  id: 'black-dot',
  name: 'Black dot',
  key: 'f',
  fill: 'black',
  fpuzzlesKey: 'ratio',
  words: anyOf(/black (kropki )?(dot|circle)|kropki/, allOf(/dot|circle/, /ratio/)),
  plain: 'Of two digits joined by a black dot, one is double the other',
  numbered: 'or as many times the other as the number on it',
  usual: 2,
  range: (size) => [2, size],
  relation: (a, b, ratio) => a === ratio * b || b === ratio * a,
  check: (low, high, ratio) => high / low === ratio,
});
