// The guide's buttons, pressed on a real draft and solver, and what they keep across an undo and a reload.
import { readFileSync } from 'node:fs';
import { flushSync } from 'svelte';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { count } from '$lib/counting/count.ts';
import { reopened } from '$lib/guidance/finish-record.ts';
import { pack, unpack } from '$lib/counting/packed.ts';
import { newId } from '$lib/drafts/lineage.ts';
import { loadDraft } from '$lib/drafts/recovery.ts';
import { copyKept, writeKept } from '$lib/drafts/shelf.ts';
import { Random } from '$lib/engine/random.ts';
import { readPuzzle } from '$lib/formats/read.ts';
import { Board } from '$lib/rules/board.ts';
import { addClues } from '$lib/rules/clue-edits.ts';
import { PRESETS } from '$lib/rules/presets.ts';
import { blankPuzzle } from '$lib/rules/stages.ts';
import { OpenDraft } from '$lib/studio/draft/open-draft.svelte.ts';
import { standingOf } from '$lib/studio/exchange/standing.ts';
import { makeUnique, minimise, randomGrid } from '$lib/studio/solver/actions.ts';
import { clashSummary, markWords } from '$lib/studio/solver/clash-words.ts';
import { finishFrom, finishUniquely, tryNearby } from '$lib/studio/solver/finishing.ts';
import { finishShelf, guideKey, solutionShelf, targetShelf } from '$lib/studio/solver/guide-shelves.ts';
import { lastEditOf } from '$lib/studio/solver/last-edit.ts';
import { PathAdvice } from '$lib/studio/solver/logic-tasks.svelte.ts';
import { muted } from '$lib/studio/solver/mending.ts';
import { Solver } from '$lib/studio/solver/solver.svelte.ts';
import { workers } from '$lib/studio/solver/workers.ts';
import { toasts } from '$lib/studio/ui/toasts.svelte.ts';
import '../support/storage.ts';

vi.mock('$lib/studio/solver/workers.ts', async () => {
  const { localPool } = await import('../support/boards.ts');
  return { workers: localPool(2) };
});

const PIECE = { kind: 'given-tile', cells: ['r1c4', 'r2c4', 'r3c4', 'r4c4'] };
const DOT = { kind: 'tile-black-dot', cells: ['r2c2', 'r3c2'] };
const BLANK = { kind: 'no-marker', cells: ['r4c4'] };
const SOLUTION = { digits: [...'1432412332142341'].map(Number), tiles: [...'0001233122414441'].map(Number) };
const GOALS = ['path', 'unique'];
const given = (cell, value) => ({ kind: 'given', cells: [cell], value });

// Each press draws its seed from this.
beforeEach(() => {
  const random = new Random(1);
  vi.spyOn(Math, 'random').mockImplementation(() => random.next());
});

const solvers = [];
afterEach(() => solvers.splice(0).forEach((solver) => solver.dispose()));

async function until(holds) {
  for (flushSync(); !holds(); flushSync()) await new Promise((resolve) => setTimeout(resolve));
}

async function open(id, source) {
  const draft = new OpenDraft(id, source);
  const solver = new Solver(draft);
  solvers.push(solver);
  await until(() => solver.guide.records.loaded && solver.liveCount.solutions.length);
  return { draft, solver };
}

const start = (puzzle, assumptions = []) => open(newId(), { puzzle, assumptions });

async function reload({ draft, solver }) {
  await draft.save();
  solver.dispose();
  return open(draft.id, await loadDraft(draft.id));
}

async function search({ solver }, work) {
  await until(() => solver.liveCount.solutions.length);
  solver.guide.ask('Button', work);
  await until(() => solver.guide.action?.done !== false);
  return solver.guide.action;
}

/** Takes the best result, if there is a choice. Returns the refusal and its offers, if no edit was made. */
async function press(editor, work) {
  (await search(editor, work))?.choices[0]?.take();
  return editor.solver.guide.action;
}

const expectUnique = ({ draft }) =>
  expect(count(draft.board, { limit: 2 })).toMatchObject({ solutions: 1, exact: true, stage: 'final' });

/** A Kropkiomino built around a piece, a dot and a blank, and finished so that some solution lacks the piece. */
async function ambiguousFinish() {
  const sketch = addClues(blankPuzzle('kropkiomino', 4), [DOT, BLANK]);
  const editor = await start(sketch, [PIECE]);
  finishFrom(editor.draft, editor.solver, SOLUTION);
  const { puzzle } = editor.draft;
  expect([puzzle, addClues(puzzle, [PIECE])].map((each) => count(new Board(each)).solutions)).toEqual([2, 1]);
  return editor;
}

