// Some constraints on their own, as a function of what a solver knows.
import { type Isolated, NO, YES } from '../../model/isolated.ts';
import type { Losses, Unknown } from './knowledge.ts';
import type { Answer } from './layer-logic.ts';
import { type Constraint, lossesTo } from './narrowing.ts';

/** What-ifs put the same question to a clue over and over, so the latest results are kept, in 2 to this many slots. */
const SLOT_BITS = 8;

/** With so few unknowns, as in a 2×2 block, a reader sees at a glance which answers cannot be. So each is tried. */
const MOST_TRIED = 6;

/** For each of its questions, the unknown that answers it, if any does. */
type Answers = readonly (Answer | undefined)[];

/** The latest unknowns come first, so a reason keeps to digits and edges where it can. */
export const scopeOf = ({ cells }: Isolated, answers: Answers): Unknown[] => [
  ...[...new Set(answers.flatMap((answer) => answer?.unknown ?? []))].sort((a, b) => b - a),
  ...cells,
];

/** From an unknown's values to `NO` and `YES`, or back. */
const turned = (mask: number, { yes }: Answer): number =>
  yes === YES || mask === (NO | YES) ? mask : mask ^ 3;

export function isolatedLosses(isolated: Isolated, answers: Answers = []): Constraint['losses'] {
  const { cells } = isolated;
  const isSmall = cells.length + answers.length <= MOST_TRIED;
  const digits = [...cells];
  const said = answers.map(() => NO | YES);
  return remembered(scopeOf(isolated, answers), (masks) => {
    for (let at = 0; at < cells.length; at++) digits[at] = masks[cells[at]];
    answers.forEach((answer, at) => (said[at] = answer ? turned(masks[answer.unknown], answer) : NO | YES));
    if (!isolated.narrow(digits, said)) return [];
    for (let at = 0; isSmall && at < said.length; at++) {
      if (said[at] !== (NO | YES)) continue;
      const [no, yes] = [NO, YES].map((value) =>
        isolated.narrow([...digits], said.with(at, value)) ? value : 0,
      );
      if (!(said[at] = no | yes)) return [];
    }
    const losses = [...(lossesTo(cells, digits, masks) ?? [])];
    answers.forEach((answer, at) => {
      const lost = answer && masks[answer.unknown] & ~turned(said[at], answer);
      if (lost) losses.push(answer.unknown, lost);
    });
    return losses.length ? losses : undefined;
  });
}

function remembered(scope: readonly Unknown[], find: Constraint['losses']): Constraint['losses'] {
  const { length } = scope;
  const asked = new Uint16Array(length << SLOT_BITS);
  const results = new Array<Losses | undefined>(1 << SLOT_BITS).fill(undefined);
  return (masks) => {
    let hash = 0;
    for (let at = 0; at < length; at++) hash = Math.imul(hash ^ masks[scope[at]], 0x2c1b3c6d);
    const slot = hash >>> (32 - SLOT_BITS);
    let same = 0;
    while (same < length && asked[slot * length + same] === masks[scope[same]]) same++;
    // An unused slot reads as unknowns with no value at all.
    if (same === length && asked[slot * length]) return results[slot];
    for (let at = 0; at < length; at++) asked[slot * length + at] = masks[scope[at]];
    return (results[slot] = find(masks));
  };
}
