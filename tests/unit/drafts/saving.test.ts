import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { restoreBackup, writeBackup } from '../../../src/lib/drafts/backup.ts';
import { transact } from '../../../src/lib/drafts/database.ts';
import { movedTo, withVerdict } from '../../../src/lib/drafts/draft.ts';
import { listDrafts, loadDraft, salvageDraft } from '../../../src/lib/drafts/recovery.ts';
import { Shelf } from '../../../src/lib/drafts/shelf.ts';
import { onDraftChange, purge, setDeleted } from '../../../src/lib/drafts/store.ts';
import {
  cellsOf,
  clearDatabase,
  getRecord,
  local,
  putRecord,
  refuseWrites,
  Tab,
} from '../../support/storage.ts';

const library = async () => (await listDrafts()).heads.map(cellsOf).sort();

/** Edits and closes the page before IndexedDB has taken any of it. */
async function placeAndClose(tab: Tab, ...cells: string[]) {
  const allow = refuseWrites();
  await tab.place(...cells).flush();
  allow();
}

describe('a page that closes', () => {
  test('has journalled an edit by the time that the edit returns, and strikes it once stored', async () => {
    const tab = (await Tab.create()).place('r1c1');
    expect([tab.state.is, tab.atRisk, local.size]).toEqual(['saving', false, 1]);
    await tab.flush();
    expect([tab.state.is, local.size]).toEqual(['saved', 0]);
  });

  test('loses neither the last edits nor their history', async () => {
    const tab = await Tab.create();
    await tab.place('r1c1').flush();
    await placeAndClose(tab, 'r2c2', 'r3c3');
    const { draft } = await Tab.open(tab.draft.id);
    expect(cellsOf(draft)).toBe('r1c1 r2c2 r3c3');
    expect(cellsOf(movedTo(draft, 2))).toBe('r1c1 r2c2');
    expect(local.size).toBe(0);
  });

  test('does not bring back old work when its journal outlives the write', async () => {
    const tab = (await Tab.create()).place('r1c1');
    const [[key, text]] = local;
    await tab.flush();
    await (await Tab.open(tab.draft.id)).place('r2c2').flush();
    local.set(key, text);
    expect(await library()).toEqual(['r1c1 r2c2']);
  });

  test('leaves a copy if another tab went on in the meantime', async () => {
    const first = await Tab.create();
    const second = await Tab.open(first.draft.id);
    await placeAndClose(first, 'r1c1');
    await second.place('r2c2').flush();
    expect(await library()).toEqual(['r1c1', 'r2c2']);
  });
});

