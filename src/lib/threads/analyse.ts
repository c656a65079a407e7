import type { Clue } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import type { Clash } from '../guidance/clash.ts';
import { DEFAULT_LIMIT } from '../counting/count.ts';
import { type Forced, readStandings, type Standings } from '../guidance/forced.ts';
import { SharedCount } from './shared-count.ts';
import type { Count } from '../counting/tally.ts';
import { setAlarm } from './alarm.ts';
import { JobGroup } from './job-group.ts';
import type { Pool } from './pool.ts';
import { settleAll, spareAll } from './questions.ts';

/** The share of the time that the count may use, so that a slow one leaves some for the rest. */
const COUNT_SHARE = 1 / 3;

export interface Analysis {
  readonly count: Count;
  /** For a board with a solution. */
  readonly forced?: Forced;
  /** For a board with none. */
  readonly clash?: Clash;
  /** For a final board whose solutions could all be listed. */
  readonly spare?: readonly Clue[];
  /** False if time ran out. What is there is then true, but may not be all. */
  readonly complete: boolean;
}

/** Counts a board, and then finds what is forced and what is spare, or else what clashes. */
export async function analyse(pool: Pool, board: Board, timeoutMs = Infinity): Promise<Analysis> {
  const deadline = performance.now() + timeoutMs;
  const shared = new SharedCount(pool, board, { keep: DEFAULT_LIMIT, deadline });
  const jobGroup = new JobGroup(pool, undefined, deadline);
  let callOff: (() => void) | undefined;
  let standings: Standings | undefined;
  let clash: Clash | undefined;
  let spare: readonly Clue[] | undefined;

  async function examine({ exact, solutions, stage }: Count): Promise<boolean> {
    const { kept } = shared.tally;
    if (exact && !solutions) {
      await jobGroup.ask('clash', { puzzle: board.puzzle }, (next) => (clash = next));
      return true;
    }
    await settleAll(jobGroup, board, { solutions: kept, complete: exact }, (next) => (standings = next));
    if (exact && stage === 'final') {
      ({ spare } = await spareAll(
        jobGroup,
        board,
        { solutions, near: kept[0] },
        (next) => (spare = next.spare),
      ));
    }
    return exact || solutions === DEFAULT_LIMIT;
  }

  try {
    const timeLeft = (): number => deadline - performance.now();
    let count = await shared.run({ timeoutMs: COUNT_SHARE * timeoutMs });
    // Nothing else can be said until it is known whether there is a solution.
    if (!count.solutions) count = await shared.run({ limit: 1, timeoutMs: timeLeft() });
    if (!count.solutions && !count.exact) return { count, complete: false };
    const timeUp = new Promise<false>((resolve) => {
      callOff = setAlarm(timeLeft(), () => resolve(false));
    });
    const complete = await Promise.race([examine(count), timeUp]);
    return { count, forced: standings && readStandings(board, standings), clash, spare, complete };
  } finally {
    callOff?.();
    shared.close();
    jobGroup.dismiss();
  }
}
