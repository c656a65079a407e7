import { compile, type Compiled } from '../compiler/compile.ts';
import { find, literalsOf } from '../counting/find.ts';
import { pack } from '../counting/packed.ts';
import { survives } from '../counting/recall.ts';
import { Allowance, type Steps } from '../counting/steps.ts';
import { type Literal, not } from '../engine/literal.ts';
import type { Random } from '../engine/random.ts';
import type { Clue, Puzzle, Solution } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { removeClues } from '../rules/clue-edits.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { statementOf, STATEMENTS } from '../rules/layer-kinds.ts';
import { breaksSymmetry, normalFor } from '../rules/writings.ts';
import { proposals, withClues } from './kinds.ts';
import { isSpare } from './spare.ts';
import { Trials } from './trials.ts';

/** Search steps to show that some clues can go. Where they run out the clues stay, which keeps the puzzle quick to prove. */
const PLAIN_BUDGET = 160;
const OWN_BUDGET = 800;
/** The pauses that all the deleting may take. Clues that it has not come to by then stay. */
const ALLOWANCE = 1800;
/** The clues of the ruleset's own kinds to start from, for each row. More would take longer to delete than they are worth. */
const OWN_PER_ROW = 4;

/** The kinds whose clue is a single literal, so that it can be assumed instead of compiled. In the order in which they go. */
const PLAIN_KINDS = [...STATEMENTS.map(({ kind }) => kind), 'given'];

function literalOf(clue: PlacedClue, { holds, flagged, board }: Compiled): Literal {
  const { cells, value = 0 } = clue;
  const statement = statementOf(clue);
  if (!statement) return holds(cells[0], value);
  const { flag } = statement;
  const literal = flagged(flag, flag.per === 'cell' ? cells[0] : board.grid.edgeBetween(cells[0], cells[1]));
  return statement.holds ? literal : not(literal);
}

/**
 * A puzzle whose only solution is the target, or undefined if these kinds do not prove that. It starts from far too many
 * clues and deletes them, so every search is a short one and the puzzle is proved unique wherever the work stops.
 */
export function* thinOut(
  start: Board,
  target: Solution,
  kinds: readonly string[],
  random: Random,
): Steps<Puzzle | undefined> {
  const plain = random.shuffled(
    proposals(
      start,
      target,
      kinds.filter((kind) => PLAIN_KINDS.includes(kind)),
    ),
  );
  const own = ownClues(start, target, kinds, random);
  // While the colours can be swapped, the search lists only one writing, and a colour cannot be assumed.
  const withOwn = withClues(start, own);
  const anchor = plain.findIndex((clue) => breaksSymmetry(start.kindOf(clue), withOwn));
  if (anchor >= 0) own.push(...plain.splice(anchor, 1));

  const allowance = new Allowance(ALLOWANCE);
  const base = withClues(start, own);
  const needed = yield* allowance.spentOn(neededOfPlain(base, target, plain, allowance));
  if (!needed) return undefined;
  const full = withClues(base, needed);
  const named = own.map((clue) => start.name(clue));
  return removeClues(full.puzzle, yield* allowance.spentOn(spareOfOwn(full, target, named, allowance)));
}

/** Some true clues of the kinds that are not plain, in random order, and no two in one place. */
function ownClues(board: Board, target: Solution, kinds: readonly string[], random: Random): PlacedClue[] {
  const byKind = kinds
    .filter((kind) => !PLAIN_KINDS.includes(kind))
    .map((kind) => random.shuffled(proposals(board, target, [kind])));
  // The kinds take turns, or one that fits anywhere would crowd out the rest.
  const inTurn = byKind
    .flatMap((clues) => clues.map((clue, turn) => ({ clue, turn })))
    .sort((a, b) => a.turn - b.turn);
  const byPlace = new Map<string, PlacedClue>();
  for (const { clue } of inTurn) {
    const place = `${clue.from} ${clue.cells}`;
    if (!byPlace.has(place) && byPlace.size < OWN_PER_ROW * board.size) byPlace.set(place, clue);
  }
  const chosen = random.shuffled([...byPlace.values()]);
  if (survives(target, withClues(board, chosen), [])) return chosen;
  // Markers that are each true may still be too many for their tile.
  return chosen.reduce<PlacedClue[]>(
    (kept, clue) => (survives(target, withClues(board, [...kept, clue]), []) ? [...kept, clue] : kept),
    [],
  );
}

/** On one model, which keeps what it learns from test to test. Undefined unless all the clues together are enough. */
function* neededOfPlain(
  board: Board,
  target: Solution,
  clues: readonly PlacedClue[],
  allowance: Allowance,
): Steps<PlacedClue[] | undefined> {
  const compiled = compile(board);
  const prefer = literalsOf(compiled, target);
  function* isUniqueWithout(off: readonly PlacedClue[], doubted?: PlacedClue): Steps<boolean> {
    // The clues that go last come first. They mostly imply the rest, which then cost nothing.
    const assume = ordered.flatMap((clue) => (off.includes(clue) ? [] : literalOf(clue, compiled))).reverse();
    // Any new solution breaks the clue that has gone.
    if (doubted) assume.unshift(not(literalOf(doubted, compiled)));
    const budget = assume.length + (off.length ? PLAIN_BUDGET : OWN_BUDGET);
    const { exhausted, solutions } = yield* find(compiled, { assume, prefer, budget, most: doubted ? 1 : 2 });
    if (exhausted && !doubted && !solutions.length)
      throw new Error('The search missed a solution that the rules accept.');
    return exhausted;
  }

  const ordered = clues.toSorted((a, b) => PLAIN_KINDS.indexOf(a.kind) - PLAIN_KINDS.indexOf(b.kind));
  if (!(yield* isUniqueWithout([]))) return undefined;
  const spare = yield* deleteInRuns(ordered, allowance, (run, deleted) =>
    isUniqueWithout([...deleted, ...run], run.length === 1 ? run[0] : undefined),
  );
  return ordered.filter((clue) => !spare.includes(clue));
}

function spareOfOwn(
  board: Board,
  target: Solution,
  clues: readonly Clue[],
  allowance: Allowance,
): Steps<Clue[]> {
  const trials = new Trials(board, clues, OWN_BUDGET);
  const input = { solutions: 1, near: pack(normalFor(target, board)), budget: OWN_BUDGET };
  return deleteInRuns(clues, allowance, function* (run, deleted) {
    const before = trials.compileCount;
    const verdict = yield* isSpare(board, run, deleted, trials, input);
    if (trials.compileCount > before) allowance.compiled(clues.length - deleted.length);
    return verdict;
  });
}

/** Goes through some clues once, and deletes those that can go. It tries several at once while that works. */
function* deleteInRuns<Item>(
  clues: readonly Item[],
  allowance: Allowance,
  canGo: (run: readonly Item[], deleted: readonly Item[]) => Steps<boolean>,
): Steps<Item[]> {
  const deleted: Item[] = [];
  let length = clues.length / 4;
  for (let at = 0; at < clues.length && !allowance.isSpent;) {
    const run = clues.slice(at, at + Math.max(1, Math.floor(length)));
    const goes = yield* canGo(run, deleted);
    if (goes) deleted.push(...run);
    if (goes || run.length === 1) at += run.length;
    length = goes ? 1.3 * length : Math.max(1, run.length / 3);
  }
  return deleted;
}
