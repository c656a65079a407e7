import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { importFault } from '../../../scripts/import-order.js';

const fault = (file, imported) => importFault(resolve('src/lib', file), resolve('src/lib', imported));

test('imports may run down the order, at every depth', () => {
  expect(fault('compiler/compile.ts', 'rules/board.ts')).toBeUndefined();
  expect(fault('rules/board.ts', 'rules/check.ts')).toBeUndefined();
  expect(fault('rules/board.ts', 'rules/clues/lines/renban.ts')).toBeUndefined();
  expect(fault('studio/shell/Studio.svelte', 'studio/library/Home.svelte')).toBeUndefined();
});

test('and never up it, nor to a folder that has no place', () => {
  expect(fault('model/model.ts', 'rules/board.ts')).toMatch(/"model" is below "rules"/);
  expect(fault('rules/clues/lines/renban.ts', 'rules/board.ts')).toMatch(/"clues" is below "."/);
  expect(fault('studio/draft/download.ts', 'studio/library/Home.svelte')).toMatch(
    /"draft" is below "library"/,
  );
  expect(fault('loops/loop.ts', 'rules/board.ts')).toMatch(/Give "loops" a place/);
});
