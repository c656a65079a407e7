import { pack, type Packed, unpack } from '../counting/packed.ts';
import type { Clue, Puzzle, Solution } from '../puzzle/puzzle.ts';
import type { Work } from '../puzzle/work.ts';
import { Board } from '../rules/board.ts';
import { removeClues } from '../rules/clue-edits.ts';
import { isAmong } from '../rules/identity.ts';
import { COMMON_TILING_KINDS } from '../rules/tiling/index.ts';
import { backToSketch } from '../rules/stages.ts';
import { writingsOf } from '../rules/writings.ts';

/** What a finished puzzle does not show: which of its clues the setter chose, and what else it was built around. */
export interface FinishRecord {
  /** Of the step that finished it. */
  readonly time: number;
  readonly chosen: readonly Clue[];
  /** The clues that finishing supplied, which another finish may replace. */
  readonly added: readonly Clue[];
  /** The sketch's "nothing here" marks. */
  readonly blanks: readonly Clue[];
  /** The painted pieces, borders and joins that the solution respects. */
  readonly assumptions: readonly Clue[];
  readonly solution: Solution;
}

const respects = (solution: Solution, clues: readonly Clue[], board: Board): boolean =>
  clues.every((clue) => board.kindOf(clue).check(board.place(clue), solution, board));

/** Those of a board's solutions that respect some clues that it lacks, each in a writing that does. */
export function respecting(solutions: readonly Packed[], clues: readonly Clue[], board: Board): Packed[] {
  return solutions.flatMap((packed) => {
    const writing = writingsOf(unpack(packed, board), board).find((each) => respects(each, clues, board));
    return writing ? [pack(writing)] : [];
  });
}

/** `earlier` is the finish that the sketch was reopened from. What that one added does not become the setter's. */
export function recordFinish(
  sketch: Work,
  final: Puzzle,
  { solution, time, earlier }: { solution: Solution; time: number; earlier?: FinishRecord },
): FinishRecord {
  const board = new Board(final);
  const written = sketch.puzzle.clues.filter(({ muted }) => !muted);
  const isChosen = isAmong(removeClues({ ...final, clues: written }, earlier?.added ?? []).clues, board);
  const clues = final.clues.filter((clue) => !board.kindOf(clue).decorative);
  const [assumptions] = writingsOf(solution, board)
    .map((writing) => sketch.assumptions.filter((clue) => !clue.muted && respects(writing, [clue], board)))
    .sort((a, b) => b.length - a.length);
  return {
    time,
    chosen: clues.filter((clue) => clue.muted || isChosen(clue)),
    added: clues.filter((clue) => !clue.muted && !isChosen(clue)),
    blanks: written.filter((clue) => board.kindOf(clue).unpublished),
    assumptions,
    solution,
  };
}

/** A record without the clues that a change of ruleset has left no kind for. The same one, if there are none. */
function fitted(record: FinishRecord, { kinds, grid }: Board): FinishRecord {
  const fits = ({ kind, cells, lines = [] }: Clue): boolean =>
    kinds.has(kind) && [cells, ...lines].flat().every((cell) => grid.find(cell) !== undefined);
  const lists = [record.chosen, record.added, record.blanks, record.assumptions];
  if (lists.flat().every(fits)) return record;
  const [chosen, added, blanks, assumptions] = lists.map((clues) => clues.filter(fits));
  return { ...record, chosen, added, blanks, assumptions };
}

/**
 * The finish that a board grew from: the one whose tiling clues are most like its own, if it still has half of them.
 * Going by the clues makes undo, redo and snapshots all lead to the right one. Among equals it is the latest that
 * was made by `time`. The records come latest first.
 */
export function finishOf(
  board: Board,
  records: readonly FinishRecord[],
  time: number,
): FinishRecord | undefined {
  const ofTiling = (clues: readonly Clue[]): Clue[] =>
    clues.filter(({ kind }) => board.kinds.get(kind)?.group === 'tiling');
  const present = ofTiling(board.puzzle.clues);
  const isPresent = isAmong(present, board);
  const sized = records.filter(({ solution }) => solution.digits.length === board.grid.cells.length);
  const matches = sized.flatMap((stored) => {
    const record = fitted(stored, board);
    const clues = ofTiling([...record.chosen, ...record.added]);
    const shared = clues.filter(isPresent).length;
    const fits = 2 * shared >= clues.length;
    const distance = clues.length + present.length - 2 * shared;
    return fits && (shared || !distance) ? [{ record, distance, late: Number(record.time > time) }] : [];
  });
  return matches.sort((a, b) => a.distance - b.distance || a.late - b.late)[0]?.record;
}

/** A finished work as a sketch again, with every clue, and with the blanks and assumptions that finishing took away. */
export function reopened({ puzzle, assumptions }: Work, record: FinishRecord | undefined): Work {
  if (!record) return { puzzle: backToSketch(puzzle), assumptions };
  const board = new Board(puzzle);
  const placeOf = ({ cells }: Clue): string => String(cells.map((name) => board.cell(name)).sort());
  // The setter may have put a marker or a dot on a blank since.
  const fills = (clue: Clue, blank: Clue): boolean => {
    const kind = board.kindOf(clue);
    const isOwn = kind.group === 'tiling' && !COMMON_TILING_KINDS.includes(kind);
    return (isOwn || clue.kind === blank.kind) && placeOf(clue) === placeOf(blank);
  };
  const blanks = record.blanks.filter((blank) => !puzzle.clues.some((clue) => fills(clue, blank)));
  const isPainted = isAmong(assumptions, board);
  return {
    puzzle: backToSketch({ ...puzzle, clues: [...puzzle.clues, ...blanks] }),
    assumptions: [...record.assumptions.filter((clue) => !isPainted(clue)), ...assumptions],
  };
}

/** The setter's own part of a finished work: what went into the finish, and whatever was placed since. */
export function sketchBehind(work: Work, record: FinishRecord): Work {
  return reopened({ ...work, puzzle: removeClues(work.puzzle, record.added) }, record);
}
