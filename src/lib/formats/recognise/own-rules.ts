// Our own generated rules, in a link that may have lost its extra field.
import type { Tiling } from '../../puzzle/ruleset.ts';
import type { Board } from '../../rules/board.ts';
import { gridSentence, rulesSections, sectionLines } from '../../rules/text.ts';
import { tilingParagraphs, tilingSections } from '../../rules/tiling/sentences.ts';

/** Whether a text states a tiling's rules as we do or did. It may be silent about one kind of marker. */
export function statesTiling(rules: string, tiling: Tiling, size: number): boolean {
  const absent = [undefined, ...(tiling.markers ?? []).map(({ kind }) => kind)];
  return [
    tilingParagraphs(tiling, size).join('\n'),
    ...absent.map((kind) => sectionLines(tilingSections(tiling, size, (marker) => marker !== kind))),
  ].some((text) => rules.includes(text));
}

export const beginsAsOurs = (rules: string, board: Board): boolean =>
  [gridSentence(board), sectionLines(rulesSections(board).slice(0, 1))].some((start) =>
    rules.startsWith(start),
  );

/** Whether a line of the rules is just this text, under a heading or not. */
export const hasParagraph = (rules: string, text: string): boolean =>
  rules.split('\n').some((line) => [line, line.replace(/^\w+: /, '')].includes(text));
