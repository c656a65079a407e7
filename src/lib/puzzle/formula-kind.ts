// A clue kind or a whole-grid rule that a setter has written down, as a ruleset stores it.

/** Places at which the setter puts each clue. A `point` is a cell, an edge or a corner. */
export const CLUE_PLACES = [
  'cell',
  'rays',
  'edge',
  'corner',
  'point',
  'line',
  'area',
  'side',
  'diagonal',
] as const;

/** Places of a whole-grid rule. Its one clue has no cells, and switches it on. */
export const RULE_PLACES = [
  'grid',
  'every-cell',
  'every-edge',
  'every-block',
  'every-house',
  'every-tile',
] as const;

export type CluePlace = (typeof CLUE_PLACES)[number];
export type RulePlace = (typeof RULE_PLACES)[number];
export type Place = CluePlace | RulePlace;

export const isRulePlace = (place: Place): place is RulePlace => RULE_PLACES.some((each) => each === place);

/** A number is a clue's `value`. Several are its `text`, such as "3 ? 12". */
export const PRINTED = ['number', 'optional-number', 'numbers'] as const;

/** The figures that can stand at each place. The first is the usual one. */
export const FIGURES = {
  cell: ['circle', 'square', 'diamond', 'dot', 'ring', 'fill', 'label'],
  rays: ['arrows', 'circle', 'square'],
  edge: ['dot', 'ring', 'diamond', 'square', 'bar', 'chevron', 'label'],
  corner: ['circle', 'square', 'diamond', 'dot', 'ring', 'label'],
  point: ['dot', 'ring', 'circle', 'square', 'diamond'],
  line: ['line', 'thin-line', 'arrow', 'thermometer', 'circled-ends'],
  area: ['cage', 'fill'],
  side: ['label', 'circle', 'square'],
  diagonal: ['label'],
} as const satisfies Record<CluePlace, readonly string[]>;

export type Figure = (typeof FIGURES)[CluePlace][number];

export interface Look {
  readonly figure?: Figure;
  /** As `#RRGGBB`. */
  readonly colour?: string;
  /** A few characters that every clue shows. */
  readonly label?: string;
}

export type Setting = string | number | boolean;

export interface FormulaKind {
  /** The `kind` of its clues. */
  readonly kind: string;
  readonly name: string;
  /** The rule, as solvers will read it. */
  readonly sentence: string;
  readonly place: Place;
  readonly printed?: (typeof PRINTED)[number];
  readonly look?: Look;
  /** What must be true of each clue, or at each place of a whole-grid rule. */
  readonly formula: string;
  /** It brings a switch, of the kind `all-` and this one's, under which the formula fails wherever there is no clue. */
  readonly allGiven?: boolean;
  /** The ready-made rule whose form wrote all this, so that the form can be opened again. No count relies on it. */
  readonly readyMade?: { readonly id: string; readonly settings: Readonly<Record<string, Setting>> };
}

export const KIND_LIMITS = { kinds: 24, sentence: 600, label: 3, numbers: 16, value: 1_000_000_000 };
