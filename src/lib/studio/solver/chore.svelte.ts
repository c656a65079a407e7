import type { Crew } from '$lib/analysis/threads/crew.ts';
import { Errand } from './errand.svelte.ts';

/** Does the work, makes its edit, and returns what to tell the setter if it could not. */
export type ChoreWork = (crew: Crew, say: (progress: string) => void) => Promise<string | void>;

/** Something that the setter asked for with a button, such as "Make it unique". */
export class Chore extends Errand {
  /** The button's words. */
  readonly name: string;
  progress: string = $state('Working…');
  private readonly perform: ChoreWork;

  constructor(name: string, perform: ChoreWork) {
    super();
    this.name = name;
    this.perform = perform;
  }

  protected async work(): Promise<void> {
    const say = this.steadily((progress: string) => (this.progress = progress));
    this.refusal = (await this.perform(this.crew, say)) ?? undefined;
  }
}
