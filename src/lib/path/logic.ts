import type { Steps } from '../counting/steps.ts';
import { atMostOneBit } from '../engine/bits.ts';
import type { Cell } from '../puzzle/grid.ts';
import { Board } from '../rules/board.ts';
import { litCells } from '../rules/fog.ts';
import { clueConstraints } from './clues/constraints.ts';
import { Context } from './core/context.ts';
import {
  type Assumption,
  type Deduction,
  type Finding,
  type Link,
  Rank,
  type Split,
} from './core/finding.ts';
import { Lost, type Unknown } from './core/knowledge.ts';
import type { LayerLogic } from './core/layer-logic.ts';
import { type Constraint, ruleOf } from './core/narrowing.ts';
import { type Reach, Reasoner } from './core/reasoner.ts';
import { type Facts, type Tier, TIERS } from './core/step.ts';
import { assumptionsIn, isOpen, LONGEST_CHAIN, WhatIfs } from './core/what-if.ts';
import { constraintPatterns, holdersOf } from './digits/clues.ts';
import { leftoverRules } from './digits/leftovers.ts';
import { patternRules } from './digits/patterns.ts';
import { digitSplits, singleRules } from './digits/singles.ts';
import { FoggedBoard } from './fogged-board.ts';
import { layerLogics } from './layers.ts';
import { givenFinding, startingLosses, uncoveredGivens } from './start.ts';
import { effortOfTiles, FEW_TILES, MANY_TILES } from './tiles/choices.ts';

const PLAIN = (rounds: number): Reach => ({ rank: Rank.TILES, rounds });
const WITH_PATTERNS = (rounds: number): Reach => ({ rank: Rank.CLUE_PATTERNS, rounds });

/** A free choice can be made only once, so it waits for a place from which so many deductions follow, or for patterns to stall. */
const WORTH_CHOOSING = 4;

/** One way to look for a step. It returns what it found, or true if the rules now see more. */
interface Method {
  readonly tier: Tier;
  find(): Steps<readonly Finding[] | boolean>;
}

/** A solver at work on a board: all that it has deduced, and the ways that it has to go on, easiest first. */
export class Logic {
  /** Under fog, the context's board is only what is in sight of this one. */
  readonly board: Board;
  readonly fogged: FoggedBoard | undefined;
  readonly context: Context;
  readonly reasoner: Reasoner;
  readonly layers: readonly LayerLogic[];
  /** The masks once the givens are written in. If those clash, they are the path's first steps instead. */
  readonly start: number[];
  private readonly constraints: readonly Constraint[];
  private readonly methods: readonly Method[];
  private readonly asked: readonly Unknown[];
  private hasPatterns = false;
  private readonly backlog: Assumption[] = [];
  /** The hard steps of an earlier way through, to take again where they are still needed. */
  private guide: Link[] = [];
  /** These hold until the next deduction. */
  private whatIfs: WhatIfs;
  private openSplits: Split[] | undefined;

