import { Random } from '$lib/engine/random.ts';
import { readPuzzleFile } from '$lib/formats/omino/file.ts';
import { Board } from '$lib/rules/board.ts';
import { applyDesign } from '$lib/rules/composing/apply.ts';
import { designOf, named } from '$lib/rules/composing/design.ts';
import { withShapeChanged } from '$lib/rules/composing/shapes.ts';
import { clueFault, validatePuzzle } from '$lib/rules/validate.ts';
import { expect, test } from 'vitest';
import { randomRuleset } from '../../support/random-ruleset.ts';
import { puzzleOf, WILD_PUZZLES } from '../../support/tilings.ts';

const wild = (name) => readPuzzleFile(WILD_PUZZLES.find(({ id }) => id === name).text);
const preset = (id, size = 9) => designOf(puzzleOf(size, id));
const apply = (puzzle, design, assumptions = []) => applyDesign({ puzzle, assumptions }, design);

/** The puzzle's own design with some of its tiling changed. */
function changed(puzzle, change) {
  const { size, ruleset } = designOf(puzzle);
  return { size, ruleset: { ...ruleset, tiling: { ...ruleset.tiling, ...change(ruleset.tiling) } } };
}

test.each(WILD_PUZZLES)('$id is unchanged by its own ruleset, and by a new name but for that', ({ id }) => {
  const puzzle = wild(id);
  const costless = { lostClues: [], losses: [], notes: [] };
  expect(apply(puzzle, designOf(puzzle))).toEqual({ work: { puzzle, assumptions: [] }, ...costless });
  const design = named(designOf(puzzle), 'Mine');
  expect(apply(puzzle, design).work.puzzle).toEqual({ ...puzzle, ruleset: design.ruleset });
});

test('a star under a new shaded cell is named, and the others stay', () => {
  const layla = wild('layla');
  const { work, lostClues } = apply(
    layla,
    changed(layla, () => ({ holes: ['r1c1'] })),
  );
  expect(lostClues).toEqual([
    { reason: 'r1c1 is shaded, so it is in no tile.', assumed: false, clues: [layla.clues[0]] },
  ]);
  expect(work.puzzle.clues).toEqual(layla.clues.slice(1));
});

test('a smaller grid names what is off it or too large for it, and the regions and answer', () => {
  const givens = [
    ['r1c1', 4],
    ['r1c2', 9],
    ['r7c1', 1],
  ].map(([cell, value]) => ({ kind: 'given', cells: [cell], value }));
  const puzzle = {
    ...puzzleOf(9, 'classic', givens),
    regions: [['r1c1', 'r1c2']],
    solution: Array(81).fill(0),
  };
  const { work, lostClues, losses } = apply(puzzle, preset('classic', 6));
  expect(work.puzzle).toEqual(puzzleOf(6, 'classic', givens.slice(0, 1)));
  expect(lostClues.map(({ reason }) => reason)).toEqual([
    'Its value must be from 1 to 6, not 9.',
    'Off the 6×6 grid.',
  ]);
  expect(losses).toHaveLength(2);
});

test('a shape letter goes on naming its shape, even when two shapes swap names', () => {
  const puzzle = wild('pentominous');
  const design = changed(puzzle, (tiling) =>
    [
      [0, '?'],
      [1, 'L'],
      [0, 'N'],
    ].reduce((edited, [index, name]) => {
      const shape = edited.catalogue.shapes[index];
      return withShapeChanged(edited, shape, { ...shape, name });
    }, tiling),
  );
  const letters = ({ clues }) => clues.map(({ text = '' }) => text).join('');
  expect([letters(puzzle), letters(apply(puzzle, design).work.puzzle)]).toEqual([
    'NUWLZYPVTLZP',
    'LUWNZYPVTNZP',
  ]);
});

test('a marker that stays under a new meaning is pointed out, as is the setter’s own wording', () => {
  const puzzle = { ...wild('layla'), rules: 'Mine.' };
  const design = changed(puzzle, ({ markers }) => ({ markers: [{ ...markers[0], gives: 'least' }] }));
  expect(apply(puzzle, design).notes).toEqual([
    expect.stringContaining('“Star”'),
    expect.stringContaining('wording'),
  ]);
});

test('a final puzzle becomes a sketch only if the new rules ask for clues that it has not had', () => {
  const stageUnder = (id, design) => apply(wild(id), design).work.puzzle.stage;
  expect(stageUnder('shikaku', preset('fillomino'))).toBeUndefined();
  expect(stageUnder('shikaku', preset('kropkiomino'))).toBe('sketch');
  expect(stageUnder('shikaku', preset('shikaku', 8))).toBe('sketch');
  const sketch = { ...puzzleOf(9, 'shikaku'), stage: 'sketch' };
  expect(apply(sketch, preset('fillomino')).work.puzzle.stage).toBe('sketch');
  expect(apply(sketch, preset('classic')).work.puzzle).toEqual(puzzleOf(9, 'classic'));
});

test('between any two rulesets, each clue of every kind is kept or named, and the result is sound', () => {
  let lostInAll = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const random = new Random(seed);
    const [from, to] = [0, 1].map(() => {
      const size = 4 + random.below(3);
      return random.below(5) ? { size, ruleset: randomRuleset(random, size) } : preset('classic', size);
    });
    const board = new Board(puzzleOf(from.size, from.ruleset));
    const clues = [...board.kinds.values()]
      .flatMap((kind) => kind.sample(random, board) ?? [])
      .filter((clue) => !clueFault(clue, board))
      .map((clue) => board.name(clue));
    const assumptions = clues.filter(({ kind }) => kind === 'wall' || kind === 'given-tile');

    const { work, lostClues } = apply({ ...board.puzzle, clues }, to, assumptions);
    validatePuzzle({ ...work.puzzle, clues: [...work.puzzle.clues, ...work.assumptions] });
    const lost = (assumed) =>
      lostClues.filter((group) => group.assumed === assumed).flatMap((group) => group.clues);
    expect(work.puzzle.clues.length + lost(false).length).toBe(clues.length);
    expect(work.assumptions.length + lost(true).length).toBe(assumptions.length);
    lostInAll += lost(false).length;
  }
  expect(lostInAll).toBeGreaterThan(100);
});
