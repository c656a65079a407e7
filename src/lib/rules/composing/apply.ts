import { redesigned } from '../../puzzle/design.ts';
import { withField } from '../../puzzle/edits.ts';
import type { FormulaKind } from '../../puzzle/formula-kind.ts';
import type { Clue, Puzzle } from '../../puzzle/puzzle.ts';
import type { Marker, PairClue, Ruleset } from '../../puzzle/ruleset.ts';
import type { Work } from '../../puzzle/work.ts';
import { Board } from '../board.ts';
import { requiredMarkers } from '../tiling/markers/places.ts';
import { allGivenPairs } from '../tiling/common/pair-test.ts';
import { hasSketchStage } from '../stages.ts';
import { clueFault } from '../validate.ts';
import { type Design, designOf, rulesetField, sameRules, spelling } from './design.ts';
import { kindsIn, ownKinds, switchOf, withKinds } from './kinds.ts';
import { entryFinder } from './shapes.ts';

/** Clues that have to go for one reason. */
export interface LostClues {
  readonly reason: string;
  readonly clues: readonly Clue[];
  /** They are among the work's assumptions, not the puzzle's clues. */
  readonly assumed: boolean;
}

/** What applying a design would do. */
export interface Application {
  readonly work: Work;
  readonly lostClues: readonly LostClues[];
  /** A sentence for each other thing that goes. */
  readonly losses: readonly string[];
  /** A sentence for each thing that stays, but not as it was. */
  readonly notes: readonly string[];
}

type Defined = Marker | PairClue | FormulaKind;

const definedKinds = ({ tiling, kinds = [] }: Ruleset): Defined[] => [
  ...kinds,
  ...(tiling?.markers ?? []),
  ...(tiling?.pairs ?? []),
];

/** The kinds whose absence says something in a final puzzle. */
const tellingKinds = ({ tiling }: Ruleset): string[] =>
  tiling ? [...requiredMarkers(tiling), ...allGivenPairs(tiling)].map(({ kind }) => kind) : [];

/** A final puzzle stays final unless the new rules would miss clues that it has had no chance to get. */
function stageFor(old: Board, { size, ruleset }: Design): Puzzle['stage'] {
  if (!hasSketchStage(ruleset)) return undefined;
  const settled = tellingKinds(old.ruleset);
  const complete = size === old.size && tellingKinds(ruleset).every((kind) => settled.includes(kind));
  return complete ? old.puzzle.stage : 'sketch';
}

/** A clue that names a shape goes on naming that shape. Undefined if the shape has no name any more. */
function renamed(clue: Clue, from: Ruleset, to: Ruleset): Clue | undefined {
  const isMarker = from.tiling?.markers?.some(({ kind }) => kind === clue.kind);
  const shape = isMarker && from.tiling?.catalogue.shapes?.find(({ name }) => name === clue.text);
  if (!shape || !to.tiling) return clue;
  const { catalogue } = to.tiling;
  const same = catalogue.shapes?.find(({ picture }) => picture === shape.picture);
  const text = (same ?? entryFinder(catalogue)(shape.picture))?.name;
  return text === undefined ? undefined : { ...clue, text };
}

/** The clue as the new board holds it, or the reason that it cannot. */
function carried(clue: Clue, old: Board, board: Board): Clue | string {
  if (!board.kinds.has(clue.kind)) return 'The new rules have no such clue.';
  const offGrid = [clue.cells, ...(clue.lines ?? [])]
    .flat()
    .some((name) => board.grid.find(name) === undefined);
  if (offGrid) return `Off the ${board.size}×${board.size} grid.`;
  if (clue.from && old.size !== board.size) return 'An outside clue belongs to its size of grid.';
  const moved = renamed(clue, old.ruleset, board.ruleset);
  if (!moved) return 'The new rules do not name that shape.';
  const fault = clueFault(board.place(moved), board);
  if (!fault) return moved;
  const [before, after] = [old, board].map((each) => each.kindOf(clue).gesture);
  const alike = before.place === after.place && before.entry?.field === after.entry?.field;
  return alike ? fault : 'The new rules write this clue another way.';
}