function expectBuiltAround(editor) {
  expectUnique(editor);
  const { puzzle } = editor.draft;
  expect(puzzle.clues).toContainEqual(DOT);
  expect(count(new Board(addClues(puzzle, [PIECE, BLANK]))).solutions).toBe(1);
}

test.each(GOALS)(
  'nearby solutions keep what the setter chose, across a reload, undo and redo (%s)',
  async (goal) => {
    const editor = await reload(await ambiguousFinish());
    const { draft, solver } = editor;
    draft.undo();
    expect(solver.guide.records.finish).toBeUndefined();
    draft.redo();
    for (let tries = 0; tries < 3; tries++) {
      expect(await press(editor, tryNearby(draft, solver, goal))).toBeUndefined();
      expectBuiltAround(editor);
      expect(solver.guide.records.finish).toMatchObject({
        chosen: [DOT],
        blanks: [BLANK],
        assumptions: [PIECE],
      });
      draft.undo();
    }
  },
);

test.each(GOALS)(
  'if no nearby solution keeps what the setter chose, nothing changes without a yes (%s)',
  async (goal) => {
    const { draft: finished } = await ambiguousFinish();
    const editor = await start({ ...finished.puzzle, stage: 'sketch' }, [PIECE]);
    const { draft, solver } = editor;
    for (const [cell, digit] of SOLUTION.digits.entries()) {
      const assumed = given(draft.board.grid.nameOf(cell), digit);
      draft.edit('Assume', { assumptions: [...draft.work.assumptions, assumed] });
    }
    finishFrom(draft, solver, SOLUTION);
    const { work } = draft;
    const { refusal, offers } = await press(editor, tryNearby(draft, solver, goal));
    expect(refusal).toContain('that keeps what you chose');
    expect(draft.work).toBe(work);
    await press(editor, offers[0].work);
    expectUnique(editor);
  },
);

test.each(GOALS)(
  '"Make it unique" keeps the painted pieces, and asks about a target that lacks them (%s)',
  async (goal) => {
    const editor = await ambiguousFinish();
    const { draft, solver } = editor;
    solver.guide.choose('wall', true);
    await press(editor, makeUnique(draft, solver, goal));
    expectBuiltAround(editor);

    draft.undo();
    await until(() => solver.liveCount.complete);
    const { solutions } = solver.liveCount;
    solver.guide.records.target = solutions.find(
      (packed) => !solver.guide.withPieces(solutions).includes(packed),
    );
    const { refusal, offers } = await press(editor, makeUnique(draft, solver, goal));
    expect(refusal).toContain('Your target lacks');
    await press(editor, offers[0].work);
    expect(pack(count(draft.board).first)).toBe(solver.guide.target);
  },
);

test('going back to the sketch brings back the pieces, and a second finish still knows whose clues are whose', async () => {
  const editor = await ambiguousFinish();
  const { draft, solver } = editor;
  const { solution } = solver.guide.records.finish;
  draft.edit('Back to sketch', reopened(draft.work, solver.guide.records.finish));
  expect(draft.work.assumptions).toEqual([PIECE]);
  expect(draft.puzzle.clues).toContainEqual(BLANK);
  finishFrom(draft, solver, solution);
  expect(solver.guide.records.finish.chosen).toEqual([DOT]);
});

test.each(GOALS)(
  'a copy of a draft knows its finish, and a bare puzzle asks before its dots are changed (%s)',
  async (goal) => {
    const { draft: original } = await ambiguousFinish();
    const id = newId();
    await copyKept(original.id, id);
    expect((await open(id, original.work)).solver.guide.pieces).toEqual([PIECE]);

    const editor = await start(original.puzzle);
    const { offers } = await press(editor, tryNearby(editor.draft, editor.solver, goal));
    expect(editor.draft.position).toBe(0);
    await press(editor, offers[0].work);
    expectUnique(editor);
  },
);

