import { IntList } from './int-list.ts';
import { FALSE, type Literal, not, TRUE, type Variable, WORD_BITS } from './literal.ts';
import type { Planner } from './planner.ts';
import type { Pruner, Reviewer } from './pruner.ts';

/**
 * An exact-cover problem with side constraints, as it is being written down. Exactly one fact covers each
 * primary item and at most one each secondary item. Every fact must be fixed by those that make up an answer,
 * or solutions would be counted more than once. A problem serves one search.
 */
export class Problem {
  factCount = 1;
  /** Item `i` has the facts `members[itemStarts[i]]` up to `members[itemStarts[i + 1]]`, as literals that hold. */
  readonly members = new IntList(4096);
  readonly itemStarts: number[] = [0];
  /** For each item, how many conflicts' worth of blame it always carries, which draws the search to it. Negative for a secondary item. */
  readonly priorities: number[] = [];
  /** Pairs of a premise and a conclusion. Each also holds the other way round, negated. */
  readonly implications = new IntList(256);
  /** Primary items too long for a word, which become dancing links. */
  readonly longItems: number[] = [];
  readonly clauses: (readonly Literal[])[] = [];
  readonly required: Literal[] = [TRUE];
  /** Facts outside any variable, on which the search falls back once the items are covered. */
  readonly loneFacts: Literal[] = [];
  readonly options: Literal[] = [];
  readonly pruners: Pruner[] = [];
  planner: Planner | undefined;
  reviewer: Reviewer | undefined;
  memorySize = 0;

  /** A new variable with the values 0 to `count - 1`, each a new fact. */
  variable(count: number, priority = 0): Variable {
    if (count > WORD_BITS) throw new RangeError(`A variable has at most ${WORD_BITS} values, not ${count}`);
    for (let value = 0; value < count; value++) this.members.push(2 * this.factCount++);
    return this.closePrimary(priority);
  }

  /** The literal that a variable has a value. */
  is(variable: Variable, value: number): Literal {
    return this.members.items[this.itemStarts[variable] + value];
  }

  /** A new fact outside any variable. */
  fact(): Literal {
    const literal = 2 * this.factCount++;
    this.loneFacts.push(literal);
    return literal;
  }

  /**
   * A new option, to be listed in some primary item or clause. Whatever it `imply`s, it asserts, and
   * contradicting that hides it. Nogoods name what hid an option rather than the option, since there are so many.
   */
  option(): Literal {
    const option = 2 * this.factCount++;
    this.options.push(option);
    return option;
  }

  /** A primary item over existing facts. If it is short, `Store.live` shows its live facts by their places here. */
  exactlyOne(facts: readonly Literal[], priority = 0): number {
    if (facts.length <= 1) this.require(facts[0] ?? FALSE);
    for (const fact of facts) this.members.push(fact);
    return this.closePrimary(priority);
  }

  /** A secondary item. */
  atMostOne(facts: readonly Literal[]): void {
    if (facts.length === 2) this.imply(facts[0], not(facts[1]));
    if (facts.length <= 2) return;
    this.priorities.push(-1);
    for (const fact of facts) this.members.push(fact);
    this.itemStarts.push(this.members.length);
  }

  require(literal: Literal): void {
    this.required.push(literal);
  }

  imply(premise: Literal, conclusion: Literal): void {
    if (premise === FALSE || conclusion === TRUE) return;
    this.implications.push(premise);
    this.implications.push(conclusion);
  }

  /** At least one of the literals is true. */
  clause(literals: readonly Literal[]): void {
    if (literals.includes(TRUE)) return;
    const open = literals.filter((literal, at) => literal !== FALSE && literals.indexOf(literal) === at);
    if (open.length <= 1) this.require(open[0] ?? FALSE);
    else if (open.length === 2) this.imply(not(open[0]), open[1]);
    else this.clauses.push(open);
  }

  prune(pruner: Pruner): void {
    this.pruners.push(pruner);
  }

  /** Sets aside words of `Store.memory` for a pruner, and returns where they start. They begin as 0. */
  reserve(words: number): number {
    this.memorySize += words;
    return this.memorySize - words;
  }

  private closePrimary(priority: number): number {
    const item = this.priorities.push(priority) - 1;
    this.itemStarts.push(this.members.length);
    if (this.members.length - this.itemStarts[item] > WORD_BITS) this.longItems.push(item);
    return item;
  }
}
