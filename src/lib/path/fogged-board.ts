import type { Clue, Puzzle } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { nonConsecutive } from '../rules/clues/edges/all-given.ts';
import { cluePlace } from '../rules/core/clue-place.ts';
import type { ClueKind, Glimpse, IsLit, PlacedClue } from '../rules/core/kind.ts';
import { isInSight, peeksOut } from '../rules/core/in-sight.ts';
import { clueNoun } from './core/wording.ts';

/** What the fog leaves of a board. */
interface Sight {
  readonly hidden: readonly PlacedClue[];
  /** The places whose blankness would say something, if it could be seen. */
  readonly blanks: readonly PlacedClue[];
  readonly glimpses: readonly (Glimpse & { readonly whole: PlacedClue })[];
}

/** On a grid with no marks on its edges, the non-consecutive rule has no exceptions for fog to hide. */
function impliedClues(board: Board): PlacedClue[] {
  const hasMarks = board.clues.some((clue) => cluePlace(clue, board) === 'edge');
  const clues = board.puzzle.clues.filter(({ kind }) => hasMarks || kind !== nonConsecutive.id);
  const asked = clues.length < board.clues.length ? new Board({ ...board.puzzle, clues }) : board;
  return [...board.kinds.values()].flatMap((kind) => kind.implied?.(asked) ?? []);
}

function sightOf(board: Board, lit: readonly boolean[]): Sight {
  const isLit: IsLit = (cell) => lit[cell];
  const isClear = board.grid.cells.every(isLit);
  // What a clue says of others is in doubt for as long as the fog may hide one of those.
  const isHidden = (clue: PlacedClue): boolean =>
    !isInSight(clue, isLit, board) || (!isClear && !!board.kindOf(clue).reads?.length);
  const hidden = board.activeClues().filter(isHidden);
  return {
    hidden,
    blanks: impliedClues(board).filter(isHidden),
    glimpses: hidden.flatMap((whole) =>
      (board.kindOf(whole).glimpses?.(whole, isLit, board) ?? []).map((glimpse) => ({ ...glimpse, whole })),
    ),
  };
}

const keyOf = ({ hidden, blanks, glimpses }: Sight): string =>
  JSON.stringify([hidden.length, blanks.length, glimpses.map(({ part, constrain }) => [part, !constrain])]);

/**
 * A board as a solver sees it through its fog. What is hidden is muted, blank places too, and each piece that shows
 * of a hidden clue is a clue of its own. It is for reasoning: a piece cannot be checked against a solution.
 */
export class FoggedBoard extends Board {
  readonly whole: Board;
  /** Without the pieces, so that a grid can be checked against it. */
  readonly inFull: Puzzle;
  /** The fog hides something that a solver could use. */
  readonly hides: boolean;
  readonly lit: readonly boolean[];
  private readonly key: string;
  private readonly pieces: ReadonlyMap<object, { readonly kind: ClueKind; readonly whole: PlacedClue }>;

  constructor(whole: Board, lit: readonly boolean[]) {
    const sight = sightOf(whole, lit);
    const { hidden, blanks, glimpses } = sight;
    const clues = [
      ...whole.clues.map((clue) => (hidden.includes(clue) ? { ...clue, muted: true } : clue)),
      ...blanks.map((clue) => ({ ...clue, muted: true })),
      ...glimpses.map(({ part }) => part),
    ];
    super({ ...whole.puzzle, clues: clues.map((clue) => whole.name(clue)) });
    this.whole = whole;
    this.lit = lit;
    this.inFull = { ...this.puzzle, clues: this.puzzle.clues.slice(0, clues.length - glimpses.length) };
    this.hides = hidden.length + blanks.length > 0;
    this.key = keyOf(sight);
    this.pieces = new Map(
      glimpses.map(({ whole: clue, constrain }, at) => {
        const kind: ClueKind = {
          ...whole.kindOf(clue),
          name: `Partly hidden ${clueNoun(clue, whole)}`,
          ...(constrain && { constrain: (_, model) => constrain(model), reading: undefined }),
        };
        return [this.clues[clues.length - glimpses.length + at], { kind, whole: clue }];
      }),
    );
  }

  override kindOf(clue: { readonly kind: string }): ClueKind {
    return this.pieces.get(clue)?.kind ?? super.kindOf(clue);
  }

  /** A step cites a piece as the clue that it is part of. */
  override name(clue: PlacedClue): Clue {
    return super.name(this.pieces.get(clue)?.whole ?? clue);
  }

  /** As it would be for a solver who could tell all of each clue that shows at all. Undefined if that is no more. */
  atBest(): Board | undefined {
    const { whole, lit } = this;
    const shows = (clue: PlacedClue | undefined): boolean =>
      !!clue && !clue.muted && peeksOut(clue, (cell) => lit[cell], whole);
    const clues = this.inFull.clues.map((clue, at) =>
      clue.muted && shows(whole.clues[at]) ? whole.puzzle.clues[at] : clue,
    );
    return clues.some((clue, at) => clue !== this.inFull.clues[at])
      ? new Board({ ...this.inFull, clues })
      : undefined;
  }

  /** Whether a solver would see more with these cells lit, which include all that are lit here. */
  showsMoreWith(lit: readonly boolean[]): boolean {
    return this.hides && keyOf(sightOf(this.whole, lit)) !== this.key;
  }
}
