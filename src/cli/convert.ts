import { type Command, Option } from 'commander';
import { writePuzzleFile } from '../lib/formats/omino.ts';
import { forEachPuzzle, type InputOptions, takesPuzzles } from './input.ts';

export function addConvertCommand(program: Command): void {
  takesPuzzles(program.command('convert').description('write a puzzle in another format'))
    .addOption(new Option('--to <format>').choices(['omino']).makeOptionMandatory())
    .action((input: string | undefined, options: InputOptions) =>
      forEachPuzzle(input, options, (puzzle) => writePuzzleFile(puzzle, { oneLine: options.lines })),
    );
}
