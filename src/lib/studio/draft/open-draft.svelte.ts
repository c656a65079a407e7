import type { Puzzle } from '$lib/puzzle/puzzle.ts';
import type { Work } from '$lib/puzzle/work.ts';
import { Board } from '$lib/rules/board.ts';

export interface EditOptions {
  /** Edits in a row with the same key undo as one, such as the keystrokes of a title. */
  readonly mergeKey?: string;
}

interface Step {
  readonly label: string;
  readonly work: Work;
  readonly mergeKey?: string;
}

/** The draft on screen. Every change goes through `edit`, and this one layer owns undo and saving. */
export class OpenDraft {
  readonly id: string;
  private steps: readonly Step[] = $state.raw([]);
  private position: number = $state(0);

  readonly work: Work = $derived(this.steps[this.position].work);
  readonly puzzle: Puzzle = $derived(this.work.puzzle);
  readonly board: Board = $derived(new Board(this.puzzle));
  readonly canUndo: boolean = $derived(this.position > 0);
  readonly canRedo: boolean = $derived(this.position < this.steps.length - 1);

  constructor(id: string, work: Work) {
    this.id = id;
    this.steps = [{ label: 'Start', work }];
  }

  /** `label` names the edit in the timeline, such as "Add star r1c1". */
  edit(label: string, change: Partial<Work>, { mergeKey }: EditOptions = {}): void {
    const step = { label, work: { ...this.work, ...change }, mergeKey };
    const merges = mergeKey !== undefined && this.steps[this.position].mergeKey === mergeKey;
    this.steps = [...this.steps.slice(0, this.position + (merges ? 0 : 1)), step];
    this.position = this.steps.length - 1;
  }

  undo(): void {
    if (this.canUndo) this.position--;
  }

  redo(): void {
    if (this.canRedo) this.position++;
  }
}
