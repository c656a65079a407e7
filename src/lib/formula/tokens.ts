import type { Span } from './fault.ts';

export interface Token extends Span {
  readonly type: 'number' | 'name' | 'text' | 'sign' | 'comment' | 'stray';
  /** As written, except that a text loses its quotes and a typeset sign is spelled as on a keyboard. */
  readonly text: string;
}

/** What word processors and phones make of the signs. */
const TYPESET: Readonly<Record<string, string>> = {
  '≤': '<=',
  '≥': '>=',
  '≠': '!=',
  '×': '*',
  '÷': '/',
  '−': '-',
  '–': '-',
  '⇒': '=>',
};

const TOKEN =
  /(?<comment>\/\/[^\n\r]*)|(?<number>\d+(?:\.\d+)?)|(?<name>[A-Za-z_]\w*)|(?<text>["'“”‘’][^"'“”‘’\n\r]*["'“”‘’])|(?<sign>=>|[=!<>]=|&&|\|\||[-+*/%<>!?:,;=()[\]≤≥≠×÷−–⇒])|(?<stray>\S)/gu;

/** Never fails, so that an editor can colour a formula that is half written. */
export function tokenise(source: string): Token[] {
  return [...source.matchAll(TOKEN)].map(({ 0: written, index: from, groups = {} }) => {
    const type = Object.keys(groups).find((name) => groups[name] !== undefined) as Token['type'];
    const text =
      type === 'text' ? written.slice(1, -1) : type === 'sign' ? (TYPESET[written] ?? written) : written;
    return { type, text, from, to: from + written.length };
  });
}
