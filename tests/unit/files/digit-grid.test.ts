import { expect, test } from 'vitest';
import { decodeText } from '../../../src/lib/formats/parsing/encoding.ts';
import { readPuzzle } from '../../../src/lib/formats/read.ts';

// Its fifth row is empty, which must not be taken for a ruled line.
const LINE = '..3.2.6..9..3.5..1..18.64....81.29.................8..2..6.95....26...9...5.1.3..';
const ROWS = LINE.match(/.{9}/g);
const rows = (write, end = '\n') => ROWS.map(write).join(end);
const cells = (row, blank) => [...row].map((cell) => (cell === '.' ? blank : cell));
const boxes = (row, bar) =>
  row
    .match(/.{3}/g)
    .map((box) => [...box].join(' '))
    .join(` ${bar} `);
const ruled = (bar, rule) =>
  rows((row, index) => `${index % 3 ? '' : `${rule}\n`}${bar} ${boxes(row, bar)} ${bar}`) + `\n${rule}`;

function givensOf(text) {
  const { size, clues } = readPuzzle(text);
  const givens = Array(size * size).fill('.');
  for (const { cells, value } of clues) {
    const [row, column] = cells[0].match(/\d+/g);
    givens[(row - 1) * size + (column - 1)] = value.toString(17);
  }
  return givens.join('');
}

test.each([
  ['one line', LINE],
  ['zeros', LINE.replaceAll('.', '0')],
  ['dashes', rows((row) => row.replaceAll('.', '-'))],
  ['spaced dashes', rows((row) => cells(row, '-').join(' '))],
  ['underscores', rows((row) => cells(row, '_').join(' '))],
  ['crosses', rows((row) => row.replaceAll('.', 'x'))],
  ['rows parted by spaces', rows(String, ' ')],
  ['a byte-order mark and Windows line ends', `\uFEFF${rows(String, '\r\n')}\r\n\r\n`],
  ['old Mac line ends', rows(String, '\r')],
  ['a wrapped line', `${LINE.slice(0, 72)}\n${LINE.slice(72)}`],
  ['typed rules', ruled('|', '+-------+-------+-------+')],
  ['rules with dots at their corners', ruled('|', '.-------.-------.-------.')],
  ['box-drawing lines', ruled('│', '├───────┼───────┼───────┤')],
  ['dashes as both blanks and rules', ruled('|', '+=======+').replaceAll('.', '-')],
  ['a spreadsheet with empty fields', rows((row) => cells(row, '').join(','))],
  ['cells copied from a spreadsheet', rows((row) => cells(row, '').join('\t'))],
  [
    'quoted fields and semicolons',
    rows((row) =>
      cells(row, '')
        .map((cell) => `"${cell}"`)
        .join(';'),
    ),
  ],
  ['zeros and a trailing comma', rows((row) => `${cells(row, '0').join(',')},`)],
  ['empty fields and a trailing comma', rows((row) => `${cells(row, '').join(',')},`)],
  [
    'numbers with a point',
    rows((row) =>
      cells(row, '')
        .map((cell) => cell && `${cell}.0`)
        .join(','),
    ),
  ],
  [
    'spacers between the boxes',
    rows(
      (row, index) =>
        `${index === 3 || index === 6 ? ',,,,,,,,,,\n' : ''}${row
          .match(/.{3}/g)
          .map((box) => cells(box, '0'))
          .join(',,')}`,
    ),
  ],
  ['tabs between the boxes', rows((row) => row.match(/.{3}/g).join('\t'))],
  ['commas on one line', cells(LINE, '0').join(', ')],
  ['nested lists', JSON.stringify(ROWS.map((row) => cells(row, '0').map(Number)))],
  ['an ellipsis for three dots', LINE.replaceAll('...', '…')],
  ['full-width digits', LINE.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)))],
  ['comments', `# from the paper\n${rows(String)}\n# hard`],
  ['a heading', `Grid 01\n${rows(String)}`],
])('reads a grid with %s', (_, text) => expect(givensOf(text)).toBe(LINE));

test('keeps a heading as the title', () => expect(readPuzzle(`Grid 01\n${LINE}`).title).toBe('Grid 01'));

test('reads digits above 9 as letters or as numbers', () => {
  const letters = 'G1A'.padEnd(256, '.');
  expect(givensOf(letters)).toBe(letters.toLowerCase());
  expect(givensOf(`16 1 10${' .'.repeat(253)}`)).toBe(letters.toLowerCase());
});

test.each([
  [LINE.slice(1), /has 80 cells/],
  [
    rows((row, index) => (index === 2 ? row.slice(1) : index === 3 ? `${row}.` : row)),
    /Row 3 .* 8 cells, not 9/,
  ],
  [ROWS.slice(0, 4).join('\n'), /4 rows of 9/],
  [`${LINE}\n${LINE}`, /2 grids.*--lines/],
  [
    rows((row, index) =>
      cells(row, '')
        .with(8, index ? '' : 'NaN')
        .join(','),
    ),
    /r1c9 holds "NaN"/,
  ],
  ['1... ..5. .... ....', /r2c3 holds "5"/],
  [`${LINE.slice(0, 80)}%`, /r9c9 holds "%"/],
  ['0F'.padEnd(256, '.'), /both 0 and another blank/],
])('names the fault in %s', (text, message) => expect(() => readPuzzle(text)).toThrow(message));

test.each([
  ['UTF-8', Buffer.from('\uFEFFZoë')],
  ['UTF-16', Buffer.from('\uFEFFZoë', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\uFEFFZoë', 'utf16le').swap16()],
])('decodes %s', (_, bytes) => expect(decodeText(bytes)).toBe('Zoë'));

test('decodes Latin text', () => expect(decodeText(Buffer.from('Zoë B', 'latin1'))).toBe('Zoë B'));
