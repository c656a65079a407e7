// Finds the Firefox for the journey in tests/firefox. Run as a script, it gets one if there is none.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { aptInstall, canUseApt } from './apt.js';

const PACKAGE = 'firefox-esr';
const NAMES = [PACKAGE, 'firefox', 'firefox.exe'];

/** The browser named by OMINO_FIREFOX, else one on PATH. */
export function findFirefox() {
  const setting = process.env.OMINO_FIREFOX;
  if (setting && !existsSync(setting))
    throw new Error(`OMINO_FIREFOX names ${setting}, which does not exist.`);
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return setting || onPath.find((path) => existsSync(path));
}

if (process.argv[1] === fileURLToPath(import.meta.url) && !findFirefox()) {
  if (canUseApt()) {
    console.log('The test needs Firefox, and none was found. Installing it.');
    try {
      aptInstall(PACKAGE);
    } catch (error) {
      console.error(error.message);
    }
  }
  if (!findFirefox()) {
    console.error('Firefox could not be installed. Put it on PATH, or name it in OMINO_FIREFOX.');
    process.exit(1);
  }
}
