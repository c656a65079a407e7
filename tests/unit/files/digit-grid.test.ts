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

const NUMBERS = [...'123456789'];
const named = (before, after = '') => NUMBERS.map((number) => before + number + after);
const labelled = (labels, blank) => ROWS.map((row, at) => [labels[at], ...cells(row, blank)]);
const sheet = (table, separator = ',') => table.map((row) => row.join(separator)).join('\n');
const markdown = ([heading, ...body]) =>
  [heading, heading.map(() => ':-:'), ...body].map((row) => `|${row.join('|')}|`).join('\n');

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
  ['a line of words below', `${rows(String)}\nPrinted by a program`],
  ['a rating beside it', `${LINE} ED=2.3/1.2/1.2`],
  ['a hash and a rating that would fill a 10×10', `0a1b2c3d4e5f0a1b ${LINE}  2.3`],
  ['a comment beside it', `${LINE} # 17 clues, by somebody`],
  ['fields beside it', `id,puzzle,rating\n17,${LINE},3.5`],
  ['an address around it', `https://solver.example/play.htm?bd=${LINE.replaceAll('.', '0')}&x=1`],
  ['a path around it', `See https://solver.example/s/${LINE}/print`],
  ['sections', `[Puzzle]\n${rows(String)}\n[State]\n${rows((row) => row.replace('.', '7'))}`],
  ['numbered rows and columns', `${sheet([['', ...NUMBERS], ...labelled(NUMBERS, '')])}`],
  ['numbered columns', sheet([NUMBERS, ...ROWS.map((row) => cells(row, ''))])],
  ['numbered rows', sheet(labelled(NUMBERS, '0'))],
  ['labels from 0', sheet([['', ...'012345678'], ...labelled('012345678', '')])],
  ['lettered columns and a corner', sheet([['row', ...'ABCDEFGHI'], ...labelled(NUMBERS, '')], '\t')],
  ['labels in words', sheet([['', ...named('Column ')], ...labelled(named('Row '), '')])],
  [
    'typed labels',
    `  ${boxes('123456789', ' ')}\n${rows((row, at) => `${'ABCDEFGHJ'[at]} | ${boxes(row, '|')}`)}`,
  ],
  ['labels before packed rows', rows((row, at) => `r${at + 1}: ${row}`)],
  ['a margin', sheet([Array(10).fill(''), ...labelled(Array(9).fill(''), '')])],
  ['a margin and labels', sheet([['', '', ...NUMBERS], ...labelled(NUMBERS, '').map((row) => ['', ...row])])],
  ['an empty Markdown heading', markdown([Array(9).fill(' '), ...ROWS.map((row) => cells(row, ' '))])],
  ['its first row as a Markdown heading', markdown(ROWS.map((row) => cells(row, ' ')))],
  ['Markdown labels', markdown([[' ', ...named('c')], ...labelled(named('**r', '**'), ' ')])],
  [
    'labels on the right and below',
    sheet([...ROWS.map((row, at) => [...cells(row, ''), at + 1]), [...NUMBERS, '']]),
  ],
  [
    'labels all round',
    sheet([
      ['', ...NUMBERS, ''],
      ...labelled(NUMBERS, '').map((row) => [...row, row[0]]),
      ['', ...NUMBERS, ''],
    ]),
  ],
  ['rows that count down', sheet([['0', ...NUMBERS], ...labelled(NUMBERS.toReversed(), '0')], ' ')],
  ['the labels of a chessboard', sheet([...labelled(NUMBERS.toReversed(), '.'), [...'abcdefghi']], ' ')],
  ['a margin in Markdown', markdown([Array(10).fill(' '), ...labelled(Array(9).fill(' '), ' ')])],
  ['an encoded address', `https://solver.example/?q=hard%20${LINE.replaceAll('.', '%2E')}`],
  ['a page named after it', `https://solver.example/${LINE}.html`],
  ['SudokuPad’s address', `https://sudokupad.app/${LINE.replaceAll('.', '0')}`],
  ['letters for digits', rows((row) => row.replace(/\d/g, (digit) => 'ABCDEFGHI'[digit - 1]))],
])('reads a grid with %s', (_, text) => expect(givensOf(text)).toBe(LINE));

test('keeps a heading as the title', () => expect(readPuzzle(`Grid 01\n${LINE}`).title).toBe('Grid 01'));

test('reads digits above 9 as letters or as numbers', () => {
  const letters = 'G1A'.padEnd(256, '.');
  expect(givensOf(letters)).toBe(letters.toLowerCase());
  expect(givensOf(`16 1 10${' .'.repeat(253)}`)).toBe(letters.toLowerCase());
});

test('reads the letters A to P as 1 to 16', () => {
  const lettered = 'PAJ'.padEnd(256, '.');
  for (const text of [lettered, lettered.match(/.{16}/g).join('\n')])
    expect(givensOf(text)).toBe('g1a'.padEnd(256, '.'));
});

test('a first row or column that runs from 1 to 9 is no label', () => {
  const grid = NUMBERS.map((digit, at) => (at ? digit.padEnd(9, '.') : '123456789'));
  expect(givensOf(sheet(grid.map((row) => cells(row, ''))))).toBe(grid.join(''));
});

test('a smaller grid loses its margin too', () =>
  expect(givensOf(',,,,\n,1,,,\n,,2,,\n,,,3,\n,,,,4')).toBe('1....2....3....4'));

test('keeps remarks as notes, and an answer beside the givens', () => {
  expect(readPuzzle(`${LINE} ED=2.3`).notes).toBe('ED=2.3');
  const answer = '1234341221434321'.padEnd(36, '5');
  expect(readPuzzle(`quiz,answer\n${'12'.padEnd(36, '0')},${answer}`).solution.join('')).toBe(answer);
});

test.each([
  ['a place for each', `1....2.4${'1234'.repeat(14)}`],
  ['a block for each cell', `1. .2 12 12\n.. .4 34 34\n${'12 12 12 12\n34 34 34 34\n'.repeat(3)}`],
  ['a word for each cell', `.----.\n| 1 24 | 1234 1234 |\n${'| 1234 1234 | 1234 1234 |\n'.repeat(3)}'----'`],
])('reads candidates with %s', (_, text) =>
  expect(readPuzzle(text)).toMatchObject({
    size: 4,
    clues: [
      { kind: 'given', cells: ['r1c1'], value: 1 },
      { kind: 'allowed-digits', cells: ['r1c2'], values: [2, 4] },
    ],
  }),
);

test('reads the candidates of a 9×9 in lines of 81, and as pencil marks', () => {
  const places = [...LINE].map((given) =>
    NUMBERS.map((digit) => (`.${digit}`.includes(given) ? digit : '.')),
  );
  expect(givensOf(places.flat().join('').match(/.{81}/g).join('\n'))).toBe(LINE);
  const pencilled = Array.from({ length: 27 }, (_, line) =>
    places
      .slice(9 * Math.floor(line / 3), 9 * Math.floor(line / 3) + 9)
      .map((cell) => cell.join('').substr(3 * (line % 3), 3))
      .join(' '),
  );
  expect(givensOf(pencilled.join('\n'))).toBe(LINE);
});

test.each([
  [sheet([Array(10).fill(''), ...labelled(Array(9).fill(''), '').with(8, Array(10).fill(''))]), /a margin/],
  [`${LINE} 2.3\n${LINE.replace('3', '4')} 4.5`, /2 grids/],
  [sheet([['', ...NUMBERS.with(3, '')], ...labelled(NUMBERS, '')]), /rows seem to be numbered/],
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
