// The fixtures are what released versions wrote. They are never edited or removed: a new form gets a new file.
import { readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { restoreBackup } from '../../../src/lib/drafts/backup.ts';
import { movedTo } from '../../../src/lib/drafts/draft.ts';
import { listDrafts, loadDraft } from '../../../src/lib/drafts/recovery.ts';
import { Shelf } from '../../../src/lib/drafts/shelf.ts';
import { readPuzzleFile } from '../../../src/lib/formats/omino/file.ts';
import { local, putRecord } from '../../support/storage.ts';

const FOLDER = 'tests/fixtures/stored';
const versionsOf = (form: string) => readdirSync(FOLDER).filter((name) => name.startsWith(`${form}-`));
const read = (name: string) => readFileSync(`${FOLDER}/${name}`, 'utf8');
const shelf = new Shelf('example', 1, v.string());

const DESIGN = {
  locked: [
    { kind: 'size-circle', cells: ['r1c1'] },
    { kind: 'wall', cells: ['r1c1', 'r1c2'] },
  ],
  barred: ['r2c2'],
  symmetry: 'half-turn',
};

/** Checks what every fixture of drafts holds, and returns the draft that is not in the bin. */
async function expectLibrary(name: string) {
  const { heads, unreadable } = await listDrafts();
  expect(unreadable).toEqual([]);
  expect(heads.map(({ work, deleted }) => [work.puzzle.title, Boolean(deleted)]).sort()).toEqual([
    ['Binned', true],
    ['First', false],
  ]);
  const { draft } = await loadDraft(heads.find(({ deleted }) => !deleted).id);
  const blank = { format: 'omino/1', size: 4, ruleset: 'kropkiomino', stage: 'sketch', clues: [] };
  const circled = { ...blank, clues: [{ kind: 'size-circle', cells: ['r1c1'] }] };
  expect(draft.work).toEqual({
    puzzle: { ...circled, title: 'First' },
    assumptions: [{ kind: 'wall', cells: ['r1c1', 'r1c2'] }],
    design: name.endsWith('-1.json') ? undefined : DESIGN,
  });
  expect(movedTo(draft, 0).work).toEqual({ puzzle: blank, assumptions: [] });
  expect(draft.steps[1]).toMatchObject({
    label: 'Add circle r1c1',
    verdict: expect.stringContaining('10,000'),
  });
  expect(draft.snapshots).toMatchObject([{ name: 'One circle', work: { puzzle: circled } }]);
  expect(await shelf.get('stored')).toBe('in the database');
  return draft;
}

test.each(versionsOf('browser'))("opens a browser's database and journal: %s", async (name) => {
  const { indexedDB, localStorage } = JSON.parse(read(name));
  for (const [key, record] of indexedDB) await putRecord(key, record);
  for (const [key, text] of Object.entries<string>(localStorage)) local.set(key, text);
  const draft = await expectLibrary(name);
  expect(movedTo(draft, draft.position + 1).work.puzzle.title).toBe('Second');
  expect([await shelf.get('pending'), local.size]).toEqual(['in the journal', 0]);
});

test.each(versionsOf('backup'))('restores a backup: %s', async (name) => {
  expect(await restoreBackup(read(name))).toMatchObject({ added: 2, faults: [] });
  await expectLibrary(name);
});

test.each(versionsOf('puzzle'))('reads a puzzle file with every field and kind: %s', (name) => {
  expect(readPuzzleFile(read(name))).toEqual(JSON.parse(read(name)));
});
