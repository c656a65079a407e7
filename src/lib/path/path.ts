import { compile } from '../compiler/compile.ts';
import { find } from '../counting/find.ts';
import type { Steps } from '../counting/steps.ts';
import { verified } from '../counting/verified.ts';
import type { Source } from '../model/origin.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { type Deduction, type Finding, type Link, Rank, type Technique } from './core/finding.ts';
import { Lost, type Unknown } from './core/knowledge.ts';
import type { Facts, PathStep, Tier } from './core/step.ts';
import { inTellingOrder, tell } from './core/tell.ts';
import { trim } from './core/trim.ts';
import { type Difficulty, difficultyOf } from './difficulty.ts';
import { Logic } from './logic.ts';

/** The least time between reports of a path that is still being found. Telling takes time from the finding. */
const REPORT_MS = 300;

/** How long after a time-out the engine may still take to prove what a search step says. */
const GRACE_MS = 5000;

const SEARCH: Technique = { name: 'Search', tier: 'search', effort: 60 };

/** Why a path ends where it does. */
export type Ending =
  /** It is still being found. */
  | 'unfinished'
  | 'solved'
  /** No step of an allowed tier is left, or the puzzle has several solutions. */
  | 'stalled'
  /** Logic stalled, and time ran out before the engine could say whether the puzzle is unique. */
  | 'timeout'
  | 'contradiction';

export interface SolvingPath {
  /** The givens, row by row, with `.` for a blank. Above size 9 it is a list. */
  readonly start: string | readonly (number | '.')[];
  readonly steps: readonly PathStep[];
  readonly ending: Ending;
  /** The steps reach the whole solution, and none is a search. */
  readonly complete: boolean;
  /** For a path that is solved. After a time-out it is a guess from the steps so far. */
  readonly difficulty?: Difficulty;
}

export interface PathOptions {
  /** The hardest steps to look for. Without `search`, the engine plays no part. */
  readonly hardest?: Tier;
  /** What a player has found already, which must be right. The path starts from there. */
  readonly known?: Facts;
  /** Stop as soon as one more digit or edge is settled. */
  readonly onlyNext?: boolean;
  /**
   * After this long it stops looking for what-ifs and cases, and searches wherever patterns stall. The proof that
   * those steps need is begun at half time, and counts against it.
   */
  readonly timeoutMs?: number;
  /** The puzzle's one solution, if the caller has proved that. Only search steps use it, to spare proving it again. */
  readonly proved?: Solution;
}

/** Solves a board as a person would, always by the easiest step on offer. Each yield is a true start of a path. */
export function* findPath(board: Board, options: PathOptions = {}): Steps<SolvingPath, SolvingPath> {
  const { hardest = 'search', timeoutMs = Infinity } = options;
  const deadline = performance.now() + timeoutMs;
  // Search steps need the proof, so a path that may run out of time gets that while there is still some.
  let proveAt = hardest === 'search' ? performance.now() + timeoutMs / 2 : Infinity;
  const logic = new Logic(board, options.known);
  let proved: Solution | null | undefined = options.proved;
  const prove = function* (): Steps<typeof proved> {
    if (proved === undefined) proved = yield* until(deadline + GRACE_MS, onlySolution(board));
    return proved;
  };

  const first = solve(logic, options, deadline, prove);
  let ending: Ending;
  for (let reportAt = performance.now() + REPORT_MS, reported = 0; ;) {
    if (performance.now() >= proveAt) {
      proveAt = Infinity;
      yield* prove();
    }
    const step = first.next();
    if (step.done) {
      ending = step.value;
      break;
    }
    const { length } = logic.reasoner.deductions;
    if (step.value !== 'between steps' || performance.now() < reportAt || length === reported) yield;
    else {
      const start = performance.now();
      yield yield* told(logic, 'unfinished');
      [reportAt, reported] = [performance.now() + REPORT_MS + 8 * (performance.now() - start), length];
    }
  }

  // Many a hard step is taken long before its use, by when an easy one would do. A second way through drops those.
  const hard = (yield* linksOf(logic, ending, () => true)).filter(
    ({ grounds }) => grounds.chains || grounds.technique === SEARCH,
  );
  if (hard.length > 1 && ending !== 'timeout' && performance.now() < deadline) {
    logic.rewind(hard);
    const second = solve(logic, options, deadline + GRACE_MS, prove);
    for (let step = second.next(); ; step = second.next()) {
      if (step.done) return yield* told(logic, step.value);
      yield;
    }
  }
  return yield* told(logic, ending);
}

