import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** These replace a module, the clock or the browser's storage, so each file needs a process of its own. */
const ISOLATED = ['compiler/layers', 'drafts/*', 'play/player', 'threads/pool'].map(
  (name) => `tests/unit/${name}.test.ts`,
);

/** These check each step of many paths by brute force. `npm run test:slow` runs them, and `npm test` does not. */
const SLOW = ['soundness', 'layer-soundness'].map((name) => `tests/unit/path/${name}.test.ts`);

/**
 * Vitest turns each use of an import into a call of a getter, which halves the speed of a search. So Node itself loads
 * all of the library that needs no Svelte. Such a module cannot be mocked.
 */
const NATIVE = {
  execArgv: ['--import', 'tsx'],
  server: { deps: { external: [/\/src\/lib\/(?!studio\/)/] } },
};

export default defineConfig({
  plugins: [svelte()],
  resolve: { alias: { $lib: fileURLToPath(new URL('src/lib', import.meta.url)) } },
  test: {
    projects: [
      {
        extends: true,
        // One process runs many files, so the library is loaded and warmed up once.
        test: {
          name: 'unit',
          include: ['tests/unit/**/*.test.ts'],
          exclude: [...ISOLATED, ...SLOW],
          isolate: false,
          ...NATIVE,
        },
      },
      { extends: true, test: { name: 'slow', include: SLOW, isolate: false, ...NATIVE } },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      {
        extends: true,
        resolve: { conditions: ['browser'] },
        test: {
          name: 'live',
          include: ['tests/live/*.test.ts'],
          environment: './tests/support/effects.ts',
          ...NATIVE,
        },
      },
    ],
    // The default leaves a core free, which on two cores doubles the time.
    maxWorkers: '100%',
    // Only a guard against hangs: how fast things run is the benchmark's business.
    testTimeout: 180_000,
  },
});