test.each(GOALS)('"Minimise" asks before it deletes a clue of the sketch (%s)', async (goal) => {
  const blank = blankPuzzle('kropkiomino', 4);
  const row = [1, 2, 3, 4].map((digit) => given(`r1c${digit}`, digit));
  const editor = await start(addClues(blank, row));
  const { draft, solver } = editor;
  await press(editor, finishUniquely(draft, solver, goal));
  await until(() => solver.liveCount.complete);
  const { offers } = await press(editor, minimise(draft, solver, goal));
  expect(draft.board.cluesOf('given')).toHaveLength(4);
  await press(editor, offers[0].work);
  expect(draft.board.cluesOf('given').length).toBeLessThan(4);
  expectUnique(editor);
});

test('a reopened draft has its solution and its target before any search answers', async () => {
  const editor = await start(blankPuzzle('classic', 6));
  await press(editor, randomGrid(editor.solver));
  const { target } = editor.solver.guide;
  const finished = await ambiguousFinish();
  const known = pack(finished.solver.guide.records.finish.solution);
  const plain = await start(blankPuzzle('classic', 9));
  const found = plain.solver.current;

  vi.spyOn(workers, 'open').mockReturnValue({ advance: () => new Promise(() => {}), close() {} });
  expect((await reload(editor)).solver.guide.target).toBe(target);
  expect((await reload(plain)).solver.current).toBe(found);
  const { solver } = await reload(finished);
  expect(solver.current).toBe(known);
  expect(solver.verdict).toMatchObject({ state: 'counting', count: { solutions: 1, exact: false } });
});

test('a stored solution that is wrong, or numbers its tiles otherwise, is not counted', async () => {
  const { draft, solver } = await ambiguousFinish();
  const { digits, tiles } = solver.guide.records.finish.solution;
  const id = newId();
  const renumbered = pack({ digits, tiles: tiles.map((tile) => tile + 1) });
  await solutionShelf.set(guideKey(id), [renumbered, pack({ digits: digits.toSorted(), tiles }), 'x']);
  const other = await open(id, draft.work);
  await until(() => other.solver.liveCount.complete);
  expect(other.solver.verdict.count.solutions).toBe(count(draft.board).solutions);
  expect(unpack(other.solver.guide.records.solutionOf(draft.board), draft.board).tiles[0]).toBe(0);
});

test.each(
  PRESETS.filter(({ sizes }) => sizes.includes(6)).flatMap(({ id }) => GOALS.map((goal) => [id, goal])),
)('the first result makes a new %s unique (%s)', async (ruleset, goal) => {
  const editor = await start(blankPuzzle(ruleset, 6));
  const { draft, solver } = editor;
  const work = draft.board.stage === 'sketch' ? finishUniquely : makeUnique;
  solver.guide.ask('Button', work(draft, solver, goal));
  await until(() => solver.guide.action?.done !== false || solver.guide.action.choices.length);
  solver.guide.action?.choices[0]?.take();
  expect(solver.guide.action?.refusal).toBeUndefined();
  expectUnique(editor);
});

test.each([
  ['chaos-construction', 6, 'unique', makeUnique],
  ['fillomino', 6, 'unique', finishUniquely],
  ['classic', 4, 'path', makeUnique],
  // Its dots say nothing of digits, so they alone never make it unique.
  ['spiral-galaxies', 4, 'path', finishUniquely],
])('kinds that fail in a %s of %d come with an offer that works (%s)', async (ruleset, size, goal, work) => {
  const editor = await start(blankPuzzle(ruleset, size));
  const { draft, solver } = editor;
  for (const kind of solver.guide.kinds) solver.guide.choose(kind, false);
  const { offers } = await press(editor, work(draft, solver, goal));
  expect(await press(editor, offers[0].work)).toBeUndefined();
  expectUnique(editor);
});

test('a grade out of reach is said to be, and the nearest results are offered unapplied', async () => {
  const editor = await start(blankPuzzle('classic', 4));
  const { draft, solver } = editor;
  const { refusal, choices } = await search(editor, makeUnique(draft, solver, 5));
  expect(refusal).toBe('Grade 5 was not reached. These came nearest.');
  expect(draft.position).toBe(0);
  draft.edit('Title', { puzzle: { ...draft.puzzle, title: 'Mine' } });
  choices[1].take();
  expect(draft.puzzle).toEqual({ ...choices[1].puzzle, title: 'Mine' });
  expect(draft.puzzle.clues).toHaveLength(choices[1].clueCount);
  expectUnique(editor);
});

