import { type Command, Option } from 'commander';
import { generate } from '../lib/guidance/generate.ts';
import { suggestibleKinds } from '../lib/guidance/kinds.ts';
import { writePuzzleFile } from '../lib/formats/omino/file.ts';
import { InputError } from '../lib/puzzle/input-error.ts';
import { FORMAT, type Puzzle } from '../lib/puzzle/puzzle.ts';
import { Board } from '../lib/rules/board.ts';
import { isDictated } from '../lib/rules/narrowing.ts';
import { PRESETS } from '../lib/rules/presets.ts';
import { validatePuzzle } from '../lib/rules/validate.ts';
import { wholeNumber } from './options.ts';
import { ProgressLine, warn } from './terminal.ts';

const GREATEST_SEED = 2 ** 32 - 1;

interface Options {
  readonly ruleset: string;
  readonly size: number;
  readonly seed?: number;
  readonly kinds?: readonly string[];
  readonly pretty?: boolean;
}

function checkKinds(kinds: readonly string[], board: Board): void {
  const known = suggestibleKinds(board).map(({ id }) => id);
  const unknown = kinds.find((kind) => !known.includes(kind));
  if (unknown === undefined) return;
  const kind = board.kinds.get(unknown);
  const { name } = board.ruleset;
  const reason = !kind
    ? `${name} has no kind of clue called "${unknown}".`
    : isDictated(kind, board)
      ? `In ${name} the solution decides where every "${unknown}" goes, so leave it out of --kinds.`
      : `Clues of kind "${unknown}" cannot be generated.`;
  throw new InputError(`${reason} These can be added: ${known.join(', ')}.`);
}

function run({ ruleset, size, seed: chosen, kinds, pretty }: Options): void {
  const empty: Puzzle = { format: FORMAT, size, ruleset, clues: [] };
  validatePuzzle(empty);
  if (kinds) checkKinds(kinds, new Board(empty));
  const seed = chosen ?? Math.floor(Math.random() * GREATEST_SEED);
  if (chosen === undefined) warn(`Using --seed ${seed}.`);

  const progress = new ProgressLine();
  const start = performance.now();
  const steps = generate(empty, seed, kinds);
  try {
    let step = steps.next();
    for (; !step.done; step = steps.next()) {
      progress.update(() => `Generating for ${Math.round((performance.now() - start) / 1000)} s`);
    }
    progress.clear();
    console.log(writePuzzleFile(step.value, { oneLine: !pretty }).trimEnd());
  } finally {
    progress.clear();
  }
}

export function addGenerateCommand(program: Command): void {
  const ruleset = new Option('--ruleset <name>', 'the rules').choices(PRESETS.map(({ id }) => id));
  program
    .command('generate')
    .description('print a random puzzle that is proved unique')
    .addOption(ruleset.default('classic'))
    .option('--size <n>', 'the side of the grid', wholeNumber(1), 9)
    .option(
      '--seed <n>',
      'the same seed gives the same puzzle (default: a random one)',
      wholeNumber(0, GREATEST_SEED),
    )
    .option(
      '--kinds <list>',
      "the kinds of clue to add, joined by commas (default: the ruleset's own, then givens)",
      (text) => text.split(',').map((kind) => kind.trim()),
    )
    .option('--pretty', 'print a clue on each line, rather than the puzzle on one')
    .action(run);
}
