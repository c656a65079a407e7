// A hidden shading, as a ruleset stores it.

/** A colour's place here is its value in a solution. */
export const SHADES = ['unshaded', 'shaded'] as const;
export type Shade = (typeof SHADES)[number];

export const UNSHADED = 0;
export const SHADED = 1;

export const otherShade = (shade: Shade): Shade => (shade === 'shaded' ? 'unshaded' : 'shaded');

export const COLOUR_RULE_NAMES = ['connected', 'to-edge', 'no-2x2', 'never-adjacent'] as const;
export type ColourRuleName = (typeof COLOUR_RULE_NAMES)[number];

export const TILED_COLOURS = ['shaded', 'unshaded', 'both'] as const;

/** Every cell is shaded or unshaded. */
export interface Shading {
  /** What is asked of the cells of each colour. */
  readonly shaded?: readonly ColourRuleName[];
  readonly unshaded?: readonly ColourRuleName[];
  /** The colour whose connected groups are the ruleset's tiles. Absent, a tiling has nothing to do with the shading. */
  readonly tiles?: (typeof TILED_COLOURS)[number];
}

export const hasRule = (shading: Shading, shade: Shade, rule: ColourRuleName): boolean =>
  shading[shade]?.includes(rule) ?? false;

export const isTiled = ({ tiles }: Shading, shade: Shade): boolean => tiles === shade || tiles === 'both';
