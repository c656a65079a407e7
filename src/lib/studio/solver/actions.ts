import { type Packed, unpack } from '$lib/counting/packed.ts';
import { spread } from '$lib/counting/sample.ts';
import { inSentence, listWords, plural } from '$lib/english/words.ts';
import { removableOrbits } from '$lib/guidance/design.ts';
import { respecting } from '$lib/guidance/finish-record.ts';
import type { TowardResult } from '$lib/guidance/set-toward.ts';
import { removableClues } from '$lib/guidance/spare.ts';
import type { Clue, Puzzle } from '$lib/puzzle/puzzle.ts';
import { addClues, removeClues } from '$lib/rules/clue-edits.ts';
import { isAmong } from '$lib/rules/identity.ts';
import type { OpenDraft } from '../draft/open-draft.svelte.ts';
import type { ActionWork, Offer } from './guide-action.svelte.ts';
import type { Guide } from './guide.svelte.ts';
import type { Solver } from './solver.svelte.ts';
import { freshSeed, type Goal, searchToward, withoutPathOffer } from './toward.ts';

const MOST_TARGETS = 64;

export const isDecoration = ({ board }: OpenDraft, clue: Clue): boolean =>
  Boolean(board.kindOf(clue).decorative);

export const withoutDecorations = (draft: OpenDraft): Puzzle => ({
  ...draft.puzzle,
  clues: draft.puzzle.clues.filter((clue) => !isDecoration(draft, clue)),
});

/** The offer to tick some more kinds of clue and try again. */
export function kindsOffer(
  { guide, liveCount }: Solver,
  missing: readonly string[],
  retry: ActionWork,
): Offer[] {
  if (!missing.length) return [];
  const names = missing.map((kind) => inSentence(liveCount.board.kindOf({ kind }).name));
  const work: ActionWork = (jobGroup, say) => {
    for (const kind of missing) guide.choose(kind, true);
    return retry(jobGroup, say);
  };
  return [{ name: `Use ${listWords(names, 'and')} clues too`, work }];
}

/** Goes into a message of failure, where the design may be the cause. */
export const withinDesign = ({ design }: Guide): string =>
  design?.barred.length || design?.symmetry ? ' within your design' : '';

/** The solutions worth keeping, first those that the best suggestion leaves. */
function targetsOf({ liveCount: { board, solutions } }: Solver, { target, advice }: Guide): Packed[] {
  if (target) return [target];
  const best = advice?.suggestions?.[0]?.clue;
  const isLeft = (packed: Packed): number =>
    Number(best && board.kindOf(best).check(board.place(best), unpack(packed, board), board));
  const listed = [advice?.input.target ?? advice?.samples ?? [], spread(solutions, MOST_TARGETS)].flat();
  return [...new Set(listed)].sort((a, b) => isLeft(b) - isLeft(a) || 0);
}

const applied =
  (draft: OpenDraft) =>
  ({ added, removed }: TowardResult): Puzzle =>
    addClues(removeClues(draft.puzzle, removed), added);

