// A solved example of a puzzle's rules, to post with it. Budgets are in steps, so a seed gives the same one anywhere.
import { compile } from '../compiler/compile.ts';
import { find } from '../counting/find.ts';
import type { Steps } from '../counting/steps.ts';
import { Random } from '../engine/random.ts';
import type { Cell } from '../puzzle/grid.ts';
import { InputError } from '../puzzle/input-error.ts';
import { FORMAT, type Puzzle, type Solution } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { violations } from '../rules/check.ts';
import { coveredCells } from '../rules/core/covered-cells.ts';
import type { ClueKind, PlacedClue } from '../rules/core/kind.ts';
import { areasOf } from '../rules/layer-values.ts';
import { finishSketch, hasSketchStage } from '../rules/stages.ts';
import { clueFault, validatePuzzle } from '../rules/validate.ts';
import { canonicalPicture, formOfCells } from '../tiles/shape.ts';

const SMALL_SIZES = [4, 5, 6];
const TRIES = 8;
const BUDGET = 20_000;
const SAMPLES = 150;
const AREAS_SHOWN = 4;

export interface WorkedExample {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
  /** Where the rules fit no smaller grid, only these cells are shown. */
  readonly cells?: readonly Cell[];
}

/** The empty grid of a size with the puzzle's ruleset, if that can have it. */
function blankOf({ puzzle: { ruleset }, regions, grid }: Board, size: number): Board | undefined {
  const blank: Puzzle = {
    format: FORMAT,
    size,
    ruleset,
    clues: [],
    ...(regions !== grid.boxes && !regions.length && { regions: [] }),
  };
  try {
    validatePuzzle(blank);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
  const board = new Board(blank);
  if (regions.length && !board.regions.length) return undefined;
  return hasSketchStage(board.ruleset) ? new Board({ ...blank, stage: 'sketch' }) : board;
}

const withClues = (board: Board, clues: readonly PlacedClue[]): Board =>
  new Board({ ...board.puzzle, clues: [...board.puzzle.clues, ...clues.map((clue) => board.name(clue))] });

/** Some areas that touch and differ in shape, so that each shows something new. */
function someAreas({ grid }: Board, solution: Solution, random: Random): Cell[] | undefined {
  const areas = areasOf(solution);
  const covered = grid.cells.filter((cell) => areas && areas[cell] >= 0);
  if (!areas || !covered.length) return undefined;
  const areaAt = (cell: Cell): Cell[] => grid.cells.filter((other) => areas[other] === areas[cell]);
  const shapeOf = (cells: readonly Cell[]): string => canonicalPicture(formOfCells(cells, grid));
  const shown = [areaAt(random.pick(covered))];
  while (shown.length < AREAS_SHOWN) {
    const cells = shown.flat();
    const contact = (area: readonly Cell[]): number =>
      area.flatMap((cell) => grid.neighbours[cell]).filter((cell) => cells.includes(cell)).length;
    const [next] = covered
      .map(areaAt)
      .filter((area) => contact(area) && !shown.map(shapeOf).includes(shapeOf(area)))
      .sort((a, b) => contact(b) - contact(a));
    if (!next) break;
    shown.push(next);
  }
  return shown.flat();
}

/** Adds one true clue of a kind within some cells, clear of the other clues if it can be. */
function withOne(
  kind: ClueKind,
  board: Board,
  solution: Solution,
  cells: readonly Cell[],
  random: Random,
): Board {
  const taken = new Set(board.clues.flatMap((clue) => (clue.from ? [] : coveredCells(clue, board))));
  const sampled = Array.from({ length: SAMPLES }, () => kind.sample(random, board) ?? []).flat();
  const overlap = (clue: PlacedClue): number =>
    coveredCells(clue, board).filter((cell) => taken.has(cell)).length;
  const fits = (clue: PlacedClue): boolean =>
    coveredCells(clue, board).every((cell) => cells.includes(cell)) &&
    !clueFault(clue, board) &&
    kind.check(clue, solution, board) &&
    !violations(withClues(board, [clue]), solution).length;
  const clue = [...sampled, ...random.shuffled(kind.propose?.(solution, board) ?? [])]
    .sort((a, b) => overlap(a) - overlap(b))
    .find(fits);
  return clue ? withClues(board, [clue]) : board;
}

function* exampleOn(
  blank: Board,
  original: Board,
  isPart: boolean,
  random: Random,
): Steps<WorkedExample | undefined> {
  const clues = original.activeClues().filter(({ kind }) => kind !== 'given' && blank.kinds.has(kind));
  const kinds = [...new Set(clues.map(({ kind }) => blank.kindOf({ kind })))].filter(
    ({ unpublished, imported }) => !unpublished && !imported,
  );
  const switches = kinds.filter(({ gesture }) => gesture.place === 'switch');
  const placed = kinds.filter((kind) => !switches.includes(kind));
  // "All are given" is met by giving them all, once there is a solution.
  const isAllGiven = (kind: ClueKind): boolean =>
    !!kind.dictated?.(original) || switches.some(({ reads }) => reads?.includes(kind.id));
  const waits = ({ group, reads }: ClueKind): boolean =>
    !!reads?.length || (group !== 'grid' && placed.some(isAllGiven));
  const on = (list: readonly ClueKind[]): PlacedClue[] => list.map(({ id }) => ({ kind: id, cells: [] }));

  let board = withClues(blank, on(switches.filter((kind) => !waits(kind))));
  const [solution] = (yield* find(compile(board), { random, budget: BUDGET })).solutions;
  if (!solution) return undefined;
  board = new Board(finishSketch(board.puzzle, solution));
  for (const kind of placed.filter((each) => isAllGiven(each) && !board.cluesOf(each.id).length))
    board = withClues(board, kind.propose?.(solution, board) ?? []);
  board = withClues(board, on(switches.filter(waits)));
  if (violations(board, solution).length) return undefined;

  const cells = isPart ? someAreas(board, solution, random) : undefined;
  // A rule whose words change with the size, as a whispers line's do, would mislead on a smaller grid.
  const isSameRule = (kind: ClueKind): boolean => kind.sentence(board, []) === kind.sentence(original, []);
  for (const kind of placed.filter((each) => !isAllGiven(each) && isSameRule(each))) {
    for (let left = placed.length > 2 ? 1 : 2; left > 0; left--)
      yield void (board = withOne(kind, board, solution, cells ?? board.grid.cells, random));
  }
  return { puzzle: board.puzzle, solution, cells };
}

/**
 * The smallest solved grid with the same rules and a clue of each kind in use, or a part of one as large as the
 * puzzle. Null if none was found. It never shows the digits to `avoid`.
 */
export function* workedExample(
  board: Board,
  { seed, avoid }: { seed: number; avoid?: readonly number[] },
): Steps<WorkedExample | null> {
  const random = new Random(seed);
  const kindCount = ({ puzzle }: WorkedExample): number => new Set(puzzle.clues.map(({ kind }) => kind)).size;
  const wanted = new Set(board.activeClues().flatMap(({ kind }) => (kind === 'given' ? [] : kind))).size;
  // Many kinds need room.
  const sizes = SMALL_SIZES.filter(
    (size) => size < board.size && (wanted <= size || size === SMALL_SIZES.at(-1)),
  );
  let best: WorkedExample | undefined;
  const isComplete = (): boolean => !!best && kindCount(best) >= wanted;
  for (const size of [...sizes, board.size]) {
    const isPart = size === board.size && size > SMALL_SIZES[0];
    // A hidden layer is better shown whole on a small grid, even with a kind of clue missing.
    const blank = isComplete() || (best && isPart && board.layers.length) ? undefined : blankOf(board, size);
    for (let left = TRIES; blank && left > 0 && !isComplete(); left--) {
      const found = yield* exampleOn(blank, board, isPart, random);
      if (found && `${found.solution.digits}` !== `${avoid}` && (!best || kindCount(found) > kindCount(best)))
        best = found;
    }
  }
  return best ?? null;
}
