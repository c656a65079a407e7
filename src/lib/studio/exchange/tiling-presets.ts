import { PRESETS } from '$lib/rules/presets.ts';

/** The presets under which somebody else's markers and dots can be read. */
export const TILING_PRESETS = PRESETS.flatMap(({ id, sizes, ruleset }) => {
  const { name, tiling } = ruleset(sizes[sizes.length - 1]);
  return tiling ? [{ id, name, sizes }] : [];
});
