import { capitalised } from '../english/words.ts';
import type { Board } from './board.ts';
import type { ClueKind, PlacedClue } from './core/kind.ts';
import type { Section } from './core/layer.ts';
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

/** The kinds that the rules speak of, each with its clues. */
function kindsInUse(board: Board): { kind: ClueKind; clues: PlacedClue[] }[] {
  const essential = new Set(board.layers.flatMap((layer) => layer.essentialKinds?.(board) ?? []));
  return [...board.kinds.values()]
    .map((kind) => ({ kind, clues: board.cluesOf(kind.id).filter(({ muted }) => !muted) }))
    .filter(({ kind, clues }) => !kind.unpublished && (clues.length || essential.has(kind.id)));
}

export const layerSections = (board: Board): Section[] =>
  board.layers.flatMap(
    (layer) =>
      layer.sections?.(board) ??
      layer.paragraphs(board).map((text) => ({ heading: capitalised(layer.noun), text })),
  );

/** The rules as a solver should read them. They ignore the setter's own wording. */
export function rulesSections(board: Board): Section[] {
  const { fog } = board.puzzle;
  const all = [
    { heading: 'Digits', text: gridSentence(board) },
    ...layerSections(board),
    ...kindsInUse(board).map(({ kind, clues }) => ({
      heading: kind.heading?.(board, clues) ?? kind.name,
      text: kind.paragraph?.(board, clues) ?? kind.sentence(board, clues),
    })),
    { heading: 'Fog', text: fog ? fogSentence(fog) : '' },
  ].filter(({ text }, at, list) => text && list.findIndex((other) => other.text === text) === at);
  return [...new Set(all.map(({ heading }) => heading))].map((heading) => ({
    heading,
    text: all.flatMap((section) => (section.heading === heading ? section.text : [])).join(' '),
  }));
}

export const sectionLines = (sections: readonly Section[]): string =>
  sections.map(({ heading, text }) => `${heading}: ${text}`).join('\n');

/** A headed paragraph to a line. */
export const rulesText = (board: Board): string => sectionLines(rulesSections(board));

/** The bare sentences, a paragraph to a line. Links of earlier versions hold exactly this text, so it cannot change. */
export function bareRulesText(board: Board): string {
  const paragraphs = [
    gridSentence(board),
    ...board.layers.flatMap((layer) => layer.paragraphs(board)),
    ...kindsInUse(board).map(({ kind, clues }) => kind.sentence(board, clues)),
  ];
  return [...new Set(paragraphs)].filter(Boolean).join('\n');
}

/** The texts that a link of ours may have been given for a board. */
export const generatedTexts = (board: Board): string[] => [rulesText(board), bareRulesText(board)];
