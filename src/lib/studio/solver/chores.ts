import { type Packed, unpack } from '$lib/analysis/packed.ts';
import { spread } from '$lib/analysis/sample.ts';
import { removableClues } from '$lib/analysis/spare.ts';
import { plural } from '$lib/analysis/verdict.ts';
import { withField } from '$lib/puzzle/edits.ts';
import type { Clue, Puzzle } from '$lib/puzzle/puzzle.ts';
import { addClues, removeClues } from '$lib/rules/clue-edits.ts';
import type { OpenDraft } from '../draft/open-draft.svelte.ts';
import type { ChoreWork } from './chore.svelte.ts';
import type { Guide } from './guide.svelte.ts';
import type { Solver } from './solver.svelte.ts';

const MOST_TARGETS = 64;
const MOST_FINISHES = 200;

/** Each press of a button should give something new. */
const freshSeed = (): number => Math.floor(Math.random() * 2 ** 31);

const isDecoration = ({ board }: OpenDraft, clue: Clue): boolean => Boolean(board.kindOf(clue).decorative);

const withoutDecorations = (draft: OpenDraft): Puzzle => ({
  ...draft.puzzle,
  clues: draft.puzzle.clues.filter((clue) => !isDecoration(draft, clue)),
});

/** The solutions worth keeping, first those that the best suggestion leaves. */
function targetsOf({ inquiry: { board, solutions } }: Solver, { target, advice }: Guide): Packed[] {
  if (target) return [target];
  const best = advice?.suggestions?.[0]?.clue;
  const isLeft = (packed: Packed): number =>
    Number(best && board.kindOf(best).check(board.place(best), unpack(packed, board.size), board));
  const listed = [advice?.input.target ?? [], spread(solutions, MOST_TARGETS)].flat();
  return [...new Set(listed)].sort((a, b) => isLeft(b) - isLeft(a) || 0);
}

/** The assumptions only choose the solution. It is the puzzle without them that becomes unique. */
export const makeUnique =
  (draft: OpenDraft, solver: Solver): ChoreWork =>
  async (crew, say) => {
    const { guide, inquiry } = solver;
    const targets = targetsOf(solver, guide);
    const input = { puzzle: withoutDecorations(draft), targets, kinds: guide.kinds, seed: freshSeed() };
    const { clues } = await crew.ask('makeUnique', input, (next) =>
      say(`${plural(next.clues?.length ?? 0, 'clue')} so far…`),
    );
    if (clues?.length === 0) return 'The puzzle is unique as it stands.';
    if (clues)
      return draft.edit(`Make it unique with ${plural(clues.length, 'clue')}`, {
        puzzle: addClues(draft.puzzle, clues),
      });
    if (guide.target) return 'These kinds of clue cannot single out your target.';
    return inquiry.complete && targets.length === inquiry.solutions.length
      ? 'These kinds of clue cannot make it unique.'
      : `These kinds of clue single out none of the ${plural(targets.length, 'solution')} tried.`;
  };

export const finishUniquely =
  (draft: OpenDraft, solver: Solver): ChoreWork =>
  async (crew, say) => {
    const input = {
      puzzle: withoutDecorations(draft),
      assumptions: solver.includeAssumptions ? draft.work.assumptions : [],
      start: solver.guide.target ?? solver.current,
      seed: freshSeed(),
      attempts: MOST_FINISHES,
    };
    const { puzzle, tried } = await crew.ask('finishUniquely', input, (next) =>
      say(`${plural(next.tried, 'solution')} tried…`),
    );
    if (!puzzle) return `No finish was proved unique in ${plural(tried, 'attempt')}.`;
    const clues = [...puzzle.clues, ...draft.puzzle.clues.filter((clue) => isDecoration(draft, clue))];
    draft.edit('Finish as a unique puzzle', {
      puzzle: withField({ ...draft.puzzle, clues }, 'stage', undefined),
      assumptions: [],
    });
  };

export const minimise =
  (draft: OpenDraft, { inquiry: { board, solutions }, guide }: Solver): ChoreWork =>
  async (crew, say) => {
    // Deleting clues never makes a needed one spare, so once the spare ones are known only they are tried.
    const clues =
      guide.findings.done && guide.findings.spares ? guide.findings.spares.spare : removableClues(board);
    const input = { puzzle: board.puzzle, clues, solutions: solutions.length, near: solutions[0] };
    const { spare } = await crew.ask('minimise', input, ({ tested }) =>
      say(`${tested} of ${clues.length} tried…`),
    );
    if (!spare.length) return 'Every clue is needed.';
    draft.edit(`Minimise by ${plural(spare.length, 'clue')}`, { puzzle: removeClues(draft.puzzle, spare) });
  };

export const randomGrid =
  (solver: Solver): ChoreWork =>
  async (crew) => {
    const [packed] = await crew.ask('sample', {
      puzzle: solver.inquiry.board.puzzle,
      seed: freshSeed(),
      draws: 1,
    });
    if (!packed) return 'No grid fits what is placed and painted.';
    solver.guide.pinned = packed;
    solver.show(packed);
  };