test('a search that is stopped keeps its best so far', async () => {
  const editor = await start(blankPuzzle('classic', 9));
  const { draft, solver } = editor;
  solver.guide.ask('Button', makeUnique(draft, solver, 5));
  const { action } = solver.guide;
  await until(() => action.choices.length);
  expect(action.done).toBe(false);
  action.stop();
  action.choices[0].take();
  expectUnique(editor);
});

test('the view follows the count until the setter chooses, and logic does not wait for a count', async () => {
  const { draft, solver } = await start(blankPuzzle('classic', 4));
  const { guide } = solver;
  await until(() => solver.liveCount.complete);
  expect(guide.view).toBe('logic');
  draft.edit('Give', { puzzle: addClues(draft.puzzle, [given('r1c1', 1)]) });
  await until(() => solver.liveCount.complete);
  expect(guide.view).toBe('true');

  guide.chosenView = 'logic';
  const open = workers.open.bind(workers);
  const idle = { advance: () => new Promise(() => {}), close() {} };
  const spy = vi
    .spyOn(workers, 'open')
    .mockImplementation((name, ...rest) => (name === 'knownSoFar' ? open(name, ...rest) : idle));
  draft.edit('Give', {
    puzzle: { ...draft.puzzle, clues: [2, 3, 4].map((digit) => given(`r1c${digit}`, digit)) },
  });
  await until(() => guide.knowledge.done);
  spy.mockRestore();
  expect(solver.verdict.state).toBe('counting');
  expect(guide.knowledge.soFar.facts.places).toContainEqual({ cell: 'r1c1', digit: 1 });
});

const CORNER = ['r1c1', 'r1c2', 'r2c1'].map((cell) => ({ kind: 'shaded', cells: [cell] }));

test('true candidates that the setter asks for do not wait for the suggestions', async ({
  onTestFinished,
}) => {
  const endless = vi.spyOn(PathAdvice.prototype, 'work').mockReturnValue(new Promise(() => {}));
  onTestFinished(() => endless.mockRestore());
  const { solver } = await start(blankPuzzle('japanese-sums', 4), CORNER);
  const { guide } = solver;
  guide.chosenView = 'true';
  await until(() => guide.findings.forced?.unsettled === 0);
  expect([guide.findings.basis, guide.advice.done]).toEqual(['search', false]);
  expect(guide.findings.forced.colours.slice(0, 3)).toEqual(['shaded', 'shaded', 'open']);
});

test.each(GOALS)('a finished Nurikabe keeps its painted colours across a reload (%s)', async (goal) => {
  const first = await start(blankPuzzle('nurikabe', 4), CORNER);
  await press(first, finishUniquely(first.draft, first.solver, goal));
  const editor = await reload(first);
  expectUnique(editor);
  const { finish } = editor.solver.guide.records;
  expect(finish.solution).toEqual(count(editor.draft.board).first);
  expect(reopened(editor.draft.work, finish).assumptions).toEqual(CORNER);
});

// A count without this assumption lists only solutions that have the cell unshaded.
const MIDDLE = { kind: 'shaded', cells: ['r2c2'] };

test.each(
  GOALS.flatMap((goal) => [
    [goal, true],
    [goal, false],
  ]),
)('"Make it unique" keeps to a locked colour (%s, counted: %s)', async (goal, counted) => {
  const design = { locked: [MIDDLE], barred: [] };
  const editor = await open(newId(), { puzzle: blankPuzzle('yin-yang', 4), assumptions: [MIDDLE], design });
  const { draft, solver } = editor;
  solver.includeAssumptions = counted;
  await press(editor, makeUnique(draft, solver, goal));
  expectUnique(editor);
  expect(count(new Board(addClues(draft.puzzle, [MIDDLE]))).solutions).toBe(1);
});

test('a unique puzzle gets suggestions once its path is known to stall', async () => {
  // By Arto Inkala. Patterns get nowhere on it.
  const digits = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
  const { solver } = await start(readPuzzle(digits));
  const { guide } = solver;
  await until(() => solver.liveCount.complete);
  expect(guide.advice).toBeUndefined();
  guide.notePath(false);
  await until(() => guide.advice.done);
  expect(guide.advice.suggestions[0]).toMatchObject({ clue: { kind: 'given' }, keeps: solver.current });
});