  constructor(board: Board, known: Facts = {}) {
    const solved = new Set(known.places?.map(({ cell }) => board.cell(cell)));
    this.board = board;
    this.fogged =
      board.puzzle.fog &&
      new FoggedBoard(
        board,
        litCells(board, (cell) => solved.has(cell)),
      );
    const context = (this.context = new Context(this.fogged ?? board));
    const reasoner = (this.reasoner = new Reasoner(context));
    this.layers = layerLogics(context, board);
    this.asked = context.knowledge.meanings.flatMap(({ valueIn }, unknown) => (valueIn ? unknown : []));
    this.constraints = clueConstraints(context, this.layers);
    this.whatIfs = new WhatIfs(reasoner, this.backlog);
    reasoner.add(singleRules(context));
    reasoner.add(this.constraints.map((constraint) => ruleOf(context, Rank.CLUES, constraint)));
    for (const layer of this.layers) reasoner.add(layer.rules(this.constraints));
    for (const losses of startingLosses(context, known, litCells(board)))
      if (!reasoner.failed) reasoner.take(givenFinding(losses));
    this.start = [...context.knowledge[reasoner.failed ? 'roots' : 'masks']];
    if (!reasoner.failed) reasoner.deductions.length = 0;
    this.checkIfFull();

    const rules = (tier: Tier, rank: number): Method => ({ tier, find: () => this.byRules(rank) });
    const tiles = (tier: Tier, most: number): Method => ({
      tier,
      find: () => this.byRules(Rank.TILES, effortOfTiles(most)),
    });
    const further = (tier: Tier, budget: number): Method => ({ tier, find: () => this.lookFurther(budget) });
    const whatIf = (most: number, reach: Reach): Method => ({
      tier: 'what-if',
      find: () => this.whatIfs.refute(assumptionsIn(this.splits(most)), reach, false),
    });
    const paying = (most: number, reach: Reach): Method =>
      resting({
        tier: 'what-if',
        find: () => this.whatIfs.refute(assumptionsIn(this.splits(most)), reach, true),
      });
    const tileWhatIf = (most: number, reach: Reach): Method => ({
      tier: 'what-if',
      find: () =>
        this.whatIfs.refute(
          assumptionsIn(this.splits(most)).filter(({ plentiful }) => plentiful),
          reach,
          false,
        ),
    });
    const cases = (most: number, reach: Reach): Method => ({
      tier: 'cases',
      find: () => this.whatIfs.agree(this.splits(most), reach),
    });
    const nested = (most: number, inner: number, reach: Reach): Method => ({
      tier: 'cases',
      find: () =>
        this.whatIfs.nest(assumptionsIn(this.splits(most)), () => this.freshSplits(most), inner, reach),
    });
    this.methods = [
      ...(this.fogged ? [{ tier: 'rule', find: () => this.byClearedFog() } as const] : []),
      rules('rule', Rank.SINGLES),
      { tier: 'rule', find: () => this.byPlainRules() },
      { tier: 'rule', find: () => this.byFreeChoice(WORTH_CHOOSING) },
      tiles('pattern', FEW_TILES),
      further('pattern', 600),
      rules('pattern', Rank.PAIRS),
      rules('pattern', Rank.CLUE_PATTERNS),
      rules('pattern', Rank.TRIPLES),
      tiles('pattern', MANY_TILES),
      { tier: 'rule', find: () => this.byFreeChoice(0) },
      { tier: 'what-if', find: () => this.byGuide() },
      { tier: 'what-if', find: () => this.fromBacklog(PLAIN(8), true) },
      { tier: 'what-if', find: () => this.fromBacklog(PLAIN(3), false) },
      paying(2, PLAIN(4)),
      tileWhatIf(16, PLAIN(6)),
      tileWhatIf(64, PLAIN(6)),
      paying(12, PLAIN(2)),
      further('what-if', 6000),
      paying(16, PLAIN(8)),
      tiles('cases', Infinity),
      whatIf(40, PLAIN(8)),
      { tier: 'what-if', find: () => this.fromBacklog(WITH_PATTERNS(8), false) },
      whatIf(3, WITH_PATTERNS(8)),
      whatIf(16, WITH_PATTERNS(8)),
      cases(4, PLAIN(8)),
      whatIf(150, PLAIN(LONGEST_CHAIN)),
      whatIf(40, WITH_PATTERNS(LONGEST_CHAIN)),
      cases(8, WITH_PATTERNS(LONGEST_CHAIN)),
      resting(nested(2, 3, PLAIN(8))),
      resting(further('cases', 30_000)),
      resting(nested(3, 12, PLAIN(8))),
      nested(9, 40, PLAIN(12)),
      nested(3, 40, WITH_PATTERNS(12)),
    ];
  }

  /** What a solver is asked for and has not yet settled. */
  open(): Unknown[] {
    const { context } = this;
    const { masks } = context.knowledge;
    return this.asked.filter((unknown) =>
      context.isCell(unknown) ? !context.isPlaced(unknown, masks) : !atMostOneBit(masks[unknown]),
    );
  }

  /**
   * Whether the digits written so far, and one more if that is named, uncover anything. A new `Logic` has to start
   * from them then, since this one's rules are those that were in sight when it began.
   */
  uncovers(further?: Cell): boolean {
    const { context, fogged, board } = this;
    const isSolved = (cell: Cell): boolean =>
      cell === further || context.isPlaced(cell, context.knowledge.masks);
    return fogged?.showsMoreWith(litCells(board, isSolved)) ?? false;
  }

  /**
   * Takes the easiest step on offer, of no harder tier than this. False if there is none, and also if there is no
   * plain one and the fog has uncovered something, which may offer an easier step than any here.
   */
  *advance(hardest: Tier): Steps<boolean> {
    let mayUncover = this.fogged !== undefined;
    for (const { tier, find } of this.methods) {
      if (TIERS.indexOf(tier) > TIERS.indexOf(hardest)) continue;
      if (mayUncover && tier !== 'rule') {
        if (this.uncovers()) return false;
        mayUncover = false;
      }
      const found = yield* find();
      if (found === true) return yield* this.advance(hardest);
      if (!found || !found.length) continue;
      for (const finding of found) this.take(finding);
      return true;
    }
    return false;
  }

  take(finding: Finding): void {
    if (!this.reasoner.failed) this.reasoner.take(finding);
    this.checkIfFull();
    this.forgetTrials();
  }

  /** The first of some findings after which plain rules get furthest, and how many deductions that is. */
  furthestOf(findings: readonly Finding[]): { finding: Finding; reach: number } {
    const reaches = findings.map((finding) => {
      const deductions: Deduction[] = [];
      this.reasoner.follow(finding, deductions, PLAIN(12));
      this.reasoner.leave(deductions);
      return deductions.length;
    });
    const reach = Math.max(...reaches);
    return { finding: findings[reaches.indexOf(reach)], reach };
  }

