import type { Command } from 'commander';
import { type Count, count, DEFAULT_LIMIT } from '../lib/analysis/count.ts';
import { uncountedNotes } from '../lib/formats/uncounted.ts';
import { Board } from '../lib/rules/board.ts';
import { forEachPuzzle, type InputOptions, takesPuzzles } from './input.ts';
import { seconds, wholeNumber } from './options.ts';
import { ProgressLine } from './terminal.ts';

interface Options extends InputOptions {
  readonly limit: number;
  readonly timeout?: number;
  readonly threads: number;
}

function asJson({ solutions, digitGrids, tilings, exact, first, stage, ms }: Count, board: Board): string {
  const digits = first && (board.size > 9 ? first.digits : first.digits.join(''));
  return JSON.stringify({
    solutions,
    digitGrids,
    tilings,
    exact,
    digits,
    stage,
    ms,
    notes: uncountedNotes(board),
  });
}

async function run(input: string | undefined, options: Options): Promise<void> {
  const { limit, timeout = Infinity } = options;
  await forEachPuzzle(input, options, (puzzle) => {
    const board = new Board(puzzle);
    const progress = new ProgressLine();
    const onProgress = ({ solutions }: Count): void => progress.update(() => `${solutions}`);
    const result = count(board, { limit, timeoutMs: timeout * 1000, onProgress });
    progress.clear();
    return asJson(result, board);
  });
}

export function addCountCommand(program: Command): void {
  takesPuzzles(program.command('count').description("count a puzzle's solutions"))
    .option('--json', 'print one JSON object')
    .option('--limit <n>', 'stop at this many solutions', wholeNumber(1), DEFAULT_LIMIT)
    .option('--timeout <seconds>', 'give up on a puzzle after this long', seconds)
    .option('--threads <n>', 'search on this many threads', wholeNumber(1, 256), 1)
    .action(run);
}
