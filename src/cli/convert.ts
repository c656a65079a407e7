import { type Command, Option } from 'commander';
import { type Count, count } from '../lib/counting/count.ts';
import { describeCount, isUnique } from '../lib/wording/verdict.ts';
import { solutionScene } from '../lib/drawing/scene.ts';
import { sceneToSvg } from '../lib/drawing/svg.ts';
import { writePuzzleFile } from '../lib/formats/omino/file.ts';
import { forPlayers } from '../lib/formats/publishing/publication.ts';
import { type Format, FORMATS, type Player, publish, writePuzzle } from '../lib/formats/write.ts';
import { InputError } from '../lib/puzzle/input-error.ts';
import type { Puzzle, Solution } from '../lib/puzzle/puzzle.ts';
import { Board } from '../lib/rules/board.ts';
import { forEachPuzzle, type InputOptions, takesPuzzles } from './input.ts';
import { seconds } from './options.ts';
import { ProgressLine, warn } from './terminal.ts';

interface Options extends InputOptions {
  readonly to: Format;
  readonly timeout: number;
  readonly solution: boolean;
  readonly solved?: boolean;
}

const USUAL_TIMEOUT_SECONDS = 10;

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

/** The answer for a player's check, or else why there is none. */
function answerOf(puzzle: Puzzle, timeout: number): Solution | string {
  if (puzzle.stage === 'sketch') return 'the puzzle is still a sketch';
  const { exact, digitGrids, first } = countDigitGrids(new Board(forPlayers(puzzle)), timeout);
  if (digitGrids > 1) return 'the digits are not unique';
  if (!exact) return `the digits were not proved unique within ${timeout} s (see --timeout)`;
  return first ?? 'the puzzle has no solution';
}

function linkTo(player: Player, puzzle: Puzzle, options: Options, where: string): string {
  const answer = options.solution ? answerOf(puzzle, options.timeout) : undefined;
  if (typeof answer === 'string') warn(`${where}The link has no answer check, as ${answer}.`);
  const { link, losses } = publish(puzzle, player, {
    solution: typeof answer === 'string' ? undefined : answer,
  });
  for (const loss of losses) warn(where + loss);
  return link;
}

function solvedPicture(puzzle: Puzzle, timeout: number, where: string): string {
  const board = new Board(forPlayers(puzzle));
  const result = count(board, { limit: 2, timeoutMs: timeout * 1000 });
  if (!result.first) {
    throw new InputError(
      result.exact ? 'The puzzle has no solution to draw.' : `No solution was found within ${timeout} s.`,
    );
  }
  if (!isUnique(result)) warn(`${where}The picture shows one of ${describeCount(result)}.`);
  return sceneToSvg(solutionScene(board, result.first), { size: puzzle.size, title: puzzle.title });
}

function convert(puzzle: Puzzle, options: Options, where: string): string {
  const { to, lines, solved, timeout } = options;
  if (to === 'omino')
    return writePuzzleFile(options.solution ? puzzle : { ...puzzle, solution: undefined }, {
      oneLine: lines,
    });
  if (to !== 'svg') return linkTo(to, puzzle, options, where);
  const picture = solved ? solvedPicture(puzzle, timeout, where) : writePuzzle(puzzle, to);
  return lines ? picture.trim().replace(/[\r\n]/g, ' ') : picture;
}

export function addConvertCommand(program: Command): void {
  takesPuzzles(
    program.command('convert').description("write a puzzle as a file, a player's link or a picture"),
  )
    .addOption(new Option('--to <format>', 'what to write').choices(FORMATS).makeOptionMandatory())
    .option(
      '--timeout <seconds>',
      'how long to spend proving the digits unique',
      seconds,
      USUAL_TIMEOUT_SECONDS,
    )
    .option('--no-solution', 'leave the answer out')
    .addOption(
      new Option('--solved', 'with --to svg, draw the solution and its tiling').conflicts('solution'),
    )
    .action((input: string | undefined, options: Options) => {
      if (options.solved && options.to !== 'svg') throw new InputError('--solved needs --to svg.');
      return forEachPuzzle(input, options, (puzzle, where) => convert(puzzle, options, where));
    });
}
