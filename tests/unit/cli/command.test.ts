import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readPuzzle, solvingPath, writePuzzle } from '../../../src/lib/index.ts';

const UNIQUE = '1... ..2. .3.. ...4';
const EMPTY = '.'.repeat(16);
const KROPKIOMINO = 'examples/kropkiomino-6x6.json';
const folder = mkdtempSync(join(tmpdir(), 'omino-command-'));

beforeAll(async () => {
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  await build({
    configFile: 'vite.cli.config.ts',
    build: { outDir: join(folder, 'cli'), emptyOutDir: false },
  });
}, 180_000);
afterAll(() => rmSync(folder, { recursive: true }));

async function omino(args: string[], input: string | Buffer = '', nodeArgs: string[] = []) {
  const child = spawn(process.execPath, [...nodeArgs, join(folder, 'cli/omino.js'), ...args]);
  // A command that refuses its input may stop reading it.
  child.stdin.on('error', () => {}).end(input);
  const [out, err, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { out, err, code };
}

const counted = async (args, ...rest) => JSON.parse((await omino(['count', '--json', ...args], ...rest)).out);

describe('post', () => {
  test('writes its files, and replaces none unasked', async () => {
    const args = ['post', KROPKIOMINO, '--out', join(folder, 'post'), '--code', 'r3'];
    expect((await omino(args)).out).toMatch(/example\.svg\n[^]*at each border[^]*\n2-14-653\n$/);
    expect(readFileSync(join(folder, 'post/post.html'), 'utf8')).toContain('[Put puzzle.svg here]');
    expect(await omino(args)).toMatchObject({ code: 2, err: expect.stringContaining('--force') });
    await omino(['post', EMPTY, '--out', join(folder, 'post'), '--force', '--no-example']);
    expect(readdirSync(join(folder, 'post')).sort()).toEqual(['post.html', 'puzzle.svg']);
  });

  test('does not call an imported puzzle broken', async () => {
    const imported = { ...readPuzzle('11.. .... .... ....'), rules: 'Some digits lie.', imported: {} };
    const { err } = await omino(['post', '--json', '--no-example'], JSON.stringify(imported));
    expect(err).toContain('our reading may be wrong');
    expect((await omino(['path'], JSON.stringify(imported))).out).toContain('our reading is wrong');
  });

  test('gives a puzzle that is not unique no solution code', async () => {
    const { out, err } = await omino(['post', EMPTY, '--json', '--no-example']);
    expect(JSON.parse(out)).toMatchObject({ solutionCode: null });
    expect(err).toContain('the digits are not unique');
  });
});

describe('path', () => {
  const pathOf = async (...args) => JSON.parse((await omino(['path', '--json', ...args])).out);

  test('prints the fixed fields and no others, as the library returns them', async () => {
    const path = await pathOf(KROPKIOMINO);
    expect(Object.keys(path)).toEqual(['start', 'steps', 'complete', 'score', 'grade', 'ms']);
    expect(path).toMatchObject({ start: '.'.repeat(36), complete: true, score: expect.any(Number) });
    expect('tier technique text because places removes joins borders excludes'.split(' ')).toEqual(
      expect.arrayContaining([...new Set(path.steps.flatMap(Object.keys))]),
    );
    expect(path.steps.flatMap(({ places = [] }) => places)).toHaveLength(36);
    expect(solvingPath(readPuzzle(readFileSync(KROPKIOMINO, 'utf8')))).toEqual({
      ...path,
      ms: expect.any(Number),
    });
  });

  test('names a given that repeats', async () => {
    expect((await pathOf(`11${'.'.repeat(14)}`)).steps).toMatchObject([
      { text: 'r1c1 and r1c2 are both given as 1, but row 1 may hold it only once.' },
    ]);
  });

  test('grades a unique puzzle even after a time-out, and no other', async () => {
    expect([1, 2, 3, 4, 5]).toContain((await pathOf(KROPKIOMINO, '--timeout', '0.0001')).grade);
    const sketch = { ...readPuzzle(readFileSync(KROPKIOMINO, 'utf8')), stage: 'sketch' };
    for (const input of [EMPTY, `11${'.'.repeat(14)}`, JSON.stringify(sketch)])
      expect(await pathOf(input, '--timeout', '5')).toMatchObject({ score: null, grade: null });
  });

  test('reads as numbered steps, or as a line for each puzzle', async () => {
    expect((await omino(['path', UNIQUE])).out).toMatch(
      /^unique · solvable by logic · 1 of 5\nHardest.*\n\n ?1\. \[rule\] /,
    );
    const { out, code } = await omino(['path', '--lines'], `${UNIQUE}\nnonsense\n${EMPTY}\n`);
    expect(code).toBe(2);
    expect(out).toMatch(/^unique · .*\n\{"error":.*\nnot unique · logic stalls before the first digit\n$/);
  });
});

describe('count', () => {
  test('gives the verdict and draws the solution', async () => {
    expect(await omino(['count', UNIQUE])).toEqual({
      code: 0,
      err: '',
      out: `unique
┌───────┬───────┐
│ 1   2 │ 4   3 │
│ 3   4 │ 2   1 │
├───────┼───────┤
│ 4   3 │ 1   2 │
│ 2   1 │ 3   4 │
└───────┴───────┘
`,
    });
  });

  test('counts the 288 grids of side 4 from UTF-16 on standard input', async () => {
    expect(await counted([], Buffer.from(`\uFEFF${EMPTY}\r\n`, 'utf16le'))).toMatchObject({
      solutions: 288,
      digitGrids: 288,
      tilings: null,
      shadings: null,
      exact: true,
      stage: 'final',
    });
  });

  test('counts shadings apart, and marks shaded cells', async () => {
    const file = 'examples/nurikabe-6x6.json';
    expect(await counted([file])).toMatchObject({ solutions: 1, tilings: 1, shadings: 1, exact: true });
    expect((await omino(['count', file])).out).toContain('│ 3   2 │ 6#  5#│ 1 │ 4#│');
  });

  test('counts the 161,280 Latin squares of side 5 on two threads', async () => {
    expect(await counted(['.'.repeat(25), '--threads', '2', '--limit', '1,000,000'])).toMatchObject({
      solutions: 161_280,
      exact: true,
    });
  });

  test('does not call a puzzle unique when it stopped at one solution', async () => {
    expect((await omino(['count', EMPTY, '--limit', '1', '--lines'])).out).toBe(
      'at least 1 solution (stopped at --limit 1)\n',
    );
  });

  test('stops at the time-out, and lists digits above 9', async () => {
    expect(await counted(['.'.repeat(81), '--limit', '1e15', '--timeout', '0.05'])).toMatchObject({
      exact: false,
    });
    expect((await counted(['.'.repeat(144), '--limit', '1'])).digits).toHaveLength(144);
  });

  test('names what is not in the count', async () => {
    const puzzle = { ...readPuzzle(EMPTY), clues: [{ kind: 'decorative-text', cells: ['r1c1'], text: 'A' }] };
    expect((await omino(['count', JSON.stringify(puzzle)])).out).toContain('1 drawing is not in the count.');
  });

  test('answers each line with one, going on past a bad one', async () => {
    const { out, code } = await omino(
      ['count', '--lines'],
      `${UNIQUE}\r\n{"format":"omino/1"}\n\n11${'.'.repeat(14)}`,
    );
    expect(out.split('\n')).toEqual([
      'unique',
      '{"error":"The puzzle lacks the field \\"size\\"."}',
      '',
      'no solution',
      '',
    ]);
    expect(code).toBe(2);
  });

  test('looks a short link up only when asked to', async () => {
    const payload = writePuzzle(readPuzzle(UNIQUE), 'sudokupad').replace(/^.*sudokupad\.app\//, '');
    const mock = `globalThis.fetch = async () => new Response(${JSON.stringify(decodeURIComponent(payload))})`;
    const mocked = ['--import', `data:text/javascript,${encodeURIComponent(mock)}`];
    const link = 'https://sudokupad.app/abcde12345';
    expect(await omino(['count', link], '', mocked)).toMatchObject({
      code: 2,
      err: expect.stringContaining('--fetch'),
    });
    expect(await counted([link, '--fetch'], '', mocked)).toMatchObject({ solutions: 1 });
  });
});

describe('convert', () => {
  test('writes a puzzle file as it reads it', async () => {
    expect((await omino(['convert', KROPKIOMINO, '--to', 'omino'])).out).toBe(
      readFileSync(KROPKIOMINO, 'utf8'),
    );
  });

  test('embeds an answer only if it is proved and wanted', async () => {
    const answers = (out) =>
      out
        .trim()
        .split('\n')
        .map((link) => readPuzzle(link).solution?.join(''));
    const { out, err } = await omino(['convert', '--to', 'f-puzzles', '--lines'], `${UNIQUE}\n${EMPTY}\n`);
    expect(answers(out)).toEqual(['1243342143122134', undefined]);
    expect(err.match(/.*The link has no.*/g)).toEqual([
      'omino: line 2: The link has no answer check, as the digits are not unique.',
    ]);
    expect(answers((await omino(['convert', UNIQUE, '--to', 'f-puzzles', '--no-solution'])).out)).toEqual([
      undefined,
    ]);
  });

  test('draws the puzzle or its solution, on one line if asked', async () => {
    const digits = async (...flags) => {
      const { out } = await omino(['convert', UNIQUE, '--to', 'svg', '--lines', ...flags]);
      expect(out).toMatch(/^<svg .*<\/svg>\n$/);
      return out.match(/<text/g).length;
    };
    expect([await digits(), await digits('--solved')]).toEqual([4, 16]);
  });
});

test.each([
  [['count', 'missing.json'], /no file "missing.json"/],
  [['count', 'examples'], /it is a folder/],
  [['count'], /input is empty/],
  [['count', '1... ..5. .... ....'], /r2c3/],
  [['count', UNIQUE, '--limit', '0'], /--limit.*at least 1/],
  [['count', UNIQUE, '--ruleset', 'chess'], /kropkiomino/],
  [['convert', UNIQUE], /--to/],
  [['studio'], /not built/],
])('%j exits with 2 and one line that names the cause', async (args, cause) => {
  const { out, err, code } = await omino(args);
  expect({ out, code }).toEqual({ out: '', code: 2 });
  expect(err).toMatch(/^omino: .*\n$/);
  expect(err).toMatch(cause);
});

test('refuses an input past the limit', async () => {
  expect(await omino(['count'], '.'.repeat(3_000_000))).toMatchObject({
    code: 2,
    err: expect.stringMatching(/too large/),
  });
});

test('--help lists the commands and succeeds', async () => {
  expect(await omino(['--help'])).toMatchObject({
    code: 0,
    out: expect.stringMatching(/count[^]*convert[^]*studio/),
  });
});

test.each([
  ['classic', 'thermo', 'Classic sudoku has no kind of clue called "thermo". These can be added: given,'],
  ['kropkiomino', 'tile-white-dot', 'the solution decides where every "tile-white-dot" goes'],
  ['classic', 'odd', 'with clues of kind "odd" alone. This would work: --kinds odd,given'],
])('generate says why a %s cannot be made of %s', async (ruleset, kinds, reason) => {
  const { code, err } = await omino([
    'generate',
    '--size=4',
    '--seed=1',
    '--ruleset',
    ruleset,
    '--kinds',
    kinds,
  ]);
  expect([code, err]).toEqual([2, expect.stringContaining(reason)]);
});

describe('generate with a path', () => {
  const generate = (args, input?) => omino(['generate', '--seed=1', ...args], input);

  test('reaches a grade with symmetric clues, and gives the same puzzle again', async () => {
    const args = ['--size=6', '--grade=1', '--symmetry=half-turn'];
    const { out, err, code } = await generate(args);
    expect([code, err]).toEqual([0, '']);
    const { start, ...path } = solvingPath(readPuzzle(out));
    expect(path).toMatchObject({ complete: true, grade: 1 });
    const blanks = [...start].map((digit) => digit === '.');
    expect(blanks).toEqual(blanks.toReversed());
    expect((await generate(args)).out).toBe(out);
  });

  test("completes a setter's start", async () => {
    const { out } = await generate(['--from', '-'], `12${'.'.repeat(14)}`);
    expect(solvingPath(readPuzzle(out))).toMatchObject({
      start: expect.stringMatching(/^12/),
      complete: true,
    });
  });

  test('prints the nearest puzzle to a grade that is out of reach', async () => {
    const { out, err, code } = await generate(['--size=4', '--grade=4']);
    expect([code, err]).toEqual([2, expect.stringContaining('Grade 4 was not reached')]);
    expect(solvingPath(readPuzzle(out))).toMatchObject({ complete: true, grade: 1 });
  });

  test.each([
    [['--grade=6'], 'from 1 to 5'],
    [['--symmetry=round'], 'half-turn'],
    [['--from', EMPTY, '--size=4'], 'cannot be used with'],
    [['--from', `11${'.'.repeat(14)}`], 'has no solution'],
    [['--size=4', '--grade=1', '--kinds=odd'], 'try more with --kinds'],
    [['--ruleset=pentominoku', '--grade=4', '--timeout=1e-9'], 'within --timeout'],
    [['--ruleset=pentominoku', '--timeout=1e-9'], 'within --timeout'],
  ])('says why %j gives nothing', async (args, reason) => {
    expect(await generate(args)).toEqual({ code: 2, out: '', err: expect.stringContaining(reason) });
  });
});
