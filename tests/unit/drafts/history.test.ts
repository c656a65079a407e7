import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { movedTo, newDraft, withEdit, withVerdict } from '../../../src/lib/drafts/draft.ts';
import { saveOf } from '../../../src/lib/drafts/records.ts';
import { listDrafts, loadDraft } from '../../../src/lib/drafts/recovery.ts';
import { InputError } from '../../../src/lib/puzzle/input-error.ts';
import { OpenDraft } from '../../../src/lib/studio/draft/open-draft.svelte.ts';
import { BLANK } from '../../support/storage.ts';

const given = (value) => ({ kind: 'given', cells: ['r1c1'], value });
const changed = (fields) => ({ ...BLANK, puzzle: { ...BLANK.puzzle, ...fields } });
const stored = (value) => JSON.parse(JSON.stringify(value));
const clues = fc.array(fc.integer({ min: 1, max: 3 }).map(given), { maxLength: 5 });
const works = fc.record({
  puzzle: fc.record(
    {
      format: fc.constant('omino/1'),
      size: fc.constantFrom(4, 9),
      ruleset: fc.constant('classic'),
      clues,
      title: fc.constantFrom(undefined, '', 'One'),
      stage: fc.constant('sketch'),
    },
    { requiredKeys: ['format', 'size', 'ruleset', 'clues'] },
  ),
  assumptions: clues,
});

