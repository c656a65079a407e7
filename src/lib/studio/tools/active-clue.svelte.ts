import { inSentence } from '$lib/english/words.ts';
import { brokenLocks } from '$lib/guidance/design.ts';
import { withField } from '$lib/puzzle/edits.ts';
import { setMuted } from '$lib/rules/clue-edits.ts';
import { clueKey, isAmong } from '$lib/rules/identity.ts';
import type { PlacedClue } from '$lib/rules/core/kind.ts';
import { clueFault } from '$lib/rules/validate.ts';
import { type Change, changedClues, type Editable, labelOf, placeOf } from './changes.ts';
import { lockedSentence } from './design-edits.ts';
import { mirrored } from './mirroring.ts';
import { eraseDigit, lacksEntry, typeDigit, type Typing } from './entry.ts';
import type { Move } from './move.ts';

export interface Held extends Typing {
  /** The puzzle's own version of it, if it has one. */
  readonly stored?: PlacedClue;
  /** Why `clue` cannot be stored as it is. */
  readonly waits?: { readonly for: 'entry' } | { readonly for: 'mending'; readonly fault: string };
  /** What was stored when the number being typed began. */
  readonly beforeNumber?: PlacedClue;
  /** It was just drawn, rather than clicked. */
  readonly fresh: boolean;
}

/** The clue that the setter is working on. A faulty or unfinished one stays here, and never reaches the puzzle. */
export class ActiveClue {
  private readonly draft: Editable;
  private state: Held | undefined = $state.raw();
  private pickings = 0;
  /** The side of the grid that the clue's cells are numbered on. */
  private size = 0;

  /** Why the last action did nothing. */
  refusal: string = $state('');
  /** The last edit, for a screen reader. */
  lastEdit: string = $state('');

  /** An undo, or an edit from elsewhere, may take the clue away. */
  readonly held: Held | undefined = $derived.by(() => {
    const { state } = this;
    const { board } = this.draft;
    if (!state || board.size !== this.size || !board.kinds.has(state.clue.kind)) return undefined;
    if (!state.stored) return state;
    const key = clueKey(state.stored, board);
    const stored = board.cluesOf(state.stored.kind).find((clue) => clueKey(clue, board) === key);
    return stored && { ...state, stored, clue: state.waits ? state.clue : stored };
  });

  constructor(draft: Editable) {
    this.draft = draft;
  }

  pick(clue: PlacedClue): void {
    const { held } = this;
    if (held && isAmong([held.clue], this.draft.board)(clue)) {
      this.state = { ...held, fresh: false, typed: undefined };
      return;
    }
    this.drop();
    this.state = { clue, stored: clue, fresh: false };
  }

  drop(): void {
    const { held } = this;
    if (held?.waits?.for === 'mending') this.refuse(held.clue, held.waits.fault, !!held.stored);
    this.state = undefined;
    this.size = this.draft.board.size;
    this.pickings++;
  }

  /** `mendable` says that a further stroke could put a faulty clue right, so that it is worth holding. */
  play({ pick, refusal, remove = [], add = [] }: Move, mendable = false): void {
    if (refusal) this.refusal = refusal;
    if (pick) this.pick(pick);
    if (!add.length && !remove.length) return;

    const { held, draft } = this;
    const isHeld = isAmong(held ? [held.clue] : [], draft.board);
    const stored = remove.flatMap((clue) => (isHeld(clue) ? (held?.stored ?? []) : clue));
    const changesHeld = remove.some(isHeld);
    if (changesHeld) this.state = undefined;
    this.drop();

    if (add.length === 1) {
      const fresh = !changesHeld || !!held?.fresh;
      const next = { clue: add[0], stored: stored.at(0), fresh };
      const waits = this.obstacle(next.clue);
      if (waits?.for !== 'mending' || mendable) return this.hold(next);
      return this.refuse(next.clue, waits.fault, !!next.stored);
    }
    const faults = add.map((clue) => clueFault(clue, draft.board));
    const faulty = faults.findIndex(Boolean);
    if (faulty >= 0) this.refuse(add[faulty], faults[faulty] ?? '', false);
    const isStored = this.store({ remove: stored, add: add.filter((_, index) => !faults[index]) });
    if (!isStored && changesHeld && held?.stored) this.pick(held.stored);
  }

  /** False if there is nothing in hand to type on. */
  type(digit: number): boolean {
    const { held, draft } = this;
    const entry = held && draft.board.kindOf(held.clue).gesture.entry;
    if (!held || !entry || 'choices' in entry) return false;
    this.retype(typeDigit(held, digit, entry, draft.board.size));
    return true;
  }