function* solve(
  logic: Logic,
  { hardest = 'search', onlyNext }: PathOptions,
  deadline: number,
  prove: () => Steps<Solution | null | undefined>,
): Steps<Ending, 'between steps'> {
  const openAtFirst = logic.open().length;
  let tier = hardest;
  while (!logic.reasoner.failed) {
    const open = logic.open();
    if (!open.length) return 'solved';
    if (onlyNext && open.length < openAtFirst) return 'unfinished';
    if (!((yield* until(deadline, logic.advance(tier))) ?? (yield* logic.advance('pattern')))) {
      const solution = hardest === 'search' ? yield* prove() : null;
      if (!solution) return solution === null ? 'stalled' : 'timeout';
      logic.take(searched(logic, open, solution));
      // The path is past saving, so the longest looks are not worth their time.
      tier = 'what-if';
    }
    yield 'between steps';
  }
  return 'contradiction';
}

/** Undefined if the clock passes the deadline first. */
function* until<Answer>(deadline: number, steps: Steps<Answer>): Steps<Answer | undefined> {
  while (performance.now() < deadline) {
    const step = steps.next();
    if (step.done) return step.value;
    yield;
  }
  // Whatever it has assumed is taken back.
  steps.return(undefined as Answer);
}

/** Null if there are none or several. */
function* onlySolution(board: Board): Steps<Solution | null> {
  const { exhausted, solutions } = yield* find(compile(board), { most: 2 });
  return exhausted && solutions.length === 1 ? verified(board, solutions[0]) : null;
}

/** Of the things that the search has proved, the one after which plain rules get furthest. */
function searched({ context, reasoner }: Logic, open: readonly Unknown[], solution: Solution): Finding {
  const { masks, meanings } = context.knowledge;
  const findings = open.map((unknown): Finding => {
    const value = meanings[unknown].valueIn?.(solution) ?? 0;
    const isCell = context.isCell(unknown);
    const losses = isCell ? context.placing(unknown, value) : [unknown, masks[unknown] & ~value];
    const origin = context.board.activeClues().map((clue): Source => ({ type: 'clue', clue }));
    const words = (): string =>
      'no step that a person could follow was found here. A search by computer proves that';
    return {
      losses,
      explain: () => ({
        technique: SEARCH,
        needs: new Lost(),
        also: Lost.of(losses),
        origin,
        cells: isCell ? [unknown] : [],
        words,
      }),
    };
  });
  const reachOf = (finding: Finding): number => {
    const deductions: Deduction[] = [];
    reasoner.follow(finding, deductions, { rank: Rank.TILES, rounds: 12 });
    reasoner.leave(deductions);
    return deductions.length;
  };
  const reaches = findings.map(reachOf);
  return findings[reaches.indexOf(Math.max(...reaches))];
}

/** The deductions that are needed. Each elimination that `mayWait` comes just before its first use. */
function* linksOf(
  { context, reasoner }: Logic,
  ending: Ending,
  mayWait: (link: Link) => boolean,
): Steps<Link[]> {
  const { masks, meanings, roots } = context.knowledge;
  const goals = new Lost();
  meanings.forEach(({ valueIn }, unknown) => {
    if (ending === 'contradiction') return;
    const lost = roots[unknown] & ~masks[unknown];
    if (context.writtenCell(unknown) !== undefined || (valueIn && !context.isCell(unknown)))
      goals.add(unknown, lost);
    // Where logic ends, the candidates that are left are part of what it has found.
    else if (valueIn && ending === 'stalled') goals.add(unknown, lost & ~context.tacitlyLost(unknown, masks));
  });
  const { links } = yield* trim(context, reasoner.deductions, masks, goals);
  const isGoal = ({ wanted }: Link): boolean =>
    [...wanted.keys()].some((unknown) => !context.isCell(unknown) && goals.has(unknown));
  return inTellingOrder(links, (link) => isGoal(link) || !mayWait(link));
}

function* told(logic: Logic, ending: Ending): Steps<SolvingPath> {
  const { context } = logic;
  const { board, grid } = context;
  const links = yield* linksOf(logic, ending, ({ grounds }) => grounds.plentiful ?? !grounds.chains);
  const start = context.knowledge.roots.map((root, unknown) => logic.start[unknown] ?? root);
  const givens = grid.cells.map(
    (cell) =>
      board.activeClues().find(({ kind, cells }) => kind === 'given' && cells[0] === cell)?.value ?? '.',
  );
  const steps = yield* tell(context, links, start);
  return {
    start: board.size > 9 ? givens : givens.join(''),
    steps,
    ending,
    complete: ending === 'solved' && steps.every(({ tier }) => tier !== 'search'),
    ...((ending === 'solved' || ending === 'timeout') && {
      difficulty: difficultyOf(context, logic.start, steps, ending === 'solved'),
    }),
  };
}
