import fc from 'fast-check';
import lzString from 'lz-string';
import { describe, expect, test } from 'vitest';
import { writeStudioLink } from '../../../src/lib/formats/omino/link.ts';
import { LIMITS } from '../../../src/lib/formats/parsing/limits.ts';
import { ShortLinkError } from '../../../src/lib/formats/parsing/links.ts';
import { packDeflate, packLz, unpackDeflate, unpackLz } from '../../../src/lib/formats/parsing/packing.ts';
import { packLines, unpackLines } from '../../../src/lib/formats/penpa/payload.ts';
import { readPuzzle } from '../../../src/lib/formats/read.ts';
import { unzip } from '../../../src/lib/formats/sudokupad/zipped.ts';
import { FORMATS, writePuzzle } from '../../../src/lib/formats/write.ts';
import { InputError } from '../../../src/lib/puzzle/input-error.ts';
import { briefs, dataOf, fPuzzlesLink, LAYLA, PLAYER_FORMATS, sudokuPadLink } from '../../support/links.ts';
import { puzzleOf } from '../../support/tilings.ts';

const LINKS = {
  ...Object.fromEntries(PLAYER_FORMATS.map((format) => [format, writePuzzle(LAYLA, format)])),
  studio: writeStudioLink('https://example.org/', LAYLA),
};
const wrapped = (link: string, gap = '\n') => link.match(/.{1,71}/g)!.join(gap);
const plain = (link: string) => decodeURIComponent(link);

