import type { TileRule } from '../../../puzzle/ruleset.ts';
import { neighbours } from './neighbours.ts';
import { noRepeats } from './no-repeats.ts';
import { occurs } from './occurs.ts';
import type { DigitRulePart } from './part.ts';
import { run } from './run.ts';
import { sum } from './sum.ts';

/** The rules about the digits in a tile, in the order of the ruleset editor's buttons. */
const PARTS = [noRepeats, run, sum, occurs, neighbours] as const;

export type DigitRule = (typeof PARTS)[number]['initial'];

export const DIGIT_RULES: readonly DigitRulePart<DigitRule>[] = PARTS;

const BY_NAME = new Map<string, DigitRulePart<DigitRule>>(
  DIGIT_RULES.map((part) => [part.initial.rule, part]),
);

export const isDigitRule = (rule: TileRule): rule is DigitRule => BY_NAME.has(rule.rule);

/** `DigitRule` is made from the same list, so every rule has its part. */
export const digitPartOf = ({ rule }: DigitRule): DigitRulePart<DigitRule> => BY_NAME.get(rule)!;
