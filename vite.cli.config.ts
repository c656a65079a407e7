import { defineConfig } from 'vite';

// Bundles what runs under Node: the command and the library, or in the mode `bench`, the benchmarks.
export default defineConfig(({ mode }) => {
  const bench = mode === 'bench';
  const entries = bench
    ? { run: 'bench/run.ts' }
    : { omino: 'src/cli/omino.ts', library: 'src/lib/index.ts' };
  return {
    publicDir: false,
    logLevel: 'warn',
    // With its dependencies inside, the package starts quickly and installs without any.
    ssr: { noExternal: true, external: ['@playwright/test', 'dancing-links', 'dlxlib'] },
    build: {
      ssr: true,
      target: 'node20',
      outDir: bench ? 'dist/bench' : 'dist/cli',
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: { ...entries, 'node-solver': 'workers/node-solver.ts' },
        // Beside the entries, so that a path relative to a module holds in any chunk.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  };
});
