import { pack, type Packed, unpack, withoutRepeats } from '$lib/counting/packed.ts';
import { spread } from '$lib/counting/sample.ts';
import { asSolutionOf } from '$lib/counting/verified.ts';
import { plural } from '$lib/english/words.ts';
import { recordFinish, sketchBehind } from '$lib/guidance/finish-record.ts';
import { brokenLocks } from '$lib/guidance/design.ts';
import { needsWalls } from '$lib/guidance/kinds.ts';
import { withBarredBlanks, withoutDictated } from '$lib/guidance/nearby.ts';
import type { TowardInput } from '$lib/guidance/set-toward.ts';
import { withField } from '$lib/puzzle/edits.ts';
import type { Puzzle, Solution } from '$lib/puzzle/puzzle.ts';
import { withAssumptions, type Work } from '$lib/puzzle/work.ts';
import { Board } from '$lib/rules/board.ts';
import { addClues, removeClues } from '$lib/rules/clue-edits.ts';
import { finishSketch } from '$lib/rules/stages.ts';
import type { OpenDraft } from '../draft/open-draft.svelte.ts';
import { isDecoration, kindsOffer, withinDesign, withoutDecorations } from './actions.ts';
import type { ActionWork, Offer, Outcome } from './guide-action.svelte.ts';
import type { Solver } from './solver.svelte.ts';
import { freshSeed, type Goal, searchToward, withoutPathOffer } from './toward.ts';

const MOST_FINISHES = 200;
const MOST_STARTS = 12;
const UNIQUE_FINISH = 'Finish as a unique puzzle';

/** The words are the draft's present ones, which may have been edited during the search. */
function finishedAs(draft: OpenDraft, final: Puzzle): Puzzle {
  const drawn = draft.puzzle.clues.filter((clue) => isDecoration(draft, clue));
  const clues = [...final.clues.filter((clue) => !isDecoration(draft, clue)), ...drawn];
  return withField({ ...draft.puzzle, clues }, 'stage', undefined);
}

/** Makes the edit, and records what it hides. */
function finishAs(
  draft: OpenDraft,
  solver: Solver,
  label: string,
  { sketch, final, solution }: { sketch: Work; final: Puzzle; solution: Solution },
): void {
  const { records, lockedPieces } = solver.guide;
  const earlier = draft.board.stage === 'sketch' ? records.finish : undefined;
  draft.edit(label, { puzzle: finishedAs(draft, final), assumptions: lockedPieces });
  // Locked pieces stay painted, but the verdict on a finished puzzle should be its own.
  if (lockedPieces.length) solver.includeAssumptions = false;
  const { time } = draft.steps[draft.position];
  records.noteFinish(recordFinish(sketch, final, { solution, time, earlier }));
}

export function finishFrom(draft: OpenDraft, solver: Solver, solution: Solution): void {
  const clear = withBarredBlanks(draft.puzzle, draft.work.design);
  // The setter chose this solution, so it is finished even if it dictates a clue on a barred cell.
  const final = finishSketch(asSolutionOf(pack(solution), new Board(clear)) ? clear : draft.puzzle, solution);
  finishAs(draft, solver, 'Finish from a solution', { sketch: draft.work, final, solution });
}

/** The draft as it is counted, with its locked pieces in any case. */
const countedWork = (draft: OpenDraft, { includeAssumptions, guide }: Solver): Work => ({
  puzzle: withoutDecorations(draft),
  assumptions: includeAssumptions ? draft.work.assumptions : guide.lockedPieces,
});

/** A sketch made from the draft, with the locked clues that it has lost on the way. */
function withLocked(sketch: Work, { work: { design } }: OpenDraft): Work {
  return { ...sketch, puzzle: addClues(sketch.puzzle, brokenLocks({ ...sketch, design })) };
}

/** A solution at hand that completes the sketch. */
function startOf({ guide, current }: Solver, sketch: Work): Packed | undefined {
  const board = new Board(withAssumptions(sketch));
  const known = [guide.target, current, guide.records.solutionOf(board)];
  return known.find((packed) => asSolutionOf(packed, board));
}

interface Failure {
  /** Such as " that keeps what you chose". */
  readonly scope: string;
  readonly offers: readonly Offer[];
}

/** Looks for finishes that have a solving path. Clues of the `kinds` are added where the completion's own are not enough. */
const finishToward =
  (
    draft: OpenDraft,
    solver: Solver,
    sketch: Work,
    { goal, ...input }: { goal: Exclude<Goal, 'unique'> } & Pick<TowardInput, 'kinds' | 'targets'>,
    fail: (hasSolution: boolean) => Outcome | Promise<Outcome>,
  ): ActionWork =>
  (jobGroup, say) => {
    const search = searchToward(draft, {
      goal,
      input: { ...sketch, ...input, design: solver.guide.design },
      applied: ({ puzzle }) => finishedAs(draft, puzzle),
      take: ({ puzzle: final, solution }) =>
        finishAs(draft, solver, UNIQUE_FINISH, {
          sketch,
          final,
          solution: unpack(solution, new Board(final)),
        }),
      fail: ({ attempts }) => fail(attempts > 0),
    });
    return search(jobGroup, say);
  };

/** Looks for a completion whose own markers and dots make it unique. */
const searchFinishes =
  (draft: OpenDraft, solver: Solver, sketch: Work, failure: Failure): ActionWork =>
  async (jobGroup, say) => {
    const { design } = solver.guide;
    const input = {
      ...sketch,
      design,
      start: startOf(solver, sketch),
      seed: freshSeed(),
      attempts: MOST_FINISHES,
    };
    const { puzzle, solution, tried } = await jobGroup.ask('finishUniquely', input, (next) =>
      say(`${plural(next.tried, 'solution')} tried…`),
    );
    if (puzzle && solution)
      return finishAs(draft, solver, UNIQUE_FINISH, { sketch, final: puzzle, solution });
    const { offers } = failure;
    const scope = failure.scope + (design?.barred.length ? ' with the barred cells clear' : '');
    const message = tried
      ? `No finish${scope} was proved unique in ${plural(tried, 'attempt')}.`
      : `There is no solution${scope}.`;
    return { message, offers };
  };

