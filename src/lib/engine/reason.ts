/** What made a literal true: one of the kinds below in the three low bits, under a number that says which. */
export type Reason = number;

export const BY_DECISION = 0;
export const BY_LITERAL = 1; // which: the literal that implied it
export const BY_ITEM = 2; // which: a primary item whose other facts are all forbidden
export const BY_NOGOOD = 3; // which: the nogood's place in `Nogoods.arena`
export const BY_PRUNER = 4; // which: the pruner's number
export const BY_CITATION = 5; // which: the place in `Store.citations` of a length, followed by literals

export const reasonBy = (kind: number, which: number): Reason => (which << 3) | kind;
export const kindOf = (reason: Reason): number => reason & 7;
export const whichOf = (reason: Reason): number => reason >> 3;

/** The first citation is empty: the literal is true in every solution. */
export const UNCONDITIONAL: Reason = reasonBy(BY_CITATION, 0);
