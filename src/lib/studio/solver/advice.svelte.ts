import type { RankInput, Suggestion } from '$lib/analysis/suggest.ts';
import { suggestAll } from '$lib/analysis/threads/questions.ts';
import type { Board } from '$lib/rules/board.ts';
import { Errand } from './errand.svelte.ts';

/** The suggestions for one board, with one target and one choice of kinds. */
export class Advice extends Errand {
  suggestions: readonly Suggestion[] | undefined = $state.raw();
  readonly input: RankInput;
  private readonly board: Board;

  constructor(board: Board, input: RankInput) {
    super();
    this.board = board;
    this.input = input;
  }

  protected work(): Promise<void> {
    return suggestAll(this.crew, this.board, this.input, (next) => (this.suggestions = next));
  }
}
