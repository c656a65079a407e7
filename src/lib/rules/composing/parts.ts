import { capitalised } from '../../english/words.ts';
import { withField } from '../../puzzle/edits.ts';
import type { Comparison, Marker, PairClue, TileRule, Tiling } from '../../puzzle/ruleset.ts';
import { appearanceOf, isPrintOnly } from '../tiling/markers/faults.ts';
import { MEANING_NAMES, MEANINGS } from '../tiling/meanings/index.ts';
import { TILE_RULES } from '../tiling/tile-rules/index.ts';
import type { TileRulePart } from '../tiling/tile-rules/part.ts';

export const CONSECUTIVE: Comparison = { of: 'difference', is: 'exactly', value: 1 };

/** The rules that a section offers, each under the words of its button. Undefined for one that cannot be added yet. */
export function newRules(
  tiling: Tiling,
  section: TileRulePart<TileRule>['section'],
): Record<string, TileRule | undefined> {
  const parts = TILE_RULES.filter((part) => part.section === section);
  return Object.fromEntries(parts.map((part) => [part.title, part.initial(tiling)]));
}

/** The markers that a setter can add, likewise. All of it can be changed afterwards. */
export const NEW_MARKERS: Readonly<Record<string, Omit<Marker, 'name'>>> = {
  ...Object.fromEntries(
    MEANING_NAMES.flatMap((gives) => {
      const { button } = MEANINGS[gives];
      return button
        ? [[button.title, { kind: button.kind, look: button.look, reads: button.reads, gives }]]
        : [];
    }),
  ),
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

const GLYPHS: readonly Marker['look'][] = [
  'circle',
  'square',
  'diamond',
  'star',
  'sun',
  'white-dot',
  'grey-dot',
];
const PAIR_LOOKS: readonly PairClue['look'][] = ['white-dot', 'black-dot', 'grey-dot', 'diamond', 'bar'];

const markerName = ({ look, gives }: Omit<Marker, 'name'>): string =>
  look === 'label' ? MEANINGS[gives].labelName : capitalised(look.replace('-', ' '));

const pairName = ({ look }: Omit<PairClue, 'name'>): string =>
  look.endsWith('-dot') ? capitalised(look.replace('-', ' tile ')) : `Edge ${look}`;

/** The look wanted unless it is taken, and then the first that is free. */
function freeLook<Look>(wanted: Look, all: readonly Look[], isTaken: (look: Look) => boolean): Look {
  return [wanted, ...all].find((look) => !isTaken(look)) ?? wanted;
}

function freeKind(wanted: string, { markers = [], pairs = [] }: Tiling): string {
  const taken = [...markers, ...pairs].map(({ kind }) => kind);
  let kind = wanted;
  for (let serial = 2; taken.includes(kind); serial++) kind = `${wanted}-${serial}`;
  return kind;
}

export function withNewMarker(tiling: Tiling, wanted: Omit<Marker, 'name'>): Tiling {
  const { markers = [] } = tiling;
  const taken = markers.map((marker) => appearanceOf(marker, tiling));
  const dots = tiling.pairs?.map(({ look }): string => look).filter((look) => look.endsWith('-dot')) ?? [];
  const look = freeLook(
    wanted.look,
    GLYPHS,
    (each) => dots.includes(each) || taken.includes(appearanceOf({ ...wanted, look: each }, tiling)),
  );
  const marker = { ...wanted, kind: freeKind(wanted.kind, tiling), look };
  return { ...tiling, markers: [...markers, { ...marker, name: markerName(marker) }] };
}

export function withNewPair(tiling: Tiling, wanted: Omit<PairClue, 'name'>): Tiling {
  const { pairs = [] } = tiling;
  const dots = tiling.markers?.filter(({ look }) => look.endsWith('-dot')) ?? [];
  const look = freeLook(wanted.look, PAIR_LOOKS, (each) =>
    [...pairs, ...dots].some(({ look }) => look === each),
  );
  const pair = { ...wanted, kind: freeKind(wanted.kind, tiling), look };
  return { ...tiling, pairs: [...pairs, { ...pair, name: pairName(pair) }] };
}

/** The setter's choice stands, and the rest gives way to it. A name that they did not choose follows. */
export function changedMarker(
  old: Marker,
  change: Partial<Pick<Marker, 'look' | 'reads' | 'gives'>>,
): Marker {
  let { look, reads, gives } = { ...old, ...change };
  const isRefused = (): boolean => typeof MEANINGS[gives][reads] === 'string';
  if (change.look && isPrintOnly({ look, gives })) reads = 'printed';
  if (change.gives && isRefused()) reads = reads === 'digit' ? 'printed' : 'digit';
  if (isRefused()) gives = 'size';
  if (reads === 'digit' && isPrintOnly({ look, gives })) look = 'circle';
  const marker = withField(
    { ...old, look, reads, gives },
    'first',
    MEANINGS[gives].point ? undefined : old.first,
  );
  return old.name === markerName(old) ? { ...marker, name: markerName(marker) } : marker;
}

export function withPairLook(old: PairClue, look: PairClue['look']): PairClue {
  const pair = { ...old, look };
  return old.name === pairName(old) ? { ...pair, name: pairName(pair) } : pair;
}
