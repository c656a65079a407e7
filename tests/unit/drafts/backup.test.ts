import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { restoreBackup, writeBackup, writeBackupOf } from '../../../src/lib/drafts/backup.ts';
import { withSnapshot } from '../../../src/lib/drafts/draft.ts';
import { listDrafts, loadDraft, salvageDraft } from '../../../src/lib/drafts/recovery.ts';
import { Shelf } from '../../../src/lib/drafts/shelf.ts';
import { purge, setDeleted } from '../../../src/lib/drafts/store.ts';
import { Library } from '../../../src/lib/studio/library/library.svelte.ts';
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
const outcome = (counts) => ({
  added: 0,
  updated: 0,
  unchanged: 0,
  copied: 0,
  shelves: [],
  faults: [],
  ...counts,
});

async function backedUp() {
  const tab = await Tab.create();
  await tab.place('r1c1').flush();
  return { tab, backup: await writeBackup() };
}

describe('restoring a backup', () => {
  test('into an empty browser brings history, snapshots, the bin and the shelves', async () => {
    const tab = (await Tab.create()).place('r1c1', 'r2c2');
    tab.revise(withSnapshot(tab.draft, 'Idea'));
    await tab.flush();
    await setDeleted((await Tab.create()).draft.id, true);
    const shelf = new Shelf('notes', 1, v.string());
    await shelf.set('a', 'kept');
    const [before, backup] = [await listDrafts(), await writeBackup()];

    await clearDatabase();
    expect(await restoreBackup(`\uFEFF${backup}`)).toEqual(outcome({ added: 2, shelves: ['notes'] }));
    expect(await listDrafts()).toEqual(before);
    expect((await loadDraft(tab.draft.id)).draft).toEqual(tab.draft);
    expect(await shelf.get('a')).toBe('kept');
  });

  test('leaves newer work alone', async () => {
    const { tab, backup } = await backedUp();
    await tab.place('r2c2').flush();
    expect(await restoreBackup(backup)).toEqual(outcome({ unchanged: 1 }));
    expect(await library()).toEqual(['r1c1 r2c2']);
  });

  test('brings older work up to date', async () => {
    const { tab, backup: older } = await backedUp();
    await tab.place('r2c2').flush();
    const newer = await writeBackup();
    await clearDatabase();
    await restoreBackup(older);
    expect(await restoreBackup(newer)).toEqual(outcome({ updated: 1 }));
    expect(await library()).toEqual(['r1c1 r2c2']);
  });

  test('keeps both where each has work of its own, and only once', async () => {
    const { tab, backup: common } = await backedUp();
    await tab.place('r2c2').flush();
    const elsewhere = await writeBackup();
    await clearDatabase();
    await restoreBackup(common);
    await (await Tab.open(tab.draft.id)).place('r3c3').flush();
    expect(await restoreBackup(elsewhere)).toEqual(outcome({ copied: 1 }));
    expect(await restoreBackup(elsewhere)).toEqual(outcome({ unchanged: 1 }));
    expect(await library()).toEqual(['r1c1 r2c2', 'r1c1 r3c3']);
  });

  test('takes a draft out of the bin', async () => {
    const { tab, backup } = await backedUp();
    await setDeleted(tab.draft.id, true);
    expect(await restoreBackup(backup)).toEqual(outcome({ added: 1 }));
    expect((await listDrafts()).heads[0].deleted).toBeUndefined();
  });

  test('never moves a draft into the bin', async () => {
    const { tab, backup: older } = await backedUp();
    await tab.place('r2c2').flush();
    await setDeleted(tab.draft.id, true);
    const binned = await writeBackup();
    await clearDatabase();
    await restoreBackup(older);
    expect(await restoreBackup(binned)).toEqual(outcome({ updated: 1 }));
    expect((await listDrafts()).heads.map((head) => [cellsOf(head), head.deleted])).toEqual([
      ['r1c1 r2c2', undefined],
    ]);
  });

  test('tells those who watch a shelf, and counts a record only once', async () => {
    const shelf = new Shelf('notes', 1, v.string());
    await shelf.set('a', 'kept');
    const backup = await writeBackup();
    await clearDatabase();
    const heard = vi.fn();
    const stop = shelf.watch(heard);
    expect((await restoreBackup(backup)).shelves).toEqual(['notes']);
    await vi.waitUntil(() => heard.mock.calls.length, { timeout: 60_000 });
    stop();
    expect((await restoreBackup(backup)).shelves).toEqual([]);
  });

  test('goes on past a record that cannot be read, which the backup holds all the same', async () => {
    await putRecord(['draft', 'future'], { version: 7 });
    const { backup } = await backedUp();
    await clearDatabase();
    expect(await restoreBackup(backup)).toEqual(
      outcome({ added: 1, faults: [expect.stringMatching(/newer version/)] }),
    );
  });

  test('brings edits that the browser had refused to store', async () => {
    const { tab } = await backedUp();
    const allow = refuseWrites();
    await tab.place('r2c2').flush();
    const { drafts } = JSON.parse(await writeBackup());
    allow();
    expect([cellsOf(drafts[0].head), drafts[0].steps.length]).toEqual(['r1c1 r2c2', 3]);
  });

  test.each([
    [
      '{"format":"omino-backup/1","dra',
      /^The file is cut off or damaged, so nothing was changed. Try another copy of it.$/,
    ],
    ['{"format":"omino/1"}', /one puzzle, not a backup/],
    ['', /^This file is not a backup of Omino Studio.$/],
    ['<html>', /^This file is not a backup of Omino Studio.$/],
    ['null', /not a backup/],
    ['{"format":"omino-backup/2"}', /newer version/],
    ['{"format":"omino-backup/1","kept":[]}', /lacks the field "drafts"/],
  ])('names what is wrong with %s', (text, message) => expect(restoreBackup(text)).rejects.toThrow(message));
});

