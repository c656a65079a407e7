import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

// The tests run against the built site, so `npm run build` comes first; `npm test` does both.
// With OMINO_DEV=1 they use the dev server on the port instead, and start one if none is running.
const port = Number(process.env.OMINO_PORT ?? 4173);
const dev = Boolean(process.env.OMINO_DEV);
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  // The long tests start first, so that neither is left running alone at the end.
  projects: [
    { name: 'long', grep: /@long/ },
    { name: 'short', grepInvert: /@long/ },
  ],
  workers: dev ? 1 : 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only guards against hangs: how fast things run is the benchmark's business.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: {
    baseURL,
    viewport: { width: 1366, height: 768 },
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    // The offline tests let it in. Elsewhere it would only fetch the whole site once per test.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
  webServer: {
    command: dev
      ? `npm run dev -- --port ${port} --strictPort`
      : `node dist/cli/omino.js studio --port ${port}`,
    url: baseURL,
    reuseExistingServer: dev,
    timeout: 180_000,
  },
});
