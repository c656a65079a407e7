import { inSentence } from '$lib/english/words.ts';
import { centreOf } from '$lib/puzzle/points.ts';
import type { Point } from '$lib/shapes/shapes.ts';
import { setRegions } from '$lib/puzzle/edits.ts';
import type { Board } from '$lib/rules/board.ts';
import { isAmong } from '$lib/rules/identity.ts';
import type { PlacedClue } from '$lib/rules/core/kind.ts';
import { clueFault } from '$lib/rules/validate.ts';
import { Selection } from '../grid/selection.svelte.ts';
import { cellAt, cellsAround, distance, type Lattice, nearestSpot } from '../grid/spots.ts';
import { PauseWatch } from '../ui/pause.ts';
import { cluesIn, typeInCells } from './cell-typing.ts';
import { assumptionsOf, changedAssumptions, type Editable, labelOf } from './changes.ts';
import { ActiveClue } from './active-clue.svelte.ts';
import { type DesignEdit, isLockable, lockableAt, paintedBarred, toggledLocks } from './design-edits.ts';
import { type FogEdit, paintedFog } from './fog-edits.ts';
import { mirrored } from './mirroring.ts';
import { cellsOfStroke, type StrokeContext, type Move, sameCells, type Stroke } from './move.ts';
import { Pen } from './pen.svelte.ts';
import { cluesAt } from './picking.ts';
import { paintRegions, type Regions } from './regions.ts';
import { isStaple, type StrokeTool, takesDigits, type Tool, toolsOf } from './toolbox.ts';
import { untrack } from 'svelte';

/** Turns what the setter does with the tool in use into edits of a draft. */
export class Editor {
  readonly draft: Editable;
  readonly activeClue: ActiveClue;
  readonly selection = new Selection(() => this.draft.board.grid);
  readonly pen = new Pen(() => ({ lattice: this.lattice, size: this.draft.board.size }));

  private toolId: string = $state('given');
  /** Tools fetched from the palette, which then stay beside the grid. */
  private fetched: readonly string[] = $state.raw([]);
  /** For each kind with choices, such as a colour, the last one made. */
  private choices: Record<string, string> = $state({});
  /** The number last typed into the selection, which a second digit may continue, and the clues it replaced. */
  private typed: {
    readonly number?: number;
    readonly replaced?: readonly PlacedClue[];
    readonly run: number;
  } = { run: 0 };
  private readonly pause = new PauseWatch();
  private lastPick: Point | undefined;
  private readonly setupKey: string = $derived.by(() => {
    const { size, ruleset, regions, stage, fog } = this.draft.board.puzzle;
    return JSON.stringify([size, ruleset, regions, stage, !fog, !fog?.triggers]);
  });

  /** The Add button's stand-in for a held Shift key. */
  adding: boolean = $state(false);

  /** The board as it was when anything but its clues last changed, for what need not be redone at each edit. */
  readonly setup: Board = $derived.by(() => {
    void this.setupKey;
    return untrack(() => this.draft.board);
  });
  readonly tools: readonly Tool[] = $derived(toolsOf(this.setup));
  readonly tool: Tool = $derived(this.tools.find(({ id }) => id === this.toolId) ?? this.tools[0]);
  readonly lattice: Lattice = $derived('lattice' in this.tool ? this.tool.lattice : 'cells');
  private readonly staples: readonly Tool[] = $derived(
    this.tools.filter((tool) => isStaple(tool, this.setup)),
  );
  readonly besideGrid: readonly Tool[] = $derived.by(() => {
    const used = [...this.fetched, ...this.draft.board.clues.map(({ kind }) => kind)];
    return this.tools.filter((tool) => this.staples.includes(tool) || used.includes(tool.id));
  });

  /** Digits have a use with the tool, or on the clue in hand. */
  readonly wantsKeypad: boolean = $derived.by(() => {
    const { held } = this.activeClue;
    return takesDigits(this.tool.kind) || takesDigits(held && this.draft.board.kindOf(held.clue));
  });

  constructor(draft: Editable) {
    this.draft = draft;
    this.activeClue = new ActiveClue(draft);
  }

