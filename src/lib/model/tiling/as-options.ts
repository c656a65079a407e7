import { lowestBit } from '../../engine/bits.ts';
import { countFacts } from '../../engine/counter.ts';
import { checkDeadline } from '../../engine/deadline.ts';
import { FALSE, type Literal, not, TRUE, WORD_BITS } from '../../engine/literal.ts';
import type { Store } from '../../engine/store.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Tile } from '../../tiles/tile.ts';
import type { Digits } from '../digits.ts';
import type { Model } from '../model.ts';
import type { Asked } from '../questions.ts';
import { answerByOptions } from './answers.ts';
import { Cases } from './cases.ts';
import { type TileSearch, type TilingFacts, withUncovered } from './facts.ts';
import { Fillings } from './fillings.ts';
import type { Frame } from './frame.ts';
import { countPlacements, type Placements } from './placements.ts';
import { Sieve } from './sieve.ts';

/** So high that the search lays tiles before digits, always at the cell with the fewest options. */
const CELL_PRIORITY = 1000;
/** A placement has up to half its size squared in cases. Past this they are left to the filters. */
const MOST_CASE_WORK = 200_000;

/**
 * A short list of placements as plain exact cover. Each cell is a primary item, and an edge is a join
 * exactly when the chosen option lies across it.
 */
export class TilesAsOptions implements TileSearch {
  private readonly model: Model;
  private readonly frame: Frame;
  private readonly facts: TilingFacts;
  private readonly overCell: Literal[][];
  private readonly overEdge: Literal[][];
  private readonly claimants: Map<number, Literal[]>[];
  private readonly cellItems: number[];
  /** By cell, each later cell that a rule asks about, with the options that cover both. */
  private readonly overPair: { other: Cell; options: Literal[] }[][];

  constructor(
    model: Model,
    frame: Frame,
    facts: TilingFacts,
    lists: readonly Placements[],
    distant: readonly Asked[],
  ) {
    const { problem, grid } = model;
    const { quotas } = frame.demands;
    this.model = model;
    this.frame = frame;
    this.facts = facts;
    this.overCell = grid.cells.map(() => []);
    this.overEdge = grid.edges.map(() => []);
    this.claimants = quotas.map(({ least }) => new Map([...(least?.keys() ?? [])].map((key) => [key, []])));
    this.overPair = grid.cells.map(() => []);
    const pairs = distant.map(({ cells: [cell, other], literal, origin }) => {
      const options: Literal[] = [];
      this.overPair[cell].push({ other, options });
      return { options, literal, origin };
    });
    this.addOptions(lists);
    for (const { options, literal, origin } of pairs)
      model.from(origin, () => answerByOptions(problem, literal, options));

    this.cellItems = grid.cells.map((cell) =>
      facts.covered[cell] === FALSE
        ? -1
        : problem.exactlyOne(withUncovered(facts, cell, this.overCell[cell]), CELL_PRIORITY),
    );
    facts.joined.forEach((joined, edge) => {
      if (joined !== TRUE && joined !== FALSE) answerByOptions(problem, joined, this.overEdge[edge]);
    });
    quotas.forEach((quota, number) => {
      for (const [key, options] of this.claimants[number]) {
        model.from(quota.origin, () =>
          countFacts(problem, options, quota.least?.get(key) ?? 0, quota.most(key)),
        );
      }
    });
  }

  citeTile(store: Store, { cells }: Tile): boolean {
    const { links, itemStarts, members, live } = store;
    const item = this.cellItems[cells[0]];
    const isLong = itemStarts[item + 1] - itemStarts[item] > WORD_BITS;
    const option =
      members[isLong ? links.down[links.heads + item] : itemStarts[item] + lowestBit(live[item])];
    // A rule on edges can close a tile before any option is chosen.
    if (!store.truth[option]) return false;
    store.cite(option);
    return true;
  }

  keepsQuota(): boolean {
    return true;
  }

