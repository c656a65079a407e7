import { type Cell, Grid, normalName } from '../puzzle/grid.ts';
import { InputError } from '../puzzle/input-error.ts';
import type { CellName, Clue, Puzzle, Stage } from '../puzzle/puzzle.ts';
import type { Ruleset } from '../puzzle/ruleset.ts';
import { withLineColour } from '../shapes/line-colour.ts';
import type { BoardView, ClueKind, PlacedClue } from './core/kind.ts';
import type { Layer } from './core/layer.ts';
import { resolveRuleset } from './presets.ts';
import { kindsOf, layersIn } from './registry.ts';

/** A puzzle with its names looked up: the ruleset spelled out, cells as numbers, kinds at hand. */
export class Board implements BoardView {
  readonly puzzle: Puzzle;
  readonly grid: Grid;
  readonly size: number;
  readonly ruleset: Ruleset;
  /** The hidden layers that the ruleset has. */
  readonly layers: readonly Layer[];
  readonly stage: Stage;
  readonly regions: readonly (readonly Cell[])[];
  /** Every kind that this ruleset admits, by id. */
  readonly kinds: ReadonlyMap<string, ClueKind>;
  readonly clues: readonly PlacedClue[];

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.size = puzzle.size;
    this.grid = Grid.of(puzzle.size);
    this.ruleset = resolveRuleset(puzzle.ruleset, puzzle.size);
    this.layers = layersIn(this.ruleset);
    this.stage = puzzle.stage ?? 'final';
    this.kinds = kindsOf(this.ruleset);
    this.regions =
      puzzle.regions?.map((region) => region.map((name) => this.cell(name))) ??
      (this.ruleset.boxes ? this.grid.boxes : []);
    this.clues = puzzle.clues.map((clue) => this.place(clue));
  }

  cell(name: CellName): Cell {
    const cell = this.grid.find(name);
    if (cell === undefined)
      throw new InputError(`There is no cell "${name}" on a ${this.size}×${this.size} grid.`);
    return cell;
  }

  kindOf(clue: Pick<Clue, 'kind' | 'invisible' | 'colour'>): ClueKind {
    const kind = this.kinds.get(clue.kind);
    if (!kind) throw new InputError(`${this.ruleset.name} has no clue kind "${clue.kind}".`);
    if (clue.invisible) return { ...kind, draw: () => [], fpuzzles: undefined };
    // Generated rules go by the kinds' own colours.
    const colour = this.puzzle.rules === undefined ? undefined : clue.colour;
    return colour ? { ...kind, draw: (...given) => withLineColour(kind.draw(...given), colour) } : kind;
  }

  cluesOf(...kinds: readonly string[]): PlacedClue[] {
    return this.clues.filter((clue) => kinds.includes(clue.kind));
  }

  /** The clues that a solution must satisfy. */
  activeClues(): PlacedClue[] {
    return this.clues.filter((clue) => !clue.muted && !this.kindOf(clue).decorative);
  }

  place(clue: Clue): PlacedClue {
    const placed = mapCells(clue, (name) => this.cell(name));
    return clue.from === undefined ? placed : { ...placed, from: normalName(clue.from) };
  }

  /** A placed clue as a file writes it. */
  name(clue: PlacedClue): Clue {
    return mapCells(clue, (cell) => this.grid.nameOf(cell));
  }
}

export function mapCells<From, To>(clue: Clue<From>, convert: (cell: From) => To): Clue<To> {
  const { kind, cells, lines, ...rest } = clue;
  const converted = { kind, cells: cells.map((cell) => convert(cell)), ...rest };
  return lines ? { ...converted, lines: lines.map((line) => line.map((cell) => convert(cell))) } : converted;
}
