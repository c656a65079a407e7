import { type Command, Option } from 'commander';
import { once } from 'node:events';
import { ShortLinkError } from '../lib/formats/parsing/links.ts';
import { readPuzzle } from '../lib/formats/read.ts';
import { lookUpShortId } from '../lib/formats/sudokupad/short-id.ts';
import { InputError } from '../lib/puzzle/input-error.ts';
import type { Puzzle } from '../lib/puzzle/puzzle.ts';
import { presetId, PRESETS } from '../lib/rules/presets.ts';
import { linesOf, textOf } from './source.ts';
import { noteFailure } from './terminal.ts';

export interface InputOptions {
  readonly lines?: boolean;
  readonly ruleset?: string;
  readonly fetch?: boolean;
}

/** Gives a command the argument and the options that `forEachPuzzle` reads. */
export function takesPuzzles(command: Command): Command {
  const ruleset = new Option(
    '--ruleset <name>',
    "read the puzzle, and a link's drawn markers, under these rules",
  );
  const { parseArg: choose } = ruleset.choices(PRESETS.map(({ id }) => id));
  ruleset.argParser((name) => choose?.(presetId(name), undefined));
  return command
    .argument('[input]', 'a file, a link or the text itself (default: standard input)')
    .option('--lines', 'take each line as a puzzle, and print one line for each')
    .option('--fetch', 'ask sudokupad.app for the puzzle behind a short link')
    .addOption(ruleset);
}

async function read(text: string, { ruleset, fetch }: InputOptions): Promise<Puzzle> {
  try {
    return readPuzzle(text, { ruleset });
  } catch (error) {
    if (!(error instanceof ShortLinkError)) throw error;
    if (!fetch) throw new InputError(`${error.message} Or add --fetch to ask SudokuPad for it.`);
    return readPuzzle(await lookUpShortId(error.id), { ruleset });
  }
}

/** The one puzzle in a file, a link, the text itself, or standard input. */
export const puzzleIn = async (input: string | undefined, options: InputOptions): Promise<Puzzle> =>
  read(await textOf(input), options);

async function print(output: string): Promise<void> {
  const ended = output.endsWith('\n') ? output : `${output}\n`;
  if (!process.stdout.write(ended)) await once(process.stdout, 'drain');
}

/**
 * Prints `answer` for the input's puzzle, or for each line's. A line that fails gets an error in its place, and
 * the rest go on. `where` starts any warning about the puzzle: "line 3: ", or nothing.
 */
export async function forEachPuzzle(
  input: string | undefined,
  options: InputOptions,
  answer: (puzzle: Puzzle, where: string) => string | Promise<string>,
): Promise<void> {
  if (!options.lines) return print(await answer(await puzzleIn(input, options), ''));

  let number = 0;
  for await (const line of linesOf(input)) {
    number++;
    try {
      // A blank line is answered with one, so that output and input stay side by side.
      await print(line.trim() && (await answer(await read(line, options), `line ${number}: `)));
    } catch (error) {
      await print(JSON.stringify({ error: noteFailure(error) }));
    }
  }
}
