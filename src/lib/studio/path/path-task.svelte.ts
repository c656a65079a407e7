import { PATIENCE_MS } from '$lib/path/core/step.ts';
import type { PathOptions, SolvingPath } from '$lib/path/path.ts';
import type { Board } from '$lib/rules/board.ts';
import { withRepeatsNamed } from '$lib/walkthrough/repeats.ts';
import { Task } from '../solver/task.svelte.ts';

/** The solving path of one board, as it fills in. */
export class PathTask extends Task {
  readonly board: Board;
  path: SolvingPath | undefined = $state.raw();
  /** Time ran out, so logic might get further than the path shows. */
  isCutShort: boolean = $state(false);
  private readonly options: PathOptions;

  constructor(board: Board, options: PathOptions = {}) {
    super('background');
    this.board = board;
    this.options = options;
  }

  protected async work(): Promise<void> {
    const began = performance.now();
    const { complete } = await this.jobGroup.ask(
      'path',
      { puzzle: this.board.puzzle, timeoutMs: PATIENCE_MS, ...this.options },
      this.steadily((path) => (this.path = withRepeatsNamed(path, this.board))),
    );
    this.isCutShort = !complete && performance.now() - began > PATIENCE_MS;
  }
}
