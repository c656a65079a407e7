// What holds whichever of the placements that are left is the true one.
import { atMostOneBit } from '../../engine/bits.ts';
import { capitalised, figure, listWords } from '../../english/words.ts';
import { digitBit } from '../../model/digits.ts';
import { type Origin, originsOf, sourcesOf } from '../../model/origin.ts';
import { type Cell, Grid } from '../../puzzle/grid.ts';
import { Context } from '../core/context.ts';
import type { Finding, Grounds, Technique } from '../core/finding.ts';
import { type Losses, Lost, type Masks, type Unknown } from '../core/knowledge.ts';
import { cellsWords, originWords } from '../core/wording.ts';
import type { PlacementList } from './lists.ts';
import { type Claim, OPEN, Placement, PlacementPool } from './placements.ts';
import { type Misfit, type Offends, whyNoneOffends } from './ruled-out.ts';
import { BORDER, COVERED, TileUnknowns } from './unknowns.ts';

/** So many placements can be compared at a glance, and so many with patience. More are told as cases. */
export const FEW_TILES = 12;
export const MANY_TILES = 50;
/** Under an assumption, no person compares more than this many. */
const MOST_IN_A_WHAT_IF = 24;
/** Ruling out more placements than this by their digits is no longer a plain reading. */
const MOST_MISFITS_AT_A_GLANCE = 4;
const MOST_MISFITS_TOLD = 60;
/** Only a cell with at most so many placements is looked at for the tiles that would leave it none. */
const MOST_TO_BLOCK = 24;

const NO_CLAIMS: readonly Claim[] = [];

/** The effort of comparing so many placements. */
export const effortOfTiles = (count: number): number => (count > 1 ? 2 + Math.log2(count) : 1.4);

/** What a list is of. */
export interface Subject {
  /** The cell that all its placements cover, if it is a cell's list. */
  readonly cell?: Cell;
  readonly origin?: Origin;
  /** Such as "can cover r1c1". */
  words(): string;
}

export function shapeWords({ shape, cells }: Placement): string {
  if (shape.name) return `${/^[AEFHILMNORSX]$|^[aeiou]./i.test(shape.name) ? 'an' : 'a'} ${shape.name}`;
  return cells.length === 1 ? 'a single cell' : `a tile of ${cells.length}`;
}

export function placementWords(placement: Placement, grid: Grid): string {
  const { cells, shape } = placement;
  return cells.length === 1
    ? `${grid.nameOf(cells[0])} is a tile by itself`
    : `${cellsWords(cells, grid)} form ${shape.name ? shapeWords(placement) : 'a tile'}`;
}

/** What all the placements that still fit have in common. */
export function commonTo(
  placements: PlacementPool,
  list: PlacementList,
  subject: Subject,
  masks: Masks,
): Finding | undefined {
  const { overlap, tiling } = placements;
  const { covers, demands, context } = tiling;
  const { live } = list;
  const isCertain = subject.cell === undefined || masks[covers[subject.cell]] === COVERED;
  let first: Placement | undefined;
  let count = 0;
  let claims = NO_CLAIMS;
  for (let at = 0; at < live.length; at++) {
    const placement = live[at];
    if (!placements.fits(placement, masks)) continue;
    if (!isCertain || (count === MOST_IN_A_WHAT_IF && context.isAssuming)) return undefined;
    if (count++) {
      overlap.narrow(placement, masks);
      if (claims.length) claims = sharedClaims(placements, claims, placement);
    } else {
      overlap.start((first = placement), masks);
      if (subject.cell !== undefined && demands.quotas.length)
        claims = newClaims(placements, placement, masks);
    }
    if (overlap.isEmpty && !claims.length) return undefined;
  }

  const losses = first ? overlap.losses(masks) : isCertain ? [] : [covers[subject.cell as Cell], COVERED];
  for (const claim of claims) {
    const cell = first && count === 1 ? first.cells[0] : (subject.cell as Cell);
    losses.push(placements.holder(claim, cell), OPEN);
  }
  return choiceFinding(placements, list, subject, losses, count, first);
}

/** The limited claims of a placement that none of its cells is yet known to have. */
function newClaims(placements: PlacementPool, placement: Placement, masks: Masks): readonly Claim[] {
  const isHeld = ({ holders }: Claim): boolean =>
    holders.some(({ cell, unknown }) => !(masks[unknown] & OPEN) && placement.has(cell));
  return placements.claimsOf(placement).filter((claim) => claim.most < Infinity && !isHeld(claim));
}

/** Where several tiles may have a claim, only a tile that is settled can be told from the others that do. */
const sharedClaims = (
  placements: PlacementPool,
  claims: readonly Claim[],
  other: Placement,
): readonly Claim[] =>
  claims.filter((claim) => claim.most === 1 && placements.claimsOf(other).includes(claim));

