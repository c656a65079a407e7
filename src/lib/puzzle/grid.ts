import type { CellName } from './puzzle.ts';

/** A cell's number: from 0, row by row. */
export type Cell = number;

/** Two cells that share a side, the earlier one first. */
export type Edge = readonly [Cell, Cell];

/** From 0. The ring outside the grid has row or column -1 or `size`. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

export function parsePosition(name: CellName): Position | undefined {
  const match = /^r(\d{1,2})c(\d{1,2})$/i.exec(name);
  return match ? { row: Number(match[1]) - 1, column: Number(match[2]) - 1 } : undefined;
}

export function positionName({ row, column }: Position): CellName {
  return `r${row + 1}c${column + 1}`;
}

/** The one spelling of a name that the studio writes: `R1C1` is `r1c1`. */
export function normalName(name: CellName): CellName {
  const position = parsePosition(name);
  return position ? positionName(position) : name;
}

/** The geometry of a square grid. */
export class Grid {
  private static readonly bySize = new Map<number, Grid>();

  static of(size: number): Grid {
    let grid = Grid.bySize.get(size);
    if (!grid) Grid.bySize.set(size, (grid = new Grid(size)));
    return grid;
  }

  readonly size: number;
  readonly cells: readonly Cell[];
  readonly rows: readonly (readonly Cell[])[];
  readonly columns: readonly (readonly Cell[])[];
  /** The usual boxes for this size: as near square as possible, wider than tall. None at a prime size. */
  readonly boxes: readonly (readonly Cell[])[];
  /** An edge's number is its place in this list. */
  readonly edges: readonly Edge[];
  /** For each cell, those that share a side with it. */
  readonly neighbours: readonly (readonly Cell[])[];
  private readonly edgeNumbers: Int16Array;
  private readonly cellsByName: ReadonlyMap<CellName, Cell>;

  private constructor(size: number) {
    this.size = size;
    this.cells = Array.from({ length: size * size }, (_, cell) => cell);
    this.cellsByName = new Map(this.cells.map((cell) => [this.nameOf(cell), cell]));
    this.rows = this.groupBy((cell) => this.rowOf(cell));
    this.columns = this.groupBy((cell) => this.columnOf(cell));

    let height = Math.floor(Math.sqrt(size));
    while (size % height) height--;
    const boxOf = (cell: Cell): number =>
      Math.floor(this.rowOf(cell) / height) * height + Math.floor(this.columnOf(cell) / (size / height));
    this.boxes = height === 1 ? [] : this.groupBy(boxOf);

    this.neighbours = this.cells.map((cell) =>
      [this.step(cell, -1, 0), this.step(cell, 0, -1), this.step(cell, 0, 1), this.step(cell, 1, 0)].filter(
        (other) => other !== undefined,
      ),
    );
    this.edges = this.cells.flatMap((a) => this.neighbours[a].filter((b) => b > a).map((b): Edge => [a, b]));
    this.edgeNumbers = new Int16Array(2 * size * size).fill(-1);
    this.edges.forEach(([a, b], edge) => (this.edgeNumbers[2 * a + (b === a + 1 ? 0 : 1)] = edge));
  }

  rowOf(cell: Cell): number {
    return Math.floor(cell / this.size);
  }

  columnOf(cell: Cell): number {
    return cell % this.size;
  }

  /** The cell at a row and column, unless that is off the grid. */
  at(row: number, column: number): Cell | undefined {
    const inside = row >= 0 && row < this.size && column >= 0 && column < this.size;
    return inside ? row * this.size + column : undefined;
  }

  step(cell: Cell, down: number, right: number): Cell | undefined {
    return this.at(this.rowOf(cell) + down, this.columnOf(cell) + right);
  }

  nameOf(cell: Cell): CellName {
    return positionName({ row: this.rowOf(cell), column: this.columnOf(cell) });
  }

  /** The cell of that name, unless there is none on this grid. */
  find(name: CellName): Cell | undefined {
    return this.cellsByName.get(name) ?? this.cellsByName.get(name.toLowerCase());
  }

  /** The number of the edge between two cells, or -1 if they share no side. */
  edgeBetween(a: Cell, b: Cell): number {
    const gap = Math.abs(a - b);
    if (gap !== 1 && gap !== this.size) return -1;
    return this.edgeNumbers[2 * Math.min(a, b) + (gap === 1 ? 0 : 1)];
  }

  private groupBy(groupOf: (cell: Cell) => number): Cell[][] {
    const groups = Array.from({ length: this.size }, (): Cell[] => []);
    for (const cell of this.cells) groups[groupOf(cell)].push(cell);
    return groups;
  }
}
