import { type Browser, chromium, type Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { findChromium } from '../scripts/chromium.js';
import { writeStudioLink } from '../src/lib/formats/omino/link.ts';
import type { Puzzle } from '../src/lib/puzzle/puzzle.ts';
import { installProbe } from './feel-probe.ts';

/** How long a setter looks at the library before choosing. */
const CHOOSING_MS = 2000;

/** In a new page: a puzzle by its link, or a ruleset by its name in the library. */
export type Open = (what: Puzzle | string) => Promise<Page>;

/** Serves the built site, and runs Chromium for as long as `measure` takes. Each page has the probe. */
export async function onBuiltSite(measure: (open: Open, browser: Browser) => Promise<void>): Promise<void> {
  if (!existsSync('dist/site')) throw new Error('Run "npm run build" first.');
  const server = spawn(process.execPath, ['dist/cli/omino.js', 'studio', '--port', '0']);
  try {
    const [site] = /http:\S+/.exec(String(await once(server.stdout, 'data'))) ?? [''];
    const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
    const open: Open = async (what) => {
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
      page.setDefaultTimeout(120_000);
      await page.addInitScript(installProbe);
      await page.goto(typeof what === 'string' ? site : writeStudioLink(site, what));
      if (typeof what === 'string') {
        await page.waitForTimeout(CHOOSING_MS);
        await page.getByRole('button', { name: `New ${what}` }).click();
      }
      await page.getByTestId('verdict').waitFor();
      return page;
    };
    try {
      await measure(open, browser);
    } finally {
      await browser.close();
    }
  } finally {
    server.kill();
  }
}
