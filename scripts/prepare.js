// npm runs this when it packs the package, when it installs it from a git URL, and after an install in the
// checkout. The first two need the build; the last needs only the generated tsconfig that tools look for.
import { execSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';

const { npm_command: command, INIT_CWD: startedIn = '.' } = process.env;
const inCheckout = realpathSync(startedIn).startsWith(realpathSync('.'));
const needsBuild = !inCheckout || command === 'pack' || command === 'publish';

// On standard error, since scripts read the tarball's name from what `npm pack` prints.
const run = (line) => execSync(line, { stdio: ['ignore', 2, 2] });

if (needsBuild) run('npm run build');
else if (existsSync('node_modules/@sveltejs/kit')) run('svelte-kit sync');
