import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  resolve: { alias: { $lib: fileURLToPath(new URL('src/lib', import.meta.url)) } },
  test: {
    include: ['tests/unit/**/*.test.ts'],
    // The default leaves a core free, which on two cores doubles the time.
    maxWorkers: '100%',
    // Only a guard against hangs: how fast things run is the benchmark's business.
    testTimeout: 180_000,
  },
});
