import type { TowardResult } from '$lib/guidance/set-toward.ts';
import type { Puzzle } from '$lib/puzzle/puzzle.ts';
import type { JobGroup } from '$lib/threads/job-group.ts';
import { Task } from './task.svelte.ts';

/** Another way to go about it, which takes the setter's consent. */
export interface Offer {
  readonly name: string;
  readonly work: ActionWork;
}

/** A result that the setter may take. Its clues are given as they differ from the draft's. */
export interface Choice extends Omit<TowardResult, 'puzzle'> {
  /** The draft's puzzle as it would be. */
  readonly puzzle: Puzzle;
  /** Makes the edit. */
  take(): void;
}

/** What to tell the setter, and what to offer, if the work could not do all that was asked. */
export type Outcome = string | { message: string; offers: readonly Offer[] } | void;

/** Does the work, and either makes its edit or tells of the choices that it has so far. */
export type ActionWork = (
  jobGroup: JobGroup,
  say: (progress: string, choices?: readonly Choice[]) => void,
) => Promise<Outcome>;

/** Something that the setter asked for with a button, such as "Make it unique". */
export class GuideAction extends Task {
  /** The button's words. */
  readonly name: string;
  progress: string = $state('Working…');
  offers: readonly Offer[] = $state.raw([]);
  /** Best first. */
  choices: readonly Choice[] = $state.raw([]);
  /** The setter ended it early. */
  stopped: boolean = $state(false);
  /** By its place: the choice that the pointer or the focus is on, and the one that was pressed to stay on the grid. */
  pointed: number | undefined = $state();
  held: number | undefined = $state();
  readonly previewed: Choice | undefined = $derived(this.choices[this.pointed ?? this.held ?? -1]);
  private readonly perform: ActionWork;

  constructor(name: string, perform: ActionWork) {
    super('foreground');
    this.name = name;
    this.perform = perform;
  }

  /** Ends the work, and keeps the best so far. */
  stop(): void {
    this.jobGroup.dismiss();
    this.stopped = this.done = true;
  }

  endPreview(): void {
    this.pointed = this.held = undefined;
  }

  protected async work(): Promise<void> {
    const show = this.steadily(([progress, choices]: [string, readonly Choice[]]) => {
      this.progress = progress;
      this.choices = choices;
    });
    const outcome = await this.perform(this.jobGroup, (progress, choices = []) => show([progress, choices]));
    if (typeof outcome === 'string') this.refusal = outcome;
    else if (outcome) ({ message: this.refusal, offers: this.offers } = outcome);
  }
}