/** Reading gives a puzzle that every format can hold again, or else one of our own errors. */
function readsOrRefuses(text: string) {
  let puzzle;
  try {
    puzzle = readPuzzle(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/^[A-Z"].{10,500}$/s);
    return;
  }
  for (const format of FORMATS) expect(writePuzzle(puzzle, format)).not.toContain('NaN,');
}

test.each([
  ['another host of SudokuPad', 'https://sudokupad.svencodes.com/puzzle/scl'],
  ['another player', 'https://player.example/play/scl'],
  ['a parameter', 'https://player.example/?data='],
])('a payload is found in the address of %s', (_, address) => {
  expect(readPuzzle(writePuzzle(LAYLA, 'sudokupad').replace(/^.*?\/scl/, address))).toEqual(LAYLA);
});

test('what SudokuPad serves is read behind its address too', () => {
  expect(readPuzzle("https://sudokupad.app/{id:'x',ce:[[{v:2},,],[,,],[,,]]}").clues).toHaveLength(1);
});

test.each(['Classic', 'CLASSIC SUDOKU', 'Chaos Construction'])('the preset "%s" is known', (ruleset) => {
  const file = JSON.stringify({ format: 'omino/1', size: 4, ruleset, clues: [] });
  expect(readPuzzle(file).ruleset).toBe(ruleset.startsWith('Ch') ? 'chaos-construction' : 'classic');
});

describe.each(Object.entries(LINKS))('a %s link', (_, link) => {
  test.each<[string, (link: string) => string]>([
    ['percent-encoded', (link) => encodeURIComponent(plain(link))],
    ['encoded twice', (link) => encodeURIComponent(encodeURIComponent(plain(link)))],
    ['with spaces for +', (link) => plain(link).replaceAll('+', ' ')],
    ['wrapped', wrapped],
    ['wrapped and indented', (link) => wrapped(link, ' \r\n    ')],
    ['wrapped, with spaces for +', (link) => wrapped(plain(link).replaceAll('+', ' '))],
    ['quoted in a mail', (link) => `> ${wrapped(link, '\n> ')}`],
    ['on one line, with spaces for the wraps', (link) => wrapped(link, ' ')],
    ['in angle brackets', (link) => `<${link}>`],
    ['in quotes', (link) => `“${link}”`],
    ['in Markdown', (link) => `[Play it](${link})`],
    ['in a code fence', (link) => `\`\`\`text\n${link}\n\`\`\``],
    ['in a sentence', (link) => `Here it is: ${link} and enjoy.`],
    ['in HTML', (link) => `<a href="${link.replaceAll('&', '&amp;')}">Play</a>`],
    ['without padding', (link) => link.replace(/(=|%3D)+$/, '')],
    ['with a byte-order mark and invisible breaks', (link) => `\uFEFF${wrapped(link, '\u200B')}`],
  ])('is read %s', (_, mangle) => {
    expect(readPuzzle(mangle(link))).toEqual(LAYLA);
  });

  test('says so when it is cut off', () => {
    for (const share of [0.2, 0.5, 0.9]) {
      expect(() => readPuzzle(link.slice(0, share * link.length))).toThrow(/damaged: it is cut off/);
    }
  });

  test('gives only our own errors, however it is mangled', () => {
    const cut = fc.tuple(
      fc.nat(link.length),
      fc.oneof(fc.nat(2), fc.nat(link.length)),
      fc.string({ maxLength: 3 }),
    );
    fc.assert(
      fc.property(fc.array(cut, { minLength: 1, maxLength: 3 }), (cuts) =>
        readsOrRefuses(
          cuts.reduce((text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length), link),
        ),
      ),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('a link whose data has the wrong form', () => {
  const busy = puzzleOf(6, 'classic', [
    { kind: 'given', cells: ['r6c6'], value: 2 },
    { kind: 'killer-cage', cells: ['r1c1', 'r1c2'], value: 7 },
    { kind: 'thermometer', cells: ['r2c1', 'r2c2', 'r2c3'] },
    { kind: 'arrow', cells: ['r3c1'], lines: [['r3c1', 'r3c2', 'r3c3']] },
    { kind: 'renban', cells: ['r4c1', 'r4c2'] },
    { kind: 'white-dot', cells: ['r5c1', 'r5c2'] },
    { kind: 'anti-king', cells: [] },
    { kind: 'decorative-text', cells: ['r6c1'], text: 'Hi' },
    { kind: 'decorative-shape', cells: ['r6c2'] },
    { kind: 'cell-colour', cells: ['r6c3'] },
  ]);
  const junk = fc.oneof(
    fc.constantFrom(null, -1, 0.5, 1e9, 1e308, '', 'R0C0', '__proto__', [], [[]], [null], { toString: 1 }),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const swaps = fc.array(fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), junk), {
    minLength: 1,
    maxLength: 3,
  });

  /** Replaces the value that a path of choices leads to. */
  function swapped(data: unknown, [choice, ...rest]: number[], value: unknown): unknown {
    const keys = data && typeof data === 'object' ? Object.keys(data) : [];
    if (choice === undefined || !keys.length) return value;
    const key = keys[choice % keys.length];
    const changed = swapped((data as Record<string, unknown>)[key], rest, value);
    return Array.isArray(data) ? data.with(Number(key), changed) : { ...(data as object), [key]: changed };
  }
  const spoil = (data: unknown, list: [number[], unknown][]) =>
    JSON.stringify(list.reduce((each, [path, value]) => swapped(each, path, value), data));

  test.each(['f-puzzles', 'sudokupad'] as const)('gives only our own errors from %s', (format) => {
    const data = dataOf(writePuzzle(busy, format));
    delete data.omino;
    delete data.metadata?.omino;
    fc.assert(
      fc.property(swaps, (list) => readsOrRefuses(spoil(data, list))),
      { seed: 2, numRuns: 150 },
    );
  });

  test('gives only our own errors from Penpa+', () => {
    const [start, payload] = writePuzzle(busy, 'penpa').split('&p=');
    const lines = unpackLines(payload);
    fc.assert(
      fc.property(fc.constantFrom(3, 3, 3, 5, 14, 19), swaps, (at, list) =>
        readsOrRefuses(`${start}&p=${packLines(lines.with(at, spoil(JSON.parse(lines[at]), list)))}`),
      ),
      { seed: 3, numRuns: 150 },
    );
  });
});

describe('link forms', () => {
  const fPuzzles = LINKS['f-puzzles'].split('load=')[1];
  const scl = LINKS.sudokupad.split('/scl')[1];
  const penpa = LINKS.penpa.split('#')[1];

  test.each([
    `https://f-puzzles.com/?load=${fPuzzles}&other=1`,
    fPuzzles,
    `https://sudokupad.app/fpuzzles${encodeURIComponent(fPuzzles)}`,
    `https://sudokupad.app/fpuz${fPuzzles}?setting-nogrid=1`,
    `https://sudokupad.app/sudoku.html?puzzleid=fpuzzles${fPuzzles}&setting-nogrid=1`,
    `https://beta.sudokupad.app/sudoku/scl${scl}`,
    `https://sudokupad.app/?puzzleid=ctc${scl}`,
    `https://app.crackingthecryptic.com/webapp/scl${scl}`,
    `https://test.crackingthecryptic.com/ctc${scl}#top`,
    `sudokupad://puzzle/scl${scl}`,
    `scl${scl}`,
    JSON.stringify(dataOf(LINKS.sudokupad)),
    `\`\`\`json\n${writePuzzle(LAYLA, 'omino')}\`\`\``,
    `https://example.org/penpa-edit/?${penpa}&q=me&r=replay`,
  ])('reads form %#', (text) => {
    expect(readPuzzle(text)).toEqual(LAYLA);
  });

  test('reads zipped SudokuPad text', () => {
    const zipped =
      "{id:'x',ce:[[{v:3},,],[,,],[,,]],ca:[{v:'title: It\\'s \"on\"'}],o:[{ct:[0.5,1],w:0.3,h:0.3,r:t,c1:#0,c2:#F}],l:[]}";
    for (const text of [zipped, `ctc${packLz(zipped)}`]) {
      const puzzle = readPuzzle(text);
      expect([puzzle.title, briefs(puzzle)]).toEqual([
        'It\'s "on"',
        ['given r1c1 = 3', 'white-dot r1c1 r1c2'],
      ]);
    }
  });

  test('tells six zipped figures from a colour', () => {
    expect(unzip('{t:240101,o:[{te:123589,c:123589}],ca:[{v:123456}]}')).toEqual({
      title: 240101,
      overlays: [{ text: 123589, color: '#123589' }],
      cages: [{ value: 123456 }],
    });
  });

  test('reads the short form of a classic', () => {
    const puzzle = readPuzzle('https://sudokupad.app/scf1L3oooooooo*xtMy%20title*aMe');
    expect([puzzle.title, puzzle.author, briefs(puzzle)]).toEqual([
      'My title',
      'Me',
      ['diagonal-falling', 'diagonal-rising', 'given r1c1 = 1', 'given r1c2 = 1', 'given r1c5 = 3'],
    ]);
  });

  test.each([
    ['https://sudokupad.app/ab12cd34ef?setting-nogrid=1', 'ab12cd34ef'],
    ['Try <https://app.crackingthecryptic.com/sudoku/name/my-puzzle>.', 'name/my-puzzle'],
    ['https://sudokupad.app/ctc-special', 'ctc-special'],
    ['https://sudokupad.app/scf12345ab', 'scf12345ab'],
    ['N4mb7R9tQd', 'N4mb7R9tQd'],
    ['DBFdgmG6mq', 'DBFdgmG6mq'],
  ])('knows %s for a short id', (text, id) => {
    expect(() => readPuzzle(text)).toThrow(expect.objectContaining({ id, constructor: ShortLinkError }));
  });

  const penpaWith = (header: string) =>
    `https://example.org/penpa-edit/#m=edit&p=${packLines([header, '', '', '{}', '', '[28]'])}`;
  test.each([
    ['', /empty/],
    ['hello there', /not a puzzle file/],
    ['https://example.org/puzzle', /not a puzzle link/],
    ['https://tinyurl.com/abc', /shortened link/],
    ['https://f-puzzles.com/?id=abc', /shortened link/],
    ['https://www.f-puzzles.com/', /no "load="/],
    ['https://sudokupad.app/packN4Ig', /pack of puzzles/],
    ['https://example.org/penpa-edit/#m=edit&p=https://puzz.link/p?nurikabe', /puzz\.link/],
    [penpaWith('hex,5,5'), /type "hex"/],
    [penpaWith('5,5,38'), /first Penpa/],
    [fPuzzlesLink({}, 20), /20×20/],
    [
      sudokuPadLink({
        cells: [
          [{}, {}, {}, {}],
          [{}, {}, {}, {}],
        ],
      }),
      /2 rows and 4 columns/,
    ],
    [`scl${packLz('{"name":"x"}')}`, /no grid/],
  ])('names what is wrong with input %#', (text, cause) => {
    expect(() => readPuzzle(text)).toThrow(cause);
  });
});

describe('limits', () => {
  const tooLong = 'a'.repeat(LIMITS.unpacked + 1);
  test.each([
    ['x'.repeat(LIMITS.input + 1), /more than 2,000,000 characters/],
    [
      `https://example.org/#puzzle=${packDeflate(tooLong).replaceAll('+', '-').replaceAll('/', '_')}`,
      /when unpacked/,
    ],
    [`scl${packLz('{' + '['.repeat(100))}`, /levels of nesting/],
    [
      JSON.stringify({ cells: dataOf(LINKS.sudokupad).cells, lines: Array(LIMITS.shapes + 1).fill(0) }),
      /shapes/,
    ],
    [
      sudokuPadLink({
        lines: [
          {
            wayPoints: [
              [0, 0],
              [1e9, 0],
            ],
          },
        ],
      }),
      /cells between/,
    ],
    [
      JSON.stringify({
        cells: dataOf(LINKS.sudokupad).cells,
        lines: [{ wayPoints: Array(LIMITS.points + 1).fill([0, 0]) }],
      }),
      /points/,
    ],
  ])('refuses input %# as too large', (text, cause) => {
    expect(() => readPuzzle(text)).toThrow(cause);
  });

  test('stops unpacking an lz-string payload at the limit', () => {
    // The letter "a", and then each code names the phrase being made, which is one letter longer every time.
    const bits = (value: number, width: number) =>
      [...value.toString(2).padStart(width, '0')].reverse().join('');
    let stream = bits(0, 2) + bits(97, 8);
    for (let code = 4; code < 4000; code++) stream += bits(code, 32 - Math.clz32(code));
    const bytes = stream.match(/.{8}/g)!.map((byte) => parseInt(byte, 2));
    expect(() => unpackLz(Buffer.from(bytes).toString('base64'), 'link')).toThrow(/when unpacked/);
  });
});

test('unpacking agrees with the libraries that pack', () => {
  fc.assert(
    fc.property(
      fc.array(fc.string({ unit: 'grapheme', maxLength: 4 }), { minLength: 1 }),
      fc.nat(40),
      (pieces, times) => {
        const text = `x${pieces.join('').repeat(times)}`;
        expect(unpackLz(lzString.compressToBase64(text), 'link')).toBe(text);
        expect(unpackDeflate(packDeflate(text), 'link')).toBe(text);
      },
    ),
    { seed: 4 },
  );
});
