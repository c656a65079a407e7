// From a kind's text to a checked formula.
import { Checker, type Dictionary } from '../../formula/checker.ts';
import { type Expression, nameOf } from '../../formula/expression.ts';
import { FormulaFault } from '../../formula/fault.ts';
import { parseFormula } from '../../formula/syntax.ts';
import type { FormulaKind } from '../../puzzle/formula-kind.ts';
import type { Ruleset } from '../../puzzle/ruleset.ts';
import type { Word } from './language/word.ts';
import { EVERYWHERE, OWN_NAMES } from './names.ts';
import { WORDS } from './words/index.ts';

export interface Formula {
  /** A truth, with the kind's own names still free. */
  readonly expression: Expression<Word>;
  /** The words in it, those inside definitions too. */
  readonly words: readonly Word[];
  /** The kinds whose clues' places it reads. */
  readonly readsKinds: readonly string[];
}

function dictionaryOf(kind: FormulaKind, ruleset: Ruleset): Dictionary<Word> {
  return {
    words: WORDS,
    absence(name) {
      const own = OWN_NAMES.find((each) => each.name === name && !each.isIn(kind));
      if (own) return `"${name}" is known only ${own.where}.`;
      const [, row, column] = /^r(\d+)c(\d+)$/i.exec(name) ?? [];
      if (row) return `Write cellAt(${row}, ${column}) for that cell.`;
      const why = WORDS.find((word) => nameOf(word) === name)?.absence?.(ruleset);
      return why && `"${name}" cannot be used, as ${why}.`;
    },
    textFault: (word, text) => word.textFault?.(text, ruleset),
  };
}

/** Throws a `FormulaFault`. */
function check(kind: FormulaKind, ruleset: Ruleset): Formula {
  const checker = new Checker(dictionaryOf(kind, ruleset));
  const scope = new Map(OWN_NAMES.filter((own) => own.isIn(kind)).map(({ name, type }) => [name, type]));
  let expression = checker.expect(parseFormula(kind.formula), 'truth', scope, 'A formula must be');
  if (kind.place in EVERYWHERE) {
    const frame = parseFormula(EVERYWHERE[kind.place as keyof typeof EVERYWHERE]);
    try {
      expression = putIn(checker.expect(frame, 'truth', new Map([['holds', 'truth']]), ''), expression);
    } catch (error) {
      // The frame is not the setter's text, so its fault has no place there.
      throw error instanceof FormulaFault ? new FormulaFault(error.message, { from: 0, to: 0 }) : error;
    }
  }
  const readsKinds = [...checker.used].flatMap(([word, texts]) =>
    !word.readsClues ? [] : word.takes.length ? texts : [kind.kind],
  );
  return { expression, words: [...checker.used.keys()], readsKinds };
}

/** The frame with the formula in place of `holds`, which is the body of its innermost function. */
function putIn(frame: Expression<Word>, formula: Expression<Word>): Expression<Word> {
  if (frame.is === 'word')
    return { ...frame, args: frame.args.with(-1, putIn(frame.args[frame.args.length - 1], formula)) };
  if (frame.is === 'apply') return { ...frame, callee: putIn(frame.callee, formula) };
  return frame.is === 'function' ? { ...frame, body: putIn(frame.body, formula) } : formula;
}

const MOST_KEPT = 200;
const kept = new Map<string, Formula | FormulaFault>();

/** A worker gets each puzzle as a new object, so formulas are remembered by all that their meaning depends on. */
export function readFormula(kind: FormulaKind, ruleset: Ruleset): Formula | FormulaFault {
  const frame = { ...ruleset, kinds: ruleset.kinds?.map((each) => each.kind) };
  const key = JSON.stringify([kind.kind, kind.place, kind.printed, kind.formula, frame]);
  let formula = kept.get(key);
  if (formula) return formula;
  try {
    formula = check(kind, ruleset);
  } catch (error) {
    if (!(error instanceof FormulaFault)) throw error;
    formula = error;
  }
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(key, formula);
  return formula;
}
