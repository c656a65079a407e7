import type { Term } from '../../../model/terms/term.ts';
import type { Cell } from '../../../puzzle/grid.ts';
import { type CellChoice, lifted, type List, narrowed } from '../language/symbolic.ts';
import { type Chapter, defined, signed } from '../language/word.ts';

export const AREAS: Chapter = {
  title: 'Areas',
  words: [
    defined(
      'includes(cells, cell)',
      'cell[]; cell -> truth',
      'The cell itself is among them.',
      'any(cells, c => sameCell(c, cell))',
    ),
    {
      ...signed(
        'reach(cell, cells)',
        'cell; cell[] -> cell[]',
        'Those of the cells that the one is joined to, side by side, through them. It must be among them.',
      ),
      run({ board: { grid } }, start: Cell, cells: Cell[]) {
        const found = new Set(grid.cells.filter((cell) => cell === start && cells.includes(cell)));
        for (const cell of found)
          for (const next of grid.neighbours[cell]) if (cells.includes(next)) found.add(next);
        return grid.cells.filter((cell) => found.has(cell));
      },
      expand({ board: { grid }, terms }, start: CellChoice, cells: List<CellChoice>) {
        const inside = grid.cells.map(() => terms.no);
        for (const member of cells) {
          for (const { cell, when } of member.value.choices)
            inside[cell] = terms.or([inside[cell], terms.and([member.when, when])]);
        }
        const first = grid.cells.map(() => terms.no);
        for (const { cell, when } of start.choices) first[cell] = terms.and([when, inside[cell]]);
        // After each round it has the cells that are one more step away. No shortest way is longer than the area.
        let found: readonly Term[] = first;
        for (let rounds = inside.filter((truth) => truth !== terms.no).length; rounds > 1; rounds--) {
          const before = found;
          found = grid.cells.map((cell) =>
            terms.or([
              first[cell],
              terms.and([inside[cell], terms.or(grid.neighbours[cell].map((next) => before[next]))]),
            ]),
          );
          if (found.every((truth, cell) => truth === before[cell])) break;
        }
        return narrowed(lifted(grid.cells, 'cell[]', terms) as List, terms, (_, cell) => found[cell]);
      },
    },
    defined(
      'connected(cells)',
      'cell[] -> truth',
      'They form one area, side by side.',
      'let area = reach(first(cells), cells); all(cells, c => includes(area, c))',
    ),
  ],
};