  /** Takes up a tool, or flips a switch. The clue in hand stays there if the tool can work on it. */
  choose(tool: Tool): void {
    const { board } = this.draft;
    this.begin();
    if (!this.besideGrid.includes(tool)) this.fetched = [...this.fetched, tool.id];
    if (tool.does === 'switch') {
      const remove = board.cluesOf(tool.id);
      const isOn = remove.some(({ muted }) => !muted);
      return this.activeClue.play(isOn ? { remove } : { remove, add: [{ kind: tool.id, cells: [] }] });
    }
    const from = this.tool.does === 'type' ? centreOf(board.grid, this.selection.cursor) : this.pen.cursor;
    const under = cellAt(board.grid, nearestSpot('cells', board.size, from));
    if (this.activeClue.held?.clue.kind !== tool.id) this.activeClue.drop();
    if (tool.does !== 'type') this.selection.select([]);
    else if (this.tool.does !== 'type' && this.pen.byKeyboard) this.selection.select([under ?? 0]);
    if (tool.id !== this.toolId) this.adding = false;
    this.toolId = tool.id;
    this.pen.moveTo(from);
  }

  /** Every action starts with this: it ends the number being typed and forgets the last refusal. */
  begin(): void {
    this.activeClue.refusal = '';
    this.typed = { run: this.typed.run + 1 };
  }

  /** What a stroke of the tool in use would do. */
  moveOf(stroke: Stroke): Move {
    return 'rule' in this.tool ? this.tool.rule(stroke, this.context(this.tool)) : {};
  }

  /** The same with its symmetric images, to be shown before it is made. */
  previewOf(stroke: Stroke): Move {
    const { add = [], remove = [] } = this.moveOf(stroke);
    const { board, work } = this.draft;
    return mirrored({ add, remove }, this.tool.does === 'place' ? work.design?.symmetry : undefined, board);
  }

  /** Carries out a finished stroke. */
  apply(stroke: Stroke): void {
    const { tool, draft } = this;
    if (tool.does === 'pick') return this.pickAt(stroke.spots[0]);
    if (tool.does !== 'place') this.activeClue.drop();
    if (tool.does === 'lock') {
      const clue = lockableAt(stroke.spots[0], draft);
      this.toggleLocked(clue ? [clue] : []);
    }
    if (tool.does === 'bar') this.redesign(paintedBarred(cellsOfStroke(stroke, draft.board), draft));
    if (tool.does === 'fog') this.setFog(paintedFog(cellsOfStroke(stroke, draft.board), draft.board));
    if (tool.does === 'regions') {
      const painted = paintRegions(stroke, draft.board);
      if ('regions' in painted) this.setRegions('Paint a region', painted.regions);
      else this.activeClue.refusal = painted.refusal;
    }
    if (tool.does === 'place') {
      this.activeClue.play(this.moveOf(stroke), tool.grows);
      if (tool.keepsCursor) this.pen.cursor = stroke.spots[0];
    }
    if (tool.does === 'assume') this.assume(this.moveOf(stroke), tool);
  }

  /** Picking again at the same point takes the next clue there. */
  pickAt(point: Point): void {
    const here = cluesAt(point, this.draft.board);
    const again = this.lastPick && distance(this.lastPick, point) < 0.15;
    const held = this.activeClue.held?.stored;
    const index = again && held ? here.findIndex(isAmong([held], this.draft.board)) + 1 : 0;
    this.lastPick = point;
    if (here.length) this.activeClue.pick(here[index % here.length]);
    else this.activeClue.drop();
  }

  /** A digit goes on the clue in hand if that takes one, and otherwise into the cells. `time` is its event's. */
  type(digit: number, time: number): void {
    const { activeClue, tool, draft } = this;
    if (this.pause.pausedBefore(time)) this.endNumber();
    activeClue.refusal = '';
    if (activeClue.type(digit)) return;
    const cells = this.cellsInFocus();
    if (!cells.length) {
      activeClue.refusal = 'Select a cell first, with the tool for given digits.';
      return;
    }
    const kind = tool.does === 'type' ? tool.kind : draft.board.kindOf({ kind: 'given' });
    const change = typeInCells(digit, this.typed.number, cells, kind, draft.board);
    activeClue.drop();
    activeClue.refusal =
      change.refusal ?? change.add.map((clue) => clueFault(clue, draft.board)).find(Boolean) ?? '';
    // The two figures of one number undo together, and are refused together.
    const continues = change.typed !== undefined && change.typed !== digit;
    const run = this.typed.run + (continues ? 0 : 1);
    if (!activeClue.refusal) activeClue.store(change, `digits ${run}`);
    else if (continues)
      activeClue.storeAlone({ remove: change.remove, add: this.typed.replaced ?? [] }, `digits ${run}`);
    this.typed = activeClue.refusal ? { run } : { number: change.typed, replaced: change.remove, run };
  }

  endNumber(): void {
    this.begin();
    this.activeClue.endNumber();
  }

