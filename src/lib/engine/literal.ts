/**
 * A fact is something that holds or not in a solution, such as "this cell is 7". A literal takes a side on one:
 * `2 * fact` says that it holds, and `2 * fact + 1` that it is forbidden.
 */
export type Literal = number;

/** An item that exactly one fact covers, of at most `WORD_BITS` facts: its live ones are a bit mask. */
export type Variable = number;

export const WORD_BITS = 31;

/** Fact 0 always holds, which gives callers constants, and the engine one way to fail: inferring `FALSE`. */
export const TRUE: Literal = 0;
export const FALSE: Literal = 1;

export const not = (literal: Literal): Literal => literal ^ 1;
