import { parseJson } from '../parsing/loose.ts';

const KEYS = new Map(
  Object.entries({
    ...{ ce: 'cells', re: 'regions', ca: 'cages', l: 'lines', a: 'arrows', o: 'overlays', u: 'underlays' },
    ...{ cs: 'cellSize', vd: 'videos', v: 'value', ct: 'center', w: 'width', h: 'height', r: 'rounded' },
    ...{ wp: 'wayPoints', c: 'color', c1: 'borderColor', c2: 'backgroundColor', th: 'thickness' },
    ...{ hl: 'headLength', te: 'text', fs: 'fontSize', t: 'title', d: 'duration', d2: 'd' },
  }),
);

const SHORTHANDS = new Map([
  ['t', 'true'],
  ['f', 'false'],
  ['#0', '"#000000"'],
  ['#F', '"#FFFFFF"'],
]);

/** The fields whose numerals are to be read, not painted. */
const WRITTEN = ['text', 'value', 'title'];

/** Splits into quoted texts, punctuation and bare words. A loop, as a long text would overflow a regex's stack. */
function tokensOf(zipped: string): string[] {
  const tokens: string[] = [];
  for (let start = 0, end = 1; start < zipped.length; start = end++) {
    const first = zipped[start];
    if (first === "'" || first === '"') {
      while (end < zipped.length && zipped[end] !== first) end += zipped[end] === '\\' ? 2 : 1;
      end++;
    } else if (!'{}[],:'.includes(first)) {
      while (end < zipped.length && !'{}[],:\'"'.includes(zipped[end])) end++;
    }
    const token = zipped.slice(start, end).trim();
    if (token) tokens.push(token);
  }
  return tokens;
}

function asJson(token: string, index: number, tokens: readonly string[]): string {
  const [key, before, after] = [tokens[index - 2], tokens[index - 1], tokens[index + 1]];
  if (token.startsWith("'")) {
    const requote = (piece: string): string => (piece === "\\'" ? "'" : piece === '"' ? '\\"' : piece);
    return `"${token.slice(1, -1).replace(/\\[^]|"/g, requote)}"`;
  }
  if ((token === ',' || token === ']') && (before === ',' || before === '[')) return `{}${token}`;
  if (/^["{}[\],:]/.test(token)) return token;
  if (after === ':') return JSON.stringify(KEYS.get(token) ?? token);
  if (before !== ':') return token;
  // Six figures and a colour are zipped alike, so only the key tells them apart.
  if (WRITTEN.includes(KEYS.get(key) ?? key) && /^[1-9]\d*$/.test(token)) return token;
  return SHORTHANDS.get(token) ?? (/^[\da-f]{6}$/i.test(token) ? `"#${token}"` : token);
}

/** Reads SudokuPad's shorthand for JSON. Undefined if the text is not in it. */
export function unzip(zipped: string): unknown {
  return parseJson(tokensOf(zipped).map(asJson).join(''));
}
