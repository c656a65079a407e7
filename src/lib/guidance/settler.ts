import { compile, type Compiled } from '../compiler/compile.ts';
import { not } from '../engine/literal.ts';
import { Random } from '../engine/random.ts';
import { UNCONDITIONAL } from '../engine/reason.ts';
import type { Board } from '../rules/board.ts';
import { find } from '../counting/find.ts';
import {
  IMPOSSIBLE,
  IN_JUST_ONE,
  IN_SEVERAL,
  mergeStandings,
  POSSIBLE,
  type Standings,
  UNSETTLED,
} from './forced.ts';
import { pack, type Packed, unpack } from '../counting/packed.ts';
import type { Steps } from '../counting/steps.ts';
import { type Trait, Traits } from '../counting/traits.ts';

/** Each round tries every open question with four times the last budget, so a hard one holds up no easy one. */
const FIRST_BUDGET = 1000;

export interface SettlerInput {
  readonly solutions: readonly Packed[];
  /** There are no other solutions. */
  readonly complete: boolean;
  readonly seed: number;
}

/**
 * Settles which traits occur in some solution: from the list if that is complete, and otherwise by a search for
 * each trait that no solution found so far has. Several can share the work by hearing each other's standings.
 */
export class Settler {
  private readonly board: Board;
  private readonly traits: Traits;
  private readonly standings: Standings;
  /** The first solution seen with each trait. */
  private readonly witnesses: Packed[] = [];
  private readonly random: Random;
  private readonly steps: Steps<void>;

  constructor(board: Board, { solutions, complete, seed }: SettlerInput) {
    this.board = board;
    this.traits = new Traits(board);
    this.standings = new Uint8Array(this.traits.count);
    this.random = new Random(seed);
    this.steps = this.settle(solutions, complete);
  }

  advance(until: number, heard?: Standings): { standings: Standings; done: boolean } {
    if (heard) mergeStandings(this.standings, heard);
    let done;
    do done = Boolean(this.steps.next().done);
    while (!done && performance.now() < until);
    return { standings: this.standings.slice(), done };
  }

  private *settle(solutions: readonly Packed[], complete: boolean): Steps<void> {
    const { standings, traits } = this;
    for (const packed of solutions) yield void this.note(packed);
    if (complete) return standings.forEach((_, trait) => this.conclude(trait));

    const compiled = compile(this.board);
    this.ruleOut(compiled);
    const all = this.random.shuffled([...standings.keys()]);
    for (let budget = FIRST_BUDGET; ; budget *= 4) {
      const unsettled = all.filter((trait) => standings[trait] === UNSETTLED);
      for (const trait of unsettled)
        if (standings[trait] === UNSETTLED) yield* this.ask(compiled, trait, budget);
      // A digit seen in just one solution may finish the puzzle.
      const rare = all.filter((trait) => trait < traits.digitCount && standings[trait] === POSSIBLE);
      for (const trait of rare) if (standings[trait] === POSSIBLE) yield* this.ask(compiled, trait, budget);
      if (!unsettled.length && !rare.length) return;
    }
  }

  private *ask(compiled: Compiled, trait: Trait, budget: number): Steps<void> {
    const { standings, traits, random } = this;
    // Leaning towards unseen traits settles many with one solution, but can lead a hard search astray.
    const unseen =
      budget > FIRST_BUDGET ? [] : [...standings.keys()].filter((other) => standings[other] === UNSETTLED);
    const { solutions, exhausted } = yield* find(compiled, {
      assume: [traits.literal(trait, compiled)],
      prefer: unseen.map((other) => traits.literal(other, compiled)),
      random: unseen.length ? random : undefined,
      most: 2,
      budget,
    });
    for (const solution of solutions) this.note(pack(solution));
    if (!exhausted) return;
    this.conclude(trait);
    if (!solutions.length) this.ruleOut(compiled);
  }

  private note(packed: Packed): void {
    const { standings, witnesses } = this;
    for (const trait of this.traits.of(unpack(packed, this.board))) {
      if (standings[trait] > POSSIBLE) continue;
      standings[trait] = (witnesses[trait] ??= packed) === packed ? POSSIBLE : IN_SEVERAL;
    }
  }

  /** Every solution with this trait has been noted. */
  private conclude(trait: Trait): void {
    const { standings } = this;
    if (standings[trait] <= POSSIBLE)
      standings[trait] = standings[trait] === POSSIBLE ? IN_JUST_ONE : IMPOSSIBLE;
  }

  /** Tells the search what is impossible, and hears from it what else that makes impossible. */
  private ruleOut(compiled: Compiled): void {
    const { standings, traits } = this;
    const { search } = compiled;
    search.begin();
    standings.forEach((standing, trait) => {
      if (standing === IMPOSSIBLE) search.store.infer(not(traits.literal(trait, compiled)), UNCONDITIONAL);
    });
    const solvable = search.propagator.propagate();
    standings.forEach((_, trait) => {
      if (!solvable || search.store.truth[not(traits.literal(trait, compiled))])
        standings[trait] = IMPOSSIBLE;
    });
  }
}
