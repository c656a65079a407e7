// What rules texts say beside their clues, and how to tell a sentence that says more than the rule it names.
import { allOf, anyOf, without } from '../../rules/core/words.ts';

export const HOUSES = anyOf(
  /\b(normal|standard|classic|usual|regular|ordinary|irregular|jigsaw)\b.{0,30}\bsudoku\b/,
  /^\W*((normal|standard) rules apply|sudoku( rules( apply)?)?)\W*$/,
  allOf(
    /\brows?\b.{0,20}\bcolumn/,
    /\b1\s?(-|–|to|through)\s?\d|\bonce\b|\brepe(at|tit)/,
    /^(?!.*(clue|outside))/,
  ),
);

/** What the usual rules of rows, columns and boxes never say, however plain the words. */
export const BEYOND_HOUSES =
  /\b(but|sums?|adds?|adjacent|consecutive)\b|(\bnot|n['’]t) apply|\b0\s?(-|–|to|through)\s?\d/i;

export const FOG =
  /\bfog\w*|\b(clear|reveal|cover|light|lit\b|correct|partial|guess)\w*.{0,60}(cell|clue|grid)/i;

export const LAYER = allOf(
  /connected|overlap|symmetr|2\s?[x×]\s?2/,
  /shad|colou?r|region|galax/,
  without(/\bdigit/),
);

const ASIDE = anyOf(
  /^\W*((for )?(example|instance)|e\.?g\b|have fun|enjoy|good luck|thank)|^[^.]{0,40}:$/,
  /\bnot (all|every)\b.{0,60}\b(given|shown|marked)\b|\bno negative constraint/,
  allOf(/https?:|\bguessing\b/, without(/\b(sums?|adds?|differs?|repeats?|consecutive)\b/)),
);
/** What only allows something, and so adds nothing to a rule. */
const LEAVE =
  /^\W*(these |such )?(digits|numbers|they) (may|can) (repeat|be repeated|(\w+ ){1,2}in any order)|^\W*repeats are (allowed|permitted)|\b(may|can) (be|have) different|groups (of cells )?cannot overlap/i;

/** The starts of the words in which all rules are written. */
const PLAIN = new RegExp(
  `^(${[
    'digit number cell grid row column box region rule sudoku normal standard puzzle clue line dot circle square bulb',
    'must cannot contain appl plac appear show give indicat mark form have read sum total add differ repe increas',
    'separat join connect attach adjacent neighbo orthogon touch surround apart along between within inside outside',
    'that this these those their they them which where with from into each every both other same such also there either',
    'least once exact strict small corner left right direction order start chess identical equal valu pair set',
    'white black gr[ae]y green blue purple pink orange yellow colo thin thick possible necessar allow correspond',
    'through pass visit divid segment border main diagonal sequence includ consecutive five four three mean top',
  ]
    .join(' ')
    .replaceAll(' ', '|')})`,
);
/** Each of these is enough to make another rule of a sentence. */
const TWISTS =
  /\b(prime|product|multipl|divisib|average|odd|even\b|parity|doubler|negat(e|or)|except|unless|however|also|opposite|unshaded|same region|wrong|false|liar|loop|snake|deduce|unique|distinct|count|no two|modul|subset|square number|perfect|twice)/g;
const MOST_STRAY_WORDS = 2;

/** Whether a sentence has words that neither plain English nor `known` accounts for. */
export function saysMore(sentence: string, known: string): boolean {
  const [said, own] = [sentence.toLowerCase().replace(/\b(e\.?g|for example)\b.*/, ''), known.toLowerCase()];
  const strays = (said.match(/[a-z]{4,}/g) ?? []).filter(
    (word) => !PLAIN.test(word) && !own.includes(word.slice(0, 5)),
  );
  return (
    new Set(strays).size > MOST_STRAY_WORDS || (said.match(TWISTS) ?? []).some((word) => !own.includes(word))
  );
}

/** A sentence that states no rule: a heading, an example, a greeting, or a leave to repeat digits. */
export const isRemark = (sentence: string): boolean =>
  !/\p{L}/u.test(sentence) ||
  ASIDE.test(sentence) ||
  (LEAVE.test(sentence) && !saysMore(sentence, LEAVE.source));
