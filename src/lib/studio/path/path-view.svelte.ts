import { capitalised } from '$lib/english/words.ts';
import { firstGuess, isGuess, type PathStep } from '$lib/path/core/step.ts';
import type { Board } from '$lib/rules/board.ts';
import { type Frame, framesOf } from '$lib/walkthrough/frames.ts';
import { type Known, replay } from '$lib/walkthrough/known.ts';
import { type Landmarks, landmarksOf, landmarkWords } from '$lib/walkthrough/landmarks.ts';
import { type Answer, type ClueUse, clueUses, type Subject, why } from '$lib/walkthrough/why.ts';
import { TIER_NAMES } from '$lib/wording/path.ts';
import type { CellName } from '$lib/puzzle/puzzle.ts';
import type { OpenDraft } from '../draft/open-draft.svelte.ts';
import type { LivePath } from './live-path.svelte.ts';

/** Long enough to read a link of a chain. */
const FRAME_MS = 2200;

export const LISTS = ['Steps', 'Order', 'Clues'] as const;

/** Where the setter is in the path, and what they have asked about. Construct it inside a component. */
export class PathView {
  readonly live: LivePath;
  list: (typeof LISTS)[number] = $state('Steps');
  playing: boolean = $state(false);
  /** A tile that the pointer or the focus is on in the panel, to be picked out on the grid. */
  spotlight: readonly CellName[] | undefined = $state.raw();

  private readonly draft: OpenDraft;
  readonly board: Board = $derived.by(() => this.draft.board);
  readonly steps: readonly PathStep[] = $derived.by(() => this.live.path?.steps ?? []);
  readonly moments: readonly Known[] = $derived(replay(this.steps, this.board));
  readonly clueUses: readonly ClueUse[] = $derived(clueUses(this.steps, this.board));
  readonly landmarks: Landmarks = $derived.by(() =>
    this.live.path ? landmarksOf(this.live.path) : { bottlenecks: [] },
  );

  // Each of these two starts afresh with a new path.
  private chosen: { readonly step: number; readonly frame: number } = $derived.by(() => {
    void this.live.task;
    return { step: 0, frame: 0 };
  });
  subject: Subject | undefined = $derived.by(() => void this.live.task);

  /** The step on show. One past the last is the end. */
  readonly position: number = $derived(Math.min(this.chosen.step, this.steps.length));
  readonly step: PathStep | undefined = $derived(this.steps[this.position]);
  readonly frames: readonly Frame[] = $derived.by(() => {
    const known = this.moments[this.position];
    return this.step
      ? framesOf(this.step, known, this.board)
      : [{ text: this.endWords, known, marking: {}, depth: 0 }];
  });
  readonly frameIndex: number = $derived(Math.min(this.chosen.frame, this.frames.length - 1));
  readonly frame: Frame = $derived(this.frames[this.frameIndex]);
  readonly answer: Answer | undefined = $derived(
    this.subject && why(this.subject, this.moments, this.board.grid),
  );

  constructor(draft: OpenDraft, live: LivePath) {
    this.draft = draft;
    this.live = live;
    $effect(() => {
      if (!this.playing) return;
      const next = live.isWanted() ? (this.frameIndex + 1) % this.frames.length : 0;
      const timer = setTimeout(() => this.showFrame(next, next > 0), FRAME_MS);
      return () => clearTimeout(timer);
    });
  }

  /** Such as "Step 4 of 80 · Hidden single". */
  get heading(): string {
    const { step, position, steps, landmarks } = this;
    if (!step) return steps.length ? 'The end' : 'No steps';
    const more = this.live.isWorking ? '+' : '';
    const marks = landmarkWords(landmarks, position).map(capitalised);
    return [
      `Step ${position + 1} of ${steps.length}${more}`,
      step.technique || TIER_NAMES[step.tier],
      ...marks,
    ].join(' · ');
  }

  get endWords(): string {
    const { task, path, failure, isWorking } = this.live;
    if (failure) return `The path could not be found. ${failure}`;
    if (!task) return 'The path is found once the count has ended or been stopped.';
    if (isWorking || !path) return 'Looking for the next step…';
    if (path.ending === 'contradiction')
      return 'Logic ends in a contradiction, so the puzzle has no solution. The Guide tab shows the clues that clash.';
    if (path.steps.some(isGuess))
      return `At step ${firstGuess(path.steps) + 1} the clues in sight settle no digit. Clear some fog, or put a clue where it has cleared by then.`;
    if (path.ending === 'solved')
      return path.complete ? 'Solved by logic alone.' : 'Solved, but only with the help of a search.';
    return task.isCutShort
      ? 'Time ran out here. Logic may get further.'
      : `Logic ends here: ${task.board.puzzle.fog ? 'it finds no more in the clues in sight, and ' : ''}the puzzle does not have exactly one solution.`;
  }

  goTo(step: number): void {
    this.chosen = { step: Math.max(0, Math.min(step, this.steps.length)), frame: 0 };
    this.playing = false;
    this.spotlight = undefined;
    // Beside the list of clues the grid shows no step.
    if (this.list === 'Clues') this.list = 'Steps';
  }

  /** Goes round at the ends, by way of the whole step. */
  showFrame(frame: number, playing = false): void {
    this.chosen = { step: this.position, frame: (frame + this.frames.length) % this.frames.length };
    this.playing = playing;
  }

  togglePlaying(): void {
    if (this.frames.length > 1) this.showFrame(this.frameIndex || 1, !this.playing);
  }

  /** Jumps to the step that settles something. */
  ask(subject = this.subject): void {
    this.subject = subject;
    if (typeof this.answer?.step === 'number') this.goTo(this.answer.step);
  }
}
