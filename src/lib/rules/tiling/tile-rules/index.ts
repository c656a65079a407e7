import type { TileRule, Tiling } from '../../../puzzle/ruleset.ts';
import { DIGIT_RULES } from '../digit-rules/index.ts';
import { apart } from './apart.ts';
import { markerCount } from './marker-count.ts';
import { noTouching } from './no-touching.ts';
import type { TileRulePart } from './part.ts';
import { scoped } from './scoped.ts';

/** Every sort of tile rule, in the order of the ruleset editor's buttons. */
const PARTS = [...DIGIT_RULES.map(scoped), noTouching, apart, markerCount] as const;

declare module '../../../puzzle/ruleset.ts' {
  interface Registered {
    readonly tileRule: Parameters<(typeof PARTS)[number]['sentence']>[0];
  }
}

export const TILE_RULES: readonly TileRulePart<TileRule>[] = PARTS;

const BY_NAME = new Map(TILE_RULES.map((part) => [part.name, part]));

/** `TileRule` is made from the same list, so every rule has its part. */
export const partOf = ({ rule }: TileRule): TileRulePart<TileRule> => BY_NAME.get(rule)!;

export const ruleSentence = (rule: TileRule, tiling: Tiling): string => partOf(rule).sentence(rule, tiling);
