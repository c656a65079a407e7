import type { IntList } from './int-list.ts';
import type { Literal, Variable } from './literal.ts';
import type { Store } from './store.ts';

/** A constraint that is not exact cover. It runs once at the start, and again whenever what it watches changes. */
export interface Pruner {
  /** Every variable it reads. Its default reason is their state, so it must read no other. */
  readonly watches: readonly Variable[];
  /** Any facts outside variables that it reads, each given by either of its literals. */
  readonly watchesFacts?: readonly Literal[];
  /** For each of `watches` and then of `watchesFacts`: a literal. While that is false, a change there does not wake it. */
  readonly scopes?: readonly Literal[];
  /** It has nothing to say unless this literal is true. The literal's fact must be among those it watches. */
  readonly needs?: Literal;
  /**
   * A word of `Store.memory`. With this, only the very literals of `watchesFacts` wake it, and not their opposites.
   * It then finds a bit set for each, counting from this word, and has to clear them.
   */
  readonly newsAt?: number;
  /** It waits until the other pruners have nothing more to say. */
  readonly costly?: boolean;
  /** One run leaves nothing for a second to find, so its own removals need not wake it. */
  readonly settles?: boolean;

  /**
   * Forbids facts through the store, and returns false at a contradiction. It may leave impossible facts, but
   * must reject a full assignment that breaks it. It should not allocate.
   */
  prune(store: Store): boolean;

  /**
   * A sharper reason than the default, which makes for better nogoods. Pushes literals that were true before
   * trail position `before`, where the run began, and that together force `literal`; `FALSE` stands for a
   * run that returned false. Returns false, having pushed nothing, to fall back on the default.
   */
  explain?(store: Store, literal: Literal, before: number, reason: IntList): boolean;
}

/** Reasoning too dear to run after every change. When it is due, the search undoes its open decisions and gives it a turn. */
export interface Reviewer {
  /** The number of conflicts after which it wants its next turn. */
  dueAt: number;
  /** Infers with citations. Unless it infers something, it must put `dueAt` off. */
  review(store: Store, conflicts: number): void;
}
