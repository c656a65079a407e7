import type { Board } from '$lib/rules/board.ts';
import { switchOf } from '$lib/rules/composing/kinds.ts';
import type { ClueKind, KindGroup } from '$lib/rules/core/kind.ts';
import { fogSentence } from '$lib/rules/fog.ts';
import { allGivenPairs, NO_DOT } from '$lib/rules/tiling/common/pair-test.ts';
import { COMMON_TILING_KINDS } from '$lib/rules/tiling/index.ts';
import type { Lattice } from '../grid/spots.ts';
import { ASSUMING } from './assumptions.ts';
import { DIRECTED_EDGE, type Placing, PLACINGS, type ModifierHint } from './gestures.ts';

interface Described {
  readonly id: string;
  readonly name: string;
  /** The chord that takes it up, as `chordOf` spells it. */
  readonly key?: string;
  /** The gesture in a few words, and then in full. */
  readonly brief: string;
  readonly hint: string;
  readonly modifierHint?: ModifierHint;
}

/** A tool whose strokes make clues of the puzzle, or assumptions beside it. */
export type StrokeTool = Described & Placing & { readonly does: 'place' | 'assume'; readonly kind: ClueKind };

export type Tool =
  | StrokeTool
  | (Described & { readonly does: 'type' | 'switch'; readonly kind: ClueKind })
  | (Described & {
      readonly does: 'pick' | 'regions' | 'fog' | 'lock' | 'bar';
      readonly lattice: Lattice;
      readonly kind?: undefined;
    });

const PICK: Tool = {
  does: 'pick',
  lattice: 'anywhere',
  id: 'tool:pick',
  name: 'Pick a clue',
  key: 'v',
  brief: 'Change, mute or delete',
  hint: 'Click a clue to change, mute or delete it; click again for the one beneath.',
  modifierHint: { keys: 'A right-click picks with any tool.' },
};

const REGIONS: Tool = {
  does: 'regions',
  lattice: 'cells',
  id: 'tool:regions',
  name: 'Regions',
  key: 'r',
  brief: 'Drag over a region',
  hint: 'Drag over the cells of each region. A click takes a cell out of its region.',
  modifierHint: { keys: 'Shift-drag grows one.', touch: 'With Add on, a drag grows one.' },
};

const FOG: Tool = {
  does: 'fog',
  lattice: 'cells',
  id: 'tool:fog',
  name: 'Fog',
  brief: 'Drag over cells',
  hint: 'Drag over cells to cover them. A drag that starts in the fog clears it.',
};

const DESIGNING: readonly Tool[] = [
  {
    does: 'lock',
    lattice: 'anywhere',
    id: 'tool:lock',
    name: 'Lock',
    brief: 'Click what must stay',
    hint: 'Click a clue or a piece, and nothing removes it. Click again to unlock it.',
  },
  {
    does: 'bar',
    lattice: 'cells',
    id: 'tool:bar',
    name: 'Keep clear',
    brief: 'Drag over cells',
    hint: 'Drag over the cells where the guide may put no clue. Drag again to allow them.',
  },
];

/** They mute and lock the clue in hand, so no kind may have them. */
const RESERVED_KEYS = ['M', 'Shift+M'];

function toolFor(kind: ClueKind): Tool {
  const { id, name, key, gesture } = kind;
  const named = { id, name, key, kind };
  if (gesture.place === 'switch') return { ...named, does: 'switch', brief: 'On or off', hint: '' };
  if (gesture.place === 'digit') {
    const modifierHint = {
      keys: 'Drag, or hold Shift or Ctrl, to select several.',
      touch: 'Drag, or turn Add on, to select several.',
    };
    return { ...named, does: 'type', brief: 'Select and type', hint: 'Select cells and type.', modifierHint };
  }
  const placing = gesture.place === 'edge' && gesture.directed ? DIRECTED_EDGE : PLACINGS[gesture.place];
  const typed = gesture.entry && !('choices' in gesture.entry) ? ' Then type on it.' : '';
  const removing = placing.lattice === 'ring' && !gesture.entry ? ' A further click removes it.' : '';
  return { ...named, ...placing, does: 'place', hint: placing.hint + typed + removing };
}

