import * as v from 'valibot';
import { isRulePlace } from '../../puzzle/formula-kind.ts';
import { FORMAT, GREATEST_SIZE, LEAST_SIZE, type Puzzle } from '../../puzzle/puzzle.ts';
import type { Ruleset } from '../../puzzle/ruleset.ts';
import { type Preset, PRESETS, resolveRuleset } from '../presets.ts';
import { rulesetFaults } from '../ruleset-faults.ts';
import { rulesetSchema } from '../ruleset-schema.ts';
import { areaFault } from '../tiling/area.ts';
import { ruleSentence } from '../tiling/sentences.ts';
import { hasSketchStage } from '../stages.ts';
import { kindsIn, ownKinds, resizedKind, withKinds } from './kinds.ts';
import { spelling } from './spelling.ts';

export { spelling };

/** A ruleset with the size of grid it is meant for. It is always well formed, but its parts may be at odds. */
export interface Design {
  readonly size: number;
  readonly ruleset: Ruleset;
}

export const designSchema: v.GenericSchema<unknown, Design> = v.strictObject({
  size: v.pipe(v.number(), v.integer(), v.minValue(LEAST_SIZE), v.maxValue(GREATEST_SIZE)),
  ruleset: rulesetSchema,
});

export const BLANK_DESIGN: Design = {
  size: 6,
  ruleset: { name: 'My ruleset', boxes: true, tiling: { catalogue: { family: 'any' }, rules: [] } },
};

export const designOf = ({ size, ruleset }: Puzzle): Design => ({
  size,
  ruleset: resolveRuleset(ruleset, size),
});

/** At the size asked for, or the nearest that the preset has. */
export function presetDesign({ sizes, ruleset }: Preset, wanted: number): Design {
  const size = Math.min(Math.max(wanted, sizes[0]), sizes[sizes.length - 1]);
  return { size, ruleset: ruleset(size) };
}

export const sameDesign = (a: Design, b: Design): boolean => spelling(a) === spelling(b);

export const named = (design: Design, name: string): Design => ({
  ...design,
  ruleset: { ...design.ruleset, name },
});

/** Whether two designs differ in their names at most. */
export const sameRules = (a: Design, b: Design): boolean => sameDesign(named(a, ''), named(b, ''));

const presetOf = (design: Design): Preset | undefined =>
  PRESETS.find((preset) => sameDesign(presetDesign(preset, design.size), design));

/** What a puzzle file says of it: a preset's name where it is one, and otherwise the rules spelled out. */
export const rulesetField = (design: Design): Puzzle['ruleset'] => presetOf(design)?.id ?? design.ruleset;

/** The setter's own kinds are like any other clue: with them, a preset is still that preset. */
function withoutOwnKinds(design: Design): Design {
  const own = ownKinds(design);
  return withKinds(
    design,
    kindsIn(design).filter((kind) => !own.includes(kind)),
  );
}

/** A preset's rules follow the size, as Chaos Construction's tiles must. */
export function resized(design: Design, size: number): Design {
  const preset = PRESETS.find(({ ruleset }) =>
    sameRules(withKinds(design, []), withKinds({ ...design, ruleset: ruleset(design.size) }, [])),
  );
  const kinds = kindsIn(design).map((kind) => resizedKind(kind, design.size, size));
  return named(
    withKinds({ size, ruleset: preset?.ruleset(size) ?? design.ruleset }, kinds),
    design.ruleset.name,
  );
}

/** A changed preset is called a variant, so that no puzzle goes out under the name of other rules. */
export function honestlyNamed(design: Design): Design {
  for (const preset of PRESETS) {
    const original = presetDesign(preset, design.size);
    const { name } = original.ruleset;
    const variant = `${name} variant`;
    if ([name, variant].includes(design.ruleset.name))
      return named(design, sameRules(withoutOwnKinds(design), original) ? name : variant);
  }
  return design;
}

/** An empty grid, with the setter's whole-grid rules on. Where the real rules would find clues missing, it is a sketch. */
export function emptyPuzzleOf(design: Design): Puzzle {
  const clues = ownKinds(design).flatMap(({ kind, place }) =>
    isRulePlace(place) ? [{ kind, cells: [] }] : [],
  );
  const puzzle: Puzzle = { format: FORMAT, size: design.size, ruleset: rulesetField(design), clues };
  return hasSketchStage(design.ruleset) ? { ...puzzle, stage: 'sketch' } : puzzle;
}

/** What can be seen to be wrong without a search. A rule is quoted, where a file's reader would get its number. */
export function designFaults({ ruleset, size }: Design): string[] {
  const { tiling } = ruleset;
  if (!tiling) return rulesetFaults(ruleset, size);
  const faults = rulesetFaults(ruleset, size).map((fault) =>
    fault.replace(
      /^Rule (\d+)/,
      (_, number) => `The rule “${ruleSentence(tiling.rules[number - 1], tiling).slice(0, -1)}”`,
    ),
  );
  return faults.length ? [...new Set(faults)] : [areaFault(ruleset, size) ?? []].flat();
}