  /** `whole` takes the clue in hand away at once, rather than digit by digit. */
  erase(whole: boolean): void {
    this.begin();
    this.pause.wait();
    if (!this.activeClue.held) this.activeClue.store({ remove: this.cluesInFocus(), add: [] });
    else if (whole) this.activeClue.remove();
    else this.activeClue.backspace();
  }

  toggleMuted(): void {
    this.begin();
    const stored = this.activeClue.held?.stored;
    this.activeClue.toggleMuted(stored ? [stored] : this.cluesInFocus());
  }

  /** Without `clues`, it goes for the clue in hand, or for what is in the selection. */
  toggleLocked(clues?: readonly PlacedClue[]): void {
    this.begin();
    const stored = this.activeClue.held?.stored;
    const meant = clues ?? (stored ? [stored] : this.cluesInFocus());
    const lockable = meant.filter((clue) => isLockable(clue, this.draft.board));
    if (lockable.length) this.redesign(toggledLocks(lockable, this.draft));
    else
      this.activeClue.refusal =
        'Pick a clue or a piece to lock. Muted clues, blanks and drawings take no lock.';
  }

  redesign({ label, design }: DesignEdit): void {
    this.activeClue.edit(label, { design });
  }

  /** Lets go of one thing: the stroke, else the clue in hand, else the selection, else the tool. */
  escape(): void {
    this.begin();
    if (this.pen.spots) this.pen.lift();
    else if (this.activeClue.held) this.activeClue.drop();
    else if (this.tool === this.tools[0]) this.selection.select([]);
    else this.choose(this.tools[0]);
  }

  /** What a new clue of a kind starts from. */
  blankOf({ id, gesture: { entry } }: StrokeTool['kind']): PlacedClue {
    const text =
      entry?.field === 'text' && entry.choices ? (this.choices[id] ?? entry.choices[0]) : undefined;
    return { kind: id, cells: [], ...(text && { text }) };
  }

  makeChoice(kind: string, choice: string): void {
    this.choices[kind] = choice;
    this.activeClue.write(choice);
  }

  setFog({ label, puzzle }: FogEdit): void {
    this.activeClue.edit(label, { puzzle });
  }

  /** Undefined brings back the ruleset's own. */
  setRegions(label: string, regions: Regions | undefined): void {
    const { puzzle, grid } = this.draft.board;
    const named = regions?.map((region) => region.map((cell) => grid.nameOf(cell)));
    this.activeClue.edit(label, { puzzle: setRegions(puzzle, named) });
  }

  private cellsInFocus(): readonly number[] {
    if (this.tool.does === 'type') return this.selection.cells;
    const cells = this.pen.placed ? cellsAround(this.draft.board.grid, this.pen.cursor) : [];
    return cells.length === 1 ? cells : [];
  }

  private cluesInFocus(): PlacedClue[] {
    const { tool, pen } = this;
    const { board } = this.draft;
    const around = tool.does === 'place' && pen.placed ? cellsAround(board.grid, pen.cursor) : [];
    const own = around.length ? board.cluesOf(tool.id).filter(({ cells }) => sameCells(cells, around)) : [];
    const kind = tool.does === 'type' ? tool.kind : board.kindOf({ kind: 'given' });
    return own.length ? own : cluesIn(this.cellsInFocus(), kind, board);
  }

  private context({ does, kind }: StrokeTool): StrokeContext {
    const { board } = this.draft;
    const blank = this.blankOf(kind);
    if (does === 'assume') {
      return { board, blank, clues: assumptionsOf(this.draft).filter((clue) => clue.kind === kind.id) };
    }
    const held = this.activeClue.held?.clue.kind === kind.id ? this.activeClue.held : undefined;
    const others = board.cluesOf(kind.id).filter((clue) => clue !== held?.stored);
    const place = held?.stored ? board.cluesOf(kind.id).indexOf(held.stored) : others.length;
    return { board, blank, held, clues: held ? others.toSpliced(place, 0, held.clue) : others };
  }

  private assume({ add = [], remove = [] }: Move, { name }: Tool): void {
    const { activeClue, draft } = this;
    const fault = add.map((clue) => clueFault(clue, draft.board)).find(Boolean);
    const sound = add.filter((clue) => !clueFault(clue, draft.board));
    if (fault) activeClue.refusal = `${name} not assumed. ${fault}`;
    if (!sound.length && (fault || !remove.length)) return;
    const change = { remove, add: sound };
    activeClue.edit(
      labelOf(change, draft.board, `assumed ${inSentence(name)}`),
      changedAssumptions(change, draft),
    );
  }
}
