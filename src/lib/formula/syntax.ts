// The grammar is small, and is parsed here rather than by a JavaScript parser, which would accept far more than the
// language has and say only "unexpected token" of the rest.
import { FORMULA_LIMITS, FormulaFault, type Span } from './fault.ts';
import { type Token, tokenise } from './tokens.ts';

/** A formula as it was written. An operator is a call of its sign. */
export type Syntax = Span &
  (
    | { readonly is: 'number'; readonly value: number }
    | { readonly is: 'text'; readonly value: string }
    | { readonly is: 'name'; readonly name: string }
    | { readonly is: 'list'; readonly members: readonly Syntax[] }
    | { readonly is: 'call'; readonly name: string; readonly args: readonly Syntax[] }
    | { readonly is: 'function'; readonly params: readonly string[]; readonly body: Syntax }
    | { readonly is: 'let'; readonly name: string; readonly value: Syntax; readonly body: Syntax }
    | { readonly is: 'if'; readonly test: Syntax; readonly then: Syntax; readonly otherwise: Syntax }
  );

const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];

/** The loosest first. */
const LEVELS: readonly (readonly string[])[] = [['||'], ['&&'], COMPARISONS, ['+', '-'], ['*', '/', '%']];

/** For what other languages would have written. */
const HINTS: ReadonlyMap<string, string> = new Map([
  ['=', 'Write == to compare two things.'],
  ['and', 'Write && for "and".'],
  ['&', 'Write && for "and".'],
  ['or', 'Write || for "or".'],
  ['|', 'Write || for "or", and abs(x) for a distance from 0.'],
  ['not', 'Write ! for "not".'],
  ['mod', 'Write % for a remainder.'],
  ['^', 'There are no powers. Multiply instead.'],
  ['.', 'Nothing is written with a dot. Put the word first, as in count(cells).'],
  ['[', 'Write at(list, 1) for a member of a list.'],
  ['{', 'A function has no braces: write c => c > 4.'],
  ...[...'"\'“”‘’'].map((quote): [string, string] => [quote, 'This quotation mark is never closed.']),
]);

/** Throws a `FormulaFault` at the first thing that does not fit. */
export function parseFormula(source: string): Syntax {
  const { length } = FORMULA_LIMITS;
  if (source.length > length) {
    const message = `A formula has at most ${length} characters, and this one has ${source.length}.`;
    throw new FormulaFault(message, { from: length, to: source.length });
  }
  return new Parser(source).whole();
}

class Parser {
  private readonly tokens: readonly Token[];
  private at = 0;
  private depth = 0;

  constructor(source: string) {
    this.tokens = tokenise(source).filter(({ type }) => type !== 'comment');
  }

  whole(): Syntax {
    if (!this.tokens.length) throw new FormulaFault('The formula is empty.', { from: 0, to: 0 });
    const formula = this.expression();
    this.take(';');
    const extra = this.tokens.at(this.at);
    if (extra && (this.sees(')') || this.sees(']')))
      throw new FormulaFault(`This ${extra.text} closes nothing.`, extra);
    if (extra) throw this.expected('an operator, such as && or +');
    return formula;
  }

  private expression(): Syntax {
    return this.nested(() => this.definition() ?? this.function() ?? this.conditional());
  }

  private nested(parse: () => Syntax): Syntax {
    const { nesting } = FORMULA_LIMITS;
    if (++this.depth > nesting)
      throw new FormulaFault(`A formula nests at most ${nesting} deep.`, this.tokens[this.at - 1]);
    const syntax = parse();
    this.depth--;
    return syntax;
  }

  private definition(): Syntax | undefined {
    const start = this.tokens.at(this.at);
    if (start?.type !== 'name' || start.text !== 'let') return undefined;
    this.at++;
    if (this.tokens.at(this.at)?.type !== 'name') throw this.expected('a name after "let"');
    const { text: name } = this.tokens[this.at++];
    this.need('=', `= after "let ${name}"`);
    const value = this.expression();
    this.need(';', `; after the value of "${name}"`);
    // What follows a definition is not inside it, so it is no deeper.
    this.depth--;
    const body = this.expression();
    this.depth++;
    return { is: 'let', name, value, body, from: start.from, to: body.to };
  }

