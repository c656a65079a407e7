import { refusalOf } from '$lib/drafts/database.ts';
import { conflicts } from '$lib/play/conflicts.ts';
import { finalCheck, type Outcome } from '$lib/play/final-check.ts';
import { type Game, newGame, played, redone, timeTakenBy, undone } from '$lib/play/game.ts';
import { type Handout, throughFog } from '$lib/play/handout.ts';
import { blankMarks, inSight, type Marks } from '$lib/play/marks.ts';
import type { Violation } from '$lib/rules/core/violation.ts';
import { Clock } from './clock.svelte.ts';
import type { Progress } from './progress.ts';

/** One go at a puzzle: the marks, the clock and what the check says. It saves itself, and never touches the puzzle. */
export class Attempt {
  private readonly whole: Handout;
  readonly clock = new Clock();
  private readonly progress: Progress;
  private current: Game = $state.raw()!;
  /** The marks that the player last asked to have checked. */
  private asked: Marks | undefined = $state.raw();
  private writes = 0;

  /** Nothing is shown or played before the saved game is in, so that no move can replace it. */
  loaded: boolean = $state(false);
  paused: boolean = $state(false);
  showsConflicts: boolean = $state(true);
  /** Why the browser does not keep the game. */
  refusal: string = $state('');

  /** The digits that clear the fog, once they have been found. */
  answer: readonly number[] | undefined = $state.raw();

  readonly marks: Marks = $derived(this.current.marks);
  private readonly digits: readonly number[] = $derived(this.marks.digits);
  readonly handout: Handout = $derived.by(() => throughFog(this.whole, this.digits, this.answer));
  readonly shown: Marks = $derived.by(() => inSight(this.marks, this.handout));
  readonly conflicts: readonly Violation[] = $derived.by(() =>
    this.showsConflicts ? conflicts(this.shown.digits, this.handout, this.shown.shades) : [],
  );
  /** A full grid is checked unasked, but only good news and the call for a hidden layer are told that way. */
  readonly outcome: Outcome | undefined = $derived.by(() => {
    const isAsked = this.asked === this.marks;
    if (!isAsked && !this.shown.digits.every(Boolean)) return undefined;
    const outcome = finalCheck(this.marks, this.handout);
    return isAsked || outcome.is !== 'wrong' ? outcome : undefined;
  });
  readonly solved: boolean = $derived(this.outcome?.is === 'solved');

  constructor(handout: Handout, progress: Progress) {
    this.whole = handout;
    this.progress = progress;
    this.current = newGame(handout.board.grid);
  }

  get game(): Game {
    return this.current;
  }

  set game(game: Game) {
    if (game === this.current) return;
    this.current = game;
    this.asked = undefined;
    this.track(this.progress.saveGame(game).then(() => (this.refusal = '')));
    this.saveTime();
  }

  showConflicts(shows: boolean): void {
    this.showsConflicts = shows;
    this.track(this.progress.saveShowsConflicts(shows));
  }

  check(): void {
    this.asked = this.marks;
  }

  /** Also on coming back to the tab, since another may have played on. */
  async load(): Promise<void> {
    const { writes } = this;
    try {
      const { game, time = 0, showsConflicts = true } = await this.progress.load();
      if (writes !== this.writes || this.refusal) return;
      const playedOn = game && JSON.stringify(game) !== JSON.stringify(this.current);
      if (playedOn) this.current = game;
      this.showsConflicts = showsConflicts;
      // The other tab may have restarted.
      this.clock.set(playedOn ? time : Math.max(time, this.clock.elapsed));
    } catch (error) {
      this.refusal = refusalOf(error);
    } finally {
      this.loaded = true;
    }
  }

  /** A move like any other, so the marks and the time are one undo away. */
  restart(withClock: boolean): void {
    const timeTaken = withClock ? Math.round(this.clock.elapsed) : 0;
    if (withClock) this.clock.set(0);
    this.game = played(this.game, blankMarks(this.handout.board.grid), timeTaken);
  }

  /** Undoes or redoes a move, and says whether there was one. Time spent since a restart stays on the clock. */
  travel(by: 1 | -1): boolean {
    const move = (by < 0 ? this.game.past : this.game.future).at(-1);
    if (!move) return false;
    this.clock.set(Math.max(0, this.clock.elapsed - by * timeTakenBy(move)));
    this.game = (by < 0 ? undone : redone)(this.game);
    return true;
  }

  saveTime(): void {
    // A refusal is told when it meets the marks, which matter more.
    if (this.loaded) this.progress.saveTime(this.clock.elapsed).catch(() => undefined);
  }

  private track(write: Promise<unknown>): void {
    this.writes++;
    write.catch((error: unknown) => (this.refusal = refusalOf(error)));
  }
}