test('export warns of a unique puzzle whose path needs a search', () => {
  const clues = [...'1234341221434321'].map((digit, cell) =>
    given(`r${(cell >> 2) + 1}c${(cell & 3) + 1}`, Number(digit)),
  );
  const board = new Board(addClues(blankPuzzle('classic', 4), clues));
  const verdict = { state: 'finished', count: count(board), assumed: false };
  expect(standingOf(board, verdict, { complete: true, steps: [] }).warnings).toEqual([]);
  expect(standingOf(board, verdict, { complete: false, steps: [{ tier: 'search' }] })).toMatchObject({
    unique: true,
    warnings: [expect.stringContaining('No solving path was found')],
  });
});

test('"Undo last edit" goes back one clue at a time, and spares the title', async () => {
  const { draft } = await start(blankPuzzle('classic', 4));
  for (const cell of ['r1c1', 'r1c2', 'r1c3'])
    draft.edit(cell, { puzzle: addClues(draft.puzzle, [given(cell, 1)]) });
  expect(lastEditOf(draft)).toEqual({ label: 'r1c3' });
  draft.edit('Title', { puzzle: { ...draft.puzzle, title: 'Mine' } });
  for (const left of [2, 1, 0]) {
    const { label, work } = lastEditOf(draft).reversal;
    draft.edit(label, work);
    expect([draft.puzzle.title, draft.puzzle.clues.length]).toEqual(['Mine', left]);
  }
  expect(lastEditOf(draft)).toBeUndefined();
});

test('a clash tells clues from assumptions and blanks, and calls a piece a piece', () => {
  const work = { puzzle: addClues(blankPuzzle('kropkiomino', 4), [DOT]), assumptions: [PIECE] };
  const suspects = [{ clue: DOT }, { clue: PIECE }, { clue: BLANK, implied: true }];
  expect(clashSummary({ suspects, minimal: true }, work)).toMatch(
    /^1 clue, 1 assumption and 1 blank place clash/,
  );
  expect(markWords(PIECE, work, new Board(work.puzzle))).toBe('Piece r1c4…r4c4');
});

test("the guide's records of version 1 can be read", async () => {
  for (const kept of JSON.parse(readFileSync('tests/fixtures/stored/guide-1.json', 'utf8')))
    await writeKept(kept);
  const key = guideKey('draft');
  expect(await finishShelf.get(key)).toMatchObject([
    { chosen: [DOT], blanks: [BLANK], assumptions: [PIECE], solution: SOLUTION },
  ]);
  expect(await solutionShelf.get(key)).toEqual([pack(SOLUTION)]);
  expect(await targetShelf.get(key)).toBe(pack(SOLUTION));
});

test.each(GOALS)(
  'finishing and nearby solutions keep a locked piece, and a locked clue that a finish added (%s)',
  async (goal) => {
    const puzzle = addClues(blankPuzzle('kropkiomino', 4), [DOT]);
    const editor = await open(newId(), {
      puzzle,
      assumptions: [PIECE],
      design: { locked: [PIECE], barred: [] },
    });
    const { draft, solver } = editor;
    finishFrom(draft, solver, SOLUTION);
    const added = draft.puzzle.clues.at(-1);
    draft.edit('Lock', { design: { locked: [PIECE, added], barred: [] } });
    expect(await press(editor, tryNearby(draft, solver, goal))).toBeUndefined();
    expectUnique(editor);
    expect(draft.work.assumptions).toEqual([PIECE]);
    expect(draft.puzzle.clues).toContainEqual(added);
    expect(count(new Board(addClues(draft.puzzle, [PIECE]))).solutions).toBe(1);
  },
);

test('any other edit that would remove a locked clue asks first', async () => {
  const clues = [given('r1c1', 1), given('r1c2', 2)];
  const work = { puzzle: addClues(blankPuzzle('classic', 4), clues), assumptions: [] };
  const { draft } = await open(newId(), work);
  const stop = draft.follow();
  draft.takeSnapshot('Free');
  draft.edit('Lock', { design: { locked: clues, barred: [] } });
  draft.edit('Mend', muted(draft.work, [clues[0]]));
  expect([draft.puzzle.clues, toasts.list.at(-1).message]).toEqual([clues, 'Given digit 1 r1c1 is locked.']);
  toasts.list.at(-1).action.run();
  expect([draft.puzzle.clues[0].muted, draft.work.design.locked]).toEqual([true, [clues[1]]]);
  draft.returnTo(draft.snapshots[0]);
  expect(draft.work).toEqual(work);
  draft.undo();
  expect(draft.work.design.locked).toEqual([clues[1]]);
  stop();
});
