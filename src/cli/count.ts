import type { Command } from 'commander';
import { type Count, count, DEFAULT_LIMIT } from '../lib/counting/count.ts';
import { layerCounts } from '../lib/counting/tally.ts';
import { figure } from '../lib/english/words.ts';
import { isMisread, MISREAD, uncountedNotes } from '../lib/formats/recognise/uncounted.ts';
import { Board } from '../lib/rules/board.ts';
import { countInPool } from '../lib/threads/shared-count.ts';
import { describeCount } from '../lib/wording/verdict.ts';
import { forEachPuzzle, type InputOptions, takesPuzzles } from './input.ts';
import { seconds, wholeNumber } from './options.ts';
import { solutionText } from './solution-text.ts';
import { printable, ProgressLine } from './terminal.ts';
import { threadPool } from './threads.ts';

interface Options extends InputOptions {
  readonly json?: boolean;
  readonly limit: number;
  readonly timeout?: number;
  readonly threads: number;
}

function asJson(result: Count, board: Board): string {
  const { solutions, digitGrids, exact, capped, first, stage, ms } = result;
  const digits = first && (board.size > 9 ? first.digits : first.digits.join(''));
  const notes = uncountedNotes(board, result);
  return JSON.stringify({
    solutions,
    digitGrids,
    ...layerCounts(result),
    exact,
    capped,
    digits,
    stage,
    ms,
    notes,
  });
}

function asText(result: Count, board: Board, { limit, timeout, lines }: Options): string {
  const stop = result.solutions >= limit ? `--limit ${figure(limit)}` : `--timeout ${timeout}`;
  const words = isMisread(board, result) ? MISREAD : describeCount(result);
  const verdict = words + (result.exact ? '' : ` (stopped at ${stop})`);
  const notes = uncountedNotes(board, result).map((note) => printable(note).replaceAll('\n', ' '));
  if (lines) return [verdict, ...notes].join('\t');
  return [verdict, ...notes, ...(result.first ? [solutionText(board, result.first)] : [])].join('\n');
}

async function run(input: string | undefined, options: Options): Promise<void> {
  const { limit, timeout = Infinity, threads } = options;
  const pool = threads > 1 ? threadPool(threads) : undefined;
  const progress = new ProgressLine();
  const onProgress = (soFar: Count): void =>
    progress.update(() => `Counting for ${Math.round(soFar.ms / 1000)} s: ${describeCount(soFar)}`);
  const settings = { limit, timeoutMs: timeout * 1000, onProgress };
  try {
    await forEachPuzzle(input, options, async (puzzle) => {
      const board = new Board(puzzle);
      try {
        const result = pool ? await countInPool(pool, board, settings) : count(board, settings);
        return options.json ? asJson(result, board) : asText(result, board, options);
      } finally {
        progress.clear();
      }
    });
  } finally {
    pool?.close();
  }
}

export function addCountCommand(program: Command): void {
  takesPuzzles(program.command('count').description("count a puzzle's solutions, and show one"))
    .option('--json', 'print one JSON object for each puzzle')
    .option(
      '--limit <n>',
      'stop at this many solutions; 2 is enough to prove a puzzle unique',
      wholeNumber(1),
      DEFAULT_LIMIT,
    )
    .option('--timeout <seconds>', 'stop counting a puzzle after this long', seconds)
    .option('--threads <n>', 'share a long count among this many threads', wholeNumber(1, 256), 1)
    .action(run);
}
