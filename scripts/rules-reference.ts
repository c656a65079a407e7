// Writes docs/rules.md from the presets and the registry:
//   npx tsx scripts/rules-reference.ts
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { FORMAT } from '../src/lib/puzzle/puzzle.ts';
import { Board } from '../src/lib/rules/board.ts';
import { STANDARD_KINDS } from '../src/lib/rules/clues/index.ts';
import type { ClueKind, Entry, Gesture, KindGroup } from '../src/lib/rules/core/kind.ts';
import { type Preset, PRESETS } from '../src/lib/rules/presets.ts';
import { rulesText } from '../src/lib/rules/text.ts';
import { partsReference } from './parts-reference.ts';
import { readyMadeReference } from './ready-made-reference.ts';

export const REFERENCE_PATH = fileURLToPath(new URL('../docs/rules.md', import.meta.url));
const SIZE = 9;

const GROUPS: Readonly<Record<Exclude<KindGroup, 'tiling' | 'shading'>, string>> = {
  cells: 'In cells',
  edges: 'On edges',
  cages: 'Cages',
  lines: 'Lines',
  outside: 'Outside the grid',
  grid: 'The whole grid',
  decoration: 'Decoration',
};

const PLACES: Readonly<Record<Gesture['place'], string>> = {
  digit: 'one cell',
  cell: 'one cell',
  rays: 'one cell; each arrow in `lines`, as the cell and the neighbour it points at',
  edge: 'two neighbours',
  corner: 'a 2×2 block',
  area: 'any cells',
  line: 'a path',
  tree: 'a path from the bulb; branches in `lines`, each from the bulb',
  arrow: 'the bulb; shafts in `lines`, each from the bulb',
  copy: 'an area; its copy in `lines`',
  side: 'the row or column seen `from` outside',
  diagonal: 'the diagonal seen `from` outside',
  switch: 'none',
};

const boardOf = (ruleset: string): Board => new Board({ format: FORMAT, size: SIZE, ruleset, clues: [] });

function entryText(entry: Entry): string {
  if (entry.field === 'text') return `\`text\`${entry.choices ? `: ${entry.choices.join(', ')}` : ''}`;
  if (entry.field === 'values') return `digits in \`values\`${entry.most ? `, up to ${entry.most}` : ''}`;
  return `${entry.optional ? 'optional ' : ''}\`value\`, ${entry.range(SIZE).join(' to ')}`;
}

function table(kinds: readonly ClueKind[], board: Board): string {
  const rows = kinds.map((kind) => {
    const { place, entry, directed } = kind.gesture;
    const name = `${kind.name}${kind.key ? ` (${kind.key.toUpperCase()})` : ''}`;
    const rule =
      kind.sentence(board, []) || (kind.decorative ? 'None: it is only drawn.' : 'The cell holds it.');
    return `| ${name} | \`${kind.id}\` | ${rule} | ${PLACES[place]}${directed ? '; it points at the second' : ''}${entry ? `; ${entryText(entry)}` : ''} |`;
  });
  return ['| Clue (key) | `kind` | Rule | `cells`, and other fields |', '| - | - | - | - |', ...rows].join(
    '\n',
  );
}

function presetSection({ id, sizes }: Preset): string[] {
  const board = boardOf(id);
  const own = [...board.kinds.values()].filter((kind) => !STANDARD_KINDS.includes(kind));
  const range = sizes.length > 1 ? `sizes ${sizes[0]} to ${sizes.at(-1)}` : `size ${sizes[0]}`;
  return [
    `### ${board.ruleset.name}`,
    `\`"ruleset": "${id}"\`, ${range}.`,
    rulesText(board).replace(/^/gm, '- '),
    ...(own.length ? [table(own, board)] : []),
  ];
}

export async function rulesReference(): Promise<string> {
  const classic = boardOf('classic');
  const blocks = [
    '<!-- Written by `npx tsx scripts/rules-reference.ts`. Change the rules or that script, not this page. -->',
    '# Rules reference',
    `Every preset and every kind of clue, with numbers as on a ${SIZE}×${SIZE} grid. The last column says how a ` +
      'puzzle file writes a clue, as in `{"kind": "killer-cage", "cells": ["r1c1", "r1c2"], "value": 10}`.',
    '## Presets',
    ...PRESETS.flatMap(presetSection),
    ...partsReference(),
    '## Clues of every ruleset',
    'Muting a clue only ever relaxes a puzzle. Under an "all are given" switch, an edge with a muted mark or a ' +
      'muted "no dot" is undecided, and a muted minimum or maximum still spares its neighbours the comparison.',
    ...Object.entries(GROUPS).flatMap(([group, title]) => [
      `### ${title}`,
      table(
        STANDARD_KINDS.filter((kind) => kind.group === group && !kind.imported),
        classic,
      ),
    ]),
    ...readyMadeReference(SIZE),
  ];
  return format(blocks.join('\n\n'), { ...(await resolveConfig(REFERENCE_PATH)), filepath: REFERENCE_PATH });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(REFERENCE_PATH, await rulesReference());
