import { buildModel, type Built, type Compiled, searchOn } from '../compiler/compile.ts';
import { solveOutright } from '../compiler/outright.ts';
import { adopt, type SharedNogood, bestNogoods } from '../engine/exchange.ts';
import type { Literal } from '../engine/literal.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { literalsOf } from './find.ts';
import { type Near, solveNearEdit } from './near-edit.ts';
import { pack, type Packed } from './packed.ts';
import { type Steps, STRIDE } from './steps.ts';

/** The solutions in which all these literals hold. */
export type Subtree = readonly Literal[];

export interface ListOrder {
  /** Turn to this part, keeping what was learnt. A new lister starts on the whole puzzle. */
  readonly part?: Subtree;
  /** Give some of the remaining work away, and report at once. */
  readonly split?: boolean;
  /** Report as soon as this many solutions are found. */
  readonly most: number;
  /** How many of them to spell out. */
  readonly spelled: number;
  /** What the other threads have learnt. Whoever is sent this reports what it learns in turn. */
  readonly nogoods?: readonly SharedNogood[];
}

export interface Batch {
  readonly found: number;
  /** The first of those found. */
  readonly solutions: readonly Packed[];
  /** The part has no more solutions. */
  readonly exhausted: boolean;
  /** Solutions that were found before the listing began. They are not counted, as the listing will come to them too. */
  readonly foreseen?: readonly Packed[];
  readonly givenAway?: Subtree;
  readonly nogoods?: readonly SharedNogood[];
}

/** One thread's share of a count. */
export class Lister {
  private readonly built: Built;
  private compiled: Compiled | undefined;
  /** The solutions not yet reported, if all were found outright. */
  private readonly ready: Solution[] | undefined;
  /** The search near the edit, until it is over and the listing begins. */
  private looking: Steps<Solution, Packed> | undefined;

  constructor(board: Board, near?: Near) {
    this.built = buildModel(board);
    this.ready = solveOutright(this.built);
    if (this.ready) return;
    this.compiled = searchOn(this.built);
    if (near) this.looking = solveNearEdit(this.compiled, near);
  }

  /** Searches until the clock passes `until`. */
  advance(until: number, order: ListOrder): Batch {
    if (this.ready && !this.compiled && !order.part) {
      const found = this.ready.splice(0, order.most);
      const solutions = found.slice(0, order.spelled).map(pack);
      return { found: found.length, solutions, exhausted: found.length < order.most };
    }
    const compiled = (this.compiled ??= searchOn(this.built));
    const { search } = compiled;
    const foreseen: Packed[] = [];
    while (this.looking && !order.part) {
      const step = this.looking.next();
      if (step.done) {
        this.looking = undefined;
        search.begin({ prefer: literalsOf(compiled, step.value) });
      } else if (step.value) foreseen.push(step.value);
      if (this.looking ? performance.now() >= until : foreseen.length)
        return { found: 0, solutions: [], exhausted: false, foreseen };
    }
    this.looking = undefined;
    if (order.part) search.begin({ assume: order.part });
    if (!order.nogoods) return list(compiled, until, order);
    adopt(search, order.nogoods);
    const before = search.conflictCount;
    const batch = list(compiled, until, order);
    return { ...batch, nogoods: bestNogoods(search, search.conflictCount - before) };
  }
}

function list(compiled: Compiled, until: number, { split, most, spelled }: ListOrder): Batch {
  const { search } = compiled;
  const solutions: Packed[] = [];
  let found = 0;
  while (found < most) {
    const outcome = search.run(STRIDE);
    if (outcome === 'exhausted') return { found, solutions, exhausted: true };
    if (outcome === 'solution' && found++ < spelled) solutions.push(pack(compiled.solution()));
    const givenAway = split ? search.split() : undefined;
    if (givenAway) return { found, solutions, exhausted: false, givenAway };
    if (performance.now() >= until) break;
  }
  return { found, solutions, exhausted: false };
}