  /** Ends the number being typed, so that the next digit starts another. */
  endNumber(): void {
    if (this.held) this.state = { ...this.held, typed: undefined };
  }

  write(text: string): void {
    if (this.held) this.retype({ clue: withField(this.held.clue, 'text', text || undefined) });
  }

  /** Takes off the last digit or, when there is none, the clue. */
  backspace(): void {
    const erased = this.held && eraseDigit(this.held.clue);
    if (erased) this.retype(erased);
    else this.remove();
  }

  remove(): void {
    if (this.held) this.play({ remove: [this.held.clue] });
  }

  toggleMuted(clues: readonly PlacedClue[]): void {
    const { board } = this.draft;
    const counted = clues.filter((clue) => !board.kindOf(clue).decorative);
    if (!counted.length) {
      this.refusal = 'Pick a clue to mute.';
      return;
    }
    const muted = counted.some((clue) => !clue.muted);
    const [first] = counted;
    const what =
      counted.length > 1
        ? `${counted.length} clues`
        : `${inSentence(board.kindOf(first).name)} ${placeOf(first, board)}`;
    const named = counted.map((clue) => board.name(clue));
    this.edit(`${muted ? 'Mute' : 'Unmute'} ${what}`.trim(), {
      puzzle: setMuted(board.puzzle, named, muted),
    });
  }

  /** Stores sound clues, and their symmetric images, without taking any in hand. False if a lock forbids it. */
  store(change: Change, mergeKey?: string): boolean {
    const { board, work } = this.draft;
    return this.storeAlone(mirrored(change, work.design?.symmetry, board), mergeKey);
  }

  /** Leaves the symmetric places be. It is for a number that is being retyped, which takes its clue out in passing. */
  storeAlone(change: Change, mergeKey?: string): boolean {
    const { board } = this.draft;
    if (!change.add.length && !change.remove.length) return true;
    return this.edit(labelOf(change, board), changedClues(change, board), mergeKey);
  }

  edit(label: string, change: Parameters<Editable['edit']>[1], mergeKey?: string): boolean {
    const broken = brokenLocks({ ...this.draft.work, ...change });
    if (broken.length) {
      this.refusal = `${lockedSentence(broken, this.draft)} Unlock ${broken.length > 1 ? 'them' : 'it'} first.`;
      return false;
    }
    this.draft.edit(label, change, { mergeKey });
    this.lastEdit = label;
    return true;
  }

  private retype({ clue, typed, refusal }: Typing): void {
    const { held } = this;
    if (!held) return;
    if (refusal) return this.refuse(held.clue, refusal, !!held.stored);
    const mergeKey = `typing ${this.pickings}`;
    const beforeNumber = held.typed === undefined ? held.stored : held.beforeNumber;
    const waits = this.obstacle(clue);
    let { stored } = held;
    if (waits?.for === 'mending' && clue.value !== undefined) {
      // The 4 of a refused 46 was never meant, so what was there before it comes back.
      if (held.typed !== undefined && stored) {
        this.storeAlone({ remove: [stored], add: beforeNumber ? [beforeNumber] : [] }, mergeKey);
        stored = beforeNumber;
      }
      this.refuse(clue, waits.fault, !!stored);
    }
    this.hold({ ...held, clue, typed, stored, beforeNumber }, mergeKey);
  }

  private hold(held: Held, mergeKey?: string): void {
    const waits = this.obstacle(held.clue);
    // A clue that the setter has changed is no longer a guess of ours.
    const clue = withField(held.clue, 'guessed', undefined);
    // A faulty change leaves the puzzle's version be, but erasing all that a clue says takes it out.
    const keepsStored = waits?.for === 'mending';
    const remove = held.stored ? [held.stored] : [];
    const isDone =
      keepsStored ||
      (waits
        ? this.storeAlone({ remove, add: [] }, mergeKey)
        : this.store({ remove, add: [clue] }, mergeKey));
    if (!isDone) {
      this.state = held.stored && { clue: held.stored, stored: held.stored, fresh: false };
      return;
    }
    this.state = { ...held, clue, waits, stored: keepsStored ? held.stored : waits ? undefined : clue };
  }

  private obstacle(clue: PlacedClue): Held['waits'] {
    const { board } = this.draft;
    const { gesture } = board.kindOf(clue);
    if (lacksEntry(clue, gesture)) return { for: 'entry' };
    const fault = clueFault(clue, board);
    return fault ? { for: 'mending', fault } : undefined;
  }

  private refuse(clue: PlacedClue, fault: string, wasStored: boolean): void {
    this.refusal = `${this.draft.board.kindOf(clue).name} not ${wasStored ? 'changed' : 'placed'}. ${fault}`;
  }
}