function choiceFinding(
  placements: PlacementPool,
  list: PlacementList,
  subject: Subject,
  losses: Losses,
  count: number,
  first: Placement | undefined,
): Finding {
  const { tiling } = placements;
  const effort = effortOfTiles(count) + (list.vast ? 6 : 0);
  return {
    losses,
    effort,
    explain(some, past): Grounds {
      // Half of what is seen of one cell would read oddly.
      const wanted = new Lost().addAll(some);
      for (const [unknown, lost] of Lost.of(losses)) if (some.has(unknown)) wanted.add(unknown, lost);
      const { needs, origin, misfits } = whyNoneOffends(
        placements,
        list,
        past,
        offending(placements, wanted),
      );
      const given = (): string => misfitWords(misfits, tiling.context);
      const isPlain =
        count <= 1 && !list.vast && !subject.origin && misfits.length <= MOST_MISFITS_AT_A_GLANCE;
      const isCovered = subject.cell !== undefined && !wanted.has(tiling.covers[subject.cell]);
      if (isCovered) needs.addAll(tiling.context.knowledge.lostBy([tiling.covers[subject.cell]], past.masks));
      const left = (masks: Masks): Placement[] =>
        losses.length ? list.all.filter((placement) => placements.fits(placement, masks)) : [];
      const isLong = count > MANY_TILES || (list.vast && count > 1);
      const name = count > 1 ? 'Common to all placements' : count ? 'The only placement' : 'No placement';
      return {
        technique: {
          name,
          tier: isLong ? 'cases' : isPlain ? 'rule' : 'pattern',
          effort: effort + Math.log2(1 + misfits.length) / 2,
        },
        needs,
        also: wanted,
        restated(masks) {
          if (count > 1 || !first || !placements.takesDigits(first, masks)) return this;
          const { cells, left } = first;
          const also = new Lost().addAll(wanted);
          cells.forEach((cell, at) => wanted.has(cell) && also.add(cell, masks[cell] & ~left[at]));
          if (![...also].some(([cell, lost]) => lost !== wanted.get(cell))) return this;
          const { context, demands } = tiling;
          const more = [
            originsOf(placements.digitFit.demandsOn(cells)),
            demands.distinctDigits ?? context.whyAllSee(cells, cells),
            tiling.originAround(cells),
          ];
          return {
            ...this,
            also,
            needs: context.knowledge.lostBy(cells, masks).addAll(needs),
            origin: [this.origin, more],
          };
        },
        because: () =>
          misfits
            .slice(0, MOST_MISFITS_TOLD)
            .map((misfit) => misfitLine(misfit, tiling.context))
            .concat(
              misfits.length > MOST_MISFITS_TOLD
                ? `Likewise ${misfits.length - MOST_MISFITS_TOLD} more.`
                : [],
            ),
        origin: [origin, subject.origin ?? []],
        cells: subject.cell === undefined ? [] : [subject.cell],
        stated: count === 1 ? [...tiling.edges, ...tiling.covers] : undefined,
        words(masks) {
          if (!count) return `${given()}no tile ${subject.words()}${losses.length ? ', so' : ''}`;
          if (
            first &&
            count === 1 &&
            [...first.inside, ...first.outline].every((edge) => atMostOneBit(masks[edge]))
          )
            return settledWords(first, origin, tiling);
          if (count === 1)
            return `${given()}only one tile ${subject.words()}: ${placementWords(first as Placement, tiling.grid)}. So`;
          return (
            given() +
            severalWords(
              left(masks),
              subject,
              [...wanted.keys()].every((unknown) => unknown === subject.cell),
            )
          );
        },
        tiles: (masks) =>
          (count === 1 ? [first as Placement] : count <= FEW_TILES ? left(masks) : []).map(
            ({ cells }) => cells,
          ),
      };
    },
  };
}

/** Names the clues that rule placements out by their digits, such as "given the star at r1c1, ". */
function misfitWords(misfits: readonly Misfit[], context: Context): string {
  const clues = sourcesOf(originsOf(misfits)).filter(({ type }) => type === 'clue');
  if (!clues.length) return misfits.length ? 'given the digits that are left, ' : '';
  return `given ${clues.length > 2 ? `the ${clues.length} marked clues` : originWords(clues, context.board)}, `;
}

function misfitLine({ placement, origin }: Misfit, { board, grid }: Context): string {
  const by = originWords(origin, board) || 'the digits that are left';
  return `${capitalised(shapeWords(placement))} on ${cellsWords(placement.cells, grid)} does not suit ${by}.`;
}

