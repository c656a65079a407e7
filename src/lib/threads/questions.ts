import type { Board } from '../rules/board.ts';
import { addClues } from '../rules/clue-edits.ts';
import { isAmong } from '../rules/identity.ts';
import { addProbes, type Estimate, estimateFrom, NO_PROBES, type Probes } from '../counting/estimate.ts';
import { mergeStandings, type Standings } from '../guidance/forced.ts';
import type { Packed } from '../counting/packed.ts';
import { spread } from '../counting/sample.ts';
import { removableClues, type Spares } from '../guidance/spare.ts';
import type { RankInput, Suggestion } from '../guidance/suggest.ts';
import { Traits } from '../counting/traits.ts';
import type { JobGroup } from './job-group.ts';

/** Some of a board's solutions. */
export interface Listed {
  readonly solutions: readonly Packed[];
  /** It has no others. */
  readonly complete: boolean;
}

/** Of an unfinished list, so many are worth handing to a job. */
const LISTED_FOR_SETTLING = 400;
const LISTED_FOR_RANKING = 16;
const SAMPLE_DRAWS = 64;
const SAMPLE_SLICES = 20;
/** An estimate this sharp, or this long in the making, is left as it is. */
const GOOD_MARGIN = 0.01;
const PROBE_SLICES = 500;

/** Settles what is forced. Each thread takes the open questions in its own order, and hears the others' answers. */
export async function settleAll(
  jobGroup: JobGroup,
  board: Board,
  { solutions, complete }: Listed,
  onUpdate?: (standings: Standings) => void,
): Promise<Standings> {
  const standings = new Uint8Array(new Traits(board).count);
  const listed = complete ? solutions : spread(solutions, LISTED_FOR_SETTLING);
  let done = false;
  const settle = (seed: number): Promise<void> =>
    jobGroup.using('settle', { puzzle: board.puzzle, solutions: listed, complete, seed }, async (job) => {
      while (!done) {
        const report = await job.advance(standings);
        done ||= report.done;
        // Half-way through a complete list, nothing is known to be impossible yet.
        if (mergeStandings(standings, report.standings) && (done || !complete)) onUpdate?.(standings.slice());
      }
    });
  await (complete ? settle(0) : jobGroup.onEachThread(settle));
  return standings;
}

/** Probes the search tree on every thread. `onUpdate` hears nothing until the estimate can be trusted. */
export async function estimateAll(
  jobGroup: JobGroup,
  board: Board,
  onUpdate: (estimate: Estimate) => void,
): Promise<void> {
  const shares: Probes[] = [];
  let margin = Infinity;
  await jobGroup.onEachThread((seed) =>
    jobGroup.using('probe', { puzzle: board.puzzle, seed, walks: Infinity }, async (job) => {
      for (let left = PROBE_SLICES; left > 0 && margin > GOOD_MARGIN; left--) {
        shares[seed] = (await job.advance()).value ?? shares[seed] ?? NO_PROBES;
        const estimate = estimateFrom(shares.reduce(addProbes));
        margin = estimate?.margin ?? Infinity;
        if (estimate) onUpdate(estimate);
      }
    }),
  );
}

/** Tests every clue that might be spare on a board with exactly so many solutions, of which `near` is one. */
export async function spareAll(
  jobGroup: JobGroup,
  board: Board,
  { solutions, near }: { solutions: number; near: Packed },
  onUpdate?: (spares: Spares) => void,
): Promise<Spares> {
  const clues = removableClues(board);
  const shares: Spares[] = [];
  const total = (): Spares => ({
    spare: clues.filter(
      isAmong(
        shares.flatMap(({ spare }) => spare),
        board,
      ),
    ),
    tested: shares.reduce((sum, { tested }) => sum + tested, 0),
  });
  await jobGroup.onEachThread((thread) => {
    const share = clues.filter((_, index) => index % jobGroup.size === thread);
    return jobGroup.ask('spares', { puzzle: board.puzzle, clues: share, solutions, near }, (next) => {
      shares[thread] = next;
      onUpdate?.(total());
    });
  });
  return total();
}

/** Different solutions: random ones, for as long as a setter will wait, and some of the list. */
export async function sampleAll(
  jobGroup: JobGroup,
  { puzzle }: Board,
  listed: readonly Packed[],
): Promise<Packed[]> {
  const draws = Math.ceil(SAMPLE_DRAWS / jobGroup.size);
  const samples = await jobGroup.onEachThread((seed) =>
    jobGroup.glance('sample', { puzzle, seed, draws }, SAMPLE_SLICES),
  );
  return [...new Set([...samples.flatMap((found) => found ?? []), ...spread(listed, LISTED_FOR_RANKING)])];
}

/** Ranks clues against some solutions, and then counts what each would leave, if those do not tell. */
export async function suggestAll(
  jobGroup: JobGroup,
  { puzzle }: Board,
  input: RankInput,
  onUpdate: (suggestions: readonly Suggestion[]) => void,
): Promise<void> {
  let suggestions = await jobGroup.ask('rank', { ...input, puzzle }, onUpdate);
  const waiting = suggestions.filter(({ leaves }) => !leaves.exact);
  const near = input.target ?? input.solutions[0];
  await jobGroup.onEachThread(async () => {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const { clue, images = [], leaves: known } = next;
      await jobGroup.ask('remainder', { puzzle: addClues(puzzle, [clue, ...images]), near }, (leaves) => {
        if (!leaves.exact && leaves.solutions <= known.solutions) return;
        suggestions = suggestions.map((other) => (other.clue === clue ? { ...other, leaves } : other));
        onUpdate(suggestions);
      });
    }
  });
}