  /** Singles can fill a grid without a look at its clues, and it is no solution if it breaks one. */
  private checkIfFull(): void {
    const { reasoner } = this;
    if (reasoner.failed || this.open().length) return;
    for (const rank of [Rank.CLUES, Rank.TILES]) {
      for (let found; !reasoner.failed && (found = reasoner.easiest(rank, Infinity));) reasoner.take(found);
    }
  }

  /** Starts again, to take these steps only when nothing easier is on offer, and in this order. */
  rewind(guide: readonly Link[]): void {
    for (const layer of this.layers) layer.rewind();
    this.reasoner.rewind(this.start);
    this.guide = [...guide];
    this.backlog.length = 0;
    this.forgetTrials();
  }

  // eslint-disable-next-line require-yield -- as for `byRules`
  private *byClearedFog(): Steps<Finding[]> {
    return uncoveredGivens(this.context);
  }

  // eslint-disable-next-line require-yield -- as for `byRules`
  private *byFreeChoice(leastReach: number): Steps<Finding[]> {
    const choices = this.layers.flatMap((layer) => layer.freeChoices?.() ?? []);
    const best = choices.length ? this.furthestOf(choices) : undefined;
    return best && best.reach >= leastReach ? [best.finding] : [];
  }

  private *byGuide(): Steps<Finding[]> {
    const { masks } = this.context.knowledge;
    const isKnown = (lost: Lost): boolean => [...lost].every(([unknown, mask]) => !(masks[unknown] & mask));
    this.guide = this.guide.filter(({ wanted }) => !isKnown(wanted));
    const found: Finding[] = [];
    for (const { wanted, grounds } of this.guide) {
      if (found.length && !grounds.plentiful) break;
      const losses = [...wanted, ...(grounds.also ?? [])].flat();
      const again = grounds.refutes && this.whatIfs.again(grounds.refutes);
      const finding = again ?? (isKnown(grounds.needs) && { losses, explain: () => grounds });
      yield;
      if (finding) found.push(finding);
      if (found.length && !(finding && grounds.plentiful)) break;
    }
    return found;
  }

  private fromBacklog(reach: Reach, mustPay: boolean): Steps<Finding[]> {
    return this.whatIfs.refute(
      this.backlog.filter((each) => isOpen(this.context, each)),
      reach,
      mustPay,
    );
  }

  /** One clue read plainly, or the only tile that fits. */
  private *byPlainRules(): Steps<Finding[]> {
    const [clue] = yield* this.byRules(Rank.CLUES);
    const [tile] = yield* this.byRules(Rank.TILES, Math.min(effortOfTiles(1), clue?.effort ?? Infinity));
    return [tile ?? clue ?? []].flat();
  }

  private forgetTrials(): void {
    this.whatIfs = new WhatIfs(this.reasoner, this.backlog);
    this.openSplits = undefined;
  }

  // eslint-disable-next-line require-yield -- every method is stepwise, though this one is always quick
  private *byRules(rank: number, mostEffort = Infinity): Steps<Finding[]> {
    const { context, reasoner } = this;
    // Many puzzles never need patterns, and making their rules takes as long as solving one of those.
    if (rank >= Rank.PAIRS && !this.hasPatterns) {
      this.hasPatterns = true;
      const holders = holdersOf(context, this.constraints);
      reasoner.add([
        ...patternRules(context),
        ...this.constraints.flatMap((each) => constraintPatterns(context, each)),
        ...leftoverRules(context),
        ...this.layers.flatMap((layer) => layer.patterns(holders)),
      ]);
    }
    return [reasoner.easiest(rank, mostEffort) ?? []].flat();
  }

  private *lookFurther(budget: number): Steps<boolean> {
    let seesMore = false;
    for (const layer of this.layers) if (yield* layer.lookFurther(budget, this.reasoner)) seesMore = true;
    if (seesMore) this.forgetTrials();
    return seesMore;
  }

  private splits(most: number): Split[] {
    return (this.openSplits ??= this.freshSplits(150)).filter(
      ({ assumptions }) => assumptions.length <= most,
    );
  }

  private freshSplits(most: number): Split[] {
    const splits = [
      ...this.layers.flatMap((layer) => [...layer.splits(most)]),
      ...digitSplits(this.context, most),
    ];
    return splits.sort((a, b) => a.assumptions.length - b.assumptions.length);
  }
}

/** The most turns that a fruitless method sits out. */
const LONGEST_REST = 6;

/** A method that a later one covers need not be tried each time: the more often it has failed, the longer it rests. */
function resting(method: Method): Method {
  let [misses, rest] = [0, 0];
  return {
    tier: method.tier,
    *find() {
      if (rest-- > 0) return false;
      const found = yield* method.find();
      misses = found === true || (found && found.length) ? 0 : misses + 1;
      rest = Math.min(misses - 1, LONGEST_REST);
      return found;
    },
  };
}
