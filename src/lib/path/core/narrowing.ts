import type { Origin } from '../../model/origin.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { Context } from './context.ts';
import { achieves, type Finding, type Grounds, leastKnown, type Rule, type Technique } from './finding.ts';
import { type Losses, Lost, type Masks, type Unknown } from './knowledge.ts';
import { premiseWords } from './wording.ts';

/** A constraint as a plain function of some unknowns. */
export interface Constraint {
  readonly scope: readonly Unknown[];
  readonly origin: Origin;
  readonly technique: Technique;
  readonly cells: readonly Cell[];
  /** Its scope is wide, and any one finding rests on little of it. */
  readonly isWide?: boolean;
  /** What a sentence calls it, where the first source of its origin says too little. */
  subject?(): string;
  /** What it takes from these masks: none at a contradiction, and undefined if it takes nothing. */
  losses(masks: Masks): Losses | undefined;
  /**
   * The sentence up to its conclusion. `premises` is empty, or begins it: "as r1c1 is 5, ". `masks` is what the reader
   * knows, and `used` the part of it from which the conclusion is drawn.
   */
  words(premises: string, masks: Masks, broken: boolean, used: Masks): string;
}

/** What a constraint finds. It explains itself, by trying how little knowledge would have done. */
export function findingOf(context: Context, constraint: Constraint, losses: Losses): Finding {
  return {
    losses,
    effort: constraint.technique.effort,
    explain(wanted, past) {
      const { scope, origin, technique, cells } = constraint;
      const groundsGiven = (known: Masks): Grounds => {
        const needs = context.knowledge.lostBy(scope, known);
        const also = Lost.of(constraint.losses(known) ?? []);
        for (const unknown of also.keys()) if (!wanted.has(unknown)) also.delete(unknown);
        return {
          technique,
          needs,
          also,
          origin,
          cells,
          words: (masks) =>
            constraint.words(premiseWords(context, needs, masks), masks, !losses.length, known),
          restated(masks) {
            const more = known.map((mask, unknown) => (needs.has(unknown) ? mask & masks[unknown] : mask));
            return constraint.losses(more)?.length ? groundsGiven(more) : this;
          },
        };
      };
      return groundsGiven(
        leastKnown(scope, past, (masks) => achieves(constraint.losses(masks), wanted, masks), {
          byHalves: constraint.isWide,
        }),
      );
    },
  };
}

export function ruleOf(context: Context, rank: number, constraint: Constraint): Rule {
  return {
    rank,
    watches: constraint.scope,
    find(masks) {
      const losses = constraint.losses(masks);
      return losses && findingOf(context, constraint, losses);
    },
  };
}

/** The usual sentence, for a clue or rule that has no better one. */
export const meansThat =
  (subject: () => string): Constraint['words'] =>
  (premises, _masks, broken) =>
    `${premises}${subject()} ${broken ? 'is broken' : 'means that'}`;

/** The losses between some unknowns' masks and narrower ones, given in the order of `scope`. */
export function lossesTo(
  scope: readonly Unknown[],
  narrowed: readonly number[],
  masks: Masks,
): Losses | undefined {
  let losses: number[] | undefined;
  for (let at = 0; at < scope.length; at++) {
    const lost = masks[scope[at]] & ~narrowed[at];
    if (lost) (losses ??= []).push(scope[at], lost);
  }
  return losses;
}
