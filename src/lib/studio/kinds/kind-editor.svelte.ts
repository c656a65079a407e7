import { refusalOf } from '$lib/drafts/database.ts';
import { Shelf, type ShelfItem } from '$lib/drafts/shelf.ts';
import { likeDrawings } from '$lib/formats/recognise/adopt.ts';
import type { Drawn } from '$lib/formats/recognise/drawn.ts';
import { drawnOf, kindOfDrawn } from '$lib/formats/recognise/drawn-kind.ts';
import { type FormulaKind, KIND_LIMITS } from '$lib/puzzle/formula-kind.ts';
import { RULESET_LIMITS } from '$lib/puzzle/ruleset.ts';
import type { Work } from '$lib/puzzle/work.ts';
import { Board } from '$lib/rules/board.ts';
import { type Design, designOf, spelling } from '$lib/rules/composing/design.ts';
import { kindIn, kindsIn, sameKind, withoutKind } from '$lib/rules/composing/kinds.ts';
import type { PlacedClue } from '$lib/rules/core/kind.ts';
import { formulaFault } from '$lib/rules/formulas/faults.ts';
import { isAmong } from '$lib/rules/identity.ts';
import { Unfinished } from '../rulesets/unfinished.svelte.ts';
import { type Toast, toasts } from '../ui/toasts.svelte.ts';
import { remindersOf } from './cautions.ts';
import { KeptKinds } from './kept-kinds.ts';
import { deletionOf, isCostly, judge, type Judged, newFault, type Outcome, savingOf } from './outcome.ts';
import {
  blankKind,
  chosenOf,
  type Drawings,
  freeName,
  titleOf,
  type Writing,
  writingSchema,
} from './writing.ts';

/** Whose kinds are being edited: a draft's, or those of the design in the ruleset editor. */
export interface KindOwner {
  /** Where unfinished kinds wait: a draft's id, or the home page. */
  readonly place: string;
  readonly work: Work;
  /** What the dialog calls it, such as "this puzzle". */
  readonly title: string;
  edit(label: string, work: Work): void;
  /** A kind has been added, or chosen from those that it has. */
  use?(id: string): void;
}

const shelf = new Shelf('kind-drafts', 1, writingSchema);

/** The dialog for the setter's own clues and rules. What is written in it is stored after every change. */
export class KindEditor {
  readonly owner: KindOwner;
  readonly kept = new KeptKinds((news) => (this.remark = news));
  readonly unfinished = new Unfinished(shelf, () => this.owner.place);

  open: boolean = $state(false);
  /** Without one, the dialog lists the kinds to choose from. */
  writing: Writing | undefined = $state.raw();
  /** What the list is searched for. */
  query: string = $state('');
  /** The drawings for which a kind is being chosen or written. */
  drawings: Drawings | undefined = $state.raw();
  /** What waits for the setter's yes: saving, or deleting a kind. */
  asking: { readonly deletes?: string } | undefined = $state.raw();
  /** What the setter should know about the last thing done. */
  remark: Toast | undefined = $state.raw();

  readonly design: Design = $derived.by(() => designOf(this.owner.work.puzzle));
  readonly board: Board = $derived.by(() => new Board(this.owner.work.puzzle));
  readonly changed: boolean = $derived(
    !!this.writing && spelling(this.writing.kind) !== spelling(this.writing.start),
  );
  readonly judged: Judged | undefined = $derived(this.writing && judge(this.writing, this.design));
  /** Derived, so that what is named is what goes even if another tab edits the draft meanwhile. */
  readonly outcome: Outcome | undefined = $derived.by(() => {
    const { owner, asking, writing, judged } = this;
    if (asking?.deletes) return deletionOf(owner.work, asking.deletes);
    if (!writing || !judged || judged.faults.formula || judged.faults.other) return undefined;
    return savingOf(owner.work, writing, judged);
  });
  readonly drawn: readonly Drawn[] = $derived.by(() => {
    const { board } = this;
    const chosen = chosenOf(this.drawings).map(spelling);
    return board.clues.flatMap((clue, index) =>
      chosen.includes(spelling(board.puzzle.clues[index])) ? (drawnOf(clue, board) ?? []) : [],
    );
  });

  constructor(owner: KindOwner) {
    this.owner = owner;
  }

  /** Keeps up with what any tab keeps or leaves unfinished. Returns the way to stop. */
  watch(): () => void {
    const stops = [this.kept.watch(), this.unfinished.watch()];
    return () => stops.forEach((stop) => stop());
  }

  /** Opens the list of ready-made, kept and present kinds. */
  browse(query = ''): void {
    this.query = query;
    this.show(undefined, undefined);
  }

  /** The same list, of the kinds that some drawings could be clues of. If they differ in look, the first decides. */
  browseFor(drawings: readonly PlacedClue[]): void {
    const { board } = this;
    this.query = '';
    const isPicked = isAmong(drawings, board);
    const all = likeDrawings(drawings[0], board);
    const [picked, alike] = [all.filter(isPicked), all.filter((clue) => !isPicked(clue))];
    const named = (clues: readonly PlacedClue[]): Drawings['picked'] => clues.map((clue) => board.name(clue));
    this.show(undefined, { picked: named(picked), alike: named(alike), withAlike: true });
  }

  /** From the form to the list. What was written stays, among the unfinished. */
  back(): void {
    this.show(undefined, this.drawings);
  }

