import { digitBit } from '../../model/digits.ts';
import type { Sourced } from '../../model/origin.ts';
import type { Quota } from '../../model/tile-demands.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { CellName } from '../../puzzle/puzzle.ts';
import type { TileShape } from '../../tiles/tile.ts';
import type { Masks, Unknown } from '../core/knowledge.ts';
import { addFact } from '../core/step.ts';
import { DigitFit } from './digit-fit.ts';
import { Overlap } from './overlap.ts';
import { BARE, BORDER, JOIN, TileUnknowns } from './unknowns.ts';

/** Something that only so many tiles may have, such as a shape. */
export interface Claim {
  readonly most: number;
  readonly least: number;
  readonly quota: Quota & Sourced;
  /** Each unknown says that the tile on its cell has this claim, once it has lost `OPEN`. */
  readonly holders: { readonly cell: Cell; readonly unknown: Unknown }[];
}

/** The value that an exclusion or a holder loses when it becomes known. */
export const OPEN = 1;
const KNOWN = 2;

/** One place for a tile. */
export class Placement {
  /** In reading order. */
  readonly cells: readonly Cell[];
  readonly shape: TileShape;
  readonly inside: Unknown[] = [];
  readonly outline: Unknown[] = [];
  /** Says that it is not a tile, once it has lost `OPEN`. Made when first needed. */
  exclusion: Unknown | undefined;
  claims: readonly Claim[] | undefined;
  cases: readonly number[] | undefined;
  /** The masks of its cells when it was last tried on them, and what it left of them: nothing if it did not fit. */
  readonly tried: number[];
  readonly left: number[];
  /** Its cells, sixteen to a word, which keeps the words small integers in every browser. */
  private readonly bits: number[];

  constructor(cells: readonly Cell[], shape: TileShape, { grid, sides }: TileUnknowns) {
    this.cells = cells;
    this.shape = shape;
    this.tried = cells.map(() => 0);
    this.left = cells.map(() => 0);
    this.bits = new Array<number>((grid.cells.length + 15) >> 4).fill(0);
    for (const cell of cells) this.bits[cell >> 4] |= 1 << (cell & 15);
    for (const cell of cells) {
      grid.neighbours[cell].forEach((next, side) => {
        if (!this.has(next)) this.outline.push(sides[cell][side]);
        else if (cell < next) this.inside.push(sides[cell][side]);
      });
    }
  }

  has(cell: Cell): boolean {
    return ((this.bits[cell >> 4] >> (cell & 15)) & 1) === 1;
  }

  overlaps(other: Placement): boolean {
    for (let word = 0; word < this.bits.length; word++) if (this.bits[word] & other.bits[word]) return true;
    return false;
  }
}

/** Every placement that has come up, one object for each, and the test of whether one still fits. */
export class PlacementPool {
  readonly tiling: TileUnknowns;
  readonly digitFit: DigitFit;
  readonly overlap: Overlap;
  /** Rules that read claims watch this, and a new holder wakes them. */
  readonly anyClaim: Unknown;
  private readonly known = new Map<string, Placement>();
  private readonly claimsByKey: readonly Map<number, Claim>[];
  /** What each holder's unknown stands for. */
  readonly holders = new Map<Unknown, { readonly claim: Claim; readonly cell: Cell }>();

  constructor(tiling: TileUnknowns) {
    this.tiling = tiling;
    this.digitFit = new DigitFit(tiling);
    this.overlap = new Overlap(tiling);
    this.claimsByKey = tiling.demands.quotas.map(() => new Map());
    this.anyClaim = tiling.context.knowledge.add(KNOWN, { note() {}, impossible: '' });
  }

  /** Undefined if the catalogue lacks the shape of these ascending cells. */
  of(cells: readonly Cell[]): Placement | undefined {
    const key = String.fromCharCode(...cells);
    let placement = this.known.get(key);
    const shape = !placement && this.tiling.frame.catalogue.shapeOf(cells);
    if (shape) this.known.set(key, (placement = new Placement(cells, shape, this.tiling)));
    return placement;
  }

  /** If it fits, its `left` says what it leaves of its cells' digits. */
  fits(placement: Placement, masks: Masks): boolean {
    return (
      this.obstacle(placement, masks) === undefined &&
      this.takesDigits(placement, masks) &&
      !this.isExcluded(placement, masks)
    );
  }

  isExcluded({ exclusion }: Placement, masks: Masks): boolean {
    return exclusion !== undefined && masks[exclusion] === KNOWN;
  }

