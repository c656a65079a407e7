import type { Term } from '../../../model/terms/term.ts';
import { IS_SHADED, SAME_GROUP } from '../../../model/shading/answers.ts';
import type { Cell } from '../../../puzzle/grid.ts';
import type { Ruleset } from '../../../puzzle/ruleset.ts';
import { groupAt, shadeAt } from '../../shading/groups.ts';
import { type CellChoice, lifted, type List, narrowed, NO_CELL, ofCell } from '../language/symbolic.ts';
import { type Chapter, defined, type Expanding, type Running, signed, type Word } from '../language/word.ts';

const isShaded = ({ terms }: Expanding, cell: Cell): Term =>
  terms.unknown({ topic: IS_SHADED, cells: [cell] }, 0, 1);

const groupOf = ({ solution, board }: Running, cell: Cell): Cell[] =>
  cell === NO_CELL ? [] : groupAt(solution, cell, board.grid);

const areAlike = (context: Expanding, a: Cell, b: Cell): Term =>
  a === b
    ? context.terms.yes
    : context.terms.same(isShaded(context, Math.min(a, b)), isShaded(context, Math.max(a, b)));

const shareGroup = (context: Expanding, a: Cell, b: Cell): Term =>
  a === b || context.board.grid.edgeBetween(a, b) >= 0
    ? areAlike(context, a, b)
    : context.terms.unknown({ topic: SAME_GROUP, cells: [Math.min(a, b), Math.max(a, b)] }, 0, 1);

/** A truth about two cells that may not be known yet. */
const ofPair =
  (test: (context: Expanding, a: Cell, b: Cell) => Term) =>
  (context: Expanding, a: CellChoice, b: CellChoice): Term =>
    ofCell(a, 'truth', context.terms, (one) =>
      ofCell(b, 'truth', context.terms, (other) => test(context, one, other)),
    );

const WORDS: readonly Word[] = [
  {
    ...signed(
      'shaded(cell)',
      'cell -> truth',
      'It is shaded. A clue that asks this tells the colours apart.',
    ),
    tellsColours: true,
    run: ({ solution }, cell: Cell) => shadeAt(solution, cell) === 'shaded',
    expand: (context, cell: CellChoice) =>
      ofCell(cell, 'truth', context.terms, (each) => isShaded(context, each)),
  },
  defined(
    'unshaded(cell)',
    'cell -> truth',
    'It is a cell, and not shaded.',
    'exists(cell) && !shaded(cell)',
  ),
  {
    ...signed(
      'sameColour(a, b)',
      'cell; cell -> truth',
      'Both are shaded, or both unshaded. They need not touch.',
    ),
    run: ({ solution }, a: Cell, b: Cell) =>
      a !== NO_CELL && b !== NO_CELL && shadeAt(solution, a) === shadeAt(solution, b),
    expand: ofPair(areAlike),
  },
  {
    ...signed(
      'sameGroup(a, b)',
      'cell; cell -> truth',
      'Cells of one colour lead from the one to the other, side by side.',
    ),
    run: (context, a: Cell, b: Cell) => groupOf(context, a).includes(b),
    expand: ofPair(shareGroup),
  },
  {
    ...signed(
      'group(cell)',
      'cell -> cell[]',
      'The cells of its connected group of one colour, in reading order.',
    ),
    run: groupOf,
    expand(context, cell: CellChoice) {
      const { terms, board } = context;
      return narrowed(lifted(board.grid.cells, 'cell[]', terms) as List, terms, (_, other) =>
        ofCell(cell, 'truth', terms, (one) => shareGroup(context, one, other)),
      );
    },
  },
  defined(
    'colourSight(cell, ray)',
    'cell; cell[] -> cell[]',
    'The cells of a ray that the cell sees before the other colour.',
    'until(ray, c => !sameColour(c, cell))',
  ),
];

const absence = ({ shading }: Ruleset): string | undefined =>
  shading ? undefined : 'this ruleset has no shading';

export const SHADING: Chapter = { title: 'Shading', words: WORDS.map((word) => ({ ...word, absence })) };
