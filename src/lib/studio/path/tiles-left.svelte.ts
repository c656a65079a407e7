import type { Facts } from '$lib/path/core/step.ts';
import type { TileLeft } from '$lib/path/shapes-left.ts';
import type { CellName, Puzzle } from '$lib/puzzle/puzzle.ts';
import { Task } from '../solver/task.svelte.ts';

/** The tiles that still fit over one cell. */
export class TilesLeft extends Task {
  /** Null if there are too many to list. */
  tiles: readonly TileLeft[] | null | undefined = $state.raw();
  private readonly input: { puzzle: Puzzle; known: Facts; cell: CellName };

  constructor(puzzle: Puzzle, known: Facts, cell: CellName) {
    super('foreground');
    this.input = { puzzle, known, cell };
  }

  protected async work(): Promise<void> {
    this.tiles = await this.jobGroup.ask('tilesLeft', this.input);
  }
}
