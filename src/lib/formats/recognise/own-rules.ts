// Our own generated rules, in a link that may have lost its extra field.
import type { Ruleset, Tiling } from '../../puzzle/ruleset.ts';
import type { Board } from '../../rules/board.ts';
import { PRESETS } from '../../rules/presets.ts';
import { shadingParagraph } from '../../rules/shading/sentences.ts';
import { gridSentence, rulesSections, sectionLines } from '../../rules/text.ts';
import { tilingParagraphs, tilingSections } from '../../rules/tiling/sentences.ts';

/** The ways in which we state a tiling's rules, or did. They may be silent about one kind of marker. */
function tilingTexts(tiling: Tiling, size: number): string[] {
  const absent = [undefined, ...(tiling.markers ?? []).map(({ kind }) => kind)];
  return [
    tilingParagraphs(tiling, size).join('\n'),
    ...absent.map((kind) => sectionLines(tilingSections(tiling, size, (marker) => marker !== kind))),
  ];
}

function testFor({ tiling, shading, kinds = [] }: Ruleset, size: number): (rules: string) => boolean {
  const paragraph = shading && shadingParagraph(shading);
  const texts = tiling && tilingTexts(tiling, size);
  return (rules) => {
    if (paragraph !== undefined && !hasParagraph(rules, paragraph)) return false;
    if (texts) return texts.some((text) => rules.includes(text));
    // Anybody may write "Shade some cells."
    return !!shading && !!(shading.shaded ?? kinds.some(({ sentence }) => rules.includes(sentence)));
  };
}

/** By size, since writing out every preset's rules takes longer than reading most links. */
const presetTests = new Map<number, { id: string; isStatedBy(rules: string): boolean }[]>();

/** The id of the preset whose generated rules the text holds. */
export function presetStatedBy(rules: string, size: number): string | undefined {
  if (!rules) return undefined;
  const tests =
    presetTests.get(size) ??
    PRESETS.filter(({ sizes }) => sizes.includes(size)).map(({ id, ruleset }) => ({
      id,
      isStatedBy: testFor(ruleset(size), size),
    }));
  presetTests.set(size, tests);
  return tests.find(({ isStatedBy }) => isStatedBy(rules))?.id;
}

export const beginsAsOurs = (rules: string, board: Board): boolean =>
  [gridSentence(board), sectionLines(rulesSections(board).slice(0, 1))].some((start) =>
    rules.startsWith(start),
  );

/** Whether a line of the rules is just this text, under a heading or not. */
const hasParagraph = (rules: string, text: string): boolean =>
  rules.split('\n').some((line) => [line, line.replace(/^\w+: /, '')].includes(text));
