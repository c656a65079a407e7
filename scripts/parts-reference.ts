// The part of docs/rules.md that lists what a ruleset can be composed from.
import type { Marker, Tiling } from '../src/lib/puzzle/ruleset.ts';
import { MEANING_NAMES, MEANINGS } from '../src/lib/rules/tiling/meanings/index.ts';
import { TILE_RULES } from '../src/lib/rules/tiling/tile-rules/index.ts';

const CIRCLE: Marker = { kind: 'circle', name: 'Circle', look: 'circle', reads: 'digit', gives: 'size' };
const TILING: Tiling = { catalogue: { family: 'any' }, rules: [], markers: [CIRCLE] };

export const table = (head: readonly string[], rows: readonly (readonly string[])[]): string =>
  [head, head.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export function partsReference(): string[] {
  const rules = TILE_RULES.flatMap((part) => {
    const rule = part.initial(TILING);
    return rule ? [[part.title, part.sentence(rule, TILING), `\`${JSON.stringify(rule)}\``]] : [];
  });
  const meanings = MEANING_NAMES.map((name) => {
    const meaning = MEANINGS[name];
    const reads = (['digit', 'printed'] as const).filter((way) => typeof meaning[way] !== 'string');
    return [
      `\`${name}\``,
      meaning.words ?? 'nothing: it only marks its tile',
      reads.map((way) => `\`${way}\``).join(', '),
      meaning.arrows
        ? 'one cell; arrows in `lines`, each as that cell and a neighbour'
        : meaning.point
          ? 'one cell, two neighbours or a 2×2 block. It leaves the digits alone'
          : 'one cell',
    ];
  });
  return [
    '## Parts of a ruleset',
    'What the [ruleset editor](rulesets.md) composes. Each rule is shown as the editor adds it.',
    '### Tile rules',
    table(['Rule', 'Example', 'In `rules`'], rules),
    '### What a marker gives',
    table(
      ['`gives`', 'Its digit or printed value is', '`reads`', "A clue's `cells`, and other fields"],
      meanings,
    ),
  ];
}