  private function(): Syntax | undefined {
    const { tokens, at: start } = this;
    const isBracketed = this.take('(');
    const params: string[] = [];
    while (tokens.at(this.at)?.type === 'name') {
      params.push(tokens[this.at++].text);
      if (!isBracketed || !this.take(',')) break;
    }
    if (!params.length || (isBracketed && !this.take(')')) || !this.take('=>')) {
      this.at = start;
      return undefined;
    }
    const body = this.expression();
    return { is: 'function', params, body, from: tokens[start].from, to: body.to };
  }

  private conditional(): Syntax {
    const test = this.operation(0);
    if (!this.take('?')) return test;
    const then = this.expression();
    this.need(':', ': and what holds otherwise');
    const otherwise = this.expression();
    return { is: 'if', test, then, otherwise, from: test.from, to: otherwise.to };
  }

  private operation(level: number): Syntax {
    if (level === LEVELS.length) return this.operand();
    let left = this.operation(level + 1);
    for (let count = 0; LEVELS[level].some((sign) => this.sees(sign)); count++) {
      const sign = this.tokens[this.at++];
      if (count && LEVELS[level] === COMPARISONS)
        throw new FormulaFault('Comparisons do not chain. Write a < b && b < c.', sign);
      const right = this.operation(level + 1);
      left = { is: 'call', name: sign.text, args: [left, right], from: left.from, to: right.to };
    }
    return left;
  }

  private operand(): Syntax {
    const token = this.tokens.at(this.at);
    if (!token) throw this.expected('a value');
    const { type, text, from, to } = token;
    if (this.take('!') || this.take('-')) {
      const operand = this.nested(() => this.operand());
      return { is: 'call', name: text, args: [operand], from, to: operand.to };
    }
    if (this.take('(')) {
      const inner = this.expression();
      return { ...inner, from, to: this.close(token, ')') };
    }
    if (this.take('[')) return { is: 'list', members: this.several(']'), from, to: this.close(token, ']') };
    if (type === 'sign' || type === 'stray' || (type === 'name' && text === 'not'))
      throw this.expected('a value');
    this.at++;
    if (type === 'text') return { is: 'text', value: text, from, to };
    if (type === 'number') return { is: 'number', value: numberOf(token), from, to };
    if (!this.take('(')) return { is: 'name', name: text, from, to };
    const bracket = this.tokens[this.at - 1];
    return { is: 'call', name: text, args: this.several(')'), from, to: this.close(bracket, ')') };
  }

  private several(closing: string): Syntax[] {
    const all: Syntax[] = [];
    while (!this.sees(closing) && this.at < this.tokens.length) {
      all.push(this.expression());
      if (!this.take(',')) break;
    }
    return all;
  }

  /** Returns where the closing bracket ends. */
  private close(opening: Token, closing: string): number {
    if (this.at === this.tokens.length)
      throw new FormulaFault(`This ${opening.text} is never closed.`, opening);
    this.need(closing, `${closing} or an operator`);
    return this.tokens[this.at - 1].to;
  }

  private sees(sign: string): boolean {
    const token = this.tokens.at(this.at);
    return token?.type === 'sign' && token.text === sign;
  }

  private take(sign: string): boolean {
    return this.sees(sign) && ++this.at > 0;
  }

  private need(sign: string, wanted: string): void {
    if (!this.take(sign)) throw this.expected(wanted);
  }

  private expected(wanted: string): FormulaFault {
    const token = this.tokens.at(this.at);
    if (!token)
      return new FormulaFault(`The formula ends where it needs ${wanted}.`, this.tokens[this.at - 1]);
    const hint = token.type === 'text' ? undefined : HINTS.get(token.text);
    return new FormulaFault(hint ?? `Expected ${wanted}, but found "${token.text}".`, token);
  }
}

function numberOf(token: Token): number {
  if (token.text.includes('.')) throw new FormulaFault('Formulas have whole numbers only.', token);
  const value = Number(token.text);
  if (value <= FORMULA_LIMITS.number) return value;
  throw new FormulaFault(`A number is at most ${FORMULA_LIMITS.number.toLocaleString('en')}.`, token);
}
