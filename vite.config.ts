import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [sveltekit()],
  build: {
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  server: { fs: { allow: ['workers'] } },
  worker: { format: 'es' },
});
