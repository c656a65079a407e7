import type { Layer } from '../rules/core/layer.ts';
import { HIDDEN_LAYERS } from '../rules/layers.ts';
import type { LayerCounts, Solution, Stage } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { type Packed, partEnds, unpack } from './packed.ts';
import { verified } from './verified.ts';

/** The cap on memory: this many different digit grids, and as many of each layer, are told apart. */
export const DISTINCT_CAP = 250_000;

export interface Count extends LayerCounts {
  readonly solutions: number;
  readonly digitGrids: number;
  /** The counts of the layers that follow from the others, as tiles that are a colour's groups do. Absent if none. */
  readonly implied?: readonly (keyof LayerCounts)[];
  /** The search ran to its end. Otherwise every figure means "at least". */
  readonly exact: boolean;
  /** `digitGrids` or a layer's count has reached `DISTINCT_CAP`, and means "at least" even in an exact count. */
  readonly capped: boolean;
  /** One solution, which has passed the rules' own checks. */
  readonly first: Solution | null;
  /** A sketch's solutions are ways to complete it, and 1 does not mean unique. */
  readonly stage: Stage;
  /** Spent building the model and searching. */
  readonly ms: number;
}

/** A figure for every layer there is, under the name that a count gives it. */
function byLayer(figureOf: (layer: Layer) => number | null): LayerCounts {
  const entries = HIDDEN_LAYERS.map((layer) => [layer.countField, figureOf(layer)]);
  return Object.fromEntries(entries) as LayerCounts;
}

export const layerCounts = (count: Count): LayerCounts =>
  byLayer(({ countField }) => count[countField] ?? null);

/** Adds up the solutions of one board, whichever threads found them. */
export class Tally {
  solutions = 0;
  /** The first solutions, in the order they came. */
  readonly kept: Packed[] = [];
  private readonly board: Board;
  private readonly keep: number;
  private readonly ends: readonly number[];
  /** The different digit grids, and then those of each layer. Without layers every solution is another grid. */
  private readonly parts: readonly Set<string>[];
  private first: Solution | null = null;

  constructor(board: Board, keep = 1) {
    this.board = board;
    this.keep = keep;
    this.ends = partEnds(board);
    this.parts = board.layers.length ? this.ends.map(() => new Set()) : [];
  }

  /** How many more solutions it needs spelled out, rather than just counted. */
  get wanted(): number {
    return this.parts.some(({ size }) => size < DISTINCT_CAP) ? Infinity : this.keep - this.kept.length;
  }

  add(found: number, solutions: readonly Packed[]): void {
    const { parts, ends, kept } = this;
    this.solutions += found;
    for (const packed of solutions) {
      if (kept.length < this.keep) kept.push(packed);
      for (let part = 0, start = 0; part < parts.length; start = ends[part++])
        if (parts[part].size < DISTINCT_CAP) parts[part].add(packed.slice(start, ends[part]));
    }
  }

  count(exact: boolean, ms: number): Count {
    const { board, solutions, parts } = this;
    if (solutions) this.first ??= verified(board, unpack(this.kept[0], board));
    const [digitGrids = solutions, ...ofLayers] = parts.map(({ size }) => size);
    const implied = board.layers.filter((layer) => layer.isImplied?.(board.ruleset));
    return {
      solutions,
      digitGrids,
      ...byLayer((layer) => ofLayers[board.layers.indexOf(layer)] ?? null),
      ...(implied.length > 0 && { implied: implied.map(({ countField }) => countField) }),
      exact,
      capped: parts.some(({ size }) => size >= DISTINCT_CAP),
      first: this.first,
      stage: board.stage,
      ms,
    };
  }
}