describe('two tabs', () => {
  test('take turns on one draft', async () => {
    const first = await Tab.create();
    const second = await Tab.open(first.draft.id);
    await first.place('r1c1').flush();
    await second.catchUp();
    await second.place('r2c2').flush();
    await first.catchUp();
    await first.place('r3c3').flush();
    expect(await library()).toEqual(['r1c1 r2c2 r3c3']);
  });

  test('keep both versions, each with its history, when they edit at once', async () => {
    const first = await Tab.create();
    await first.place('r1c1').flush();
    const second = await Tab.open(first.draft.id);
    await Promise.all([first.place('r2c2').flush(), second.place('r3c3').flush()]);
    expect(await library()).toEqual(['r1c1 r2c2', 'r1c1 r3c3']);
    expect((await loadDraft(second.draft.id)).draft).toMatchObject({ conflictCopy: true, position: 2 });
  });

  test('do not clash over a verdict, nor pin a stale one on newer work', async () => {
    const first = await Tab.create();
    const second = await Tab.open(first.draft.id);
    await first.place('r1c1').flush();
    second.annotate(withVerdict(second.draft, 'unique'));
    await second.flush();
    expect((await listDrafts()).heads.map(({ verdict }) => verdict)).toEqual([undefined]);
    expect(cellsOf(second.draft)).toBe('r1c1');
  });

  test('bring a draft back by editing it, whether it was binned or purged', async () => {
    const tab = await Tab.create();
    const { id } = tab.draft;
    await setDeleted(id, true);
    await tab.place('r1c1').flush();
    await purge([id]);
    expect((await listDrafts()).heads.map(({ deleted }) => deleted)).toEqual([undefined]);
    await setDeleted(id, true);
    await purge([id]);
    expect(await getRecord(['step', id, 0])).toBeUndefined();
    await tab.place('r2c2').flush();
    expect(await library()).toEqual(['r1c1 r2c2']);
  });

  test('lose no edit, however edits, refusals, reloads and catching up interleave', async () => {
    const action = fc.constantFrom(
      'edit',
      'edit',
      'edit',
      'wait',
      'catch up',
      'crash',
      'verdict',
      'list',
      'tick',
    );
    const property = fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(2), action), { maxLength: 40, size: 'max' }),
      async (actions) => {
        await clearDatabase();
        const { id } = (await Tab.create()).draft;
        const tabs = [await Tab.open(id), await Tab.open(id), await Tab.open(id)];
        const placed: string[] = [];
        const background: Promise<unknown>[] = [];
        for (const [step, [which, action]] of actions.entries()) {
          const tab = tabs[which];
          const cell = `r${1 + Math.floor(step / 9)}c${1 + (step % 9)}`;
          if (action === 'edit' || action === 'crash') placed.push(cell);
          if (action === 'edit') tab.place(cell);
          if (action === 'wait') await tab.flush();
          if (action === 'tick') await new Promise(setImmediate);
          if (action === 'catch up') background.push(tab.catchUp());
          if (action === 'list') background.push(listDrafts());
          if (action === 'verdict') tab.annotate(withVerdict(tab.draft, cell));
          if (action === 'crash') {
            await placeAndClose(tab, cell);
            tabs[which] = await Tab.open(tab.draft.id);
          }
        }
        await Promise.all([...background, ...tabs.map((tab) => tab.flush())]);
        const { heads, unreadable } = await listDrafts();
        expect([unreadable, local.size]).toEqual([[], 0]);
        expect(heads.flatMap((head) => cellsOf(head).split(' '))).toEqual(expect.arrayContaining(placed));
        for (const head of heads) {
          const { draft } = await loadDraft(head.id);
          expect(cellsOf(movedTo(movedTo(draft, 0), draft.position))).toBe(cellsOf(head));
        }
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 150 });
  });
});

describe('a draft that another tab deletes', () => {
  async function deleted() {
    const tab = await Tab.create();
    const early = await writeBackup();
    await tab.place('r1c1').flush();
    await setDeleted(tab.draft.id, true);
    await purge([tab.draft.id]);
    return { tab, early };
  }

  test('regains what was kept with it when it is put back', async () => {
    const shelf = new Shelf('target', 1, v.string());
    const tab = await Tab.create();
    const { id } = tab.draft;
    const stop = onDraftChange((change) => void tab.hear(change));
    await shelf.set(`${id}:guide`, 'chosen');
    await setDeleted(id, true);
    const heard = vi.spyOn(tab, 'hear');
    await purge([id]);
    await vi.waitFor(() => expect(heard).toHaveBeenCalledWith({ id, kept: expect.anything() }));
    expect(await shelf.get(`${id}:guide`)).toBeUndefined();
    await tab.place('r1c1').flush();
    stop();
    expect(await shelf.get(`${id}:guide`)).toBe('chosen');
  });

  test('says that it is in the bin, until it is put back', async () => {
    const tab = await Tab.create();
    const states = [];
    for (const inBin of [true, false, true]) {
      await setDeleted(tab.draft.id, inBin);
      await tab.catchUp();
      states.push(tab.state.is);
    }
    await tab.place('r1c1').flush();
    expect([...states, tab.state.is]).toEqual(['binned', 'saved', 'binned', 'saved']);
  });

  test.each([true, false])(
    'comes back whole at an edit, not at a verdict (heard of it: %s)',
    async (heard) => {
      const { tab } = await deleted();
      const { id } = tab.draft;
      if (heard) await tab.catchUp();
      expect(tab.state.is).toBe(heard ? 'deleted' : 'saved');
      tab.annotate(withVerdict(tab.draft, 'unique'));
      await tab.flush();
      expect([tab.state.is, await library()]).toEqual(['deleted', []]);
      await tab.place('r2c2').flush();
      const { draft } = await loadDraft(id);
      expect([tab.state.is, draft.steps.length, draft.conflictCopy]).toEqual(['saved', 3, undefined]);
    },
  );

  test('is stored again if an older backup takes its place', async () => {
    const { tab, early } = await deleted();
    await restoreBackup(early);
    await tab.catchUp();
    expect([tab.state.is, await library()]).toEqual(['saved', ['r1c1']]);
  });
});