  /** Something known of edges, sizes or other tiles that rules a placement out: an unknown, or a claim. */
  obstacle(placement: Placement, masks: Masks): Unknown | Claim | undefined {
    const { inside, outline, cells } = placement;
    const { covers, sizeOf, pairs, frame, demands } = this.tiling;
    for (let at = 0; at < inside.length; at++) if (!(masks[inside[at]] & JOIN)) return inside[at];
    for (let at = 0; at < outline.length; at++) if (!(masks[outline[at]] & BORDER)) return outline[at];
    for (const cell of cells) {
      for (const pair of pairs[cell])
        if (!(masks[pair.unknown] & (placement.has(pair.cell) ? JOIN : BORDER))) return pair.unknown;
    }
    if (frame.partial) for (const cell of cells) if (masks[covers[cell]] === BARE) return covers[cell];
    if (demands.touchingSizesDiffer) {
      const size = digitBit(cells.length);
      for (const cell of cells) {
        const own = sizeOf[cell];
        if (own !== undefined && !(masks[own] & size)) return own;
        for (const next of frame.grid.neighbours[cell]) {
          const other = sizeOf[next];
          if (other !== undefined && masks[other] === size && !placement.has(next)) return other;
        }
      }
    }
    if (!demands.quotas.length) return undefined;
    const claims = this.claimsOf(placement);
    for (let at = 0; at < claims.length; at++) {
      const { holders } = claims[at];
      let left = claims[at].most;
      for (let each = 0; each < holders.length; each++) {
        if (masks[holders[each].unknown] === KNOWN && !placement.has(holders[each].cell)) left--;
      }
      if (left <= 0) return claims[at];
    }
    return undefined;
  }

  /** The unknowns by which other tiles are known to have a claim. */
  rivalHolders({ holders }: Claim, placement: Placement, masks: Masks): Unknown[] {
    return holders.flatMap(({ cell, unknown }) =>
      masks[unknown] === KNOWN && !placement.has(cell) ? unknown : [],
    );
  }

  takesDigits(placement: Placement, masks: Masks): boolean {
    const { cells, tried, left } = placement;
    let same = 0;
    while (same < cells.length && tried[same] === masks[cells[same]]) same++;
    if (same === cells.length) return left[0] !== 0;
    const { digitFit, tiling } = this;
    if (tiling.demands.cases)
      placement.cases ??= digitFit.load(cells, tiling.context.knowledge.roots).cases();
    digitFit.load(cells, masks);
    const fits = (!placement.cases || digitFit.keepToCases(placement.cases)) && digitFit.narrow();
    for (let at = 0; at < cells.length; at++) {
      tried[at] = masks[cells[at]];
      left[at] = fits ? digitFit.digits[cells[at]] : 0;
    }
    return fits;
  }

  claimsOf(placement: Placement): readonly Claim[] {
    return (placement.claims ??= this.tiling.demands.quotas.flatMap((quota, number) =>
      quota.claims(placement).map((key) => this.claim(number, key)),
    ));
  }

  claim(number: number, key: number): Claim {
    const quota = this.tiling.demands.quotas[number];
    let claim = this.claimsByKey[number].get(key);
    if (!claim)
      this.claimsByKey[number].set(
        key,
        (claim = { quota, most: quota.most(key), least: quota.least?.get(key) ?? 0, holders: [] }),
      );
    return claim;
  }

  exclusionOf(placement: Placement): Unknown {
    const { context, grid, covers } = this.tiling;
    const names = placement.cells.map((cell) => grid.nameOf(cell));
    return (placement.exclusion ??= context.knowledge.add(OPEN | KNOWN, {
      note: (facts) => addFact(facts, 'excludes', names),
      impossible: '',
      wakes: placement.cells.map((cell) => covers[cell]),
    }));
  }

  /** The unknown that says that the tile on a cell has a claim. */
  holder(claim: Claim, cell: Cell): Unknown {
    const { context, grid } = this.tiling;
    const known = claim.holders.find((holder) => holder.cell === cell);
    if (known) return known.unknown;
    let listed: { readonly among: number; readonly tiles: CellName[][] } | undefined;
    const tiles = (): CellName[][] => {
      if (listed?.among === this.known.size) return listed.tiles;
      const own = [...this.known.values()].filter(
        (placement) => placement.has(cell) && this.claimsOf(placement).includes(claim),
      );
      return (listed = {
        among: this.known.size,
        tiles: own.map(({ cells }) => cells.map((each) => grid.nameOf(each))),
      }).tiles;
    };
    const unknown = context.knowledge.add(OPEN | KNOWN, {
      note: (facts) => addFact(facts, 'choices', { cell: grid.nameOf(cell), tiles: tiles() }),
      impossible: '',
      wakes: [this.anyClaim],
    });
    claim.holders.push({ cell, unknown });
    this.holders.set(unknown, { claim, cell });
    return unknown;
  }
}
