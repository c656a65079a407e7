import { compile } from '../compiler/compile.ts';
import { find } from '../counting/find.ts';
import type { Steps } from '../counting/steps.ts';
import { verified } from '../counting/verified.ts';
import { buildingUntil } from '../engine/deadline.ts';
import type { Source } from '../model/origin.ts';
import type { Cell } from '../puzzle/grid.ts';
import type { Solution } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { litCells } from '../rules/fog.ts';
import type { Finding, Link, Technique } from './core/finding.ts';
import { Lost, type Masks, type Unknown } from './core/knowledge.ts';
import { type Facts, factsOfSteps, type PathStep, type Tier } from './core/step.ts';
import { inTellingOrder, tell } from './core/tell.ts';
import { trim } from './core/trim.ts';
import { type Difficulty, difficultyOf } from './difficulty.ts';
import { forcedCells, guessed } from './guess.ts';
import { withLights } from './lights.ts';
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
  /** The givens that no fog hides, row by row, with `.` for a blank. Above size 9 it is a list. */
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
  /** Stop as soon as one more digit, edge or colour is settled. */
  readonly onlyNext?: boolean;
  /**
   * After this long it stops looking for what-ifs and cases, and searches wherever patterns stall. The proof that
   * those steps need is begun at half time, and counts against it.
   */
  readonly timeoutMs?: number;
  /** The puzzle's one solution, if the caller has proved that. Only search steps use it, to spare proving it again. */
  readonly proved?: Solution;
}

/** Under fog a path is found in legs, each of which ends where digits have uncovered more of the clues. */
type LegEnding = Ending | 'uncovered';

/** What the legs of one path share. */
interface Journey {
  readonly options: PathOptions;
  readonly deadline: number;
  /** When to begin the proof, if no step has needed it by then. */
  proveAt: number;
  reportAt: number;
  prove(): Steps<Solution | null | undefined>;
  /** The masks before the first step. */
  readonly start: Masks;
  /** Those of the legs that are finished. */
  steps: readonly PathStep[];
}

/** Solves a board as a person would, always by the easiest step on offer. Each yield is a true start of a path. */
export function* findPath(board: Board, options: PathOptions = {}): Steps<SolvingPath, SolvingPath> {
  const { hardest = 'search', timeoutMs = Infinity, known = {} } = options;
  const deadline = performance.now() + timeoutMs;
  // Search steps need the proof, so a path that may run out of time gets that while there is still some.
  const proveAt = hardest === 'search' ? performance.now() + timeoutMs / 2 : Infinity;
  const logicFrom = (facts: Facts): Logic | undefined =>
    buildingUntil(deadline + GRACE_MS, () => new Logic(board, facts));
  let logic = logicFrom(known);
  if (!logic) return { start: startOf(board), steps: [], ending: 'timeout', complete: false };
  let proved: Solution | null | undefined = options.proved;
  const journey: Journey = {
    options,
    deadline,
    proveAt,
    reportAt: performance.now() + REPORT_MS,
    *prove() {
      if (proved === undefined) proved = yield* byEngine(deadline, onlySolution(board));
      return proved;
    },
    start: logic.start,
    steps: [],
  };
  for (;;) {
    const ending = yield* findLeg(logic, journey);
    if (ending !== 'uncovered') return yield* told(logic, ending, journey);
    if (options.onlyNext) return yield* told(logic, 'unfinished', journey);
    const steps: PathStep[] = yield* stepsOf(logic, 'unfinished', journey);
    const next: Logic | undefined = logicFrom(factsOfSteps([known, ...steps]));
    if (!next) return yield* told(logic, 'timeout', journey);
    [logic, journey.steps] = [next, steps];
  }
}

function* findLeg(logic: Logic, journey: Journey): Steps<LegEnding, SolvingPath> {
  const { deadline } = journey;
  const first = solve(logic, journey, deadline);
  let ending: LegEnding;
  for (let reported = 0; ;) {
    if (performance.now() >= journey.proveAt) {
      journey.proveAt = Infinity;
      yield* journey.prove();
    }
    const step = first.next();
    if (step.done) {
      ending = step.value;
      break;
    }
    const { length } = logic.reasoner.deductions;
    if (step.value !== 'between steps' || performance.now() < journey.reportAt || length === reported) yield;
    else {
      const start = performance.now();
      yield yield* told(logic, 'unfinished', journey);
      [journey.reportAt, reported] = [
        performance.now() + REPORT_MS + 8 * (performance.now() - start),
        length,
      ];
    }
  }

  // Many a hard step is taken long before its use, by when an easy one would do. A second way through drops those.
  const hard = (yield* linksOf(logic, ending, () => true)).filter(
    ({ grounds }) => grounds.chains || grounds.technique === SEARCH,
  );
  if (hard.length > 1 && ending !== 'timeout' && performance.now() < deadline) {
    logic.rewind(hard);
    const second = solve(logic, journey, deadline + GRACE_MS);
    for (let step = second.next(); ; step = second.next()) {
      if (step.done) return step.value;
      yield;
    }
  }
  return ending;
}

