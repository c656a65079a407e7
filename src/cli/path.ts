import type { Command } from 'commander';
import { uncountedNotes } from '../lib/formats/recognise/uncounted.ts';
import { reportPath } from '../lib/path-report.ts';
import { PATIENCE_MS } from '../lib/path/core/step.ts';
import type { SolvingPath } from '../lib/path/path.ts';
import { Board } from '../lib/rules/board.ts';
import { describePath, groundsOf } from '../lib/wording/path.ts';
import { forEachPuzzle, type InputOptions, takesPuzzles } from './input.ts';
import { seconds } from './options.ts';
import { printable, warn } from './terminal.ts';

interface Options extends InputOptions {
  readonly json?: boolean;
  readonly timeout: number;
}

function stepLines({ steps }: SolvingPath): string[] {
  const width = `${steps.length}`.length;
  return steps.flatMap(({ tier, text, because = [] }, index) => [
    `${`${index + 1}`.padStart(width)}. [${tier}] ${text}`,
    ...because.filter((line) => !text.includes(line)).map((line) => ' '.repeat(width + 4) + line),
  ]);
}

function run(input: string | undefined, options: Options): Promise<void> {
  const { json, lines, timeout } = options;
  return forEachPuzzle(input, options, (puzzle, where) => {
    const board = new Board(puzzle);
    const { path, report } = reportPath(board, timeout * 1000);
    const outcome = path.ending === 'contradiction' ? { exact: true, solutions: 0 } : undefined;
    const notes = uncountedNotes(board, outcome).map((note) => printable(note).replaceAll('\n', ' '));
    if (json) {
      for (const note of notes) warn(where + note);
      return JSON.stringify(report);
    }
    const isLate = report.ms > timeout * 1000 && !path.complete;
    const verdict = describePath(path, board.stage) + (isLate ? ` (cut short by --timeout ${timeout})` : '');
    if (lines) return [verdict, ...notes].join('\t');
    const grounds = report.grade === null ? [] : groundsOf(path).map(({ words }) => words);
    const heading = [verdict, grounds.join(' · '), ...notes].filter(Boolean);
    return printable([...heading, '', ...stepLines(path)].join('\n'));
  });
}

export function addPathCommand(program: Command): void {
  takesPuzzles(
    program.command('path').description('solve a puzzle step by step as a person would, and grade it'),
  )
    .option('--json', 'print one JSON object for each puzzle')
    .option(
      '--timeout <seconds>',
      'stop looking for what-ifs and cases after this long',
      seconds,
      PATIENCE_MS / 1000,
    )
    .action(run);
}
