import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  resolve: { alias: { $lib: fileURLToPath(new URL('src/lib', import.meta.url)) } },
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/unit/**/*.test.ts'] } },
      {
        extends: true,
        resolve: { conditions: ['browser'] },
        test: { name: 'live', include: ['tests/live/*.test.ts'], environment: './tests/support/effects.ts' },
      },
    ],
    // The default leaves a core free, which on two cores doubles the time.
    maxWorkers: '100%',
    // Only a guard against hangs: how fast things run is the benchmark's business.
    testTimeout: 180_000,
  },
});
