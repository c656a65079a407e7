import { expect, test, vi } from 'vitest';
import { restoreBackup, writeBackup } from '$lib/drafts/backup.ts';
import { validatePuzzle } from '$lib/rules/validate.ts';
import { KindEditor } from '$lib/studio/kinds/kind-editor.svelte.ts';
import { offersOf } from '$lib/studio/kinds/offers.ts';
import { formOf, readyAt, relooked, withSettings } from '$lib/studio/kinds/ready-mades.ts';
import { classicWith, formulaKind } from '../../support/kinds.ts';
import { clearDatabase, refuseWrites } from '../../support/storage.ts';

const until = (assertion) => vi.waitFor(assertion, { timeout: 4000 });
const LINE = { kind: 'my-kind', cells: ['r1c1', 'r1c2', 'r1c3'] };

async function visit(fields = {}) {
  const owner = {
    place: 'a-draft',
    title: 'this puzzle',
    work: {
      puzzle: { format: 'omino/1', size: 6, ruleset: 'classic', clues: [], ...fields },
      assumptions: [],
    },
    edits: [],
    use: vi.fn(),
    edit(label, work) {
      validatePuzzle(work.puzzle);
      owner.edits.push(label);
      owner.work = work;
    },
  };
  const kindEditor = new KindEditor(owner);
  await kindEditor.unfinished.refresh();
  const type = (changes) => kindEditor.edit({ ...kindEditor.writing.kind, ...changes });
  return { kindEditor, owner, type };
}

const waiting = async () =>
  (await visit()).kindEditor.unfinished.others.map(({ value }) => value.kind.formula).sort();

test('what two tabs have half written is kept apart, and goes once it is saved', async () => {
  const [first, second] = [await visit(), await visit()];
  for (const [{ kindEditor, type }, formula] of [
    [first, 'sum('],
    [second, 'odd('],
  ]) {
    kindEditor.write({ sentence: 'From the rules.' });
    type({ formula });
  }
  await until(async () => expect(await waiting()).toEqual(['odd(', 'sum(']));

  const { kindEditor, owner, type } = await visit();
  kindEditor.takeUp(kindEditor.unfinished.others.find(({ value }) => value.kind.formula === 'sum('));
  kindEditor.save();
  expect(owner.edits).toEqual([]);
  type({ name: 'Zéro line', formula: 'sum(cells) == 9' });
  kindEditor.save();
  expect(owner.work.puzzle.ruleset.kinds).toMatchObject([
    { kind: 'my-zero-line', sentence: 'From the rules.' },
  ]);
  expect(owner.use).toHaveBeenCalledWith('my-zero-line');
  await until(async () => expect(await waiting()).toEqual(['odd(']));
});

test('a browser that stores nothing is said to', async () => {
  const { kindEditor, type } = await visit();
  refuseWrites();
  kindEditor.write();
  type({ name: 'Lost' });
  await until(() => expect(kindEditor.remark?.message).toContain('a reload would lose this'));
});

test('a change that would cost clues is asked about, and is then one edit', async () => {
  const { kindEditor, owner, type } = await visit({ ruleset: classicWith(formulaKind()), clues: [LINE] });
  kindEditor.change('my-kind');
  type({ place: 'edge' });
  kindEditor.save();
  expect([owner.edits, kindEditor.outcome.lostClues[0].clues]).toEqual([[], [LINE]]);
  kindEditor.save();
  expect([owner.edits, owner.work.puzzle.clues]).toEqual([['Change the rule “My kind”'], []]);
});

test('so is deleting a kind, which is refused while another formula names it', async () => {
  const reader = formulaKind({
    kind: 'my-reader',
    name: 'Reader',
    formula: 'count(markedWith("my-kind")) > 0',
  });
  const { kindEditor, owner } = await visit({ ruleset: classicWith(formulaKind(), reader), clues: [LINE] });
  kindEditor.delete('my-kind');
  expect(kindEditor.remark.message).toMatch(/cannot be deleted, since the formula of “Reader” names it\.$/);
  kindEditor.delete('my-reader');
  kindEditor.delete('my-kind');
  expect([owner.edits.length, kindEditor.outcome.lostClues[0].clues]).toEqual([1, [LINE]]);
  kindEditor.delete('my-kind');
  expect(owner.work.puzzle).toMatchObject({ ruleset: 'classic', clues: [] });
});

test('a kept kind comes back from a backup, and goes into another puzzle from the palette', async () => {
  await (await visit()).kindEditor.kept.keep(formulaKind());
  const backup = await writeBackup();
  await clearDatabase();
  expect((await restoreBackup(backup)).shelves).toEqual(['kinds']);

  const { kindEditor, owner } = await visit({ size: 9, ruleset: 'pentominoku' });
  const stop = kindEditor.watch();
  await until(() => expect(offersOf(kindEditor, '')[0].offers).toHaveLength(1));
  offersOf(kindEditor, 'even sum')[0].offers[0].take();
  expect([owner.work.puzzle.ruleset.kinds, kindEditor.open]).toEqual([[formulaKind()], false]);
  expect(offersOf(kindEditor, '')[0].offers).toEqual([]);
  stop();
});

test('a kind that does not fit opens with the reason, and changes nothing', async () => {
  const { kindEditor, owner } = await visit();
  kindEditor.add(formulaKind({ formula: 'countTiles(cells) > 1' }));
  expect([owner.edits, kindEditor.open]).toEqual([[], true]);
  expect(kindEditor.judged.faults.formula.message).toContain('countTiles');
});

test('every ready-made rule opens by its form again after any one choice, under the name it was given', () => {
  for (const { rule, kind } of readyAt(9)) {
    for (const field of rule.form(rule.initial, 9).filter(({ type }) => type === 'choice')) {
      for (const value of Object.keys(field.options)) {
        const changed = withSettings({ ...kind, name: 'Mine' }, rule, field.set(value), 9);
        expect(changed).toEqual({ ...rule.define(field.set(value), 9), name: 'Mine' });
        expect(formOf(changed, 9)).toBe(rule);
        expect(withSettings({ ...kind, sentence: 'Mine.' }, rule, field.set(value), 9).sentence).toBe(
          'Mine.',
        );
      }
    }
  }
});

test('a look is carried into the form and the sentence, and never changes the formula', () => {
  const kindOf = (id) => readyAt(9).find(({ rule }) => rule.id === id).kind;
  const green = relooked(kindOf('parity-line'), { figure: 'line', colour: '#3FB96B' }, 9);
  expect([green.readyMade.settings.colour, green.sentence]).toEqual([
    'green',
    expect.stringContaining('a green line'),
  ]);
  expect(relooked(kindOf('prime-cell'), { figure: 'square' }, 9).sentence).toContain('square');
  expect(relooked({ ...kindOf('prime-cell'), sentence: 'Mine.' }, { figure: 'square' }, 9).sentence).toBe(
    'Mine.',
  );
  for (const { rule, kind } of readyAt(9).filter(({ kind }) => kind.look)) {
    const changed = relooked(kind, { figure: 'square', colour: '#3FB96B' }, 9);
    expect([changed.formula, formOf(changed, 9)]).toEqual([kind.formula, rule]);
  }
});

test('saving a rule that is switched off leaves it off, and choosing it puts it to use', async () => {
  const rule = formulaKind({ place: 'every-edge' });
  const { kindEditor, owner } = await visit({ ruleset: classicWith(rule) });
  kindEditor.change('my-kind');
  kindEditor.save();
  expect(owner.use).not.toHaveBeenCalled();
  kindEditor.add(rule);
  expect(owner.use).toHaveBeenCalledWith('my-kind');
});
