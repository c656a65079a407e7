import type { Forced } from '$lib/guidance/forced.ts';
import { listDigits } from '$lib/model/digits.ts';
import { knownAtStart, withFacts } from '$lib/walkthrough/known.ts';
import type { Solver } from './solver.svelte.ts';

/** What the view on the grid shows, in the form that a screen reader is told. */
export function spokenFacts({ guide, liveCount: { board } }: Solver): Forced | undefined {
  if (guide.view === 'true') return guide.findings.forced;
  const soFar = guide.knowledge?.soFar;
  if (!soFar?.ending || soFar.ending === 'contradiction') return undefined;
  const { candidates, edges, tiles, covered, shades } = withFacts(knownAtStart(board), soFar.facts, board);
  return {
    colours: shades.map((shade) => shade ?? 'open'),
    coloursSwap: false,
    candidates: candidates.map((digits) => listDigits(digits).map((digit) => ({ digit, is: 'possible' }))),
    edges: edges.map((state) => state ?? 'open'),
    tiles,
    uncovered: board.grid.cells.filter((cell) => covered[cell] === false),
    unsettled: 0,
  };
}
