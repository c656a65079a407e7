import { expect, test, vi } from 'vitest';
import { Shelf } from '$lib/drafts/shelf.ts';
import { BLANK_DESIGN, designSchema, named } from '$lib/rules/composing/design.ts';
import { Workshop } from '$lib/studio/rulesets/workshop.svelte.ts';
import '../../support/storage.ts';

const shelf = new Shelf('ruleset-drafts', 1, designSchema);
const namesOf = (items) => items.map(({ value }) => value.ruleset.name).sort();
const expectStored = (...names) =>
  vi.waitFor(async () => expect(namesOf(await shelf.list())).toEqual(names), { timeout: 4000 });

async function visit(place = 'home') {
  const workshop = new Workshop(
    () => place,
    () => BLANK_DESIGN,
  );
  await workshop.resume();
  return workshop;
}

test('changes that the first release stored are taken up, and replaced by what follows from them', async () => {
  await shelf.set('home', named(BLANK_DESIGN, 'Left'));
  expect((await visit('a-draft')).design).toEqual(BLANK_DESIGN);
  const workshop = await visit();
  expect(workshop.design.ruleset.name).toBe('Left');
  workshop.rename('Gone on');
  await expectStored('Gone on');
  workshop.finish();
  await expectStored();
});

test('changing another ruleset leaves the unfinished one stored', async () => {
  const workshop = await visit();
  workshop.rename('Unfinished');
  workshop.begin(named(BLANK_DESIGN, 'Kept'));
  workshop.rename('Kept, changed');
  await expectStored('Kept, changed', 'Unfinished');
  workshop.finish();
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
