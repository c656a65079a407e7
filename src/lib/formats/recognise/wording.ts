// What a rules text says of the clues.
import type { Colour } from '../../shapes/shapes.ts';
import type { ClueKind } from '../../rules/core/kind.ts';
import { colourGap, colourOf } from '../shapes/colours.ts';

const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const DENIAL =
  /\bnot (necessarily|all|every)\b|\bno negative\b|\b(do|does) not apply\b|\bn['’]t (necessarily|apply)\b/i;
/** A long sentence without such a word only mentions a rule, as in "a King is a knight's move from the Rook". */
const DEMAND = /\b(can)?not\b|n['’]t\b|\b(no|never|differ\w*|all|anti\w*|appl(y|ies))\b/i;
const HEADING = 40;
/** Wide, since setters call one hue pink, purple or violet. */
const NAMED_COLOUR = 60;
/** Rarer CSS names, such as lavender, are not the colours that setters mean by them. */
const COLOUR_WORDS =
  /\b(black|white|(light|dark)?gr[ae]y|silver|red|orange|gold|yellow|green|lime|teal|cyan|blue|purple|magenta|pink|brown)\b/gi;
/** Kinds test a sentence with patterns of their own, so its length is bounded. */
const LONGEST_SENTENCE = 400;
const MOST_SENTENCES = 300;
const MOST_ON_A_KIND = 12;

export class Wording {
  readonly text: string;
  /** There are no rules to go by. */
  readonly silent: boolean;
  private readonly sentences: readonly string[];
  private readonly byKind = new Map<ClueKind, string[]>();

  constructor(text: string) {
    this.text = text;
    this.silent = !text.trim() || /^no rules provided/i.test(text);
    this.sentences = text
      .split(/(?<=[.!?])\s|\n/, MOST_SENTENCES)
      .map((sentence) => sentence.slice(0, LONGEST_SENTENCE));
  }

  /** The sentences that speak of a kind, but not those that give it another colour than this. */
  about(kind: ClueKind, colour?: Colour): string[] {
    let sentences = this.byKind.get(kind);
    if (!sentences) {
      sentences = this.sentences.filter((sentence) => kind.words?.test(sentence)).slice(0, MOST_ON_A_KIND);
      this.byKind.set(kind, sentences);
    }
    return sentences.filter((sentence) => !colour || namesColour(sentence, colour) !== false);
  }

  /** Whether a rule that nothing on the grid shows, such as anti-knight, is said to hold. */
  affirms(kind: ClueKind): boolean {
    const sentences = this.about(kind);
    const states = (sentence: string): boolean => DEMAND.test(sentence) || sentence.length < HEADING;
    return sentences.some(states) && !sentences.some((sentence) => DENIAL.test(sentence));
  }
}

/** Undefined if the sentence names no colour at all. */
export function namesColour(sentence: string, colour: Colour): boolean | undefined {
  const named = (sentence.match(COLOUR_WORDS) ?? []).flatMap((word) => colourOf(word) ?? []);
  return named.length ? named.some((other) => colourGap(other, colour) < NAMED_COLOUR) : undefined;
}

/** The amount in "differ by at least five" or "a difference of 4 or more". */
export function amountIn(sentence: string): number | undefined {
  const word = new RegExp(`\\b(?:least|by|of) (\\d+|${NUMBER_WORDS.join('|')})\\b`, 'i').exec(sentence)?.[1];
  return word === undefined ? undefined : Number(word) || NUMBER_WORDS.indexOf(word.toLowerCase());
}