/** Every tool for a board's ruleset, the one for givens first. Of two that want one key, the later has it with Shift. */
export function toolsOf({ kinds, ruleset }: Board): Tool[] {
  const placing = [...kinds.values()].filter((kind) => !kind.imported).map(toolFor);
  const assuming = ASSUMING.filter(({ kind }) => kinds.has(kind.id));
  const isGiven = ({ id }: Tool): boolean => id === 'given';
  const tools = [
    ...placing.filter(isGiven),
    PICK,
    REGIONS,
    ...assuming,
    ...placing.filter((tool) => !isGiven(tool)),
    FOG,
    ...DESIGNING,
  ];
  const taken = new Set(RESERVED_KEYS);
  const keyed = (tool: Tool, letters: string): Tool => {
    const chords = [...letters.toUpperCase()].flatMap((letter) => [letter, `Shift+${letter}`]);
    const key = chords.find((chord) => !taken.has(chord));
    if (key) taken.add(key);
    return { ...tool, key };
  };
  // A formula kind comes last, so that it takes no other tool's key, and has the first free letter of its name.
  const wantsKey = ({ id, key, does }: Tool): boolean =>
    !key && does === 'place' && !!ruleset.kinds?.some(({ kind }) => kind === id);
  return tools
    .map((tool) => keyed(tool, tool.key ?? ''))
    .map((tool) => (wantsKey(tool) ? keyed(tool, tool.name.replace(/[^a-z]/gi, '')) : tool));
}

/** A sudoku without tiles starts with the first two kinds of each of these groups. */
const STAPLE_GROUPS: readonly KindGroup[] = ['cages', 'lines', 'edges'];

/** Whether a tool has a place beside the grid before it is used. The rest wait in the palette. */
export function isStaple({ does, kind, id }: Tool, { ruleset, stage, puzzle, kinds }: Board): boolean {
  if (does === 'regions') return !ruleset.tiling || !!puzzle.regions;
  if (does === 'fog') return !!puzzle.fog;
  // Where the tiles are a colour's groups, it is colours that a setter paints.
  if (does === 'assume' && ruleset.shading?.tiles) return kind.group === 'shading';
  if (!kind || does === 'assume' || id === 'given') return true;
  if (ruleset.kinds?.some((written) => [written.kind, switchOf(written)].includes(id))) return true;
  if (kind.unpublished)
    return stage === 'sketch' && (id !== NO_DOT || allGivenPairs(ruleset.tiling).length > 0);
  if (kind.group === 'shading') return true;
  if (ruleset.tiling) return kind.group === 'tiling' && !COMMON_TILING_KINDS.includes(kind);
  const peers = [...kinds.values()].filter(({ group, key }) => group === kind.group && key);
  return STAPLE_GROUPS.includes(kind.group) && peers.slice(0, 2).includes(kind);
}

/** Whether digits are typed on a kind's clues. */
export function takesDigits(kind: ClueKind | undefined): boolean {
  const field = kind?.gesture.entry?.field;
  return field === 'value' || field === 'values';
}

/** The rule behind a tool, in a sentence, if it has one. */
export function ruleOf(tool: Tool, board: Board): string {
  if (tool.does === 'regions') return 'No digit repeats in a region.';
  if (tool.does === 'fog') return fogSentence(board.puzzle.fog ?? { lit: [] });
  if (!tool.kind || tool.does === 'assume') return '';
  return tool.kind.decorative ? 'Only drawn: the count leaves it out.' : tool.kind.sentence(board, []);
}

/** The items that have every word of a query, those that have them in their names first. */
export function search<Item>(
  items: readonly Item[],
  query: string,
  nameOf: (item: Item) => string,
  describe: (item: Item) => string,
): Item[] {
  const words = query.toLowerCase().split(/\s+/);
  const has = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const named = items.filter((item) => has(nameOf(item)));
  return [...named, ...items.filter((item) => !named.includes(item) && has(describe(item)))];
}

export function searchTools(tools: readonly Tool[], query: string, board: Board): Tool[] {
  const describe = (tool: Tool): string => `${tool.name} ${tool.kind?.group} ${ruleOf(tool, board)}`;
  return search(tools, query, ({ name, id }) => `${name} ${id}`, describe);
}
