import { adopt, type Lesson, lessonsOf } from '../engine/exchange.ts';
import type { Literal } from '../engine/literal.ts';
import { compile, type Compiled } from '../model/compile.ts';
import type { Board } from '../rules/board.ts';
import { literalsOf } from './find.ts';
import { pack, type Packed, unpack } from './packed.ts';
import { STRIDE } from './steps.ts';

/** The solutions in which all these literals hold. */
export type Part = readonly Literal[];

export interface ListOrder {
  /** Turn to this part, keeping what was learnt. A new lister starts on the whole puzzle. */
  readonly part?: Part;
  /** Give some of the remaining work away, and report at once. */
  readonly split?: boolean;
  /** Report as soon as this many solutions are found. */
  readonly most: number;
  /** How many of them to spell out. */
  readonly spelled: number;
  /** What the other threads have learnt. Whoever is sent this reports what it learns in turn. */
  readonly lessons?: readonly Lesson[];
}

export interface Batch {
  readonly found: number;
  /** The first of those found. */
  readonly solutions: readonly Packed[];
  /** The part has no more solutions. */
  readonly exhausted: boolean;
  readonly givenAway?: Part;
  readonly lessons?: readonly Lesson[];
}

/** One thread's share of a count. */
export class Lister {
  private readonly compiled: Compiled;

  /** The search looks first around the solution `near`, which need not be one of this board's. */
  constructor(board: Board, near?: Packed) {
    this.compiled = compile(board);
    if (near) this.compiled.search.begin({ prefer: literalsOf(this.compiled, unpack(near, board.size)) });
  }

  /** Searches until the clock passes `until`. */
  advance(until: number, order: ListOrder): Batch {
    const { search } = this.compiled;
    if (order.part) search.begin({ assume: order.part });
    if (!order.lessons) return this.list(until, order);
    adopt(search, order.lessons);
    const before = search.conflictCount;
    const batch = this.list(until, order);
    return { ...batch, lessons: lessonsOf(search, search.conflictCount - before) };
  }

  private list(until: number, { split, most, spelled }: ListOrder): Batch {
    const { search } = this.compiled;
    const solutions: Packed[] = [];
    let found = 0;
    while (found < most) {
      const outcome = search.run(STRIDE);
      if (outcome === 'exhausted') return { found, solutions, exhausted: true };
      if (outcome === 'solution' && found++ < spelled) solutions.push(pack(this.compiled.solution()));
      const givenAway = split ? search.split() : undefined;
      if (givenAway) return { found, solutions, exhausted: false, givenAway };
      if (performance.now() >= until) break;
    }
    return { found, solutions, exhausted: false };
  }
}
