import type { Steps } from '../../counting/steps.ts';
import { atMostOneBit } from '../../engine/bits.ts';
import { Context } from './context.ts';
import {
  type Assumption,
  type Deduction,
  type Finding,
  Rank,
  type Split,
  type Technique,
} from './finding.ts';
import { type Losses, Lost, restore, type Unknown } from './knowledge.ts';
import { type Branch, type Reach, Reasoner } from './reasoner.ts';
import { chainOf, lengthOf } from './trim.ts';

/** Of the refutations on offer, so many of the quickest are looked into, to take the one that pays best. */
const FINALISTS = 4;
/** One look for a what-if within a what-if tries so many inner assumptions. */
const MOST_INNER_TRIALS = 40_000;
/** Past this many links in all, a what-if within a what-if is a search by another name. */
const LONGEST_NESTED = 100;
/** In rounds of consequences. */
export const LONGEST_CHAIN = 24;
/** How far a refutation is followed to see whether it pays. */
const PAY: Reach = { rank: Rank.TILES, rounds: 6 };

/** The finding that an assumption is false, because following it led to a contradiction. */
export function refutation(context: Context, branch: Branch): Finding {
  const { assumption } = branch;
  return {
    losses: assumption.denial(),
    explain(_wanted, past) {
      const { links, needs } = chainOf(context, branch, past);
      const length = lengthOf(links);
      const isNested = links.some(({ grounds }) => grounds.chains);
      const technique: Technique =
        length > 1 || isNested
          ? {
              name: isNested ? 'What-if within a what-if' : 'What-if',
              tier: isNested ? 'cases' : 'what-if',
              effort: 4 + 1.5 * length,
            }
          : {
              name: assumption.plentiful ? 'A tile that does not fit' : 'One step ahead',
              tier: 'pattern',
              effort: 4,
            };
      return {
        technique,
        needs,
        chains: [links],
        origin: links.map(({ grounds }) => grounds.origin),
        cells: assumption.cells,
        refutes: assumption,
        plentiful: assumption.plentiful,
        then: [...past.masks],
        words: assumption.words,
      };
    },
  };
}

export const assumptionsIn = (splits: readonly Split[]): Assumption[] => [
  ...new Set(splits.flatMap(({ assumptions }) => assumptions)),
];

const isHarmless = ({ plentiful, losses }: Assumption, settled: Int32Array): boolean =>
  !plentiful && (settled[losses[0]] & ~losses[1]) !== 0;

/** Adds to `settled`, by unknown, the one value that a branch leaves it. */
function noteSettled({ knowledge: { masks } }: Context, { deductions }: Branch, settled: Int32Array): void {
  for (const { changes } of deductions) {
    for (let at = 0; at < changes.length; at += 2) {
      if (atMostOneBit((masks[changes[at]] ^= changes[at + 1]))) settled[changes[at]] |= masks[changes[at]];
    }
  }
  for (const { changes } of deductions) restore(masks, changes);
}

/** How many of the things that a solver is asked for some deductions settle. */
function progressOf({ knowledge }: Context, deductions: readonly Deduction[]): number {
  const settled = new Set<Unknown>();
  for (const { changes } of deductions) {
    for (let at = 0; at < changes.length; at += 2) {
      if (knowledge.meanings[changes[at]].valueIn && atMostOneBit(knowledge.masks[changes[at]]))
        settled.add(changes[at]);
    }
  }
  return settled.size;
}

/** One look at a grid on which no rule finds anything, by trying assumptions. It holds while nothing new is known. */
export class WhatIfs {
  private readonly reasoner: Reasoner;
  private readonly context: Context;
  /** The furthest that each assumption has been followed. */
  private readonly followed = new Map<Assumption, Branch>();

  /** What the last look refuted. Trying those again is far quicker than trying everything. */
  private readonly backlog: Assumption[];

  constructor(reasoner: Reasoner, backlog: Assumption[]) {
    this.backlog = backlog;
    this.reasoner = reasoner;
    this.context = reasoner.context;
  }

  /**
   * The refutation that pays best for its length. If none settles anything alone: all those of tiles, or else the
   * quickest, unless it `mustPay`.
   */
  *refute(assumptions: readonly Assumption[], reach: Reach, mustPay: boolean): Steps<Finding[]> {
    const failures: Branch[] = [];
    const harmless = new Int32Array(this.context.knowledge.masks.length);
    for (const assumption of assumptions) {
      if (isHarmless(assumption, harmless)) continue;
      const branch = this.follow(assumption, reach);
      if (branch.failed) failures.push(branch);
      // Whatever follows from an assumption that leads nowhere leads nowhere too.
      else if (branch.spent) noteSettled(this.context, branch, harmless);
      yield;
    }
    failures.sort((a, b) => a.rounds - b.rounds || a.deductions.length - b.deductions.length);
    return yield* this.choose(failures, mustPay);
  }

  /** Refutes an assumption once more, by the shortest chain that there is now. */
  again(assumption: Assumption): Finding | undefined {
    for (const rank of [Rank.TILES, Rank.CLUE_PATTERNS]) {
      const branch = this.follow(assumption, { rank, rounds: LONGEST_CHAIN });
      if (branch.failed) return refutation(this.context, branch);
    }
    return undefined;
  }

  /** A split whose cases all lead to the same thing. */
  *agree(splits: readonly Split[], reach: Reach): Steps<Finding[]> {
    let best: { finding: Finding; length: number } | undefined;
    let tried = 0;
    for (const split of splits) {
      const branches = split.assumptions.map((assumption) => this.follow(assumption, reach));
      const common = commonLosses(this.context, branches);
      yield;
      if (!common.length) continue;
      const finding = agreement(this.context, split, branches, common);
      const length = this.lengthOf(finding);
      if (!best || length < best.length) best = { finding, length };
      if (++tried === FINALISTS) break;
    }
    return best ? [best.finding] : [];
  }

