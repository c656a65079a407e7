import type { Marker, PairClue, Comparison, TileRule, Tiling } from '../../puzzle/ruleset.ts';
import { capitalised } from '../tiling/words.ts';

export const CONSECUTIVE: Comparison = { of: 'difference', is: 'exactly', value: 1 };

/** What a setter can add, each under the words of its button. All of it can be changed afterwards. */
export const NEW_RULES: Readonly<Record<string, TileRule>> = {
  'No repeats': { rule: 'no-repeats' },
  'Unbroken run': { rule: 'run' },
  Sum: { rule: 'sum', is: 'divisible', value: 'size' },
  'Repeated digit': { rule: 'occurs', digit: 'size', times: 1 },
  Neighbours: { rule: 'neighbours', relation: { of: 'difference', is: 'at-least', value: 2 } },
  'No touching': { rule: 'no-touching', same: 'shape' },
};

export const NEW_MARKERS: Readonly<Record<string, Omit<Marker, 'name'>>> = {
  'Circled size': { kind: 'size-circle', look: 'circle', reads: 'digit', gives: 'size' },
  'Printed sum': { kind: 'tile-sum', look: 'label', reads: 'printed', gives: 'sum' },
  'Shape letter': { kind: 'tile-shape', look: 'label', reads: 'printed', gives: 'shape' },
  'Other marker': { kind: 'marker', look: 'diamond', reads: 'digit', gives: 'greatest' },
};

export const NEW_PAIRS: Readonly<Record<string, Omit<PairClue, 'name'>>> = {
  'Dot inside a tile': { kind: 'tile-white-dot', look: 'white-dot', inside: CONSECUTIVE, across: 'never' },
  'Dot between tiles': {
    kind: 'tile-black-dot',
    look: 'black-dot',
    inside: 'never',
    across: { of: 'ratio', is: 'exactly', value: 2 },
  },
  'Other pair clue': {
    kind: 'pair',
    look: 'grey-dot',
    inside: CONSECUTIVE,
    across: { of: 'difference', is: 'at-least', value: 2 },
  },
};

const GLYPHS: readonly Marker['look'][] = ['circle', 'square', 'diamond', 'star', 'sun'];
const PAIR_LOOKS: readonly PairClue['look'][] = ['white-dot', 'black-dot', 'grey-dot', 'diamond', 'bar'];

const LABEL_NAMES: Readonly<Record<Marker['gives'], string>> = {
  nothing: 'Label',
  size: 'Size clue',
  sum: 'Sum clue',
  shape: 'Shape letter',
  number: 'Number clue',
  least: 'Low clue',
  greatest: 'High clue',
  seen: 'Sight clue',
  block: 'Block clue',
};

const markerName = ({ look, gives }: Omit<Marker, 'name'>): string =>
  look === 'label' ? LABEL_NAMES[gives] : capitalised(look);

const pairName = ({ look }: Omit<PairClue, 'name'>): string =>
  look.endsWith('-dot') ? capitalised(look.replace('-', ' tile ')) : `Edge ${look}`;

/** The look wanted unless it is taken, and then the first that is free. */
function freeLook<Look>(wanted: Look, all: readonly Look[], taken: readonly Look[]): Look {
  return [wanted, ...all].find((look) => !taken.includes(look)) ?? wanted;
}

function freeKind(wanted: string, { markers = [], pairs = [] }: Tiling): string {
  const taken = [...markers, ...pairs].map(({ kind }) => kind);
  let kind = wanted;
  for (let serial = 2; taken.includes(kind); serial++) kind = `${wanted}-${serial}`;
  return kind;
}

export function withNewMarker(tiling: Tiling, wanted: Omit<Marker, 'name'>): Tiling {
  const { markers = [] } = tiling;
  // A printed letter cannot be taken for a printed number, so the two may share a look.
  const rivals = markers.filter(
    ({ reads, gives }) => reads === wanted.reads && (gives === 'shape') === (wanted.gives === 'shape'),
  );
  const look = freeLook(
    wanted.look,
    GLYPHS,
    rivals.map((marker) => marker.look),
  );
  const marker = { ...wanted, kind: freeKind(wanted.kind, tiling), look };
  return { ...tiling, markers: [...markers, { ...marker, name: markerName(marker) }] };
}

export function withNewPair(tiling: Tiling, wanted: Omit<PairClue, 'name'>): Tiling {
  const { pairs = [] } = tiling;
  const look = freeLook(
    wanted.look,
    PAIR_LOOKS,
    pairs.map((pair) => pair.look),
  );
  const pair = { ...wanted, kind: freeKind(wanted.kind, tiling), look };
  return { ...tiling, pairs: [...pairs, { ...pair, name: pairName(pair) }] };
}

/** One tile, one marker: of the kinds that no rule counts yet, or else of all. */
export function withNewCount(tiling: Tiling): Tiling {
  const kinds = (tiling.markers ?? []).map(({ kind }) => kind);
  const counted = tiling.rules.flatMap((rule) => (rule.rule === 'marker-count' ? rule.markers : []));
  const uncounted = kinds.filter((kind) => !counted.includes(kind));
  const markers = uncounted.length ? uncounted : kinds;
  return { ...tiling, rules: [...tiling.rules, { rule: 'marker-count', markers, least: 1, most: 1 }] };
}

/** The setter's choice stands, and the rest gives way to it. A name that they did not choose follows. */
export function changedMarker(
  old: Marker,
  change: Partial<Pick<Marker, 'look' | 'reads' | 'gives'>>,
): Marker {
  let { look, reads, gives } = { ...old, ...change };
  if (change.look === 'label' || change.gives === 'shape') reads = 'printed';
  if (change.gives === 'nothing') reads = 'digit';
  if (reads === 'digit' && look === 'label') look = 'circle';
  if (gives === (reads === 'digit' ? 'shape' : 'nothing')) gives = 'size';
  const marker = { ...old, look, reads, gives };
  return old.name === markerName(old) ? { ...marker, name: markerName(marker) } : marker;
}

export function withPairLook(old: PairClue, look: PairClue['look']): PairClue {
  const pair = { ...old, look };
  return old.name === pairName(old) ? { ...pair, name: pairName(pair) } : pair;
}
