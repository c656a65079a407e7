import { type FormulaKind, isRulePlace, KIND_LIMITS } from '../../puzzle/formula-kind.ts';
import { InputError } from '../../puzzle/input-error.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import type { Ruleset } from '../../puzzle/ruleset.ts';
import { resolveRuleset } from '../presets.ts';
import { kindsOf } from '../registry.ts';
import { spelling } from './design.ts';

/** The id asked for, or that with a number, such that neither it nor its "all are given" switch is taken. */
export function freeKindId(wanted: string, ruleset: Ruleset): string {
  const taken = new Set([...kindsOf(ruleset).keys(), ...(ruleset.kinds ?? []).map(({ kind }) => kind)]);
  let id = wanted;
  for (let number = 2; taken.has(id) || taken.has(`all-${id}`); number++)
    id = `${wanted.slice(0, 33)}-${number}`;
  return id;
}

/**
 * The puzzle with a kind in its ruleset, and the id that the kind has there. One that the ruleset has already is not
 * added again. A whole-grid rule is switched on, and so is "all are given".
 */
export function addKind(puzzle: Puzzle, kind: FormulaKind): { puzzle: Puzzle; id: string } {
  const old = resolveRuleset(puzzle.ruleset, puzzle.size);
  const { kinds = [] } = old;
  const same = kinds.find((each) => spelling({ ...each, kind: '' }) === spelling({ ...kind, kind: '' }));
  if (!same && kinds.length >= KIND_LIMITS.kinds)
    throw new InputError(`A ruleset has at most ${KIND_LIMITS.kinds} rules of its own. Remove one first.`);
  const id = same?.kind ?? freeKindId(kind.kind, old);
  const ruleset = same ? puzzle.ruleset : { ...old, kinds: [...kinds, { ...kind, kind: id }] };
  const switches = (isRulePlace(kind.place) ? [id] : kind.allGiven ? [`all-${id}`] : [])
    .filter((each) => !puzzle.clues.some((clue) => clue.kind === each))
    .map((each) => ({ kind: each, cells: [] }));
  return { puzzle: { ...puzzle, ruleset, clues: [...puzzle.clues, ...switches] }, id };
}
