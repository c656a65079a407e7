import type { Board } from './board.ts';
import { fogSentence } from './fog.ts';

/** What rows, columns and boxes or regions ask. */
export function gridSentence({ size, grid, regions }: Board): string {
  const fill = `Place the digits 1 to ${size} once each in every`;
  if (!regions.length) return `${fill} row and column.`;
  if (regions.some((region) => region.length !== size)) {
    return `${fill} row and column. No digit repeats in an outlined region.`;
  }
  const areBoxes =
    regions.length === size &&
    regions.every((region) => grid.boxes.some((box) => box.every((cell) => region.includes(cell))));
  return `${fill} row, column and ${areBoxes ? 'box' : 'outlined region'}.`;
}

/** The rules as a solver should read them, a paragraph to a line. They ignore the setter's own wording. */
export function rulesText(board: Board): string {
  const essential = new Set(board.layers.flatMap((layer) => layer.essentialKinds?.(board) ?? []));
  const clueSentences = [...board.kinds.values()].flatMap((kind) => {
    const clues = board.cluesOf(kind.id).filter(({ muted }) => !muted);
    return !kind.unpublished && (clues.length || essential.has(kind.id)) ? [kind.sentence(board, clues)] : [];
  });
  const paragraphs = [
    gridSentence(board),
    ...board.layers.flatMap((layer) => layer.paragraphs(board)),
    ...clueSentences,
    board.puzzle.fog && fogSentence(board.puzzle.fog),
  ];
  return [...new Set(paragraphs)].filter(Boolean).join('\n');
}