  private addOptions(lists: readonly Placements[]): void {
    const sieve = new Sieve(this.model, this.frame);
    const { tile, digits } = sieve;
    const { demands, maxSize } = this.frame;
    const split = countPlacements(lists) * maxSize ** 2 <= MOST_CASE_WORK ? demands.cases?.split : undefined;
    const cases = split && new Cases(sieve, split);
    const fillings = demands.filters.some(({ at }) => at === undefined) ? new Fillings(sieve) : undefined;
    for (const { count, starts, cells, digits: narrowed } of lists) {
      for (let placement = 0; placement < count; placement++) {
        checkDeadline();
        tile.fill(cells, starts[placement], starts[placement + 1]);
        for (let at = starts[placement]; at < starts[placement + 1]; at++) digits[cells[at]] = narrowed[at];
        if (cases ? !cases.list() : fillings && !fillings.mayExist()) continue;
        const option = this.addOption(tile, digits);
        if (cases && cases.count > 1) this.addCases(option, sieve, cases);
      }
    }
  }

  /** Cases hang under their placement and are in no ring, so one decision and one nogood serve them all. */
  private addCases(option: Literal, { tile: { cells }, digits }: Sieve, cases: Cases): void {
    const { problem } = this.model;
    const anyCase = [not(option)];
    for (let number = 0; number < cases.count; number++) {
      const chosen = problem.option();
      problem.imply(chosen, option);
      for (let place = 0; place < cells.length; place++)
        this.assertDigits(chosen, cells[place], cases.digitsOf(number, place), digits[cells[place]]);
      anyCase.push(chosen);
    }
    problem.clauses.push(anyCase);
  }

  private addOption(tile: Tile, digits: Int32Array): Literal {
    const { problem, grid, allowed } = this.model;
    const option = problem.option();
    for (const cell of tile.cells) {
      this.overCell[cell].push(option);
      if (tile.has(cell + grid.size)) this.overEdge[grid.edgeBetween(cell, cell + grid.size)].push(option);
      if (tile.has(cell + 1)) this.overEdge[grid.edgeBetween(cell, cell + 1)]?.push(option);
      for (const { other, options } of this.overPair[cell]) if (tile.has(other)) options.push(option);
      this.assertDigits(option, cell, digits[cell], allowed[cell]);
      const size = this.facts.sizeAt[cell];
      if (size !== undefined) problem.imply(option, problem.is(size, tile.cells.length));
    }
    this.applySwitchedFilters(option, tile, digits);
    this.frame.demands.quotas.forEach((quota, number) => {
      for (const key of quota.claims(tile)) {
        const claimants = this.claimants[number];
        if (!claimants.get(key)?.push(option)) claimants.set(key, [option]);
      }
    });
    return option;
  }

  private applySwitchedFilters(option: Literal, tile: Tile, digits: Int32Array): void {
    const { problem } = this.model;
    for (const { filter, at, when } of this.frame.demands.switchedFilters) {
      if (at !== undefined && !tile.has(at)) continue;
      const narrowed = digits.slice();
      if (!filter(tile, narrowed)) {
        problem.imply(when, not(option));
        continue;
      }
      for (const cell of tile.cells) {
        for (let lost = digits[cell] & ~narrowed[cell]; lost; lost &= lost - 1)
          problem.clause([not(when), not(option), not(problem.is(cell, lowestBit(lost)))]);
      }
    }
  }

  /** An option keeps a cell to some digits, out of those that it is known to be kept to. */
  private assertDigits(option: Literal, cell: Cell, digits: Digits, known: Digits): void {
    const { problem } = this.model;
    if (digits === known) return;
    if ((digits & (digits - 1)) === 0) return problem.imply(option, problem.is(cell, lowestBit(digits)));
    for (let lost = known & ~digits; lost; lost &= lost - 1) {
      problem.imply(option, not(problem.is(cell, lowestBit(lost))));
    }
  }
}