/** The assumptions only choose the solution. It is the puzzle without them that becomes unique. */
export const makeUnique =
  (draft: OpenDraft, solver: Solver, goal: Goal, keepsPieces = true): ActionWork =>
  async (jobGroup, say) => {
    const { guide, liveCount } = solver;
    const { board } = liveCount;
    const listed = respecting(targetsOf(solver, guide), guide.lockedPieces, board);
    if (!listed.length)
      return `${guide.target ? 'Your target lacks some of' : 'No solution at hand has all of'} your locked pieces.`;
    const withPieces = (): Packed[] =>
      guide.target ? respecting(listed, guide.pieces, board) : guide.withPieces(listed);
    const targets = keepsPieces ? withPieces() : listed;
    if (!targets.length) {
      return {
        message: `${guide.target ? 'Your target lacks some of' : 'No solution at hand has all of'} what you painted before finishing.`,
        offers: [{ name: 'Go on without it', work: makeUnique(draft, solver, goal, false) }],
      };
    }
    const { kinds, design } = guide;
    const puzzle = withoutDecorations(draft);
    const input = { puzzle, targets, kinds, design };
    const moreKinds = async (): Promise<Offer[]> => {
      const missing = await jobGroup.ask('missingKinds', { puzzle, target: input.targets[0], kinds, design });
      return kindsOffer(solver, missing, makeUnique(draft, solver, goal, keepsPieces));
    };
    if (goal !== 'unique') {
      const { stalls } = guide;
      const search = searchToward(draft, {
        goal,
        input,
        applied: applied(draft),
        take: ({ added }, puzzle) =>
          draft.edit(`Make it ${stalls ? 'solvable' : 'unique'} with ${plural(added.length, 'clue')}`, {
            puzzle,
          }),
        async fail({ results }) {
          if (results.length) return `The puzzle is unique as it stands, at grade ${results[0].grade}.`;
          const anyway = stalls ? [] : [withoutPathOffer(makeUnique(draft, solver, 'unique', keepsPieces))];
          return {
            message: `These kinds of clue gave no puzzle with a solving path${withinDesign(guide)}.`,
            offers: [...(await moreKinds()), ...anyway],
          };
        },
      });
      return search(jobGroup, say);
    }

    const { clues } = await jobGroup.ask('makeUnique', { ...input, seed: freshSeed() }, (next) =>
      say(`${plural(next.clues?.length ?? 0, 'clue')} so far…`),
    );
    if (clues?.length === 0) return 'The puzzle is unique as it stands.';
    if (clues)
      return draft.edit(`Make it unique with ${plural(clues.length, 'clue')}`, {
        puzzle: addClues(draft.puzzle, clues),
      });

    const offers = await moreKinds();
    if (guide.target)
      return { message: `These kinds of clue cannot single out your target${withinDesign(guide)}.`, offers };
    const message =
      liveCount.complete && targets.length === liveCount.solutions.length
        ? `These kinds of clue cannot make it unique${withinDesign(guide)}.`
        : `These kinds of clue single out none of the ${plural(targets.length, 'solution')} tried${withinDesign(guide)}.`;
    return { message, offers };
  };

/** The clues that a sketch was built around go only when the setter says so. Only a unique puzzle has a path to keep. */
export const minimise =
  (draft: OpenDraft, solver: Solver, goal: Goal, keepsChosen = true): ActionWork =>
  async (jobGroup, say) => {
    const { liveCount, guide } = solver;
    const { board, solutions } = liveCount;
    // Deleting clues never makes a needed one spare, so once the spare ones are known only they are tried.
    const known =
      guide.findings.done && guide.findings.spares ? guide.findings.spares.spare : removableClues(board);
    const { design } = guide;
    const candidates = removableOrbits(known, design, board).flat();
    const isChosen = isAmong((keepsChosen && guide.records.finish?.chosen) || [], board);
    const clues = candidates.filter((clue) => !isChosen(clue));
    const onlyChosen = {
      message: 'Only clues that you chose for the sketch could still go.',
      offers: [{ name: 'Minimise those too', work: minimise(draft, solver, goal, false) }],
    };
    if (goal !== 'unique' && solutions.length === 1 && clues.length) {
      const offers = [withoutPathOffer(minimise(draft, solver, 'unique', keepsChosen))];
      const search = searchToward(draft, {
        goal,
        input: { puzzle: board.puzzle, targets: solutions, kinds: [], removable: clues, design },
        applied: applied(draft),
        take: ({ removed }, puzzle) =>
          draft.edit(`Minimise by ${plural(removed.length, 'clue')}`, { puzzle }),
        fail({ results: [present] }) {
          if (!present) return { message: 'No solving path was found, so there is none to keep.', offers };
          const lost = goal === 'path' ? 'losing the path' : `losing the path or grade ${goal}`;
          const message = `The puzzle is of grade ${present.grade}, and no clue can go without ${lost}.`;
          return {
            message,
            offers: clues.length < candidates.length ? [...onlyChosen.offers, ...offers] : offers,
          };
        },
      });
      return search(jobGroup, say);
    }

    const input = { puzzle: board.puzzle, clues, design, solutions: solutions.length, near: solutions[0] };
    const { spare } = await jobGroup.ask('minimise', input, ({ tested }) =>
      say(`${tested} of ${clues.length} tried…`),
    );
    if (spare.length)
      return draft.edit(`Minimise by ${plural(spare.length, 'clue')}`, {
        puzzle: removeClues(draft.puzzle, spare),
      });
    if (clues.length === candidates.length)
      return design ? 'No clue can go within your locks and symmetry.' : 'Every clue is needed.';
    return onlyChosen;
  };

export const randomGrid =
  (solver: Solver): ActionWork =>
  async (jobGroup) => {
    const [packed] = await jobGroup.ask('sample', {
      puzzle: solver.liveCount.board.puzzle,
      seed: freshSeed(),
      draws: 1,
    });
    if (!packed) return 'No grid fits what is placed and painted.';
    solver.guide.records.target = packed;
    solver.show(packed);
  };
