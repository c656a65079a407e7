import type { JobGroup } from '$lib/threads/job-group.ts';
import { Task } from './task.svelte.ts';

/** Another way to go about it, which takes the setter's consent. */
export interface Offer {
  readonly name: string;
  readonly work: ActionWork;
}

/** Does the work and makes its edit. If it could not, it returns what to tell the setter, and what to offer. */
export type ActionWork = (
  jobGroup: JobGroup,
  say: (progress: string) => void,
) => Promise<string | { message: string; offers: readonly Offer[] } | void>;

/** Something that the setter asked for with a button, such as "Make it unique". */
export class GuideAction extends Task {
  /** The button's words. */
  readonly name: string;
  progress: string = $state('Working…');
  offers: readonly Offer[] = $state.raw([]);
  private readonly perform: ActionWork;

  constructor(name: string, perform: ActionWork) {
    super('foreground');
    this.name = name;
    this.perform = perform;
  }

  protected async work(): Promise<void> {
    const say = this.steadily((progress: string) => (this.progress = progress));
    const outcome = await this.perform(this.jobGroup, say);
    if (typeof outcome === 'string') this.refusal = outcome;
    else if (outcome) ({ message: this.refusal, offers: this.offers } = outcome);
  }
}
