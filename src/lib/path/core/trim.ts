import { finish, type Steps } from '../../counting/steps.ts';
import { Context } from './context.ts';
import type { Deduction, Grounds, Link, Past } from './finding.ts';
import { Lost, type Masks, restore } from './knowledge.ts';
import { act, type Branch } from './reasoner.ts';

export interface Trimmed {
  /** In their order. */
  readonly links: Link[];
  /** What they need that none of them gives. */
  readonly needs: Lost;
}

/** The explanations of deductions that stand for good, each with what was wanted of it. */
const explained = new WeakMap<Deduction, { readonly key: string; readonly grounds: Grounds }>();

/**
 * Keeps only those deductions, and those parts of them, that some goals need. A contradiction is always a goal.
 * `end` is what is known after them all. Under an assumption, `outer` is what was known before it.
 */
export function* trim(
  context: Context,
  deductions: readonly Deduction[],
  end: Masks,
  goals: Lost,
  outer?: Masks,
): Steps<Trimmed> {
  const { roots } = context.knowledge;
  const masks = [...end];
  const past: Past = {
    masks,
    outer: outer ?? masks,
    roots,
    tacitlyLost: (unknown) => (context.isCell(unknown) ? context.tacitlyLost(unknown, past.outer) : 0),
  };
  const needs = new Lost().addAll(goals);
  const links: Link[] = [];
  // Short of a contradiction every digit is written in anyway, so what one rules out needs no earlier step of its own.
  const writesAll = !outer && deductions.at(-1)?.finding.losses.length !== 0;
  for (const deduction of deductions.toReversed()) {
    const { finding, changes } = deduction;
    restore(masks, changes);
    const wanted = new Lost();
    for (let at = 0; at < changes.length; at += 2) {
      const [unknown, needed] = [changes[at], needs.get(changes[at]) ?? 0];
      wanted.add(unknown, needed & changes[at + 1]);
      if (needed & ~changes[at + 1]) needs.set(unknown, needed & ~changes[at + 1]);
      else needs.delete(unknown);
    }
    if (!wanted.size && finding.losses.length) continue;

    const key = outer ? '' : [...wanted].join();
    const known = outer ? undefined : explained.get(deduction);
    const grounds = known?.key === key ? known.grounds : finding.explain(wanted, past);
    if (!outer) explained.set(deduction, { key, grounds });
    links.push({ wanted, grounds, tacit: finding.tacit ?? false });
    for (const [unknown, mask] of grounds.needs)
      needs.add(unknown, writesAll ? mask & ~past.tacitlyLost(unknown) : mask);
    yield;
  }
  return { links: links.reverse(), needs };
}

/** The shortest account of what an assumption leads to: a contradiction, or else some goals. */
export function chainOf(context: Context, branch: Branch, past: Past, goals = new Lost()): Trimmed {
  // More may be known by now than when it was followed, so it is gone over again.
  const masks = [...past.masks];
  const deductions: Deduction[] = [];
  for (const { finding } of branch.deductions)
    if (!finding.tacit && !act(context, masks, finding, deductions)) break;
  const assumed = Lost.of(deductions[0].changes);
  return finish(trim(context, deductions, masks, assumed.addAll(goals), past.masks));
}

/** The links that a reader has to follow, those of inner assumptions too. */
export const lengthOf = (links: readonly Link[]): number =>
  links.reduce(
    (sum, { tacit, grounds: { technique, chains = [] } }) =>
      sum + (tacit || !technique.effort ? 0 : 1) + lengthOf(chains.flat()),
    0,
  );
