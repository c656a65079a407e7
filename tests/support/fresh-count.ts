import { count } from '../../src/lib/counting/count.ts';
import { breakdown, headline } from '../../src/lib/wording/verdict.ts';
import { InputError } from '../../src/lib/puzzle/input-error.ts';
import { withAssumptions, type Work } from '../../src/lib/puzzle/work.ts';
import { Board } from '../../src/lib/rules/board.ts';
import type { Sight } from './screen.ts';

/** So much of an "at least" is counted again. */
const MOST_RECOUNTED = 300;
/** A puzzle that takes longer is left unjudged, and the walk says how many were judged. */
const PATIENCE_MS = 2000;

export type Judgement =
  { is: 'exact' | 'at least' | 'unjudged' } | { is: 'wrong'; shown: string; fresh: string };

/** Holds the verdict on screen against a count of the stored work, made here with none of the editor's shortcuts. */
export function judgeVerdict(
  { state, title, details, assuming }: NonNullable<Sight['verdict']>,
  work: Work,
): Judgement {
  const board = new Board(assuming ? withAssumptions(work) : work.puzzle);
  const assumed = assuming && work.assumptions.some(({ muted }) => !muted);
  const wrong = (fresh: string): Judgement => ({ is: 'wrong', shown: `${title}: ${details}`, fresh });
  if (state === 'failed') {
    try {
      return wrong(headline(count(board, { limit: 1, timeoutMs: PATIENCE_MS })));
    } catch (error) {
      if (error instanceof InputError) return { is: 'unjudged' };
      throw error;
    }
  }

  const claimed = title === 'unique' ? 1 : Number(title.replace(/\D/g, ''));
  const exact = state === 'finished';
  if (!exact && !claimed) return { is: 'unjudged' };
  const limit = exact ? claimed + 1 : Math.min(claimed, MOST_RECOUNTED);
  const fresh = count(board, { limit, timeoutMs: PATIENCE_MS });
  const words = headline(fresh, assumed);
  if (!fresh.exact && fresh.solutions < limit) return { is: 'unjudged' };
  if (!exact) return fresh.solutions < limit ? wrong(words) : { is: 'at least' };
  const parts = breakdown(fresh, assumed) ?? '';
  return words === title && details.includes(parts) ? { is: 'exact' } : wrong(`${words}: ${parts}`);
}