/** For a tile whose outline is known already, and whose digits are the news. */
function settledWords(
  placement: Placement,
  origin: Origin,
  { context, grid, origin: space }: TileUnknowns,
): string {
  const sources = sourcesOf(origin).filter((source) => source !== space && source.type !== 'house');
  const clues = sources.filter(
    (source) => source.type === 'clue' && source.clue.cells.every((cell) => placement.has(cell)),
  );
  const rules = sources.filter((source) => source.type === 'rule' && source.id !== 'all-given');
  const cited = clues.length + rules.length > 2 && clues.length ? clues : [...clues, ...rules];
  const tile = `in ${shapeWords(placement).replace(/^an?/, 'the')} on ${grid.nameOf(placement.cells[0])},`;
  if (!cited.length) return tile;
  return cited.length > 2
    ? `by the rules for tiles and the marked clues, ${tile}`
    : `by ${originWords(cited, context.board)}, ${tile}`;
}

/** `isOfDigit` says that the conclusion is only about the digit of the list's own cell. */
function severalWords(left: readonly Placement[], subject: Subject, isOfDigit: boolean): string {
  const shapes = [...new Set(left.map(shapeWords))].sort((a, b) =>
    a.replace(/^an? /, '').localeCompare(b.replace(/^an? /, '')),
  );
  const all = left.length > 2 ? `all ${figure(left.length)}` : 'both';
  if (left.length < 2) return `in any tile that ${subject.words()},`;
  if (shapes.length > 4 || !left.every(({ shape }) => shape.name))
    return `in ${all} tiles that ${subject.words()},`;
  return `every tile that ${subject.words()} is ${listWords(shapes, 'or')}, ${isOfDigit ? 'so' : `and in ${all} positions`}`;
}

/** Whether a placement goes against some losses. Any placement goes against a contradiction. */
function offending(placements: PlacementPool, wanted: Lost): Offends {
  const { covers, sizeOf, context } = placements.tiling;
  const tests = [...wanted].map(([unknown, lost]): Offends => {
    const [covered, sized, holder] = [
      covers.indexOf(unknown),
      sizeOf.indexOf(unknown),
      placements.holders.get(unknown),
    ];
    if (context.isCell(unknown))
      return (placement, left) =>
        !placement.has(unknown) || (left[placement.cells.indexOf(unknown)] & lost) !== 0;
    if (covered >= 0) return (placement) => lost === COVERED || !placement.has(covered);
    if (sized >= 0)
      return (placement) => !placement.has(sized) || (digitBit(placement.cells.length) & lost) !== 0;
    if (!holder) return ({ inside, outline }) => !(lost === BORDER ? inside : outline).includes(unknown);
    const { claim, cell } = holder;
    return (placement) =>
      !(claim.most === 1 ? placement.has(cell) : placement.cells[0] === cell) ||
      !placements.claimsOf(placement).includes(claim);
  });
  return (placement, left) => !tests.length || tests.some((test) => test(placement, left));
}

/** Rules out the tiles nearby that could stand with none of a cell's own placements. */
export function blocking(
  placements: PlacementPool,
  list: PlacementList,
  cell: Cell,
  listAt: (cell: Cell) => PlacementList | undefined,
  masks: Masks,
): Finding | undefined {
  const { grid, covers, context } = placements.tiling;
  if (list.live.length > 4 * MOST_TO_BLOCK || masks[covers[cell]] !== COVERED) return undefined;
  const own = list.live.filter((placement) => placements.fits(placement, masks));
  if (own.length < 2 || own.length > MOST_TO_BLOCK) return undefined;
  const blockers = new Set<Placement>();
  for (const near of own[0].cells) {
    for (const other of near === cell ? [] : (listAt(near)?.live ?? [])) {
      if (
        !other.has(cell) &&
        own.every((placement) => placement.overlaps(other)) &&
        placements.fits(other, masks)
      )
        blockers.add(other);
    }
  }
  if (!blockers.size) return undefined;
  const technique: Technique = { name: 'A cell cut off', tier: 'pattern', effort: 3 + Math.log2(own.length) };
  return {
    losses: [...blockers].flatMap((placement) => [placements.exclusionOf(placement), OPEN]),
    effort: technique.effort,
    explain(wanted, past) {
      const out = [...blockers].filter(({ exclusion }) => wanted.has(exclusion as Unknown));
      const { needs, origin } = whyNoneOffends(placements, list, past, (placement) =>
        out.some((other) => !other.overlaps(placement)),
      );
      needs.addAll(context.knowledge.lostBy([covers[cell]], past.masks));
      const tiles =
        out.length > 1
          ? `${out.length > 2 ? 'any of the ' + out.length : 'either of the two'} marked tiles`
          : `${shapeWords(out[0])} on ${cellsWords(out[0].cells, grid)}`;
      return {
        technique,
        needs,
        origin,
        cells: [cell],
        plentiful: true,
        because: () =>
          out.map(
            (other) =>
              `${capitalised(shapeWords(other))} on ${cellsWords(other.cells, grid)} would leave ${grid.nameOf(cell)} no room.`,
          ),
        words: () => `${tiles} would leave ${grid.nameOf(cell)} no room for a tile of its own, so`,
      };
    },
  };
}
