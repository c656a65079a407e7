import * as v from 'valibot';
import { withField } from '../../puzzle/edits.ts';
import type { FormulaKind } from '../../puzzle/formula-kind.ts';
import { FORMAT, GREATEST_SIZE, LEAST_SIZE, type Puzzle } from '../../puzzle/puzzle.ts';
import type { Ruleset } from '../../puzzle/ruleset.ts';
import { type Preset, PRESETS, resolveRuleset } from '../presets.ts';
import { readyMadeOf } from '../ready-made/index.ts';
import { rulesetFaults } from '../ruleset-faults.ts';
import { rulesetSchema } from '../ruleset-schema.ts';
import { areaFault } from '../tiling/area.ts';
import { ruleSentence } from '../tiling/sentences.ts';
import { hasSketchStage } from '../stages.ts';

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

const saysNothing = (key: string, value: unknown): boolean =>
  value === false ||
  (Array.isArray(value) && !value.length) ||
  (key === 'sameUnder' && value === 'rotation-and-reflection');

/** The same for two parts that differ only in the order of fields, or in spelling out a default. */
export function spelling(part: unknown): string {
  return JSON.stringify(part, (_, value: unknown) => {
    if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
    const fields = Object.entries(value).filter(([key, field]) => !saysNothing(key, field));
    return Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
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

/** Kinds are tools, which say nothing until a puzzle has their clues. */
const withoutKinds = (design: Design): Design => ({
  ...design,
  ruleset: withField(design.ruleset, 'kinds', undefined),
});

/** A kind that is still as its form wrote it is written afresh for the new size. */
function resizedKind(kind: FormulaKind, from: number, to: number): FormulaKind {
  const { id = '', settings = {} } = kind.readyMade ?? {};
  const [before, after] = [from, to].map((size) => {
    const written = readyMadeOf(id)?.define(settings, size);
    return written && { ...written, kind: kind.kind };
  });
  return after && spelling(before) === spelling(kind) ? after : kind;
}

/** A preset's rules follow the size, as Chaos Construction's tiles must. */
export function resized(design: Design, size: number): Design {
  const preset = PRESETS.find(({ ruleset }) =>
    sameRules(withoutKinds(design), withoutKinds({ ...design, ruleset: ruleset(design.size) })),
  );
  const kinds = design.ruleset.kinds?.map((kind) => resizedKind(kind, design.size, size));
  const ruleset = withField(preset?.ruleset(size) ?? design.ruleset, 'kinds', kinds);
  return named({ size, ruleset }, design.ruleset.name);
}

/** A changed preset is called a variant, so that no puzzle goes out under the name of other rules. */
export function honestlyNamed(design: Design): Design {
  for (const preset of PRESETS) {
    const original = presetDesign(preset, design.size);
    const { name } = original.ruleset;
    const variant = `${name} variant`;
    if ([name, variant].includes(design.ruleset.name))
      return named(design, sameRules(withoutKinds(design), withoutKinds(original)) ? name : variant);
  }
  return design;
}

/** A puzzle without clues. Where the real rules would find clues missing, it is a sketch. */
export function emptyPuzzleOf(design: Design): Puzzle {
  const puzzle: Puzzle = { format: FORMAT, size: design.size, ruleset: rulesetField(design), clues: [] };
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