function notesOn(old: Board, board: Board, clues: readonly Clue[]): string[] {
  const { stage, rules, regions } = board.puzzle;
  const onlyKindsDiffer = sameRules(withKinds(old, []), withKinds(board, []));
  const meaningOf = (part: Defined | undefined): string =>
    spelling({ ...part, name: '', look: '', sentence: '', allGiven: '', readyMade: '' });
  const redefined = definedKinds(old.ruleset).filter((part) => {
    const successor = definedKinds(board.ruleset).find(({ kind }) => kind === part.kind);
    return clues.some(({ kind }) => kind === part.kind) && meaningOf(part) !== meaningOf(successor);
  });
  return [
    ...redefined.map(({ name }) => `Each “${name}” on the grid stays, and takes its new meaning.`),
    stage === 'sketch' &&
      old.stage === 'final' &&
      clues.length &&
      'The puzzle becomes a sketch until you finish it.',
    rules !== undefined && 'Your own wording of the rules stays. Check under Details that it is still true.',
    regions && !onlyKindsDiffer && 'The regions that you set for this puzzle stay, in place of boxes.',
  ].filter((note) => typeof note === 'string');
}

/** A whole-grid rule that the setter has just added is on from the start, and so is their "all are given". */
function newSwitches(old: Design, design: Design): Clue[] {
  const known = kindsIn(old).map(switchOf);
  return ownKinds(design)
    .flatMap((kind) => switchOf(kind) ?? [])
    .filter((kind) => !known.includes(kind))
    .map((kind) => ({ kind, cells: [] }));
}

/** The work under a design that has no faults, with everything that the change would cost. */
export function applyDesign({ puzzle, assumptions, design: setters }: Work, design: Design): Application {
  const ruleset = rulesetField(design);
  if (sameRules(designOf(puzzle), design)) {
    return {
      work: { puzzle: { ...puzzle, ruleset }, assumptions, design: setters },
      lostClues: [],
      losses: [],
      notes: [],
    };
  }
  const old = new Board(puzzle);
  const resized = design.size !== puzzle.size;
  const losses: string[] = [];
  let frame: Puzzle = { ...puzzle, size: design.size, ruleset, clues: [] };
  frame = withField(frame, 'stage', stageFor(old, design));
  if (puzzle.regions && (resized || design.ruleset.boxes !== old.ruleset.boxes)) {
    frame = withField(frame, 'regions', undefined);
    losses.push('The regions that you set for this puzzle.');
  }
  if (puzzle.fog && resized) {
    frame = withField(frame, 'fog', undefined);
    losses.push('The fog.');
  }
  if (puzzle.solution && resized) {
    frame = withField(frame, 'solution', undefined);
    losses.push('The answer that came with the imported link.');
  }

  const board = new Board(frame);
  const lostClues: LostClues[] = [];
  const carryAll = (list: readonly Clue[], assumed: boolean): Clue[] => {
    const fates = list.map((clue) => carried(clue, old, board));
    for (const reason of new Set(fates.filter((fate) => typeof fate === 'string'))) {
      lostClues.push({ reason, assumed, clues: list.filter((_, index) => fates[index] === reason) });
    }
    return fates.filter((fate) => typeof fate !== 'string');
  };
  const clues = carryAll(puzzle.clues, false);
  const { locked: lockedBefore = [], barred: barredBefore = [] } = setters ?? {};
  const locked = lockedBefore
    .map((clue) => carried(clue, old, board))
    .filter((fate) => typeof fate !== 'string');
  const barred = barredBefore.filter((name) => board.grid.find(name) !== undefined);
  if (locked.length < lockedBefore.length)
    losses.push(`You have locked ${lockedBefore.length - locked.length} of those above.`);
  const work = {
    puzzle: { ...frame, clues: [...clues, ...newSwitches(old, design)] },
    assumptions: carryAll(assumptions, true),
    design: redesigned(setters, { locked, barred }),
  };
  return { work, lostClues, losses, notes: notesOn(old, board, clues) };
}
