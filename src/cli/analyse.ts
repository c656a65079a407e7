import type { Command } from 'commander';
import { layerCounts } from '../lib/counting/tally.ts';
import { isMisread, MISREAD, uncountedNotes } from '../lib/formats/recognise/uncounted.ts';
import { plainBreaks } from '../lib/guidance/breaks.ts';
import type { Clash } from '../lib/guidance/clash.ts';
import type { Candidate, Forced } from '../lib/guidance/forced.ts';
import { HIDDEN_LAYERS } from '../lib/rules/layers.ts';
import type { Cell } from '../lib/puzzle/grid.ts';
import { Board } from '../lib/rules/board.ts';
import type { EdgeState, LayerReport } from '../lib/rules/core/layer.ts';
import { analyse, type Analysis } from '../lib/threads/analyse.ts';
import { clueWords } from '../lib/wording/clue.ts';
import { describeCount } from '../lib/wording/verdict.ts';
import { forEachPuzzle, type InputOptions, takesPuzzles } from './input.ts';
import { seconds, wholeNumber } from './options.ts';
import { printable } from './terminal.ts';
import { threadPool } from './threads.ts';

const USUAL_TIMEOUT = 60;
const SIGNS: Record<Candidate['is'], string> = { possible: '', finishing: '!', unsettled: '?' };

interface Options extends InputOptions {
  readonly json?: boolean;
  readonly timeout: number;
  readonly threads: number;
}

const namesOf = (cells: readonly Cell[], { grid }: Board): string[] => cells.map((cell) => grid.nameOf(cell));

const reportsOf = (forced: Forced, { grid }: Board): LayerReport[] =>
  HIDDEN_LAYERS.map((layer) => layer.report(forced, grid));

function forcedJson(forced: Forced, board: Board): object {
  const { candidates, unsettled } = forced;
  const digits = (test: (is: Candidate['is']) => boolean): number[][] =>
    candidates.map((list) => list.flatMap(({ digit, is }) => (test(is) ? [digit] : [])));
  return {
    candidates: digits((is) => is !== 'unsettled'),
    finishing: digits((is) => is === 'finishing'),
    unsettled: unsettled ? digits((is) => is === 'unsettled') : null,
    ...Object.assign({}, ...reportsOf(forced, board).map(({ fields }) => fields)),
  };
}

function asJson({ count, forced, clash, spare, complete }: Analysis, board: Board): string {
  const { solutions, digitGrids, exact, stage } = count;
  return JSON.stringify({
    ...{ solutions, digitGrids, ...layerCounts(count), exact, stage, complete },
    forced: forced ? forcedJson(forced, board) : null,
    breaks: plainBreaks(board).map(({ message, cells }) => ({ message, cells: namesOf(cells, board) })),
    clash: clash ?? null,
    spare: spare ?? null,
    notes: uncountedNotes(board, count),
  });
}

/** The candidates in their cells, with the certain borders and joins between them. */
function forcedText(forced: Forced, board: Board): string[] {
  const reports = reportsOf(forced, board);
  const edges = reports.find((report) => report.edges?.length)?.edges ?? [];
  const { grid, size } = board;
  const texts = forced.candidates.map((list) =>
    list.map(({ digit, is }) => digit + SIGNS[is]).join(size > 9 ? ',' : ''),
  );
  const widths = grid.columns.map((cells) => Math.max(...cells.map((cell) => texts[cell].length)));
  const stateBeyond = (cell: Cell, down: number, right: number): EdgeState | undefined =>
    edges[grid.edgeBetween(cell, grid.step(cell, down, right) ?? cell)];
  const sign = (state: EdgeState | undefined, border: string, join: string): string =>
    state === 'border' ? border : state === 'join' ? join : '';

  const picture = grid.rows.flatMap((cells) => [
    cells.map(
      (cell, column) =>
        `${texts[cell].padEnd(widths[column])} ${sign(stateBeyond(cell, 0, 1), '|', '=').padEnd(2)}`,
    ),
    ...(edges.length
      ? [
          cells.map((cell, column) =>
            sign(stateBeyond(cell, 1, 0), '-'.repeat(widths[column]), '"').padEnd(widths[column] + 3),
          ),
        ]
      : []),
  ]);
  return [
    'Candidates (! in just one solution, ? not settled)' +
      (edges.length ? ', certain borders (| -) and joins (= "):' : ':'),
    ...picture.map((parts) => `  ${parts.join('')}`.trimEnd()),
    ...reports.flatMap(({ lines }) => lines),
  ];
}

function clashText({ suspects, minimal }: Clash, board: Board): string[] {
  if (!suspects.length) return ['The rules have no solution, whatever the clues.'];
  return [
    minimal ? 'A minimal set of clues that clash:' : 'Clues that clash, not proved minimal:',
    ...suspects.map(({ clue, implied, needed, mends, replacement: [other] = [] }) => {
      const notes = [
        implied && 'implied by a blank',
        !needed && 'perhaps not needed',
        mends && 'muting it alone gives a solution',
        other && `so does ${clueWords(other, board)} in its place`,
      ].filter(Boolean);
      return `  ${clueWords(clue, board)}${notes.length ? ` (${notes.join('; ')})` : ''}`;
    }),
  ];
}

function asText({ count, forced, clash, spare, complete }: Analysis, board: Board, timeout: number): string {
  const lines = [
    isMisread(board, count) ? MISREAD : describeCount(count),
    ...uncountedNotes(board, count),
    ...plainBreaks(board).map(({ message, cells }) => `${message} See ${namesOf(cells, board).join(' ')}.`),
    ...(forced ? forcedText(forced, board) : []),
    ...(clash ? clashText(clash, board) : []),
    ...(spare?.length
      ? ['Spare, each on its own:', ...spare.map((clue) => `  ${clueWords(clue, board)}`)]
      : []),
    ...(spare?.length === 0 && complete ? ['No clue is spare.'] : []),
    ...(complete ? [] : [`Stopped at --timeout ${timeout}, so this may not be all.`]),
  ];
  return printable(lines.join('\n'));
}

async function run(input: string | undefined, options: Options): Promise<void> {
  const pool = threadPool(options.threads);
  try {
    await forEachPuzzle(input, options, async (puzzle) => {
      const board = new Board(puzzle);
      const analysis = await analyse(pool, board, options.timeout * 1000);
      return options.json || options.lines
        ? asJson(analysis, board)
        : asText(analysis, board, options.timeout);
    });
  } finally {
    pool.close();
  }
}

export function addAnalyseCommand(program: Command): void {
  takesPuzzles(
    program
      .command('analyse')
      .alias('analyze')
      .description('show what is forced and what is spare, or what clashes'),
  )
    .option('--json', 'print one JSON object for each puzzle, as --lines always does')
    .option('--timeout <seconds>', 'print what is known of a puzzle after this long', seconds, USUAL_TIMEOUT)
    .option('--threads <n>', 'share the work among this many threads', wholeNumber(1, 256), 1)
    .action(run);
}
