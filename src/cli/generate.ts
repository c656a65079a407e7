import { type Command, Option } from 'commander';
import type { Steps } from '../lib/counting/steps.ts';
import { buildingUntil } from '../lib/engine/deadline.ts';
import { plural } from '../lib/english/words.ts';
import { writePuzzleFile } from '../lib/formats/omino/file.ts';
import { uncountedNotes } from '../lib/formats/recognise/uncounted.ts';
import { generate } from '../lib/guidance/generate.ts';
import { suggestibleKinds, usualKinds } from '../lib/guidance/kinds.ts';
import { setToward } from '../lib/guidance/set-toward.ts';
import { redesigned, SYMMETRIES, type Symmetry } from '../lib/puzzle/design.ts';
import { InputError } from '../lib/puzzle/input-error.ts';
import { FORMAT, type Puzzle } from '../lib/puzzle/puzzle.ts';
import { Board } from '../lib/rules/board.ts';
import { isDictated } from '../lib/rules/narrowing.ts';
import { PRESETS } from '../lib/rules/presets.ts';
import { backToSketch, hasSketchStage } from '../lib/rules/stages.ts';
import { validatePuzzle } from '../lib/rules/validate.ts';
import { puzzleIn } from './input.ts';
import { seconds, wholeNumber } from './options.ts';
import { EXIT_BAD_INPUT, ProgressLine, warn } from './terminal.ts';

const GREATEST_SEED = 2 ** 32 - 1;
/** Fresh starts before a grade is given up. Only one random sudoku in some dozens can be made hard. */
const ATTEMPTS = 200;

interface Options {
  readonly ruleset: string;
  readonly size: number;
  readonly seed?: number;
  readonly kinds?: readonly string[];
  readonly grade?: number;
  readonly symmetry?: Symmetry;
  readonly from?: string;
  readonly timeout?: number;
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

/** The setter's start, or an empty grid. */
async function startOf({ from, ruleset, size }: Options, command: Command): Promise<Puzzle> {
  if (from === undefined) {
    const empty: Puzzle = { format: FORMAT, size, ruleset, clues: [] };
    validatePuzzle(empty);
    return empty;
  }
  const isChosen = command.getOptionValueSource('ruleset') === 'cli';
  const puzzle = await puzzleIn(from, isChosen ? { ruleset } : {});
  for (const note of uncountedNotes(new Board(puzzle))) warn(note);
  return puzzle;
}

/** Works until the answer or the time-out, whichever is first. `value` is then the answer, or the latest progress. */
function runUntil<Answer, Progress>(
  steps: Steps<Answer, Progress>,
  timeout: number,
  words: (progress: Progress) => string = () => '',
): { done: true; value: Answer } | { done: false; value?: Progress } {
  const progress = new ProgressLine();
  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  let latest: Progress | undefined;
  try {
    while (elapsed() < timeout) {
      const step = buildingUntil(start + timeout * 1000, () => steps.next());
      if (!step) break;
      if (step.done) return { done: true, value: step.value };
      const value = (latest = step.value ?? latest);
      progress.update(() => `Generating for ${Math.round(elapsed())} s${value ? words(value) : ''}`);
    }
    return { done: false, value: latest };
  } finally {
    progress.clear();
  }
}

function anyUnique(empty: Puzzle, seed: number, { kinds, timeout = Infinity }: Options): Puzzle {
  const outcome = runUntil(generate(empty, seed, kinds), timeout);
  if (!outcome.done) throw new InputError(`No unique puzzle was found within --timeout ${timeout}.`);
  return outcome.value;
}

/** A puzzle with a path. If it is only the nearest to the grade, that is said, and the exit code is that of bad options. */
function withPath(start: Puzzle, seed: number, options: Options): Puzzle {
  const { grade, symmetry, timeout = Infinity } = options;
  const final = new Board({ ...start, stage: 'final' });
  const isBlank = !start.clues.length && hasSketchStage(final.ruleset);
  const board = new Board(isBlank ? backToSketch(start) : start);
  const kinds = options.kinds ?? usualKinds(final);
  if (
    symmetry &&
    [...final.kinds.values()].some((kind) => kind.group === 'tiling' && isDictated(kind, final))
  )
    warn(
      'The markers and dots that a solution dictates are not symmetric. Only other clues keep to --symmetry.',
    );

  const design = redesigned(undefined, { symmetry });
  const steps = setToward(board, { grade, kinds, design, seed, results: 1, attempts: ATTEMPTS });
  const { done, value } = runUntil(steps, timeout, ({ results: [best] }) =>
    best ? `: grade ${best.grade} with ${plural(best.clueCount, 'clue')} so far` : '',
  );
  if (done && !value.attempts) {
    const isHalfSet = board.stage === 'final' && hasSketchStage(board.ruleset);
    const hint = isHalfSet ? ' If it is half set, give it "stage": "sketch".' : '';
    throw new InputError(
      options.from === undefined
        ? `No ${board.size}×${board.size} grid satisfies ${board.ruleset.name}.`
        : `The puzzle of --from has no solution.${hint}`,
    );
  }
  const within = done ? `in ${plural(value.attempts, 'attempt')}` : `within --timeout ${timeout}`;
  const best = value?.results.at(0);
  if (!best) {
    const hint = done ? ` The kinds of clue were ${kinds.join(',')}; try more with --kinds.` : '';
    throw new InputError(`No unique puzzle with a path was found ${within}.${hint}`);
  }
  if (!value?.reached) {
    warn(`Grade ${grade} was not reached ${within}. This is the nearest puzzle, of grade ${best.grade}.`);
    process.exitCode = EXIT_BAD_INPUT;
  } else if (!done) warn(`Cut short by --timeout ${timeout}. This is the best puzzle so far.`);
  return best.puzzle;
}

async function run(options: Options, command: Command): Promise<void> {
  const { seed: chosen, kinds, grade, symmetry, from, pretty } = options;
  const start = await startOf(options, command);
  if (kinds) checkKinds(kinds, new Board({ ...start, stage: 'final' }));
  const seed = chosen ?? Math.floor(Math.random() * GREATEST_SEED);
  if (chosen === undefined) warn(`Using --seed ${seed}.`);

  const make = [grade, symmetry, from].some((option) => option !== undefined) ? withPath : anyUnique;
  console.log(writePuzzleFile(make(start, seed, options), { oneLine: !pretty }).trimEnd());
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
    .option('--grade <n>', 'give it a solving path of this grade, from 1 to 5', wholeNumber(1, 5))
    .addOption(new Option('--symmetry <name>', 'add clues in symmetric sets').choices(SYMMETRIES))
    .addOption(
      new Option(
        '--from <input>',
        'complete this start, keeping its clues: a file, a link, or - for standard input',
      ).conflicts('size'),
    )
    .option('--timeout <seconds>', 'stop after this long, with the best puzzle so far', seconds)
    .option('--pretty', 'print a clue on each line, rather than the puzzle on one')
    .action(run);
}
