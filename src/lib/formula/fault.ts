/** A stretch of a formula's text, from its first character up to the one after its last. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** What is wrong with a formula, and where. */
export class FormulaFault extends Error implements Span {
  readonly from: number;
  readonly to: number;

  constructor(message: string, { from, to }: Span) {
    super(message);
    this.from = from;
    this.to = to;
  }
}

export const FORMULA_LIMITS = { length: 2000, nesting: 30, number: 1_000_000_000 };
