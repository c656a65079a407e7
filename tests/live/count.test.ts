// The editor's count takes shortcuts: it filters the last list, starts from old solutions, and skips edits that
// change nothing. This drives the real thing through random editing, and holds each verdict against a fresh count.
import 'fake-indexeddb/auto';
import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { count } from '$lib/counting/count.ts';
import { Random } from '$lib/engine/random.ts';
import { withAssumptions } from '$lib/puzzle/work.ts';
import { Board } from '$lib/rules/board.ts';
import { addClues, removeClues, setMuted } from '$lib/rules/clue-edits.ts';
import { hasSketchStage } from '$lib/rules/stages.ts';
import { clueFault } from '$lib/rules/validate.ts';
import { OpenDraft } from '$lib/studio/draft/open-draft.svelte.ts';
import { Solver } from '$lib/studio/solver/solver.svelte.ts';
import { randomSolution, RULE_KINDS, trueSample } from '../support/clue-boards.ts';
import { randomRuleset } from '../support/random-ruleset.ts';

vi.mock('$lib/studio/solver/workers.ts', async () => {
  const { localPool } = await import('../support/boards.ts');
  return { workers: localPool(2) };
});

/** Set LIVE_SEED to 1, 2… for other walks. */
const SEED = Number(process.env.LIVE_SEED ?? 0) * 1000;

function openEditor(fields) {
  const puzzle = { format: 'omino/1', size: 4, ruleset: 'classic', clues: [], ...fields };
  const draft = new OpenDraft(crypto.randomUUID(), { puzzle, assumptions: [] });
  return { draft, solver: new Solver(draft) };
}

/** A longer count is only held to having at least so many. */
const LIMIT = 300;

async function settled(solver) {
  const isOver = ({ state, count }) => state !== 'counting' || count.solutions >= LIMIT;
  for (flushSync(); !isOver(solver.verdict); flushSync()) await new Promise((resolve) => setTimeout(resolve));
  return solver.verdict;
}

async function expectFreshVerdict({ draft, solver }, where) {
  const verdict = await settled(solver);
  const puzzle = solver.includeAssumptions ? withAssumptions(draft.work) : draft.puzzle;
  const fresh = count(new Board(puzzle), { limit: LIMIT });
  const figures = ({ solutions, exact, stage, digitGrids, tilings }) =>
    solutions < LIMIT ? { solutions, exact, stage, digitGrids, tilings } : { solutions: 'many', stage };
  const story = `${where}: ${draft.steps.map(({ label }) => label).join(', ')}\n${JSON.stringify(puzzle)}`;
  expect(verdict.error, story).toBeUndefined();
  expect(figures(verdict.count), story).toEqual(figures(fresh));
}

/** Mostly true of some solution, so that the walk stays among puzzles that have a few. */
function newClue(kind, board, random) {
  const solution = random.below(5) ? randomSolution(board, random) : undefined;
  const clue = (solution && trueSample(kind, solution, board, random)) ?? kind.sample(random, board);
  // The shortest lines and areas look like edges, and so are the easiest to mistake for each other.
  const short = clue && { ...clue, cells: clue.cells.slice(0, 2) };
  const chosen = short && random.below(2) && !clueFault(short, board) ? short : clue;
  return chosen && board.name(chosen);
}

function randomRules(random) {
  const ruleset = random.pick([
    'classic',
    'kropkiomino',
    'chaos-construction',
    'shikaku',
    undefined,
    undefined,
  ]);
  const blank = { format: 'omino/1', size: 4, ruleset: ruleset ?? randomRuleset(random, 4), clues: [] };
  const board = new Board(hasSketchStage(new Board(blank).ruleset) ? { ...blank, stage: 'sketch' } : blank);
  const solution = board.ruleset.tiling && randomSolution(board, random);
  if (!solution) return board.puzzle;
  // Only a list that is complete is ever filtered, so a tiling starts with enough clues to have a short one.
  const some = (id, most) => random.shuffled(board.kinds.get(id).propose(solution, board)).slice(0, most);
  const clues = [...some('given', 4), ...some('wall', 4), ...some('same-tile', 3)];
  return { ...board.puzzle, clues: clues.map((clue) => board.name(clue)) };
}

