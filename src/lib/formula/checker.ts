import { type Expression, nameOf, paramsOf, type Signature } from './expression.ts';
import { FormulaFault, type Span } from './fault.ts';
import { nearestName } from './nearest.ts';
import { parseFormula, type Syntax } from './syntax.ts';
import * as types from './types.ts';
import type { Bindings, Type } from './types.ts';

/** The names that `let` and functions have bound. */
export type Scope = ReadonlyMap<string, Type>;

/** The words that a formula may use. Among them must be `digit`, `map` and `at`, which the checker writes itself. */
export interface Dictionary<Word extends Signature> {
  readonly words: readonly Word[];
  /** Why a name cannot be used here, if it can elsewhere. */
  absence(name: string): string | undefined;
  /** What is wrong with a text that is given to a word. */
  textFault(word: Word, text: string): string | undefined;
}

type Call = Extract<Syntax, { is: 'call' }>;

const NOWHERE: Span = { from: 0, to: 0 };
const named = (name: string, { from, to }: Span = NOWHERE): Syntax => ({ is: 'name', name, from, to });
const call = (name: string, args: Syntax[], { from, to }: Span = NOWHERE): Call => ({
  is: 'call',
  name,
  args,
  from,
  to,
});
const quoted = (name: string): string => (/^\w/.test(name) ? `"${name}"` : name);

/** Gives every part of a formula its type, or throws a `FormulaFault` that says what does not fit. */
export class Checker<Word extends Signature> {
  /** The words that it has met, those inside definitions too, each with the texts that it was given. */
  readonly used = new Map<Word, string[]>();
  private readonly dictionary: Dictionary<Word>;

  constructor(dictionary: Dictionary<Word>) {
    this.dictionary = dictionary;
  }

  /** `asker` begins the sentence that says what was needed. */
  expect(
    syntax: Syntax,
    wanted: Type,
    scope: Scope,
    asker: string,
    bindings: Bindings = new Map(),
  ): Expression<Word> {
    if (types.isFunction(wanted)) return this.function(syntax, wanted, scope, asker, bindings);
    return this.convert(this.check(syntax, scope), wanted, syntax, asker, bindings);
  }

  private convert(
    found: Expression<Word>,
    wanted: Type,
    span: Span,
    asker: string,
    bindings: Bindings,
  ): Expression<Word> {
    if (types.fits(found.type, wanted, bindings))
      return found.type === types.bound(wanted, bindings) ? found : this.digitsOf(found);
    const [needed, given] = [types.bound(wanted, bindings), found.type].map((type) => types.typeWords(type));
    throw new FormulaFault(`${asker} ${needed}, but this is ${given}.`, span);
  }

  private digitsOf(cells: Expression<Word>): Expression<Word> {
    const reading = (name: string, type: Type): Syntax =>
      types.isList(type)
        ? call('map', [
            named(name),
            { is: 'function', params: ['#'], body: reading('#', types.memberOf(type)), ...NOWHERE },
          ])
        : call('digit', [named(name)]);
    const body = this.check(reading('#', cells.type), new Map([['#', cells.type]]));
    return body.is === 'word' ? { ...body, args: body.args.with(0, cells) } : applied(['#'], body, [cells]);
  }

  private check(syntax: Syntax, scope: Scope): Expression<Word> {
    switch (syntax.is) {
      case 'number':
      case 'text':
        return { is: 'constant', type: syntax.is, value: syntax.value };
      case 'name':
        return this.name(syntax.name, syntax, scope);
      case 'call':
        return this.call(syntax, scope);
      case 'list': {
        if (!syntax.members.length) throw new FormulaFault('A list needs at least one member.', syntax);
        const members = this.alike(syntax.members, scope, 'Like the first member, this must be');
        return { is: 'list', type: `${members[0].type}[]`, members };
      }
      case 'if': {
        const test = this.expect(syntax.test, 'truth', scope, 'Before ? must come');
        const [then, otherwise] = this.alike(
          [syntax.then, syntax.otherwise],
          scope,
          'Like the other case, this must be',
        );
        return { is: 'if', type: then.type, test, then, otherwise };
      }
      case 'let': {
        const value = this.expect(syntax.value, 'T', scope, '"let" needs');
        return applied([syntax.name], this.check(syntax.body, new Map(scope).set(syntax.name, value.type)), [
          value,
        ]);
      }
      case 'function':
        throw new FormulaFault(
          'A function can stand only in a word that takes one, such as all(cells, c => c > 4).',
          syntax,
        );
    }
  }

  private alike(all: readonly Syntax[], scope: Scope, asker: string): Expression<Word>[] {
    const found = all.map((each) => this.expect(each, 'T', scope, 'Here must stand'));
    const { type } = found[0];
    const common = found.some((each) => each.type === types.asDigits(type)) ? types.asDigits(type) : type;
    return found.map((each, at) => this.convert(each, common, all[at], asker, new Map()));
  }

  private name(name: string, span: Span, scope: Scope): Expression<Word> {
    const type = scope.get(name);
    if (type) return { is: 'local', type, name };
    if (name === 'true' || name === 'false') return { is: 'constant', type: 'truth', value: name === 'true' };
    const words = this.wordsNamed(name, span, scope);
    const word = words.find(({ takes }) => !takes.length);
    if (word) return this.use(word, [], word.gives);
    throw new FormulaFault(`"${name}" needs brackets, as in ${words[0].usage}.`, span);
  }

