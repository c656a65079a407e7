import { centreOf } from '../../../puzzle/points.ts';
import { PAPER } from '../../../shapes/shapes.ts';
import { addsUpTo } from '../../../model/pairs.ts';
import type { ClueKind } from '../../core/kind.ts';
import { label, patch } from '../common/figures.ts';
import { readCells, writeCells } from '../common/fpuzzles.ts';
import { edgeMark } from './family.ts';

function romanSum(letter: string, sum: number, key: string): ClueKind {
  const kind = `${letter.toLowerCase()}-pair`;
  return edgeMark({
    id: kind,
    name: `${letter} (sum ${sum})`,
    key,
    usual: sum,
    switches: ['all-xv'],
    sentence: () => `Digits joined by ${letter === 'X' ? 'an' : 'a'} ${letter} sum to ${sum}.`,
    relation: addsUpTo,
    check: (low, high) => sum - high === low,
    draw({ cells }, { grid }) {
      const centre = centreOf(grid, ...cells);
      return [{ ...patch('box', centre, 0.26, PAPER), layer: 'over' }, label(centre, letter, 0.32)];
    },
    fpuzzles: {
      key: 'xv',
      write: ({ cells }, grid) => ({ cells: writeCells(cells, grid), value: letter }),
      read(entry, grid) {
        const cells = readCells(entry.cells, grid);
        return cells && `${entry.value}`.toUpperCase() === letter ? [{ kind, cells }] : undefined;
      },
    },
    words: new RegExp(`\\b(${letter}['’]?s?|XV)\\b(?!-sum)`, 'i'),
    customary: true,
  });
}

export const xPair = romanSum('X', 10, 'x');
export const vPair = romanSum('V', 5, 'y');
