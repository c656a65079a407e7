// What Penpa+ compares a solver's grid with.
import { listWords } from '../../english/words.ts';
import { centreOf } from '../../puzzle/points.ts';
import type { Layer } from '../../rules/core/layer.ts';
import { layersOf } from '../../rules/layer-values.ts';
import { INK } from '../../shapes/shapes.ts';
import type { Publication } from '../publishing/publication.ts';
import { sideLine } from '../shapes/geometry.ts';
import type { LayerStore } from './layer-store.ts';
import type { PenpaPoints } from './points.ts';
import { BORDER_STYLE } from './styles.ts';

/** The fills that Penpa+ takes for shading. */
const GREYS: readonly unknown[] = [1, 3, 4, 8];

const NOTE = 'Answer check: besides the digits, it needs';

export interface AnswerCheck {
  /** Shading, lines, borders, walls, numbers and symbols. Absent without an answer. */
  readonly lists?: readonly (readonly string[])[];
  /** Which of those are compared. The others are left to a solver's own marks. */
  readonly settings: Readonly<Record<string, true>>;
  readonly layers: readonly Layer[];
  /** A last line for the rules, if it wants more than digits. */
  readonly note: string;
}

/** A layer that divides the grid is checked by its borders, and any other on cells by where its flag holds. */
export function answerCheckOf(
  { board, givens, answer, checked }: Publication,
  points: PenpaPoints,
  { content }: LayerStore,
): AnswerCheck {
  const { grid } = board;
  const idOf = (cell: number): number => points.idOf(centreOf(grid, cell));
  const all = checked ? layersOf(checked) : [];
  const divided = all.find(({ layer }) => layer.areas);
  const filled = all.find(({ layer }) => !layer.areas && layer.flags[0].per === 'cell');

  const areas = divided?.layer.areas?.(divided.values);
  const borders = grid.edges
    .filter(([a, b]) => areas && areas[a] !== areas[b])
    .map((cells) => sideLine(centreOf(grid, ...cells), INK, 0).points.map((end) => points.idOf(end)))
    .map((ends) => ends.sort((a, b) => a - b).join())
    // Penpa+ passes over what is drawn on a region's border, and what is shaded in the puzzle itself.
    .filter((name) => content.lineE[name] !== BORDER_STYLE);
  const shaded = grid.cells
    .filter((cell) => filled?.layer.flags[0].holds(filled.values, cell, grid))
    .map(idOf)
    .filter((id) => !GREYS.includes(content.surface[id]));
  const digits = grid.cells.flatMap((cell) =>
    givens[cell] || !answer?.[cell] ? [] : `${idOf(cell)},${answer[cell]}`,
  );

  // Where the colours could be swapped, the check accepts only one way round.
  const way = filled?.layer.symmetry?.holds(board)
    ? `, and ${grid.nameOf(0)} ${filled.layer.cellWords(filled.values, 0)}`
    : '';
  const wanted = [
    ...(divided ? [`every border of the ${divided.layer.noun}, drawn in green with the Edge tool`] : []),
    ...(filled ? [`the ${filled.layer.noun}, in grey with the Surface tool${way}`] : []),
  ];
  return {
    // Penpa+ compares text, so the entries are sorted as strings.
    lists:
      answer &&
      [shaded.map(String), [], borders.map((name) => `${name},1`), [], digits, []].map((list) => list.sort()),
    settings: {
      sol_number: true,
      ...(divided && { sol_loopedge: true }),
      ...(filled && { sol_surface: true }),
    },
    layers: [divided, filled].flatMap((found) => found?.layer ?? []),
    note: wanted.length ? `\n${NOTE} ${listWords(wanted, 'and')}.` : '',
  };
}

/** The note is about the link, and no rule of the puzzle. */
export const withoutCheckNote = (rules: string): string => rules.replace(new RegExp(`\\n${NOTE} .*$`), '');
