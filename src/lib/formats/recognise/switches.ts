// Finds in a rules text the rules that draw nothing.
import type { PlacedClue } from '../../rules/core/kind.ts';
import { mappingOf } from '../fpuzzles/rules.ts';
import { contradicts } from './doubts.ts';
import { type Evidence, withMore } from './evidence.ts';
import { kindsWithWords } from './wording.ts';

/** The whole-grid rules whose own sentence the text quotes, or, `byWords`, which it states in other words. */
export function guessSwitches({ board, wording, solution }: Evidence, byWords: boolean): PlacedClue[] {
  // Two kinds may share one word of f-puzzles, and then mean the same.
  const stated = new Set(
    board.clues.filter(({ cells }) => !cells.length).map((clue) => JSON.stringify(mappingOf(clue, board))),
  );
  const definitions = new Map(board.ruleset.kinds?.map((definition) => [definition.kind, definition]));
  const taken = new Set<string | undefined>();
  return kindsWithWords(board).flatMap((kind) => {
    const clue = { kind: kind.id, cells: [] };
    if (kind.gesture.place !== 'switch' || board.cluesOf(kind.id).length || kind.draw(clue, board).length)
      return [];
    if (stated.has(JSON.stringify(mappingOf(clue, board) ?? null))) return [];
    const sentence = kind.sentence(board, [clue]);
    const told = (!!sentence && wording.text.includes(sentence)) || (byWords && wording.affirms(kind));
    if (!told) return [];
    // "All dots are given" says nothing of a colour that the puzzle does not have.
    const marks = board.kinds.get(/^all-(.*?)s?$/.exec(kind.id)?.[1] ?? '');
    if (marks && !wording.about(marks).length && !board.cluesOf(marks.id).length) return [];
    // Of the ways to read one ready-made rule, the first that holds is taken.
    const source = definitions.get(kind.id)?.readyMade?.id;
    if ((source && taken.has(source)) || contradicts(clue, withMore(board, [clue]), solution)) return [];
    taken.add(source);
    return [clue];
  });
}
