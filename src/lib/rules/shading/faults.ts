import type { Ruleset } from '../../puzzle/ruleset.ts';
import { hasRule, SHADES } from '../../puzzle/shading.ts';

/** Everything that keeps a ruleset's shading from making sense. */
export function* shadingFaults({ shading, tiling, kinds = [] }: Ruleset): Generator<string, void> {
  if (!shading) return;
  for (const shade of SHADES) {
    const rules = shading[shade] ?? [];
    for (const rule of new Set(rules.filter((each, at) => rules.indexOf(each) < at)))
      yield `The ${shade} cells have the rule "${rule}" twice.`;
    if (hasRule(shading, shade, 'connected') && hasRule(shading, shade, 'never-adjacent'))
      yield `The ${shade} cells cannot be all connected and also never side by side.`;
    if ([...(tiling?.markers ?? []), ...(tiling?.pairs ?? []), ...kinds].some(({ kind }) => kind === shade))
      yield `The kind "${shade}" is already a clue of the shading. Give this one another id.`;
  }

  const { tiles } = shading;
  if (!tiles) return;
  const groups = tiles === 'both' ? 'the groups of both colours' : `the ${tiles} groups`;
  if (!tiling) yield `For ${groups} to be tiles, the ruleset needs a tiling.`;
  else if (tiling.holes?.length)
    yield `With ${groups} as tiles, no cell can be left out. Give its colour instead.`;
  else if (tiles === 'both' && tiling.partial)
    yield `With ${groups} as tiles, the tiles must cover every cell.`;
  else if (tiles !== 'both' && !tiling.partial)
    yield `With ${groups} as tiles, the tiling must be partial, so that the other cells can stay uncovered.`;
}
