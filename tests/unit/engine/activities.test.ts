import { expect, test } from 'vitest';
import { Activities } from '$lib/engine/activities.ts';
import { Random } from '$lib/engine/random.ts';

test('the most active open fact is the one that a scan of all facts finds', () => {
  const random = new Random(1);
  const facts = Array.from({ length: 60 }, (_, fact) => fact + 1);
  const activities = new Activities(facts.length + 1);
  for (let round = 0, blame = 1; round < 2000; round++, blame *= 1.1) {
    activities.add(random.pick(facts), blame);
    const open = facts.filter(() => random.next() < 0.1);
    const best = activities.mostActive({ isOpen: (literal) => open.includes(literal >> 1) }, blame / 3);
    expect(activities.values[best]).toBe(Math.max(0, ...open.map((fact) => activities.values[fact])));
  }
});
