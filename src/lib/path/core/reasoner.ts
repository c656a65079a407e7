import { IntList } from '../../engine/int-list.ts';
import { Context } from './context.ts';
import {
  type Assumption,
  type Deduction,
  type Finding,
  type Grounds,
  Rank,
  type Rule,
  type Technique,
} from './finding.ts';
import { lose, Lost, type Masks, restore, type Unknown } from './knowledge.ts';

/** How far an assumption was followed. */
export interface Branch {
  readonly assumption: Assumption;
  /** The assumption first. If it failed, a contradiction comes last. */
  readonly deductions: Deduction[];
  readonly failed: boolean;
  /** How many rounds of consequences were drawn, and by rules of up to what rank. */
  readonly rank: number;
  readonly rounds: number;
  /** Nothing more follows. */
  readonly spent: boolean;
}

/** How far to follow an assumption: by rules up to this rank, for so many rounds. */
export interface Reach {
  readonly rank: number;
  readonly rounds: number;
}

export const ASSUMED: Technique = { name: 'Assumption', tier: 'rule', effort: 0 };
const EMPTIED: Technique = { name: 'Contradiction', tier: 'rule', effort: 0 };

/** Keeps the rules, asks those whose cells have changed, and acts on what they find. */
export class Reasoner {
  readonly context: Context;
  /** All that has been done, apart from any assumption. */
  readonly deductions: Deduction[] = [];
  failed = false;

  private readonly rules: Rule[] = [];
  /** By rank and unknown, the numbers of the rules that watch it. */
  private readonly watchers: number[][][] = Object.values(Rank).map(() => []);
  /** By rank: the rules to ask again, and what the others last found. */
  private readonly stale: Set<number>[] = Object.values(Rank).map(() => new Set());
  private readonly offers: Map<number, Finding>[] = Object.values(Rank).map(() => new Map());
  /** By rule and by unknown, the last round of waking that met it. */
  private readonly queued: number[] = [];
  private met = new Int32Array(0);
  private readonly waiting = Object.values(Rank).map(() => new IntList());
  private round = 0;

  constructor(context: Context) {
    this.context = context;
  }

  add(rules: Iterable<Rule>): void {
    for (const rule of rules) {
      const number = this.rules.push(rule) - 1;
      this.queued.push(0);
      this.stale[rule.rank].add(number);
      this.watch(rule, number);
    }
  }

  private watch({ rank, watches }: Rule, number: number): void {
    const watchers = this.watchers[rank];
    for (const unknown of watches) {
      while (watchers.length <= unknown) watchers.push([]);
      watchers[unknown].push(number);
    }
  }

  /** After some rules have changed what they watch. Those of a rank are asked again if they may see more. */
  rewatch(rank?: number): void {
    for (const watchers of this.watchers) watchers.length = 0;
    this.rules.forEach((rule, number) => {
      this.watch(rule, number);
      if (rank !== undefined && rule.rank >= rank) this.stale[rule.rank].add(number);
    });
  }

  /** Forgets all that was deduced since these masks. */
  rewind(start: Masks): void {
    const { masks, roots } = this.context.knowledge;
    roots.forEach((root, unknown) => (masks[unknown] = start[unknown] ?? root));
    this.deductions.length = 0;
    this.failed = false;
    this.rewatch(Rank.SINGLES);
  }

  /** The easiest finding among the rules of a rank, unless even that takes too much effort. */
  easiest(rank: number, mostEffort: number): Finding | undefined {
    const { masks } = this.context.knowledge;
    const offers = this.offers[rank];
    const ask = (number: number): Finding | undefined => {
      const finding = this.rules[number].find(masks);
      if (finding) offers.set(number, finding);
      else offers.delete(number);
      return finding;
    };
    this.stale[rank].forEach(ask);
    this.stale[rank].clear();
    while (offers.size) {
      let [best, least] = [0, Infinity];
      for (const [number, { losses, effort = 0 }] of offers) {
        // Between equals, the one that settles more saves steps.
        const cost = losses.length ? effort - losses.length / 1e5 : effort - 1000;
        if (cost < least) [best, least] = [number, cost];
      }
      if (least > mostEffort) return undefined;
      // An offer may rest on cells that its rule does not watch, and so be out of date.
      const finding = ask(best);
      if (!finding) continue;
      this.stale[rank].add(best);
      return finding;
    }
    return undefined;
  }

  take(finding: Finding): void {
    const first = this.deductions.length;
    this.failed = !act(this.context, this.context.knowledge.masks, finding, this.deductions);
    this.woken(this.deductions, first, Rank.TRIPLES).forEach(({ items, length }, rank) => {
      for (let at = 0; at < length; at++) this.stale[rank].add(items[at]);
    });
  }

