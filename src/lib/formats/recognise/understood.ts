// Which sentences of an imported rules text the puzzle accounts for.
import type { Puzzle } from '../../puzzle/puzzle.ts';
import type { Board } from '../../rules/board.ts';
import { anyOf } from '../../rules/core/words.ts';
import { PRESETS } from '../../rules/presets.ts';
import { generatedTexts } from '../../rules/text.ts';
import { BEYOND_HOUSES, FOG, HOUSES, isRemark, LAYER, saysMore } from './phrases.ts';
import { kindsWithWords, sentencesOf, Wording } from './wording.ts';

export interface SentenceReading {
  readonly text: string;
  /** The names of the rules that it was taken for. */
  readonly rules: readonly string[];
  /** A `remark` states no rule. What is `settled` was not understood, but the setter has seen to it. */
  readonly status: 'understood' | 'remark' | 'settled' | 'partly' | 'unread';
}

interface Rule {
  readonly name: string;
  names(sentence: string): boolean;
  /** All the words that belong to it. */
  readonly says: string;
}

const SUDOKU = 'Sudoku';

function rulesIn(board: Board): Rule[] {
  const { rules = '', fog } = board.puzzle;
  const wording = new Wording(rules);
  const byWords = (name: string, words: RegExp, own = ''): Rule => ({
    name,
    names: (sentence) => words.test(sentence),
    says: `${name} ${own} ${words.source}`,
  });
  const layers = board.layers.map((layer) => {
    const preset = PRESETS.find(({ sizes, ruleset }) => ruleset(sizes[0]).name === board.ruleset.name);
    return byWords(
      board.ruleset.name,
      anyOf(LAYER, preset?.words ?? LAYER),
      layer.paragraphs(board).join(' '),
    );
  });
  const kinds = kindsWithWords(board).flatMap((kind): Rule[] => {
    const clues = board.cluesOf(kind.id);
    if (!clues.length) return [];
    const own = kind.sentence(board, clues);
    const about = new Set([...wording.about(kind), ...sentencesOf(own)]);
    return [
      {
        name: kind.name,
        names: (sentence) => about.has(sentence),
        says: `${kind.name} ${own} ${kind.words?.source}`,
      },
    ];
  });
  return [byWords(SUDOKU, HOUSES), ...(fog ? [byWords('Fog', FOG)] : []), ...layers, ...kinds];
}

/** Empty unless the puzzle came from a link whose reading has not been confirmed. */
export function readSentences(board: Board): SentenceReading[] {
  const { imported, rules = '' } = board.puzzle;
  if (!imported || new Wording(rules).silent) return [];
  const inForce = rulesIn(board);
  const generated = new Set(generatedTexts(board).flatMap((text) => sentencesOf(text)));
  return [...new Set(sentencesOf(rules))].map((text) => {
    const named = inForce.filter(({ names }) => names(text));
    const said = named.map(({ says }) => says).join(' ');
    const outruns = named.every(({ name }) => name === SUDOKU) && BEYOND_HOUSES.test(text);
    const statusOf = (): SentenceReading['status'] => {
      if (generated.has(text) || (named.length && !outruns && !saysMore(text, said))) return 'understood';
      if (imported.settled?.includes(text)) return 'settled';
      if (isRemark(text)) return 'remark';
      return named.length ? 'partly' : 'unread';
    };
    return { text, rules: [...new Set(named.map(({ name }) => name))], status: statusOf() };
  });
}

export const isOpen = ({ status }: SentenceReading): boolean => status === 'partly' || status === 'unread';

/** The puzzle with a sentence seen to, or open again. */
export function withSettled(puzzle: Puzzle, sentence: string, isSettled: boolean): Puzzle {
  const others = (puzzle.imported?.settled ?? []).filter((other) => other !== sentence);
  return { ...puzzle, imported: { ...puzzle.imported, settled: isSettled ? [...others, sentence] : others } };
}