function* solve(logic: Logic, journey: Journey, deadline: number): Steps<LegEnding, 'between steps'> {
  const { hardest = 'search', onlyNext } = journey.options;
  const openAtFirst = logic.open().length;
  let tier = hardest;
  /** Under fog, once patterns have stalled: the cells whose digits follow from what is in sight. */
  let forced: readonly Cell[] | undefined;
  while (!logic.reasoner.failed) {
    let open = logic.open();
    // The last digits may uncover a clue that they break, if the puzzle has no solution.
    if (!open.length) return logic.uncovers() && !onlyNext ? 'uncovered' : 'solved';
    if (onlyNext && open.length < openAtFirst) return 'unfinished';
    const blanks = logic.fogged?.hides ? open.filter((unknown) => logic.context.isCell(unknown)) : [];
    if (blanks.length && hardest === 'search') {
      if (yield* logic.advance('pattern')) {
        yield 'between steps';
        continue;
      }
      if (logic.uncovers()) return 'uncovered';
      // What-ifs would take minutes to fail on a grid that has so few clues, so the engine is asked first.
      forced ??= yield* byEngine(journey.deadline, forcedCells(logic));
      if (!forced) return 'timeout';
      open = forced.filter((cell) => blanks.includes(cell));
      if (!open.length) {
        const solution = yield* journey.prove();
        if (!solution) return solution === null ? 'stalled' : 'timeout';
        const guess = yield* byEngine(journey.deadline, guessed(logic, blanks, solution));
        if (!guess) return 'timeout';
        logic.take(guess);
        return 'uncovered';
      }
    }
    if (!((yield* until(deadline, logic.advance(tier))) ?? (yield* logic.advance('pattern')))) {
      if (logic.uncovers()) return 'uncovered';
      const solution = hardest === 'search' ? yield* journey.prove() : null;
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

/** Like `until`, with the grace added, for work on a model of its own, which can be given up half built. */
function* byEngine<Answer>(deadline: number, steps: Steps<Answer>): Steps<Answer | undefined> {
  while (performance.now() < deadline + GRACE_MS) {
    const step = buildingUntil(deadline + GRACE_MS, () => steps.next());
    if (!step || step.done) return step?.value;
    yield;
  }
}

/** Null if there are none or several. */
function* onlySolution(board: Board): Steps<Solution | null> {
  const { exhausted, solutions } = yield* find(compile(board), { most: 2 });
  return exhausted && solutions.length === 1 ? verified(board, solutions[0]) : null;
}

/** Of the things that the search has proved, the one after which plain rules get furthest. */
function searched(logic: Logic, open: readonly Unknown[], solution: Solution): Finding {
  const { context } = logic;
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
  return logic.furthestOf(findings).finding;
}

/** The deductions that are needed. Each elimination that `mayWait` comes just before its first use. */
function* linksOf(
  { context, reasoner }: Logic,
  ending: LegEnding,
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

/** The steps of the earlier legs, and then this one's. */
function* stepsOf(logic: Logic, ending: Ending, journey: Journey): Steps<PathStep[]> {
  const { context } = logic;
  const links = yield* linksOf(logic, ending, ({ grounds }) => grounds.plentiful ?? !grounds.chains);
  const start = context.knowledge.roots.map((root, unknown) => logic.start[unknown] ?? root);
  return [...journey.steps, ...(yield* tell(context, links, start))];
}

function* told(logic: Logic, ending: Ending, journey: Journey): Steps<SolvingPath> {
  const { board, context } = logic;
  const steps = withLights(yield* stepsOf(logic, ending, journey), board, journey.options.known);
  return {
    start: startOf(board),
    steps,
    ending,
    complete: ending === 'solved' && steps.every(({ tier }) => tier !== 'search'),
    ...((ending === 'solved' || ending === 'timeout') && {
      difficulty: difficultyOf(context, journey.start, steps, ending === 'solved'),
    }),
  };
}

function startOf(board: Board): SolvingPath['start'] {
  const lit = litCells(board);
  const shown = board.activeClues().filter(({ kind, cells }) => kind === 'given' && lit[cells[0]]);
  const givens = board.grid.cells.map((cell) => shown.find(({ cells }) => cells[0] === cell)?.value ?? '.');
  return board.size > 9 ? givens : givens.join('');
}
