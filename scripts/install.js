// Installs the dependencies if any is missing, so that `npm start` and `npm test` work on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Omino Studio needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

const locked = Object.entries(readJson('package-lock.json').packages);
const missing = locked.some(
  ([path, { version, optional }]) =>
    path && !optional && readJson(`${path}/package.json`).version !== version,
);

// The flags undo what an outer `npm install --global` or `npm pack --dry-run` hands down.
if (missing) execSync('npm ci --include=dev --global=false --dry-run=false', { stdio: ['ignore', 2, 2] });
