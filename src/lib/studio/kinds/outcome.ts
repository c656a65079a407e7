// What saving or deleting a kind would do to a work, and what stands in the way.
import { adoptDrawings } from '$lib/formats/recognise/adopt.ts';
import { FormulaFault, type Span } from '$lib/formula/fault.ts';
import { type FormulaKind, KIND_LIMITS } from '$lib/puzzle/formula-kind.ts';
import { InputError } from '$lib/puzzle/input-error.ts';
import { parseWith } from '$lib/puzzle/parse-with.ts';
import type { Work } from '$lib/puzzle/work.ts';
import { freeKindId } from '$lib/rules/composing/add-kind.ts';
import { type Application, applyDesign } from '$lib/rules/composing/apply.ts';
import { type Design, designFaults, designOf, honestlyNamed } from '$lib/rules/composing/design.ts';
import { kindIn, kindsIn, withKind, withoutKind } from '$lib/rules/composing/kinds.ts';
import { readFormula } from '$lib/rules/formulas/read.ts';
import { rulesetSchema } from '$lib/rules/ruleset-schema.ts';
import { chosenOf, finished, idFor, isNameTaken, titleOf, type Writing } from './writing.ts';

export interface Faults {
  readonly name?: string;
  readonly sentence?: string;
  readonly formula?: Span & { readonly message: string };
  /** What is wrong with the rest, or with the ruleset that has it. */
  readonly other?: string;
}

/** A writing, held against a design. */
export interface Judged {
  /** With its id, and stand-ins for a blank name or sentence, so that it can be tried meanwhile. */
  readonly kind: FormulaKind;
  /** The design with the kind in it. */
  readonly design: Design;
  readonly faults: Faults;
  readonly isSound: boolean;
}

/** What is wrong with a formula's words. Whether it is too costly takes too long to ask at each keystroke. */
export function readingFault(kind: FormulaKind, { ruleset }: Design): Faults['formula'] {
  const formula = readFormula(kind, ruleset);
  return formula instanceof FormulaFault ? formula : undefined;
}

/** The first fault that a change would bring. Those that the design has already are not this change's. */
export function newFault(before: Design, after: Design): string | undefined {
  if (kindsIn(after).length > KIND_LIMITS.kinds)
    return `A ruleset has at most ${KIND_LIMITS.kinds} clues and rules of its own. Delete one first.`;
  try {
    parseWith(rulesetSchema, after.ruleset, 'The ruleset');
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  const known = designFaults(before);
  return designFaults(after).find((fault) => !known.includes(fault));
}

export function judge(writing: Writing, base: Design): Judged {
  const written = finished(writing.kind);
  const old = writing.changes ? kindIn(base, written.kind) : undefined;
  const id = old?.kind ?? freeKindId(written.kind || idFor(written.name), base.ruleset);
  const kind = {
    ...written,
    kind: id,
    name: titleOf(written),
    sentence: written.sentence || 'It has no sentence yet.',
  };
  const design = honestlyNamed(withKind(base, kind));
  const formula = readingFault(kind, design);
  const isTaken = written.name !== old?.name && isNameTaken(written.name, base, id);
  const faults = {
    name: !written.name ? 'It needs a name.' : isTaken ? 'Another clue has that name.' : undefined,
    sentence: written.sentence ? undefined : 'It needs a sentence, for the rules that solvers read.',
    formula,
    other: formula ? undefined : newFault(base, design),
  };
  return { kind, design, faults, isSound: !Object.values(faults).some(Boolean) };
}

export interface Outcome extends Application {
  /** How many drawings become its clues, and how many do not fit it. */
  readonly taken: number;
  readonly left: number;
}

/** A switch that goes with its rule is no loss worth asking about. */
function application(work: Work, design: Design): Outcome {
  const applied = applyDesign(work, design);
  const lostClues = applied.lostClues
    .map((lost) => ({ ...lost, clues: lost.clues.filter(({ cells }) => cells.length) }))
    .filter(({ clues }) => clues.length);
  return { ...applied, lostClues, taken: 0, left: 0 };
}

/** For a kind whose formula and ruleset are sound. */
export function savingOf(work: Work, { drawings }: Writing, { kind, design }: Judged): Outcome {
  const outcome = application(work, design);
  if (!drawings) return outcome;
  const { puzzle, taken, left } = adoptDrawings(outcome.work.puzzle, chosenOf(drawings), kind);
  return { ...outcome, work: { ...outcome.work, puzzle }, taken, left };
}

export const deletionOf = (work: Work, id: string): Outcome =>
  application(work, honestlyNamed(withoutKind(designOf(work.puzzle), id)));

export const isCostly = ({ lostClues, losses }: Application): boolean => lostClues.length + losses.length > 0;