describe('a connection that the browser has closed', () => {
  test('is opened again, with no edit refused', async () => {
    const tab = await Tab.create();
    await transact('readonly', async (store) => store.transaction.db.close());
    await tab.place('r1c1').flush();
    expect([tab.state.is, await library()]).toEqual(['saved', ['r1c1']]);
  });

  test('is not blamed on a private window if it stays closed', async () => {
    const tab = await Tab.create();
    vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
      throw new DOMException('The database connection is closing.', 'InvalidStateError');
    });
    await tab.place('r1c1').flush();
    expect(tab.state).toEqual({ is: 'refused', reason: expect.stringMatching(/has closed its storage/) });
  });
});

describe('a refused write', () => {
  test('is reported, changes nothing in part, and goes through once there is room', async () => {
    const tab = await Tab.create();
    const allow = refuseWrites(([record]) => record === 'step');
    await tab.place('r1c1').flush();
    expect(tab.state).toEqual({ is: 'refused', reason: 'The browser has no room left for this site.' });
    expect(cellsOf(await getRecord(['draft', tab.draft.id]))).toBe('');
    allow();
    await tab.flush();
    expect([tab.state.is, await library()]).toEqual(['saved', ['r1c1']]);
  });

  test('is still there after reloads, for as long as the journal holds it', async () => {
    const tab = await Tab.create();
    const allow = refuseWrites();
    await tab.place('r1c1').flush();
    await (await Tab.open(tab.draft.id)).place('r2c2').flush();
    expect([await library(), local.size]).toEqual([['r1c1 r2c2'], 1]);
    expect((await listDrafts()).refusal).toMatch(/no room/);
    allow();
    expect((await Tab.open(tab.draft.id)).draft.steps).toHaveLength(3);
  });

  test('puts the draft at risk only if the journal refuses too', async () => {
    const tab = await Tab.create();
    vi.stubGlobal('localStorage', undefined);
    expect(tab.place('r1c1').atRisk).toBe(true);
    await tab.flush();
    expect([tab.atRisk, await library()]).toEqual([false, ['r1c1']]);
  });
});

describe('an unreadable record', () => {
  const star = { kind: 'hologram', cells: ['r1c1'] };
  test.each([
    ['rubbish', () => 'rubbish', /must be an object/],
    ['a newer version', (head) => ({ ...head, version: 3 }), /newer version/],
    ['a new field', (head) => ({ ...head, folder: 'x' }), /unknown field "folder"/],
    ['a new clue kind', (head) => ({ ...head, work: { ...head.work, assumptions: [star] } }), /hologram/],
  ])('with %s hides no other and is never overwritten', async (_, spoil, reason) => {
    await (await Tab.create()).place('r9c9').flush();
    const tab = await Tab.create();
    const { id } = tab.draft;
    const spoilt = spoil(await getRecord(['draft', id]));
    await putRecord(['draft', id], spoilt);

    await tab.place('r1c1').flush();
    await setDeleted(id, true);
    await purge([id]);
    await expect(loadDraft(id)).rejects.toThrow(reason);
    expect((await listDrafts()).unreadable).toEqual([{ id, reason: expect.stringMatching(reason) }]);
    expect(await library()).toEqual(['r1c1', 'r9c9']);
    expect(await getRecord(['draft', id])).toEqual(spoilt);
  });

  test('in the history does not cost the puzzle', async () => {
    const tab = await Tab.create();
    await tab.place('r1c1', 'r2c2').flush();
    await putRecord(['step', tab.draft.id, 1], 42);
    await expect(loadDraft(tab.draft.id)).rejects.toThrow();
    expect(cellsOf(await salvageDraft(tab.draft.id))).toBe('r1c1 r2c2');
  });

  test('in the journal is left there', async () => {
    local.set('omino-studio:journal:draft:a:b', '{"head":{"version":2}}');
    expect([await library(), local.size]).toEqual([[], 1]);
  });
});
