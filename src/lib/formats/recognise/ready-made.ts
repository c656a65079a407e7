// The ready-made rules that a rules text names, in each way that their forms can be filled in.
import type { FormulaKind } from '../../puzzle/formula-kind.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { Board } from '../../rules/board.ts';
import { addKind } from '../../rules/composing/add-kind.ts';
import { allGivenId } from '../../rules/formulas/kind.ts';
import { READY_MADE, type ReadyMade, type Settings } from '../../rules/ready-made/index.ts';
import type { Field } from '../../rules/tiling/common/form.ts';
import { ALL_GIVEN, inFigures, numbersIn, type Wording } from './wording.ts';

/** Bounds the work on a text that names every rule. */
const MOST_VARIANTS = 64;
const MOST_RULES = 8;
const MOST_READINGS = 20_000;
const TRIAL = 'trial:';

/** The answers to try: every choice, and each number that the sentences have. */
function answersTo(field: Field<Settings> | string, said: string): Settings[] {
  if (typeof field === 'string') return [];
  if (field.type === 'number')
    return numbersIn(said).flatMap((number) =>
      number < field.least || number > field.most ? [] : [field.set(number)],
    );
  return field.type === 'choice' ? Object.keys(field.options).map((value) => field.set(value)) : [];
}

function variantsOf(rule: ReadyMade, said: string, size: number): FormulaKind[] {
  const found = new Map([[JSON.stringify(rule.initial), rule.initial]]);
  // The loop also reaches the settings that it adds.
  for (const settings of found.values()) {
    for (const other of rule.form(settings, size).flatMap((field) => answersTo(field, said)))
      found.set(JSON.stringify(other), other);
    if (found.size > 10 * MOST_VARIANTS) break;
  }
  return [...found.values()].map((settings) => rule.define(settings, size));
}

/** The starts of a text's words, singly and in twos. */
function phrasesOf(text: string): Set<string> {
  const stems = (
    inFigures(text)
      .replace(/\b(can|may |must |do )not/g, 'no')
      .match(/\w+/g) ?? []
  ).map((word) => word.replace(/s$/, '').slice(0, 5));
  return new Set([...stems, ...stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`)]);
}

/** Measures the share of a kind's own sentence that a text has too. */
export function resemblanceTo(text: string): (kind: FormulaKind) => number {
  const theirs = phrasesOf(text);
  return ({ sentence }) => {
    const own = [...phrasesOf(sentence)];
    return own.filter((phrase) => theirs.has(phrase)).length / own.length;
  };
}

/** A kind for each way to read some of the text's ready-made rules, those nearest to its words first. */
export function namedKinds(
  { ruleset, size }: Board,
  wording: Wording,
  among: (rule: ReadyMade) => boolean = () => true,
): FormulaKind[] {
  const named = READY_MADE.filter(
    (rule) => among(rule) && rule.needs.every((layer) => ruleset[layer]) && wording.about(rule).length,
  );
  if (!named.length) return [];
  const resemblance = resemblanceTo(wording.text);
  const allGiven = wording.about({ words: ALL_GIVEN }).length > 0;
  const rank = (kind: FormulaKind): number => resemblance(kind) + Number(!!kind.allGiven);
  const ranked = (kinds: FormulaKind[]): FormulaKind[] =>
    kinds
      .map((kind) => ({ kind, rank: rank(kind) }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ kind }) => kind);
  const variants = named.slice(0, MOST_RULES).flatMap((rule) => {
    const all = variantsOf(rule, wording.about(rule).join(' '), size);
    return ranked(all.filter((kind) => allGiven || !kind.allGiven)).slice(0, MOST_VARIANTS);
  });
  return ranked(variants);
}

/** The board with those kinds on trial, or with fewer if there are many `shapes` to try each on. */
export function withNamedKinds(board: Board, wording: Wording, shapes: number): Board {
  const { ruleset } = board;
  const trials = namedKinds(board, wording)
    .slice(0, MOST_READINGS / (shapes + 1))
    .map((kind, index) => ({ ...kind, kind: `${TRIAL}${index}` }));
  if (!trials.length) return board;
  return new Board({
    ...board.puzzle,
    ruleset: { ...ruleset, kinds: [...(ruleset.kinds ?? []), ...trials] },
  });
}

/** The puzzle back under its own ruleset, with those of the kinds on trial that have clues. */
export function withKindsInUse(tried: Puzzle, ruleset: Puzzle['ruleset']): Puzzle {
  const ids = new Map<string, string>();
  let frame: Puzzle = { ...tried, ruleset, clues: [] };
  for (const kind of new Board(tried).ruleset.kinds ?? []) {
    if (!kind.kind.startsWith(TRIAL) || !tried.clues.some((clue) => clue.kind === kind.kind)) continue;
    const { puzzle, id } = addKind(frame, { ...kind, kind: kind.readyMade?.id ?? kind.kind });
    frame = puzzle;
    ids.set(kind.kind, id).set(allGivenId(kind.kind), allGivenId(id));
  }
  return { ...frame, clues: tried.clues.map((clue) => ({ ...clue, kind: ids.get(clue.kind) ?? clue.kind })) };
}
