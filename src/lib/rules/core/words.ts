// Builds the patterns by which a sentence of somebody else's rules names a kind.

/** Matches a sentence that has all of these, in any order. */
export const allOf = (...parts: readonly RegExp[]): RegExp =>
  new RegExp(`^${parts.map(({ source }) => `(?=.*(?:${source}))`).join('')}`, 'i');

export const anyOf = (...parts: readonly RegExp[]): RegExp =>
  new RegExp(parts.map(({ source }) => source).join('|'), 'i');

/** As a part of `allOf`: a sentence without this. */
export const without = ({ source }: RegExp): RegExp => new RegExp(`^(?!.*(?:${source}))`, 'i');

export const LINE = /\b(line|path)s?\b/;
export const SUM = /\b(sum|total|add)/;
export const NEGATION = /\b(no|nor|not|cannot|never)\b|n['’]t\b/;
export const NEIGHBOURS =
  /adjacent|neighbo|orthogonal|shar\w+ (a side|an edge)|side[ -]by[ -]side|next to|touch/;
/** Words that narrow a rule down to some of the grid. */
export const LOCAL = /\b(line|cage|arrow|circle|dot|clue|marked|shaded|loop|path|thermo\w*|colou?red)s?\b/;
