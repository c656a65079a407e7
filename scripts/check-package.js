// Proves that the package works outside the checkout, installed from `npm pack` and from a git URL alike.
// The git install takes the last commit, not the working tree.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const LAYLA = 'node_modules/omino-studio/examples/pentominoku-for-layla.json';

const CONSUMER = `
import { type Puzzle, countSolutions, isUnique, readPuzzle, writePuzzle } from 'omino-studio';

const puzzle: Puzzle = readPuzzle('1... ..2. .3.. ...4');
const link: string = writePuzzle(puzzle, 'f-puzzles');
const unique: boolean = isUnique(countSolutions(readPuzzle(link), { limit: 2 }));
// @ts-expect-error The types know the formats.
export const wrong = () => writePuzzle(puzzle, 'papyrus');
console.log(unique);
`;

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

async function checkStudio(folder, omino) {
  const studio = spawn(omino, ['studio', '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [greeting] = await once(studio.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const [address] = /http:\S+/.exec(greeting);
    const page = await (await fetch(address)).text();
    assert.match(page, /<title>Omino Studio/);
    const [script] = /_app\/immutable\/entry\/start[\w.-]+\.js/.exec(page);
    for (const path of [script, 'service-worker.js', 'manifest.webmanifest']) {
      assert.equal((await fetch(address + path)).status, 200, path);
    }
  } finally {
    studio.kill();
  }
}

async function checkInstall(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);

  const omino = join(folder, 'node_modules/.bin/omino');
  for (const threads of ['1', '2']) {
    const { solutions, exact } = JSON.parse(
      run(folder, omino, 'count', LAYLA, '--json', '--threads', threads),
    );
    assert.deepEqual({ solutions, exact }, { solutions: 1, exact: true });
  }
  await checkStudio(folder, omino);

  writeFileSync(join(folder, 'use.ts'), CONSUMER);
  execFileSync(resolve('node_modules/.bin/tsc'), ['--strict', '--module', 'nodenext', 'use.ts'], {
    cwd: folder,
    stdio: 'inherit',
  });
  assert.equal(run(folder, process.execPath, 'use.js'), 'true');
  console.log(`The command, the studio and the library work, installed from ${source}`);
}

const scratch = mkdtempSync(join(tmpdir(), 'omino-package-'));
try {
  const tarball = run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch).split('\n').at(-1);
  await checkInstall(join(scratch, 'packed'), join(scratch, tarball));
  const commit = run('.', 'git', 'rev-parse', 'HEAD');
  await checkInstall(join(scratch, 'cloned'), `git+${pathToFileURL('.')}#${commit}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
