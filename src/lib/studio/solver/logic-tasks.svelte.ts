// The guidance that rests on a person's reasoning rather than on a count.
import { type Packed, withoutRepeats } from '$lib/counting/packed.ts';
import type { PathSpares } from '$lib/guidance/path-spares.ts';
import type { PathSuggestionsInput } from '$lib/guidance/path-suggestions.ts';
import type { Tier } from '$lib/path/core/step.ts';
import type { Clue } from '$lib/puzzle/puzzle.ts';
import type { Board } from '$lib/rules/board.ts';
import type { NextClue } from '$lib/walkthrough/opening.ts';
import type { SoFar } from '$lib/walkthrough/so-far.ts';
import { Task } from './task.svelte.ts';

/** What a solver knows so far on one board. */
export class Knowledge extends Task {
  soFar: SoFar | undefined = $state.raw();
  private readonly board: Board;
  private readonly hardest: Tier;

  constructor(board: Board, hardest: Tier) {
    // It is on the grid, and without what-ifs soon done, so it need not take turns with the count.
    super(hardest === 'rule' || hardest === 'pattern' ? 'foreground' : 'background');
    this.board = board;
    this.hardest = hardest;
  }

  protected async work(): Promise<void> {
    await this.jobGroup.ask(
      'knownSoFar',
      { puzzle: this.board.puzzle, hardest: this.hardest },
      this.steadily((next) => (this.soFar = next)),
    );
  }
}

/** The suggestions that carry one board's path on. */
export class PathAdvice extends Task {
  suggestions: readonly NextClue[] | undefined = $state.raw();
  /** The solutions that the suggestions keep. */
  readonly samples: readonly Packed[] = $derived(
    withoutRepeats(this.suggestions?.map(({ keeps }) => keeps) ?? []),
  );
  readonly input: PathSuggestionsInput;
  private readonly board: Board;

  constructor(board: Board, input: PathSuggestionsInput) {
    super();
    this.board = board;
    this.input = input;
  }

  protected async work(): Promise<void> {
    await this.jobGroup.ask(
      'nextClues',
      { puzzle: this.board.puzzle, ...this.input },
      this.steadily((next) => (this.suggestions = next)),
    );
  }
}

/** What each spare clue of a unique puzzle does for its path. */
export class SpareGrades extends Task {
  found: PathSpares | undefined = $state.raw();
  private readonly board: Board;
  private readonly clues: readonly Clue[];

  constructor(board: Board, clues: readonly Clue[]) {
    super();
    this.board = board;
    this.clues = clues;
  }

  protected async work(): Promise<void> {
    await this.jobGroup.ask(
      'spareForPath',
      { puzzle: this.board.puzzle, clues: this.clues },
      this.steadily((next) => (this.found = next)),
    );
  }
}
