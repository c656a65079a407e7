import { type Command, Option } from 'commander';
import { count } from '../lib/counting/count.ts';
import { describeCount, isUnique } from '../lib/wording/verdict.ts';
import { solutionScene } from '../lib/drawing/scene.ts';
import { sceneToSvg } from '../lib/drawing/svg.ts';
import { writePuzzleFile } from '../lib/formats/omino/file.ts';
import { forPlayers } from '../lib/formats/publishing/publication.ts';
import { type Format, FORMATS, type Player, publish, writePuzzle } from '../lib/formats/write.ts';
import { InputError } from '../lib/puzzle/input-error.ts';
import type { Puzzle } from '../lib/puzzle/puzzle.ts';
import { Board } from '../lib/rules/board.ts';
import { answerOf, type LinkOptions, writesLinks } from './answer.ts';
import { forEachPuzzle, type InputOptions, takesPuzzles } from './input.ts';
import { warn } from './terminal.ts';

interface Options extends InputOptions, LinkOptions {
  readonly to: Format;
  readonly solution: boolean;
  readonly solved?: boolean;
}

function linkTo(player: Player, puzzle: Puzzle, options: Options, where: string): string {
  const answer = options.solution ? answerOf(puzzle, options.timeout) : undefined;
  if (typeof answer === 'string') warn(`${where}The link has no answer check, as ${answer}.`);
  const { solution, isWhole } = typeof answer === 'object' ? answer : { solution: undefined, isWhole: false };
  if (options.checkLayers && solution && !isWhole)
    warn(`${where}The answer check wants only the digits, as they are all that is unique.`);
  const { link, losses } = publish(puzzle, player, {
    solution,
    checkLayers: options.checkLayers && isWhole,
    shapes: options.shapes,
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
  const command = takesPuzzles(
    program.command('convert').description("write a puzzle as a file, a player's link or a picture"),
  ).addOption(new Option('--to <format>', 'what to write').choices(FORMATS).makeOptionMandatory());
  writesLinks(command)
    .option('--no-solution', 'leave the answer out')
    .addOption(
      new Option('--solved', 'with --to svg, draw the solution with any tiling or shading').conflicts(
        'solution',
      ),
    )
    .action((input: string | undefined, options: Options) => {
      if (options.solved && options.to !== 'svg') throw new InputError('--solved needs --to svg.');
      if (options.checkLayers && options.to !== 'penpa')
        throw new InputError('--check-layers needs --to penpa.');
      return forEachPuzzle(input, options, (puzzle, where) => convert(puzzle, options, where));
    });
}
