import type { Command } from 'commander';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { finish } from '../lib/counting/steps.ts';
import { writePost } from '../lib/formats/post.ts';
import { puzzleSvg } from '../lib/formats/publishing/pictures.ts';
import { forPlayers } from '../lib/formats/publishing/publication.ts';
import { type SolutionCode, solutionCode, usualCode } from '../lib/formats/publishing/solution-code.ts';
import { uncountedNotes } from '../lib/formats/recognise/uncounted.ts';
import { workedExample } from '../lib/guidance/worked-example.ts';
import { InputError } from '../lib/puzzle/input-error.ts';
import type { Puzzle } from '../lib/puzzle/puzzle.ts';
import { Board } from '../lib/rules/board.ts';
import { lookalikeWarnings } from '../lib/rules/formulas/lookalikes.ts';
import { type Answer, answerOf, type LinkOptions, writesLinks } from './answer.ts';
import { forEachPuzzle, type InputOptions, takesPuzzles } from './input.ts';
import { wholeNumber } from './options.ts';
import { printable, warn } from './terminal.ts';

interface Options extends InputOptions, LinkOptions {
  readonly out?: string;
  readonly force?: boolean;
  readonly json?: boolean;
  readonly code?: string;
  readonly digitsOnly?: boolean;
  readonly example: boolean;
  readonly seed: number;
}

function codeOf(board: Board, { solution, isWhole }: Answer, { code, digitsOnly }: Options): SolutionCode {
  const lines = code?.split(/[\s,]+/).filter(Boolean) ?? usualCode(board, solution).lines;
  return solutionCode(board, solution, { lines, layers: isWhole && !digitsOnly });
}

/** Not every post has these, and one left by an earlier post would pass for this one's. */
const OPTIONAL_FILES = ['shapes.svg', 'example.svg', 'solution.svg', 'solution-code.txt'];

function save(files: Readonly<Record<string, string>>, folder: string, force = false): void {
  const taken = [...Object.keys(files), ...OPTIONAL_FILES].find((name) => existsSync(join(folder, name)));
  if (taken && !force)
    throw new InputError(`${join(folder, taken)} is there already. Add --force to replace it.`);
  try {
    mkdirSync(folder, { recursive: true });
    for (const name of OPTIONAL_FILES) rmSync(join(folder, name), { force: true });
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  } catch (error) {
    throw new InputError(`The folder ${folder} cannot be written: ${(error as Error).message}`);
  }
}

function post(puzzle: Puzzle, options: Options, where: string): string {
  const { out, json, seed, shapes, checkLayers } = options;
  const board = new Board(forPlayers(puzzle));
  const found = answerOf(puzzle, options.timeout);
  const answer = typeof found === 'string' ? undefined : found;
  const solution = answer?.solution;
  const code = answer && codeOf(board, answer, options);
  const example = options.example
    ? finish(workedExample(board, { seed, avoid: solution?.digits }))
    : undefined;
  const { html, pictures, links, losses } = writePost(puzzle, {
    solution,
    example: example ?? undefined,
    shapes,
    checkLayers: checkLayers && answer?.isWhole,
    pictureType: 'svg',
  });
  const notes = [
    !answer && `There is no solution code and no answer check, as ${found}.`,
    answer?.isWhole === false && 'The puzzle is not unique, though its digits are. Only those are checked.',
    example === null && 'No worked example was found.',
    ...uncountedNotes(new Board(puzzle)),
    ...lookalikeWarnings(board),
    ...losses,
  ];
  for (const note of notes) if (note) warn(where + note);

  const svgs = {
    ...Object.fromEntries(pictures.map(({ file, svg }) => [file, svg])),
    ...(solution && { 'solution.svg': puzzleSvg(puzzle, solution) }),
  };
  const files = {
    'post.html': html,
    ...svgs,
    ...(code && { 'solution-code.txt': `${code.description}\n${code.code}\n` }),
  };
  if (out !== undefined) save(files, out, options.force);
  if (json) return JSON.stringify({ html, pictures: svgs, links, solutionCode: code ?? null });
  const written = Object.keys(files).map((name) => join(out ?? '', name));
  return printable([...written, ...(code ? ['', code.description, code.code] : [])].join('\n'));
}

export function addPostCommand(program: Command): void {
  const command = takesPuzzles(
    program
      .command('post')
      .description('write a post for a puzzle portal, with its pictures and solution code'),
  )
    .option('--out <folder>', 'write the post, the pictures and the solution code there')
    .option('--force', 'replace files that are there already')
    .option('--json', 'print all of it as one JSON object')
    .option('--code <lines>', 'the rows and columns of the solution code, such as r5 or r1,c9')
    .option('--digits-only', 'leave the borders and the shading out of the solution code')
    .option('--no-example', 'leave the worked example out')
    .option('--seed <number>', 'picks the worked example', wholeNumber(0), 1);
  writesLinks(command).action((input: string | undefined, options: Options) => {
    if (options.lines && (options.out !== undefined || !options.json))
      throw new InputError('--lines needs --json, and cannot go with --out.');
    if (options.out === undefined && !options.json)
      throw new InputError('Say where the post goes: --out FOLDER, or --json.');
    return forEachPuzzle(input, options, (puzzle, where) => post(puzzle, options, where));
  });
}