describe('a history', () => {
  test('brings back every work that it has been through, also once stored', () => {
    fc.assert(
      fc.property(fc.array(works), fc.array(fc.nat()), (edits, visits) => {
        let draft = newDraft(BLANK);
        const seen = [BLANK];
        for (const work of edits) {
          draft = withEdit(draft, 'Edit', work);
          seen[draft.position] = work;
        }
        draft = stored(draft);
        for (const visit of visits) {
          draft = movedTo(draft, visit % seen.length);
          expect(draft.work).toEqual(stored(seen[draft.position]));
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('saves as little after 2,000 edits as after 20', () => {
    const sizeAfter = (edits) => {
      let draft = newDraft(BLANK);
      for (let edit = 0; edit < edits; edit++)
        draft = withEdit(draft, 'Edit', changed({ clues: [given(1 + (edit % 2))] }));
      return JSON.stringify(saveOf(withEdit(draft, 'Edit', changed({ clues: [given(3)] })), draft)).length;
    };
    expect(sizeAfter(2000)).toBeLessThan(sizeAfter(20) + 10);
  });

  test('keeps the verdict over a change of words, and not over a change of clues', () => {
    const counted = withVerdict(newDraft(BLANK), 'unique');
    expect(withEdit(counted, 'Title', changed({ title: 'New' })).steps[1].verdict).toBe('unique');
    expect(withEdit(counted, 'Given', changed({ clues: [given(1)] })).steps[1].verdict).toBeUndefined();
    expect(withEdit(counted, 'Stage', changed({ stage: 'sketch' })).steps[1].verdict).toBeUndefined();
  });
});

describe('an open draft', () => {
  const labels = (draft) => draft.steps.map(({ label }) => label);

  test('undoes and redoes across a reload, with its verdicts and snapshots', async () => {
    const draft = new OpenDraft('one', BLANK);
    draft.edit('First', changed({ clues: [given(1)] }));
    draft.noteVerdict('many');
    draft.takeSnapshot('Idea');
    draft.edit('Second', changed({ clues: [given(2)] }));
    draft.undo();
    await draft.save();

    const again = new OpenDraft('one', await loadDraft('one'));
    expect(again.steps[1]).toMatchObject({ label: 'First', verdict: 'many' });
    again.redo();
    expect(again.puzzle.clues).toEqual([given(2)]);
    again.returnTo(again.snapshots[0]);
    expect(again.puzzle.clues).toEqual([given(1)]);
    again.goTo(0);
    expect(again.work).toEqual(BLANK);
    await again.save();
  });

  test('merges keystrokes until something else happens, and ignores an edit that changes nothing', async () => {
    const draft = new OpenDraft('one', BLANK);
    const type = (title) => draft.edit(title, changed({ title }), { mergeKey: 'title' });
    ['L', 'La', 'Lay', 'Lay'].forEach(type);
    expect(labels(draft)).toEqual(['Start', 'Lay']);
    draft.undo();
    draft.redo();
    type('Layla');
    expect(labels(draft)).toEqual(['Start', 'Lay', 'Layla']);
    type('Lay');
    type('Layl');
    expect(labels(draft)).toEqual(['Start', 'Lay', 'Layl']);
    await draft.save();
  });

  test('keeps a long undone line of work as a snapshot when an edit replaces it', async () => {
    const draft = new OpenDraft('one', BLANK);
    for (let edit = 1; edit <= 12; edit++) draft.edit('Edit', changed({ title: `${edit}` }));
    await draft.save();
    draft.goTo(1);
    draft.edit('Other', changed({ title: 'Other' }));
    await draft.save();
    const { steps, snapshots } = (await loadDraft('one')).draft;
    expect(steps).toHaveLength(3);
    expect(snapshots).toMatchObject([
      { name: 'Before going back 11 edits', work: { puzzle: { title: '12' } } },
    ]);
  });

  test('keeps notes as a snapshot when going back several steps takes them along', async () => {
    const draft = new OpenDraft('one', BLANK);
    draft.edit('Given', changed({ clues: [given(1)] }));
    draft.edit('Notes', changed({ clues: [given(1)], notes: 'The break-in' }));
    draft.goTo(0);
    draft.edit('Other', changed({ clues: [given(2)] }));
    await draft.save();
    expect((await loadDraft('one')).draft.snapshots).toMatchObject([
      { work: { puzzle: { notes: 'The break-in' } } },
    ]);
  });

  test.each([
    ['the same rules', [given(2)], 'Mine'],
    ['other rules', [{ kind: 'renban', cells: ['r1c1', 'r1c2'] }], undefined],
  ])("returns to a snapshot's grid under the present words, from %s", async (_, clues, rules) => {
    const draft = new OpenDraft('one', changed({ title: 'Old', clues: [given(1)] }));
    draft.takeSnapshot('Idea');
    const words = { title: 'New', author: 'A setter', notes: 'Since' };
    draft.edit('Later', changed({ ...words, rules: 'Mine', clues }));
    draft.returnTo((await draft.save().then(() => loadDraft('one'))).draft.snapshots[0]);
    await draft.save();
    expect((await loadDraft('one')).draft.work).toEqual(changed({ ...words, rules, clues: [given(1)] }));
  });

  test.each([true, false])('takes a snapshot back after it was closed (opened again: %s)', async (again) => {
    const first = new OpenDraft('one', BLANK);
    first.takeSnapshot('Idea');
    await first.save();
    const [snapshot] = (await loadDraft('one')).draft.snapshots;
    first.removeSnapshot(snapshot);
    await first.save();
    const second = new OpenDraft('one', await loadDraft('one'));
    const stop = again ? second.follow() : undefined;
    second.edit('Given', changed({ clues: [given(1)] }));
    await second.save();
    await OpenDraft.change('one', (draft) => draft.restoreSnapshot(snapshot));
    await second.save();
    stop?.();
    expect((await listDrafts()).heads).toHaveLength(1);
    expect((await loadDraft('one')).draft).toMatchObject({ snapshots: [snapshot], position: 1 });
  });

  test.each([
    { clues: [{ kind: 'star', cells: ['r1c1'] }] },
    { clues: [{ kind: 'given', cells: ['r10c1'], value: 1 }] },
    { clues: [given(NaN)] },
  ])('refuses an edit that could not be opened again: %j', (fields) => {
    const draft = new OpenDraft('one', BLANK);
    expect(() => draft.edit('Bad', changed(fields))).toThrow(InputError);
    expect(draft.work).toBe(BLANK);
  });
});
