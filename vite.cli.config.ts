import { defineConfig } from 'vite';

// Bundles what runs under Node, dependencies included, so that it starts quickly and installs without them.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: {
      input: { omino: 'src/cli/omino.ts', 'node-solver': 'workers/node-solver.ts' },
      // Beside the entries, so that a path relative to a module holds in any chunk.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
