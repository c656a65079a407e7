import { type Packed, withoutRepeats } from '$lib/counting/packed.ts';
import type { RankInput, Suggestion } from '$lib/guidance/suggest.ts';
import { sampleAll, suggestAll } from '$lib/threads/questions.ts';
import type { Board } from '$lib/rules/board.ts';
import { Task } from './task.svelte.ts';

/** The suggestions for one board, with one target and one choice of kinds. */
export class Advice extends Task {
  suggestions: readonly Suggestion[] | undefined = $state.raw();
  /** The random solutions that clues are ranked against while the count is unfinished. */
  samples: readonly Packed[] = $state.raw([]);
  readonly input: RankInput;
  private readonly board: Board;

  constructor(board: Board, input: RankInput) {
    super();
    this.board = board;
    this.input = input;
  }

  protected async work(): Promise<void> {
    const { jobGroup, board, input } = this;
    if (!input.complete) {
      const drawn = await sampleAll(jobGroup, board, input.solutions);
      this.samples = withoutRepeats([input.target ?? [], drawn].flat());
    }
    const solutions = input.complete ? input.solutions : this.samples;
    await suggestAll(
      jobGroup,
      board,
      { ...input, solutions },
      this.steadily((next) => (this.suggestions = next)),
    );
  }
}