  private wordsNamed(name: string, { from }: Span, scope: Scope): Word[] {
    const { dictionary } = this;
    const span = { from, to: from + name.length };
    const absence = dictionary.absence(name);
    if (absence) throw new FormulaFault(absence, span);
    const words = dictionary.words.filter((word) => nameOf(word) === name);
    if (words.length) return words;
    const names = [...scope.keys(), ...dictionary.words.map(nameOf)];
    const meant = nearestName(
      name,
      names.filter((each) => /^\w/.test(each)),
    );
    throw new FormulaFault(`There is no word "${name}".${meant ? ` Did you mean "${meant}"?` : ''}`, span);
  }

  private call(syntax: Call, scope: Scope): Expression<Word> {
    const { name, args } = syntax;
    const asker = `${quoted(name)} needs`;
    if (name === '&&' || name === '||') {
      const [test, rest] = args.map((each) => this.expect(each, 'truth', scope, asker));
      const settled: Expression<Word> = { is: 'constant', type: 'truth', value: name === '||' };
      const [then, otherwise] = name === '&&' ? [rest, settled] : [settled, rest];
      return { is: 'if', type: 'truth', test, then, otherwise };
    }
    const local = scope.get(name);
    if (local && types.isFunction(local)) {
      const { takes, gives } = types.partsOf(local);
      const callee = this.name(name, syntax, scope);
      return {
        is: 'apply',
        type: gives,
        callee,
        args: args.map((each, at) => this.expect(each, takes[at], scope, asker)),
      };
    }
    const isWord = this.dictionary.words.some((word) => nameOf(word) === name);
    const words =
      local && !isWord ? [] : this.wordsNamed(name, syntax, scope).filter(({ takes }) => takes.length);
    if (!words.length) throw new FormulaFault(`"${name}" is a value, and takes no brackets.`, syntax);
    const matching = words.filter(({ takes }) => takes.length === args.length);
    if (!matching.length)
      throw new FormulaFault(`"${name}" is written ${words.map(({ usage }) => usage).join(' or ')}.`, syntax);

    // The first argument picks among words of one name, so that nothing is checked twice.
    const first = this.check(args[0], scope);
    const word = matching.find(({ takes }) => types.fits(first.type, takes[0], new Map())) ?? matching[0];
    const bindings: Bindings = new Map();
    const checked = args.map((each, at) =>
      at
        ? this.expect(each, word.takes[at], scope, asker, bindings)
        : this.convert(first, word.takes[0], each, asker, bindings),
    );
    const result = this.use(word, checked, types.bound(word.gives, bindings));
    for (const each of args) {
      if (each.is !== 'text') continue;
      const fault = this.dictionary.textFault(word, each.value);
      if (fault) throw new FormulaFault(fault, each);
      this.used.get(word)?.push(each.value);
    }
    return result;
  }

  private use(word: Word, args: Expression<Word>[], type: Type): Expression<Word> {
    if (!this.used.has(word)) this.used.set(word, []);
    if (word.means === undefined) return { is: 'word', type, word, args };
    const params = paramsOf(word);
    const scope = new Map(params.map((name, at) => [name, args[at].type]));
    return applied(
      params,
      this.expect(parseFormula(word.means), type, scope, `"${word.usage}" must be`),
      args,
    );
  }

  private function(
    syntax: Syntax,
    wanted: Type,
    scope: Scope,
    asker: string,
    bindings: Bindings,
  ): Expression<Word> {
    const { takes, gives } = types.partsOf(types.bound(wanted, bindings));
    let { params, body } = syntax.is === 'function' ? syntax : this.spelledOut(syntax, wanted, scope, asker);
    if (takes.length === 1 && params.length > 1 && types.isList(takes[0])) {
      // Several names take a list apart, as in `(a, b) => …` over pairs.
      body = params.reduceRight((inner, name, at): Syntax => {
        const value = call('at', [named('#'), { is: 'number', value: at + 1, ...NOWHERE }]);
        return { is: 'let', name, value, body: inner, from: inner.from, to: inner.to };
      }, body);
      params = ['#'];
    }
    if (params.length !== takes.length) {
      const given = takes.map((type) => types.typeWords(type)).join(' and ');
      const names = takes.length > 1 ? `${takes.length} names` : 'one name';
      throw new FormulaFault(`This function is given ${given}, so it must take ${names}.`, syntax);
    }
    const inner = new Map([...scope, ...params.map((name, at): [string, Type] => [name, takes[at]])]);
    const checked = this.expect(body, gives, inner, `${asker} a function that gives`, bindings);
    return { is: 'function', type: `${takes.join(', ')} => ${checked.type}`, params, body: checked };
  }

  /** A word's bare name stands for a function that calls it. */
  private spelledOut(
    syntax: Syntax,
    wanted: Type,
    scope: Scope,
    asker: string,
  ): { params: readonly string[]; body: Syntax } {
    const name = syntax.is === 'name' ? syntax.name : undefined;
    const local = name && scope.get(name);
    const counts = local
      ? [types.isFunction(local) ? types.partsOf(local).takes.length : 0]
      : name
        ? this.wordsNamed(name, syntax, scope).map(({ takes }) => takes.length)
        : [];
    const asked = types.partsOf(wanted).takes.length;
    const count = counts.includes(asked) ? asked : counts.find(Boolean);
    if (!name || !count) throw new FormulaFault(`${asker} ${types.typeWords(wanted)} here.`, syntax);
    const params = Array.from({ length: count }, (_, at) => `#${at}`);
    return {
      params,
      body: call(
        name,
        params.map((param) => named(param, syntax)),
        syntax,
      ),
    };
  }
}

/** A body with some names bound to values. */
function applied<Word>(
  params: readonly string[],
  body: Expression<Word>,
  args: readonly Expression<Word>[],
): Expression<Word> {
  const type = `${args.map((each) => each.type).join(', ')} => ${body.type}`;
  return { is: 'apply', type: body.type, callee: { is: 'function', type, params, body }, args };
}