/** Finishes from the solution at hand, and adds clues of the chosen kinds until it is the only one. */
const finishWithClues =
  (draft: OpenDraft, solver: Solver): ActionWork =>
  async (jobGroup, say) => {
    const sketch = countedWork(draft, solver);
    const { kinds, design } = solver.guide;
    const clear = { ...sketch, puzzle: withBarredBlanks(sketch.puzzle, design) };
    const draw = { puzzle: withAssumptions(clear), seed: freshSeed(), draws: 1 };
    const target = startOf(solver, clear) ?? (await jobGroup.ask('sample', draw)).at(0);
    if (!target) return `There is no completion${withinDesign(solver.guide)}.`;
    const solution = unpack(target, new Board(sketch.puzzle));
    const puzzle = finishSketch(clear.puzzle, solution);
    const { clues } = await jobGroup.ask(
      'makeUnique',
      { puzzle, targets: [target], kinds, design, seed: freshSeed() },
      (next) => say(`${plural(next.clues?.length ?? 0, 'clue')} so far…`),
    );
    if (clues)
      return finishAs(draft, solver, UNIQUE_FINISH, { sketch, final: addClues(puzzle, clues), solution });
    const missing = await jobGroup.ask('missingKinds', { puzzle, target, kinds, design });
    return {
      message: `These kinds of clue cannot make this finish unique${withinDesign(solver.guide)}.`,
      offers: kindsOffer(solver, missing, finishWithClues(draft, solver)),
    };
  };

export const finishUniquely =
  (draft: OpenDraft, solver: Solver, goal: Goal): ActionWork =>
  (jobGroup, say) => {
    if (goal !== 'unique') {
      const { kinds, design } = solver.guide;
      const sketch = countedWork(draft, solver);
      // Unless the setter has chosen a solution, each attempt draws its own, so that the results differ.
      const chosen = solver.guide.target ?? (solver.showing ? solver.current : undefined);
      const targets = chosen ? [chosen] : [];
      const search = finishToward(draft, solver, sketch, { goal, kinds, targets }, async (hasSolution) => {
        if (!hasSolution) return `There is no completion${withinDesign(solver.guide)}.`;
        const target = startOf(solver, sketch);
        const puzzle = target && finishSketch(sketch.puzzle, unpack(target, draft.board));
        const missing = puzzle ? await jobGroup.ask('missingKinds', { puzzle, target, kinds, design }) : [];
        return {
          message: `No finish with a solving path was found${withinDesign(solver.guide)}.`,
          offers: [
            ...kindsOffer(solver, missing, finishUniquely(draft, solver, goal)),
            withoutPathOffer(finishUniquely(draft, solver, 'unique')),
          ],
        };
      });
      return search(jobGroup, say);
    }
    const withClues = finishWithClues(draft, solver);
    if (needsWalls(draft.board.ruleset)) return withClues(jobGroup, say);
    const offers = [{ name: 'Finish with more clues', work: withClues }];
    return searchFinishes(draft, solver, countedWork(draft, solver), { scope: '', offers })(jobGroup, say);
  };

/** The nearby solutions' own markers and dots must do: no other clue is added. */
function searchNearby(
  draft: OpenDraft,
  solver: Solver,
  sketch: Work,
  goal: Goal,
  failure: Failure,
): ActionWork {
  const anyway = searchFinishes(draft, solver, sketch, failure);
  if (goal === 'unique') return anyway;
  const { scope, offers } = failure;
  const targets = withoutRepeats(
    [startOf(solver, sketch) ?? [], spread(solver.liveCount.solutions, MOST_STARTS)].flat(),
  );
  return finishToward(draft, solver, sketch, { goal, kinds: [], targets }, (hasSolution) =>
    hasSolution
      ? {
          message: `No finish${scope} was found to have a solving path${withinDesign(solver.guide)}.`,
          offers: [...offers, withoutPathOffer(anyway)],
        }
      : { message: `There is no solution${scope}${withinDesign(solver.guide)}.`, offers },
  );
}

/** Moves a final puzzle to a similar solution that keeps what the setter chose. Letting go of that takes a yes. */
export const tryNearby =
  (draft: OpenDraft, solver: Solver, goal: Goal): ActionWork =>
  async (jobGroup, say) => {
    const work = countedWork(draft, solver);
    const record = solver.guide.records.finish;
    const bare = withLocked(
      {
        ...work,
        puzzle: withoutDictated(new Board(removeClues(work.puzzle, record?.added ?? []))),
      },
      draft,
    );
    const letGo = searchNearby(draft, solver, bare, goal, { scope: '', offers: [] });
    if (!record) {
      return {
        message: 'It is not known which markers and dots you chose, so any of them may change.',
        offers: [{ name: 'Let them change', work: letGo }],
      };
    }
    const sketch = withLocked(sketchBehind(work, record), draft);
    const isBound =
      sketch.assumptions.length > work.assumptions.length ||
      sketch.puzzle.clues.length > bare.puzzle.clues.length;
    const failure = isBound
      ? {
          scope: ' that keeps what you chose',
          offers: [{ name: 'Let my pieces, markers and dots change', work: letGo }],
        }
      : { scope: '', offers: [] };
    return searchNearby(draft, solver, sketch, goal, failure)(jobGroup, say);
  };
