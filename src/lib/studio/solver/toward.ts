// The search that the guide's buttons share: toward a grade, with a few results to choose from.
import { cluesBeyond } from '$lib/counting/recall.ts';
import { plural } from '$lib/english/words.ts';
import type { Toward, TowardInput, TowardResult } from '$lib/guidance/set-toward.ts';
import type { Puzzle } from '$lib/puzzle/puzzle.ts';
import { Board } from '$lib/rules/board.ts';
import type { OpenDraft } from '../draft/open-draft.svelte.ts';
import type { ActionWork, Choice, Offer, Outcome } from './guide-action.svelte.ts';

/** What a button is to reach: a grade, any path without a search, or uniqueness alone. */
export type Goal = number | 'path' | 'unique';

/** Each press of a button should give something new. */
export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 31);

export const withoutPathOffer = (work: ActionWork): Offer => ({ name: 'Do it without a path', work });

interface Search {
  readonly goal: Exclude<Goal, 'unique'>;
  readonly input: Omit<TowardInput, 'grade' | 'seed'> & { readonly puzzle: Puzzle };
  /** The draft's puzzle with a result in it. It is asked again on taking, since the words may have been edited. */
  applied(result: TowardResult): Puzzle;
  take(result: TowardResult, puzzle: Puzzle): void;
  /** What to say when there is nothing to choose. Results that would change nothing are among those given. */
  fail(found: Toward): Outcome | Promise<Outcome>;
}

export const searchToward =
  (draft: OpenDraft, { goal, input, applied, take, fail }: Search): ActionWork =>
  async (jobGroup, say) => {
    const grade = goal === 'path' ? undefined : goal;
    const choiceOf = (result: TowardResult): Choice[] => {
      const [before, after] = [draft.board, new Board(applied(result))];
      const added = cluesBeyond(after, before).map((clue) => after.name(clue));
      const gone = cluesBeyond(before, after).map((clue) => before.name(clue));
      if (!added.length && !gone.length && before.stage === after.stage) return [];
      const removed = gone.filter((clue) => !before.kindOf(clue).unpublished);
      return [{ ...result, puzzle: after.puzzle, added, removed, take: () => take(result, applied(result)) }];
    };

    // Most reports only count another try, and the same choices then spare the page its work.
    let [known, choices] = ['[]', [] as Choice[]];
    const found = await jobGroup.ask('setToward', { ...input, grade, seed: freshSeed() }, (next) => {
      const results = JSON.stringify(next.results);
      if (results !== known) [known, choices] = [results, next.results.flatMap(choiceOf)];
      say(`${plural(next.tried, 'puzzle')} tried…`, choices);
    });
    if (!choices.length) return fail(found);
    if (grade && choices.every((choice) => choice.grade !== grade))
      return `Grade ${grade} was not reached. ${choices.length > 1 ? 'These' : 'This'} came nearest.`;
  };
