// Reads an import under the preset that its rules text describes, with the ready-made rules that speak of its layer.
import { compile } from '../../compiler/compile.ts';
import { find } from '../../counting/find.ts';
import { finish } from '../../counting/steps.ts';
import { type FormulaKind, isRulePlace, KIND_LIMITS } from '../../puzzle/formula-kind.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { Board } from '../../rules/board.ts';
import { given } from '../../rules/clues/given.ts';
import { addKind } from '../../rules/composing/add-kind.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { type Preset, PRESETS } from '../../rules/presets.ts';
import { readyMadeOf } from '../../rules/ready-made/index.ts';
import { sameRegions } from '../shapes/borders.ts';
import { groupBy } from '../shapes/grouping.ts';
import { adoptDrawings, isAdoptable, likeDrawings } from './adopt.ts';
import { isWhole } from './doubts.ts';
import { drawnOf, lookAt, standsAt } from './drawn-kind.ts';
import { readAs } from './interpret.ts';
import { namedKinds, resemblanceTo } from './ready-made.ts';
import { namesColour, Wording } from './wording.ts';

/** Opening must stay quick, so a reading that takes more to bear out is not taken. */
const MOST_STEPS = 600;
const MOST_SEARCHES = 16;
const MOST_TRIES = 4;
const NEARLY = 0.85;
/** With no answer to try it on, a kind's sentence must have this much in common with the text. */
const CLOSE_WORDING = 0.6;

/** Tells whether the stored answer's digits can be given a layer that fits. Without an answer, anything may. */
function answerTest(): (puzzle: Puzzle) => boolean {
  let searches = 0;
  return (puzzle) => {
    const { solution } = puzzle;
    if (!solution?.every(Boolean)) return true;
    if (++searches > MOST_SEARCHES) return false;
    const { grid } = new Board(puzzle);
    const digits = solution.map((value, cell) => ({ kind: given.id, cells: [grid.nameOf(cell)], value }));
    const board = new Board({ ...puzzle, clues: [...puzzle.clues, ...digits] });
    return finish(find(compile(board), { budget: MOST_STEPS })).solutions.length > 0;
  };
}

/** The puzzle with a kind, whose clues are guesses. */
function withGuessedKind(
  puzzle: Puzzle,
  kind: FormulaKind,
  drawings: readonly PlacedClue[],
): Puzzle | undefined {
  const before = new Board(puzzle);
  if ((before.ruleset.kinds?.length ?? 0) >= KIND_LIMITS.kinds) return undefined;
  const { puzzle: widened, id } = addKind(puzzle, kind);
  const adopted = adoptDrawings(
    widened,
    drawings.map((clue) => before.name(clue)),
    { ...kind, kind: id },
  );
  const clues = adopted.puzzle.clues.map((clue) => (clue.kind === id ? { ...clue, guessed: true } : clue));
  return adopted.left ? undefined : { ...adopted.puzzle, clues };
}

/** Whether a kind is drawn as this is, and the text does not give it another colour. */
function looksLike(clue: PlacedClue, kind: FormulaKind, board: Board, said: string): boolean {
  const drawn = drawnOf(clue, board);
  if (!drawn || isRulePlace(kind.place) || !standsAt(drawn, kind.place)) return false;
  if (!drawn.numbers !== !kind.printed && kind.printed !== 'optional-number') return false;
  const { figure, colour } = lookAt(drawn, kind.place);
  if (kind.place === 'line') return !colour || namesColour(said, colour) !== false;
  return !['cell', 'edge'].includes(kind.place) || figure === kind.look?.figure;
}

/** A free layer can be fitted to many a wrong rule, so only the kinds nearest to the text's words are worth a try. */
function likeliest(kinds: readonly FormulaKind[], { rules = '', solution }: Puzzle): FormulaKind[] {
  const resemblance = resemblanceTo(rules);
  const least = Math.max(NEARLY * Math.max(...kinds.map(resemblance)), isWhole(solution) ? 0 : CLOSE_WORDING);
  const meanings = groupBy(
    kinds.filter((kind) => resemblance(kind) >= least),
    ({ formula, allGiven }) => `${formula} ${allGiven}`,
  );
  return [...meanings.values()].slice(0, MOST_TRIES).map(([first]) => first);
}

function withLayerRules(start: Puzzle, wording: Wording, fits: (puzzle: Puzzle) => boolean): Puzzle {
  const board = new Board(start);
  const kinds = namedKinds(board, wording, ({ needs }) => needs.length > 0);
  const sourceOf = (kind: FormulaKind): string => kind.readyMade?.id ?? '';
  const saidOf = (kind: FormulaKind): string => wording.about(readyMadeOf(sourceOf(kind)) ?? {}).join(' ');
  let puzzle = start;
  const tryOn = (drawings: readonly PlacedClue[], candidates: readonly FormulaKind[]): void => {
    const attempts = likeliest(candidates, puzzle).map((kind) => withGuessedKind(puzzle, kind, drawings));
    puzzle = attempts.find((attempt) => attempt && fits(attempt)) ?? puzzle;
  };

  const left = new Set(board.clues.filter((clue) => !clue.guessed && isAdoptable(clue, board)));
  for (const clue of kinds.length ? left : []) {
    const alike = likeDrawings(clue, board).filter((other) => left.delete(other));
    tryOn(
      alike,
      kinds.filter((kind) => looksLike(clue, kind, board, saidOf(kind))),
    );
  }
  const rules = kinds.filter(({ place }) => isRulePlace(place));
  for (const variants of groupBy(rules, sourceOf).values()) tryOn([], variants);
  const { ruleset, clues } = puzzle;
  if (typeof ruleset === 'string') return puzzle;
  // A preset's own kinds would stand beside their twins.
  const inUse = ruleset.kinds?.filter(({ kind }) => clues.some((clue) => clue.kind === kind));
  return { ...puzzle, ruleset: { ...ruleset, kinds: inUse } };
}

/** A preset's rules, with the kinds that the puzzle has already. */
function rulesetWith({ id, ruleset }: Preset, { size, ruleset: { kinds = [] } }: Board): Puzzle['ruleset'] {
  return kinds.length ? { ...ruleset(size), kinds } : id;
}

/** The puzzle as it came, unless its text names a preset that its regions and its answer agree with. */
export function withHiddenLayer(puzzle: Puzzle): Puzzle {
  const wording = new Wording(puzzle.rules ?? '');
  const board = new Board(puzzle);
  const fits = answerTest();
  for (const preset of PRESETS.filter(
    (each) => each.sizes.includes(puzzle.size) && wording.about(each).length,
  )) {
    const { name, boxes } = preset.ruleset(puzzle.size);
    if (!boxes && !sameRegions(board.regions, [])) continue;
    const read = readAs(puzzle, rulesetWith(preset, board));
    if (fits(read))
      return withLayerRules({ ...read, imported: { ...read.imported, ruleset: name } }, wording, fits);
  }
  return puzzle;
}