describe('what is kept with a draft', () => {
  const shelf = new Shelf('scores', 1, v.number());
  const scores = async () => {
    const { heads } = await listDrafts();
    return Object.fromEntries(
      await Promise.all(heads.map(async (head) => [cellsOf(head), await shelf.get(`${head.id}:x`)])),
    );
  };

  async function scored() {
    const tab = await Tab.create();
    await shelf.set(`${tab.draft.id}:x`, 1);
    return tab;
  }

  test('goes into a duplicate, and into the record that can be downloaded', async () => {
    const { id } = (await scored()).draft;
    await new Library().duplicate((await listDrafts()).heads[0]);
    const copy = (await listDrafts()).heads.find((head) => head.id !== id);
    expect(await shelf.get(`${copy.id}:x`)).toBe(1);
    expect(JSON.parse(await writeBackupOf(id)).kept).toMatchObject([{ key: `${id}:x`, value: 1 }]);
  });

  test('goes into a copy that is salvaged', async () => {
    const { id } = await salvageDraft((await scored()).draft.id);
    expect(await shelf.get(`${id}:x`)).toBe(1);
  });

  test.each(['is open', 'has closed'])('goes into the conflict copy of a tab that %s', async (state) => {
    const first = await scored();
    const second = await Tab.open(first.draft.id);
    await first.place('r1c1').flush();
    if (state === 'has closed') vi.spyOn(second, 'writeOnce').mockRejectedValue(new Error('Closed'));
    await second.place('r2c2').flush();
    expect(await scores()).toEqual({ r1c1: 1, r2c2: 1 });
  });

  test("goes with a backup's side of a conflict, and leaves the other side's alone", async () => {
    const tab = await scored();
    const common = await writeBackup();
    await tab.place('r2c2').flush();
    await shelf.set(`${tab.draft.id}:x`, 2);
    const elsewhere = await writeBackup();
    await clearDatabase();
    await restoreBackup(common);
    await (await Tab.open(tab.draft.id)).place('r3c3').flush();
    await restoreBackup(elsewhere);
    expect(await scores()).toEqual({ r2c2: 2, r3c3: 1 });
  });
});

describe('a shelf', () => {
  const shelf = new Shelf('scores', 1, v.number());

  test('keeps the last value set, apart from other shelves', async () => {
    await Promise.all([shelf.set('a', 1), shelf.set('a', 2), shelf.set('b', 3)]);
    await new Shelf('other', 1, v.number()).set('a', 9);
    expect((await shelf.list()).map(({ key, value }) => [key, value])).toEqual([
      ['b', 3],
      ['a', 2],
    ]);
    await shelf.remove('a');
    expect(await shelf.get('a')).toBeUndefined();
  });

  test('reports a refusal, and has the value all the same', async () => {
    const allow = refuseWrites();
    await expect(shelf.set('a', 1)).rejects.toThrow(/no room/);
    expect([await shelf.get('a'), (await shelf.list()).length]).toEqual([1, 1]);
    allow();
    expect([await shelf.get('a'), local.size]).toEqual([1, 0]);
  });

  test('drops what belongs to a draft when that is purged', async () => {
    const { id } = (await Tab.create()).draft;
    await Promise.all([shelf.set(`${id}:9`, 1), shelf.set(id, 3), shelf.set('other', 2)]);
    const allow = refuseWrites();
    await expect(shelf.set(`${id}:journalled`, 4)).rejects.toThrow();
    allow();
    await setDeleted(id, true);
    await purge([id]);
    expect((await shelf.list()).map(({ key }) => key)).toEqual(['other']);
  });

  test('neither reads nor overwrites what a newer version wrote', async () => {
    await new Shelf('scores', 2, v.number()).set('a', 5);
    expect(await shelf.list()).toEqual([]);
    await expect(shelf.set('a', 1)).rejects.toThrow(/left alone/);
    expect(await getRecord(['kept', 'scores', 'a'])).toMatchObject({ version: 2, value: 5 });
  });

  test('is not set back by an older backup', async () => {
    await shelf.set('a', 1);
    const backup = await writeBackup();
    await shelf.set('a', 2);
    await restoreBackup(backup);
    expect(await shelf.get('a')).toBe(2);
  });
});
