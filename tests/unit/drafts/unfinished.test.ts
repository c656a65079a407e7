import { expect, test, vi } from 'vitest';
import { Shelf } from '$lib/drafts/shelf.ts';
import { BLANK_DESIGN, designSchema, named } from '$lib/rules/composing/design.ts';
import { RulesetEditor } from '$lib/studio/rulesets/ruleset-editor.svelte.ts';
import '../../support/storage.ts';

const shelf = new Shelf('ruleset-drafts', 1, designSchema);
const namesOf = (items) => items.map(({ value }) => value.ruleset.name).sort();
const expectStored = (...names) =>
  vi.waitFor(async () => expect(namesOf(await shelf.list())).toEqual(names), { timeout: 4000 });

async function visit(place = 'home') {
  const rulesetEditor = new RulesetEditor(
    () => place,
    () => BLANK_DESIGN,
  );
  await rulesetEditor.resume();
  return rulesetEditor;
}

test('changes that the first release stored are taken up, and replaced by what follows from them', async () => {
  await shelf.set('home', named(BLANK_DESIGN, 'Left'));
  expect((await visit('a-draft')).design).toEqual(BLANK_DESIGN);
  const rulesetEditor = await visit();
  expect(rulesetEditor.design.ruleset.name).toBe('Left');
  rulesetEditor.rename('Gone on');
  await expectStored('Gone on');
  rulesetEditor.finish();
  await expectStored();
});

test('changing another ruleset leaves the unfinished one stored', async () => {
  const rulesetEditor = await visit();
  rulesetEditor.rename('Unfinished');
  rulesetEditor.begin(named(BLANK_DESIGN, 'Kept'));
  rulesetEditor.rename('Kept, changed');
  await expectStored('Kept, changed', 'Unfinished');
  rulesetEditor.finish();
  await expectStored('Unfinished');
});

test.each(['home', 'a-draft'])('two tabs that go on from the same changes keep both: %s', async (place) => {
  const first = await visit(place);
  first.rename('Common');
  await expectStored('Common');
  const second = await visit(place);
  first.rename('First');
  second.rename('Second');
  await expectStored('First', 'Second');
  second.discard();
  await expectStored('First');
});
