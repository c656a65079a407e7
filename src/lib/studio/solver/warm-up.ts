import { countInPool } from '$lib/threads/shared-count.ts';
import { JobGroup } from '$lib/threads/job-group.ts';
import { Board } from '$lib/rules/board.ts';
import { blankPuzzle } from '$lib/rules/stages.ts';
import { workers } from './workers.ts';

/** Between them, these run most of the solver's code. */
const RULESETS = ['pentominoku', 'kropkiomino'];
const SOLUTIONS = 20;
const SLICES = 4;
/** The page draws itself first. */
const DELAY_MS = 300;

let warm = false;

/**
 * A new worker takes several times as long over its first count as over later ones, while the browser compiles its
 * code. This gets that done while the setter is still choosing, and throws the counts away. Returns a way to stop.
 */
export function warmUp(): () => void {
  const stopper = new AbortController();
  const { signal } = stopper;
  const jobGroup = new JobGroup(workers);
  const rehearse = async (): Promise<void> => {
    warm = true;
    for (const ruleset of RULESETS) {
      const puzzle = blankPuzzle(ruleset, 9);
      await countInPool(workers, new Board(puzzle), { limit: SOLUTIONS, timeoutMs: 1000, signal });
      await jobGroup.onEachThread(() =>
        jobGroup.glance('knownSoFar', { puzzle, hardest: 'pattern' }, SLICES),
      );
    }
  };
  // If a worker fails here it will fail on a real count too, which is where the setter is told.
  const timer = warm ? undefined : setTimeout(() => rehearse().catch(() => {}), DELAY_MS);
  return () => {
    clearTimeout(timer);
    stopper.abort();
    jobGroup.dismiss();
  };
}
