// What a rules text says of the clues.
import type { Colour } from '../../shapes/shapes.ts';
import type { Board } from '../../rules/board.ts';
import type { ClueKind } from '../../rules/core/kind.ts';
import { allGivenId } from '../../rules/formulas/kind.ts';
import { readyMadeOf } from '../../rules/ready-made/index.ts';
import { colourGap, colourOf } from '../shapes/colours.ts';

const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const DENIAL =
  /\bnot (necessarily|all|every)\b|\bno negative\b|(\bno|\bnot an?|n['’]t an?) anti|\b(do|does) not apply\b|\bn['’]t (necessarily|apply)\b/i;
/** A long sentence without such a word only mentions a rule, as in "a King is a knight's move from the Rook". */
const DEMAND = /\b(can)?not\b|n['’]t\b|\b(no|never|differ\w*|all|every|each|must|anti\w*|appl(y|ies))\b/i;
const HEADING = 40;
/** Wide, since setters call one hue pink, purple or violet. */
const NAMED_COLOUR = 60;
/** What else setters mean by the words that CSS lacks, or has for another hue. */
const TINTS: Readonly<Partial<Record<string, Colour>>> = {
  green: '#6FD050',
  blue: '#3C8CF0',
  purple: '#B050E0',
  pink: '#F58FCB',
  golden: '#E6C229',
  peach: '#FFCCAA',
  beige: '#FFCCAA',
  lavender: '#B9A0F0',
  lilac: '#C8A2E8',
};
const COLOUR_WORDS = new RegExp(
  `\\b(black|white|(light|dark)?gr[ae]y|silver|red|maroon|orange|gold|yellow|lime|teal|turquoise|aqua|cyan|indigo|violet|magenta|brown|${Object.keys(TINTS).join('|')})\\b`,
  'gi',
);
/** Kinds test a sentence with patterns of their own, so its length is bounded. */
const LONGEST_SENTENCE = 400;
const MOST_SENTENCES = 300;
const MOST_ON_A_KIND = 12;

/** A full stop ends a sentence, but not after an item's number or in "e.g.". Some tools leave `\\n` in the text. */
const BREAK =
  /(?<=[.!?]\)?)(?<!\b(?:e\.? ?g|i\.? ?e|vs|ex)\.|^\W{0,3}\d\d?\)?\.)\s|(?<=[a-z]{3}\.)(?=[A-Z])|\n|\\n|•/m;

export const sentencesOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .split(BREAK, MOST_SENTENCES)
    .map((sentence) => sentence.slice(0, LONGEST_SENTENCE).trim())
    .filter(Boolean);

export const ALL_GIVEN = /(?<!not )\ball (possible|such) [\w -]{1,30} (are|have been) (given|shown|marked)/i;

/** A board's kinds. One that a ready-made rule wrote is named by that rule's words. */
export function kindsWithWords({ kinds, ruleset }: Board): ClueKind[] {
  const words = new Map(
    ruleset.kinds?.flatMap(({ kind, readyMade }) => [
      [kind, readyMadeOf(readyMade?.id ?? '')?.words],
      [allGivenId(kind), ALL_GIVEN],
    ]),
  );
  return [...kinds.values()].map((kind) => ({ ...kind, words: kind.words ?? words.get(kind.id) }));
}

export class Wording {
  readonly text: string;
  /** There are no rules to go by. */
  readonly silent: boolean;
  private readonly sentences: readonly string[];
  private readonly byWords = new Map<RegExp | undefined, string[]>();

  constructor(text: string) {
    this.text = text;
    this.silent = !text.trim() || /^no rules provided/i.test(text);
    this.sentences = sentencesOf(text);
  }

  /** The sentences that speak of a kind, but not those that give it another colour than this. */
  about(kind: Pick<ClueKind, 'words'>, colour?: Colour): string[] {
    let sentences = this.byWords.get(kind.words);
    if (!sentences) {
      sentences = this.sentences.filter((sentence) => kind.words?.test(sentence)).slice(0, MOST_ON_A_KIND);
      this.byWords.set(kind.words, sentences);
    }
    return sentences.filter((sentence) => !colour || namesColour(sentence, colour) !== false);
  }

  /** Whether any sentence speaks of something in this colour. */
  mentions(colour: Colour): boolean {
    return this.sentences.some((sentence) => namesColour(sentence, colour));
  }

  /** Whether a rule that nothing on the grid shows, such as anti-knight, is said to hold. */
  affirms(kind: ClueKind): boolean {
    const sentences = this.about(kind);
    const states = (sentence: string): boolean => DEMAND.test(sentence) || sentence.length < HEADING;
    return sentences.some(states) && !sentences.some((sentence) => DENIAL.test(sentence));
  }
}

/** How far a colour is from the nearest that a sentence names. Infinite if it names none. */
export function gapToNamed(sentence: string, colour: Colour): number {
  const named = (sentence.match(COLOUR_WORDS) ?? []).flatMap((word) =>
    [TINTS[word.toLowerCase()], colourOf(word)].filter((meant) => meant !== undefined),
  );
  return Math.min(...named.map((other) => colourGap(other, colour)));
}

/** Undefined if the sentence names no colour at all. */
export function namesColour(sentence: string, colour: Colour): boolean | undefined {
  const gap = gapToNamed(sentence, colour);
  return gap === Infinity ? undefined : gap < NAMED_COLOUR;
}

/** In lower case, with "three" as 3. */
export const inFigures = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[a-z]+/g, (word) => (NUMBER_WORDS.includes(word) ? `${NUMBER_WORDS.indexOf(word)}` : word));

export const numbersIn = (text: string): number[] => (inFigures(text).match(/\d+/g) ?? []).map(Number);

/** The amount in "differ by at least five" or "a difference of 4 or more". */
export function amountIn(sentence: string): number | undefined {
  const amount = new RegExp(`\\b(?:least|by|of) (\\d+|${NUMBER_WORDS.join('|')})\\b`, 'i');
  const word = amount.exec(sentence.slice(Math.max(0, sentence.search(/differ/i))))?.[1];
  return word === undefined ? undefined : Number(word) || NUMBER_WORDS.indexOf(word.toLowerCase());
}