  /** Refutes an assumption with the help of at most so many inner ones. `splitsNow` are those open under it. */
  *nest(
    assumptions: readonly Assumption[],
    splitsNow: () => readonly Split[],
    most: number,
    reach: Reach,
  ): Steps<Finding[]> {
    const { reasoner, context } = this;
    // The more an assumption leads to, the nearer it is to a contradiction.
    const reachOf = (assumption: Assumption): number => this.follow(assumption, reach).deductions.length;
    const failures: Branch[] = [];
    let trials = 0;
    for (const assumption of assumptions.toSorted((a, b) => reachOf(b) - reachOf(a))) {
      const branch = reasoner.enter(assumption, reach);
      let { failed } = branch;
      let left = most;
      try {
        for (let before = Infinity; !failed && left > 0 && left < before;) {
          before = left;
          const harmless = new Int32Array(context.knowledge.masks.length);
          for (const inner of assumptionsIn(splitsNow())) {
            if (!isOpen(context, inner) || isHarmless(inner, harmless)) continue;
            const probed = reasoner.probe(inner, reach);
            yield void trials++;
            if (!probed.failed) {
              if (probed.spent) noteSettled(context, probed, harmless);
              continue;
            }
            failed = reasoner.follow(refutation(context, probed), branch.deductions, reach).failed;
            if (failed || !--left) break;
          }
        }
      } finally {
        reasoner.leave(branch.deductions);
      }
      const whole = { ...branch, failed };
      if (failed && this.lengthOf(refutation(context, whole)) <= LONGEST_NESTED) failures.push(whole);
      if (failures.length === FINALISTS || trials > MOST_INNER_TRIALS / (failures.length ? 8 : 1)) break;
    }
    return yield* this.choose(failures, false);
  }

  private follow(assumption: Assumption, reach: Reach): Branch {
    const known = this.followed.get(assumption);
    if (known && known.rank >= reach.rank && (known.spent || known.rounds >= reach.rounds)) return known;
    const branch = this.reasoner.probe(assumption, reach);
    this.followed.set(assumption, branch);
    return branch;
  }

  private *choose(failures: readonly Branch[], mustPay: boolean): Steps<Finding[]> {
    const { reasoner, context } = this;
    let best: { finding: Finding; merit: number } | undefined;
    let finalists = 0;
    for (const branch of failures.filter(({ assumption }) => !assumption.plentiful)) {
      const finding = refutation(context, branch);
      const after: Deduction[] = [];
      reasoner.follow(finding, after, PAY);
      const progress = progressOf(context, after);
      reasoner.leave(after);
      const merit = progress && Math.sqrt(progress) / (1 + this.lengthOf(finding)) ** 2;
      if (merit > (best?.merit ?? 0)) best = { finding, merit };
      if (merit && ++finalists === FINALISTS) break;
      yield;
    }
    const tiles = failures.filter(({ assumption }) => assumption.plentiful);
    if (!best && tiles.length) return tiles.map((branch) => refutation(context, branch));
    if (!failures.length || (!best && mustPay)) return [];
    this.backlog.splice(
      0,
      Infinity,
      ...failures.flatMap(({ assumption }) => (assumption.plentiful ? [] : assumption)),
    );
    return [best?.finding ?? refutation(context, failures[0])];
  }

  private lengthOf(finding: Finding): number {
    const { masks, roots } = this.context.knowledge;
    const { chains = [] } = finding.explain(Lost.of(finding.losses), {
      masks,
      roots,
      outer: masks,
      tacitlyLost: () => 0,
    });
    return lengthOf(chains.flat());
  }
}

/** Neither known to be true nor known to be false. */
export function isOpen({ knowledge: { masks } }: Context, { losses }: Assumption): boolean {
  let isNews = false;
  for (let at = 0; at < losses.length; at += 2) {
    if (!(masks[losses[at]] & ~losses[at + 1])) return false;
    isNews ||= (masks[losses[at]] & losses[at + 1]) !== 0;
  }
  return isNews;
}

/** The first thing that a solver is asked for of which all the branches lose some of the same values. */
function commonLosses({ knowledge }: Context, branches: readonly Branch[]): Losses {
  const [first, ...others] = branches
    .filter(({ failed }) => !failed)
    .map(({ deductions }) => Lost.of(deductions.flatMap(({ changes }) => changes)));
  for (const [unknown, mask] of first ?? []) {
    const common = others.reduce((all, lost) => all & (lost.get(unknown) ?? 0), mask);
    if (common && knowledge.meanings[unknown].valueIn) return [unknown, common];
  }
  return [];
}

function agreement(context: Context, split: Split, branches: readonly Branch[], losses: Losses): Finding {
  return {
    losses,
    explain(wanted, past) {
      const trimmed = branches.map((branch) => chainOf(context, branch, past, wanted));
      const chains = trimmed.map(({ links }) => links);
      const { needs, origin } = split.explain(past);
      return {
        technique: { name: 'Cases', tier: 'cases', effort: 6 + 1.5 * lengthOf(chains.flat()) },
        needs: trimmed.reduce((all, chain) => all.addAll(chain.needs), new Lost().addAll(needs)),
        origin: [origin, chains.flat().map(({ grounds }) => grounds.origin)],
        cells: split.assumptions.flatMap(({ cells }) => cells),
        chains,
        then: [...past.masks],
        words() {
          const cases = split.assumptions.map(({ words }) => words()).join(', or ');
          return `either ${cases.length < 250 ? cases : `one of ${branches.length} tiles lies here`}. In ${branches.length > 2 ? 'each case' : 'both cases'},`;
        },
      };
    },
  };
}