  /** Opens a blank form, or one with some fields filled in, such as a sentence of a link's rules. */
  write({ name = '', sentence = '', ...fields }: Partial<FormulaKind> = {}): void {
    const drawn = this.open && this.drawn.length ? kindOfDrawn(this.drawn) : {};
    const words = {
      name: name.slice(0, RULESET_LIMITS.name),
      sentence: sentence.slice(0, KIND_LIMITS.sentence),
    };
    this.begin({ ...blankKind(this.design), ...drawn, ...fields, ...words });
  }

  /** Opens the form on a kind that would be added. */
  start(kind: FormulaKind): void {
    this.begin({ ...kind, name: freeName(kind.name, this.design) });
  }

  /** Adds a kind as it is. If the ruleset has it, that one is used; if it does not fit, its form says why. */
  add(kind: FormulaKind): void {
    const same = kindsIn(this.design).find((each) => sameKind(each, kind));
    const wasOpen = this.open;
    if (same) this.begin(same, true);
    else this.start(kind);
    this.open = wasOpen;
    if (this.judged?.isSound) this.save(true);
    else this.open = true;
  }

  /** Opens one of the ruleset's kinds, with any changes to it that were left unfinished. */
  change(id: string): void {
    const kind = kindIn(this.design, id);
    const isThis = (writing: Writing): boolean =>
      !!writing.changes && writing.kind.kind === id && !writing.drawings;
    if (!this.open && this.changed && this.writing && isThis(this.writing)) return void (this.open = true);
    const left = this.unfinished.others.find(({ value }) => isThis(value));
    if (left) this.takeUp(left);
    else if (kind) this.begin(kind, true);
  }

  takeUp(item: ShelfItem<Writing>): void {
    this.show(item.value, item.value.drawings, item);
    this.remark = { message: 'This is as you left it.' };
  }

  edit(kind: FormulaKind): void {
    if (this.writing) this.store({ ...this.writing, kind });
  }

  includeAlike(withAlike: boolean): void {
    this.drawings &&= { ...this.drawings, withAlike };
    if (this.writing) this.store({ ...this.writing, drawings: this.drawings });
  }

  discard(): void {
    const { writing } = this;
    if (!writing) return;
    this.store(undefined);
    const run = (): void => {
      this.show(writing, writing.drawings);
      this.store(writing);
    };
    this.remark = {
      message: `Discarded what you wrote of “${titleOf(writing.kind)}”.`,
      action: { label: 'Undo', run },
    };
  }

  async discardUnfinished(item: ShelfItem<Writing>): Promise<void> {
    const putBack = await this.unfinished.remove(item);
    const action = { label: 'Undo', run: () => void putBack().then(() => (this.remark = undefined)) };
    this.remark = { message: `Discarded the unfinished “${titleOf(item.value.kind)}”.`, action };
  }

  /** One edit of the owner. If it would cost any clue, the first call only asks. A new or chosen kind is then used. */
  save(isChosen = false): void {
    const { judged, outcome, owner } = this;
    if (!judged?.isSound || !outcome) return;
    const fault = this.asking
      ? undefined
      : formulaFault(judged.kind, judged.design.ruleset, judged.design.size);
    if (fault) return void ([this.remark, this.open] = [{ message: fault.message, error: true }, true]);
    if (isCostly(outcome) && !this.asking) return void ([this.asking, this.open] = [{}, true]);
    const { kind, name } = judged.kind;
    const old = kindIn(this.design, kind);
    const verb = outcome.taken ? 'Count drawings as' : old ? 'Change the rule' : 'Add the rule';
    owner.edit(`${verb} “${name}”`, outcome.work);
    this.store(undefined);
    [this.open, this.asking, this.drawings] = [false, undefined, undefined];
    if (!old || isChosen) owner.use?.(kind);
    if (!old) for (const message of remindersOf(judged.kind, outcome, this.board)) toasts.show({ message });
  }

  /** Likewise one edit, and asked first if it would cost any clue. */
  delete(id: string): void {
    const name = kindIn(this.design, id)?.name;
    const fault = newFault(this.design, withoutKind(this.design, id));
    if (fault) {
      this.asking = undefined;
      const reader = kindsIn(this.design).find(
        ({ kind }) => kind !== id && this.board.kindOf({ kind }).reads?.includes(id),
      );
      const why = reader ? `the formula of “${reader.name}” names it.` : `the rest needs it. ${fault}`;
      this.remark = { message: `“${name}” cannot be deleted, since ${why}`, error: true };
      return;
    }
    const outcome = deletionOf(this.owner.work, id);
    if (isCostly(outcome) && !this.asking) return void (this.asking = { deletes: id });
    this.owner.edit(`Delete the rule “${name}”`, outcome.work);
    this.show(undefined, undefined);
    this.remark = { message: `Deleted “${name}”. Undo in ${this.owner.title} brings it back.` };
  }

  private begin(kind: FormulaKind, changes?: true): void {
    const drawings = this.open ? this.drawings : undefined;
    const start = (changes && kindIn(this.design, kind.kind)) || kind;
    this.show({ kind, start, changes, drawings }, drawings);
  }

  /** Turns to other work. The present stays stored beside it. */
  private show(
    writing: Writing | undefined,
    drawings: Drawings | undefined,
    origin?: ShelfItem<Writing>,
  ): void {
    this.unfinished.begin(origin);
    [this.writing, this.drawings, this.asking, this.remark, this.open] = [
      writing,
      drawings,
      undefined,
      undefined,
      true,
    ];
  }

  private store(writing: Writing | undefined): void {
    [this.writing, this.remark] = [writing, undefined];
    this.unfinished.store(this.changed ? writing : undefined).catch((error: unknown) => {
      if (!this.changed) return;
      this.remark = {
        message: `Until you save it, a reload would lose this. ${refusalOf(error)}`,
        error: true,
      };
    });
  }
}