  /** Follows an assumption, and then takes it back. */
  probe(assumption: Assumption, reach: Reach): Branch {
    const branch = this.enter(assumption, reach);
    this.leave(branch.deductions);
    return branch;
  }

  /** Follows an assumption, which stands until `leave`. */
  enter(assumption: Assumption, reach: Reach): Branch {
    const deductions: Deduction[] = [];
    const { failed, rounds, spent } = this.follow(assuming(assumption), deductions, reach);
    return { assumption, deductions, failed, rank: reach.rank, rounds, spent };
  }

  leave(deductions: readonly Deduction[]): void {
    for (const { changes } of deductions) restore(this.context.knowledge.masks, changes);
  }

  /** Acts on a finding under an assumption. Its consequences come a round at a time, which keeps chains short. */
  follow(first: Finding, deductions: Deduction[], reach: Reach): Pick<Branch, 'failed' | 'rounds' | 'spent'> {
    this.context.isAssuming = true;
    const outcome = this.drawConsequences(first, deductions, reach);
    this.context.isAssuming = false;
    return outcome;
  }

  private drawConsequences(
    first: Finding,
    deductions: Deduction[],
    reach: Reach,
  ): ReturnType<Reasoner['follow']> {
    const { context, rules } = this;
    const { masks } = context.knowledge;
    let read = deductions.length;
    if (!act(context, masks, first, deductions)) return { failed: true, rounds: 0, spent: true };
    for (let rounds = 1; rounds <= reach.rounds; rounds++) {
      const waiting = this.woken(deductions, read, reach.rank);
      read = deductions.length;
      for (let rank = 0; rank <= reach.rank; rank++) {
        for (let at = 0; at < waiting[rank].length; at++) {
          const finding = rules[waiting[rank].items[at]].find(masks);
          if (finding && !act(context, masks, finding, deductions))
            return { failed: true, rounds, spent: true };
        }
      }
      if (read === deductions.length) return { failed: false, rounds, spent: true };
    }
    return { failed: false, rounds: reach.rounds, spent: false };
  }

  /** By rank, the numbers of the rules that watch what some deductions changed. It holds until the next call. */
  private woken(deductions: readonly Deduction[], first: number, mostRank: number): readonly IntList[] {
    const { meanings } = this.context.knowledge;
    if (this.met.length < meanings.length) this.met = new Int32Array(2 * meanings.length);
    this.round++;
    for (const list of this.waiting) list.length = 0;
    for (let index = first; index < deductions.length; index++) {
      const { changes } = deductions[index];
      for (let at = 0; at < changes.length; at += 2) {
        const { wakes } = meanings[changes[at]];
        if (!wakes) this.wake(changes[at], mostRank);
        else for (let each = 0; each < wakes.length; each++) this.wake(wakes[each], mostRank);
      }
    }
    return this.waiting;
  }

  private wake(unknown: Unknown, mostRank: number): void {
    const { watchers, waiting, queued, met, round } = this;
    if (met[unknown] === round) return;
    met[unknown] = round;
    for (let rank = 0; rank <= mostRank; rank++) {
      if (unknown >= watchers[rank].length) continue;
      const numbers = watchers[rank][unknown];
      for (let at = 0; at < numbers.length; at++) {
        if (queued[numbers[at]] === round) continue;
        queued[numbers[at]] = round;
        waiting[rank].push(numbers[at]);
      }
    }
  }
}

/** Applies a finding, and what goes without saying after it. False at a contradiction. */
export function act(context: Context, masks: number[], finding: Finding, deductions: Deduction[]): boolean {
  const changes = lose(masks, finding.losses);
  deductions.push({ finding, changes });
  for (let at = 0; at < changes.length; at += 2) {
    if (masks[changes[at]]) continue;
    deductions.push({ finding: { losses: [], explain: () => emptied(context, changes[at]) }, changes: [] });
    return false;
  }
  for (let at = 0; at < changes.length; at += 2) {
    const cell = context.writtenCell(changes[at]);
    const clearing = cell !== undefined && context.clearing(cell, masks);
    if (clearing && !act(context, masks, clearing, deductions)) return false;
  }
  return finding.losses.length > 0;
}

/** The contradiction that an unknown has no value left. */
export function emptied(context: Context, unknown: Unknown): Grounds {
  const { roots, meanings } = context.knowledge;
  return {
    technique: EMPTIED,
    needs: new Lost().add(unknown, roots[unknown]),
    origin: [],
    cells: context.isCell(unknown) ? [unknown] : [],
    words: () => meanings[unknown].impossible,
  };
}

export function assuming({ losses, words, cells }: Assumption): Finding {
  return {
    losses,
    explain: () => ({
      technique: ASSUMED,
      needs: new Lost(),
      also: Lost.of(losses),
      origin: [],
      cells,
      words,
    }),
  };
}
