import { type Command, Option } from 'commander';
import { type Count, count } from '../lib/counting/count.ts';
import { forPlayers } from '../lib/formats/publishing/publication.ts';
import { isMisread } from '../lib/formats/recognise/uncounted.ts';
import type { Puzzle, Solution } from '../lib/puzzle/puzzle.ts';
import { Board } from '../lib/rules/board.ts';
import { seconds } from './options.ts';
import { ProgressLine } from './terminal.ts';

const USUAL_TIMEOUT_SECONDS = 10;

export interface LinkOptions {
  readonly timeout: number;
  readonly shapes: boolean;
  readonly checkLayers?: boolean;
}

export const writesLinks = (command: Command): Command =>
  command
    .option(
      '--timeout <seconds>',
      'how long to spend proving the digits unique',
      seconds,
      USUAL_TIMEOUT_SECONDS,
    )
    .option('--no-shapes', "do not draw the ruleset's shapes beside the grid in a link")
    .addOption(
      new Option(
        '--check-layers',
        "have Penpa+'s answer check want the borders or the shading too",
      ).conflicts('solution'),
    );

/** Counts until it is clear whether the digits are unique. Several tilings may share them, so two may not do. */
function countDigitGrids(board: Board, timeout: number): Count {
  const deadline = performance.now() + timeout * 1000;
  const progress = new ProgressLine();
  const onProgress = (): void => progress.update(() => 'Proving the digits unique…');
  for (let limit = 2; ; limit *= 64) {
    const result = count(board, { limit, timeoutMs: deadline - performance.now(), onProgress });
    progress.clear();
    if (result.exact || result.digitGrids > 1 || result.solutions < limit) return result;
  }
}

/** The only digits there are. If `isWhole`, its hidden layers are the only ones too. */
export interface Answer {
  readonly solution: Solution;
  readonly isWhole: boolean;
}

/** The answer for a player's check, or else why there is none. */
export function answerOf(puzzle: Puzzle, timeout: number): Answer | string {
  if (puzzle.stage === 'sketch') return 'the puzzle is still a sketch';
  const result = countDigitGrids(new Board(forPlayers(puzzle)), timeout);
  const { exact, digitGrids, solutions, first } = result;
  if (digitGrids > 1) return 'the digits are not unique';
  if (!exact) return `the digits were not proved unique within ${timeout} s (see --timeout)`;
  if (isMisread(new Board(puzzle), result))
    return 'the rules as read leave no solution, so our reading may be wrong';
  return first ? { solution: first, isWhole: solutions === 1 } : 'the puzzle has no solution';
}
