import type { Clue } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { nonConsecutive } from '../rules/clues/edges/all-given.ts';
import { coveredCells } from '../rules/core/covered-cells.ts';
import type { ClueKind, Glimpse, IsLit, PlacedClue } from '../rules/core/kind.ts';
import { clueNoun } from './core/wording.ts';

/** What the fog leaves of a board. */
interface Sight {
  readonly hidden: readonly PlacedClue[];
  /** The places whose blankness would say something, if it could be seen. */
  readonly blanks: readonly PlacedClue[];
  readonly glimpses: readonly (Glimpse & { readonly whole: PlacedClue })[];
}

/** Whether all that a clue says can be read. Half of a mark on an edge will do, and no fog lies outside the grid. */
export function isInSight(clue: PlacedClue, isLit: IsLit, board: Board): boolean {
  const { place } = board.kindOf(clue).gesture;
  if (place === 'side' || place === 'diagonal') return true;
  return place === 'edge' ? clue.cells.some(isLit) : coveredCells(clue, board).every(isLit);
}

/** On a grid with no marks on its edges, the non-consecutive rule has no exceptions for fog to hide. */
function impliedClues(board: Board): PlacedClue[] {
  const hasMarks = board.clues.some((clue) => board.kindOf(clue).gesture.place === 'edge');
  const clues = board.puzzle.clues.filter(({ kind }) => hasMarks || kind !== nonConsecutive.id);
  const asked = clues.length < board.clues.length ? new Board({ ...board.puzzle, clues }) : board;
  return [...board.kinds.values()].flatMap((kind) => kind.implied?.(asked) ?? []);
}

function sightOf(board: Board, lit: readonly boolean[]): Sight {
  const isLit: IsLit = (cell) => lit[cell];
  const isHidden = (clue: PlacedClue): boolean => !isInSight(clue, isLit, board);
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
  /** The clues of the whole board that cannot be read in full. */
  readonly hidden: readonly PlacedClue[];
  /** The fog hides something that a solver could use. */
  readonly hides: boolean;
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
    this.hidden = hidden;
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

  /** Whether a solver would see more with these cells lit, which include all that are lit here. */
  showsMoreWith(lit: readonly boolean[]): boolean {
    return this.hides && keyOf(sightOf(this.whole, lit)) !== this.key;
  }
}
