// Finds the Chromium for the browser tests. Run as a script, it gets one if there is none.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { aptInstall, canUseApt } from './apt.js';

// The shell comes first: it opens a page in a tenth of the time, having no browser window to draw.
const SHELL = 'chromium-headless-shell';
const NAMES = [SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** The browser named by OMINO_CHROMIUM, else one on PATH, else one that Playwright has downloaded. */
export function findChromium() {
  const setting = process.env.OMINO_CHROMIUM;
  if (setting && !existsSync(setting))
    throw new Error(`OMINO_CHROMIUM names ${setting}, which does not exist.`);
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return setting || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function installChromium() {
  if (canUseApt()) return aptInstall(SHELL);
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  execFileSync(process.execPath, [playwright, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' });
}

if (process.argv[1] === fileURLToPath(import.meta.url) && !findChromium()) {
  console.log('The browser tests need Chromium, and none was found. Installing it.');
  try {
    installChromium();
  } catch (error) {
    console.error(error.message);
  }
  if (!findChromium()) {
    console.error('Chromium could not be installed. Put it on PATH, or name it in OMINO_CHROMIUM.');
    process.exit(1);
  }
}
