// The text inside a Penpa+ link: its abbreviations, and the escapes of title, author and rules.
import { packDeflate, unpackDeflate } from '../parsing/packing.ts';

export const WHAT = 'Penpa+ link';

/** Where things are among the payload's lines. Penpa+ reads none past 18, which leaves room for ours. */
export const LINE = {
  header: 0,
  question: 3,
  answer: 4,
  cells: 5,
  questionColours: 14,
  carried: 19,
} as const;

const QUOTED = {
  ...{
    9: 'qa',
    Q: 'pu_q',
    A: 'pu_a',
    G: 'grid',
    M: 'edit_mode',
    S: 'surface',
    L: 'line',
    E: 'lineE',
    W: 'wall',
  },
  ...{ C: 'cage', N: 'number', Y: 'symbol', P: 'special', B: 'board', R: 'command_redo', U: 'command_undo' },
  ...{
    8: 'command_replay',
    1: 'numberS',
    F: 'freeline',
    2: 'freelineE',
    T: 'thermo',
    3: 'arrows',
    D: 'direction',
  },
  ...{ 0: 'squareframe', 5: 'polygon', 4: 'deletelineE', 6: 'killercages', 7: 'nobulbthermo', _: '__a' },
};

/** What a `z` and the character after it stand for. The `z` itself comes first, as writing must start with it. */
const ABBREVIATIONS = new Map([
  ['zZ', 'z'],
  ['zO', 'null'],
  ...Object.entries(QUOTED).map(([code, word]): [string, string] => [`z${code}`, `"${word}"`]),
]);

export function packLines(lines: readonly string[]): string {
  return packDeflate(
    [...ABBREVIATIONS].reduce((text, [code, word]) => text.replaceAll(word, code), lines.join('\n')),
  );
}

export function unpackLines(payload: string): string[] {
  return unpackDeflate(payload, WHAT)
    .replace(/z\w/g, (code) => ABBREVIATIONS.get(code) ?? code)
    .split('\n');
}

/** Penpa+ shows these texts as HTML, and keeps them in a comma-separated line. */
export function escapeName(text: string): string {
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('%', '&#37;')
    .replaceAll(',', '%2C');
}

export function escapeRules(text: string): string {
  return escapeName(text)
    .replace(/\r\n?|\n/g, '%2D')
    .replaceAll('&', '%2E')
    .replaceAll('=', '%2F');
}

const CODES: Readonly<Record<string, string>> = { C: ',', D: '\n', E: '&', F: '=' };
const ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\u00a0' }),
);

function entityOf(whole: string, name: string): string {
  const code = name.startsWith('#') ? Number(`0${name.slice(1)}`) : NaN;
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES.get(name) ?? whole);
}

/** The plain text of a title, author or rules. */
export function unescapeText(text: string): string {
  return text
    .replace(/%2([C-F])/g, (_, code: string) => CODES[code])
    .replace(/<br ?\/?>/gi, '\n')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .replace(/&(#?\w{1,8});/g, entityOf);
}