/** What a setter can do. `favourite` is the kind that this walk places most. */
function actionsOf({ draft, solver }, random, favourite) {
  const edit = (label, puzzle) => draft.edit(label, { puzzle });
  const isSound = (clue, board) => board.kinds.has(clue.kind) && !clueFault(board.place(clue), board);
  const withOld = (change) => () => {
    const { clues } = draft.puzzle;
    if (clues.length) change(random.below(4) ? clues.at(-1) : random.pick(clues));
  };
  const alter = (label, change) =>
    withOld((old) => {
      const clue = change(old);
      if (isSound(clue, draft.board)) edit(label, addClues(removeClues(draft.puzzle, [old]), [clue]));
    });
  const add = (pickKind) => () => {
    const clue = newClue(pickKind(), draft.board, random);
    if (clue) edit(`add ${clue.kind}`, addClues(draft.puzzle, [clue]));
  };
  const kinds = (test) => [...draft.board.kinds.values()].filter((kind) => !kind.decorative && test(kind));
  const addFavourite = add(() => favourite);
  const addOwn = add(() => random.pick(kinds(({ group, id }) => group === 'tiling' || id === 'given')));
  const reverse = alter('reverse', (old) => ({ ...old, cells: old.cells.toReversed() }));
  /** Shortcuts go wrong where one edit nearly undoes the last, so these often follow each other. */
  const redraw = [addFavourite, reverse, reverse, () => draft.undo()];
  const all = [
    addFavourite,
    addFavourite,
    addOwn,
    addOwn,
    add(() => random.pick(kinds(({ group }) => group === favourite.group))),
    add(() => random.pick(kinds(() => true))),
    reverse,
    reverse,
    alter('shuffle', (old) => ({ ...old, cells: random.shuffled(old.cells) })),
    alter('retype', (old) => ({ ...old, value: 1 + random.below(4) })),
    withOld((old) =>
      edit('repeat', { ...draft.puzzle, clues: [...draft.puzzle.clues, { ...old, muted: !old.muted }] }),
    ),
    withOld((old) => edit('delete', removeClues(draft.puzzle, [old]))),
    withOld((old) => edit('mute', setMuted(draft.puzzle, [old], !old.muted))),
    () => {
      const { board } = draft;
      const implied = kinds(() => true).flatMap((kind) => kind.implied?.(board) ?? []);
      if (implied.length)
        edit('mute a blank', setMuted(draft.puzzle, [board.name(random.pick(implied))], true));
    },
    () => {
      const wall = draft.board.kinds.get('wall');
      const assumptions = wall && random.below(3) ? [newClue(wall, draft.board, random)] : [];
      draft.edit('assume', { assumptions });
    },
    () => (solver.includeAssumptions = !solver.includeAssumptions),
    () => draft.undo(),
    () => draft.redo(),
    () => draft.goTo(random.below(draft.steps.length)),
    () => draft.takeSnapshot('snapshot'),
    () => draft.snapshots.length && draft.returnTo(random.pick(draft.snapshots)),
    () => {
      const stage = draft.board.stage === 'final' && hasSketchStage(draft.board.ruleset) ? 'sketch' : 'final';
      edit(stage, { ...draft.puzzle, stage });
    },
    () => edit('regions', { ...draft.puzzle, regions: draft.puzzle.regions ? undefined : [] }),
    () => {
      const next = randomRules(random);
      const kept = random.below(2) ? draft.puzzle.clues.filter((clue) => isSound(clue, new Board(next))) : [];
      const clues = [...next.clues, ...kept];
      draft.edit('ruleset', { puzzle: { ...next, clues }, assumptions: [] });
    },
  ];
  return [...all, ...redraw, ...redraw, ...redraw];
}

test.each(RULE_KINDS.map((kind, index) => ({ kind, index })))(
  'random editing around $kind.id never leaves a stale verdict',
  async ({ kind, index }) => {
    const random = new Random(SEED + index);
    const editor = openEditor(index % 3 ? {} : randomRules(random));
    const actions = actionsOf(editor, random, kind);
    try {
      for (let step = 0; step < 40; step++) {
        random.pick(actions)();
        // Some edits come before the last count has ended.
        if (random.below(6)) await expectFreshVerdict(editor, `seed ${SEED + index}, step ${step}`);
        else flushSync();
      }
    } finally {
      editor.solver.dispose();
    }
  },
);

test('a thermometer that is redrawn the other way round is counted afresh', async () => {
  const givens = Object.entries({ r1c4: 4, r3c3: 1, r3c4: 3 }).map(([cell, value]) => ({
    kind: 'given',
    cells: [cell],
    value,
  }));
  const slow = (...cells) => [...givens, { kind: 'slow-thermometer', cells }];
  const editor = openEditor({ clues: slow('r2c3', 'r3c2') });
  const { draft, solver } = editor;
  expect((await settled(solver)).count.solutions).toBe(4);
  draft.takeSnapshot('before');
  draft.edit('Reverse', { puzzle: { ...draft.puzzle, clues: slow('r3c2', 'r2c3') } });
  await expectFreshVerdict(editor, 'reversed');
  draft.returnTo(draft.snapshots[0]);
  expect((await settled(solver)).count.solutions).toBe(4);
  solver.dispose();
});
