// Random formulas, drawn from the words' own signatures, so that a new word is covered at once.
import type { Random } from '../../src/lib/engine/random.ts';
import { nameOf } from '../../src/lib/formula/expression.ts';
import { bound, fits, isFunction, isList, memberOf, partsOf } from '../../src/lib/formula/types.ts';
import { CLUE_PLACES, type FormulaKind, RULE_PLACES } from '../../src/lib/puzzle/formula-kind.ts';
import type { Ruleset } from '../../src/lib/puzzle/ruleset.ts';
import { settingsFault } from '../../src/lib/rules/formulas/faults.ts';
import type { Word } from '../../src/lib/rules/formulas/language/word.ts';
import { OWN_NAMES } from '../../src/lib/rules/formulas/names.ts';
import { WORDS } from '../../src/lib/rules/formulas/words/index.ts';

const TEXTS = ['own', 'given', 'X', 'XX', 'XX/X.', 'XXX'];
const MEMBERS = ['cell', 'cell', 'cell', 'number', 'number', 'cell[]', 'truth'];

type Scope = readonly (readonly [name: string, type: string])[];

class Writer {
  private names = 0;
  readonly words: Word[];

  constructor(
    readonly random: Random,
    readonly ruleset: Ruleset,
  ) {
    this.words = WORDS.filter((word) => !word.absence?.(ruleset));
  }

  /** Of exactly this type, unless `loosely` lets cells stand for their digits. */
  write(type: string, depth: number, scope: Scope, loosely = false): string {
    const { random } = this;
    if (loosely && type.includes('number') && random.below(5) < (depth > 0 ? 2 : 4))
      type = type.replace('number', 'cell');
    const locals = scope.filter((local) => local[1] === type);
    // The innermost names are the likeliest, or functions would ignore their arguments.
    if (locals.length && random.below(depth > 0 ? 3 : 1) === 0) return random.pick(locals.slice(-2))[0];
    if (depth <= 0 || (type === 'number' && !random.below(4))) return this.leaf(type, scope);
    const inner = (of: string, own = scope) => this.write(of, depth - 1, own);
    switch (random.below(16)) {
      case 0:
        return `(${inner('truth')} ? ${inner(type)} : ${inner(type)})`;
      case 1: {
        const local = [`x${this.names++}`, random.pick(MEMBERS)] as const;
        return `(let ${local[0]} = ${inner(local[1])}; ${inner(type, [...scope, local])})`;
      }
      case 2:
      case 3:
        if (type === 'truth') return `(${inner(type)} ${random.pick(['&&', '||'])} ${inner(type)})`;
        if (isList(type)) return `[${inner(memberOf(type))}, ${inner(memberOf(type))}]`;
    }
    const giving = this.words.filter(
      ({ gives }) => gives === type || (/^[TU]/.test(gives) && fits(type, gives, new Map())),
    );
    return this.use(random.pick(giving), type, depth, scope);
  }

  use(word: Word, type: string, depth: number, scope: Scope): string {
    const { random } = this;
    const bindings = new Map();
    fits(type, word.gives, bindings);
    for (const variable of 'TU') if (!bindings.has(variable)) bindings.set(variable, random.pick(MEMBERS));
    const args = word.takes.map((pattern) => {
      const taken = bound(pattern, bindings);
      if (taken === 'text')
        return `"${random.pick(TEXTS.filter((text) => !word.textFault?.(text, this.ruleset)))}"`;
      if (!isFunction(taken)) return this.write(taken, depth - 1, scope, taken === pattern);
      const { takes, gives } = partsOf(taken);
      const params = takes.map((each) => [`x${this.names++}`, each] as const);
      const body = this.write(gives, depth - 1, [...scope, ...params], pattern.endsWith('number'));
      return `(${params.map(([name]) => name).join(', ')}) => ${body}`;
    });
    const name = nameOf(word);
    if (/^\w/.test(name)) return args.length ? `${name}(${args.join(', ')})` : name;
    return args.length === 1 ? `(${name}${args[0]})` : `(${args.join(` ${name} `)})`;
  }

  private leaf(type: string, scope: Scope): string {
    const { random } = this;
    const of = (inner: string) => this.write(inner, 0, scope, true);
    const cell = () => this.write('cell', 0, scope);
    switch (type) {
      case 'number':
        return random.below(2) ? `${random.below(6)}` : `digit(${cell()})`;
      case 'truth':
        if (this.ruleset.tiling && random.below(2)) return `sameTile(${cell()}, ${cell()})`;
        return `(${of('number')} ${random.pick(['<', '>', '==', '!='])} ${of('number')})`;
      case 'cell':
        return `cellAt(${1 + random.below(3)}, ${1 + random.below(3)})`;
      case 'cell[]': {
        const local = `x${this.names++}`;
        const list = `${random.pick(['neighbours', 'rowOf', ...(this.ruleset.tiling ? ['tile'] : [])])}(${cell()})`;
        return random.below(3)
          ? list
          : `${random.pick(['filter', 'until'])}(${list}, ${local} => ${this.leaf('truth', [[local, 'cell']])})`;
      }
      case 'number[]':
        return `map(${this.write('cell[]', 0, scope)}, digit)`;
      default:
        return `[${this.write(memberOf(type), 0, scope)}, ${this.write(memberOf(type), 0, scope)}]`;
    }
  }

  /** A truth that turns on a value of any type. */
  about(value: string, type: string, scope: Scope): string {
    if (type === 'truth') return value;
    const { random } = this;
    const number = (text: string, of: string): string => {
      const local = `x${this.names++}`;
      if (!isList(of)) return of === 'truth' ? `(${text} ? 1 : 2)` : text;
      const member = number(local, memberOf(of));
      return random.below(2)
        ? `sum(${text}, ${local} => ${member})`
        : `fold(${text}, 1, (n, ${local}) => (2 * n + ${member}) % 7)`;
    };
    const measure = number(value, type);
    return random.below(2)
      ? `(${measure}) % ${2 + random.below(2)} == 1`
      : `${measure} ${random.pick(['<', '>=', '==', '!='])} ${this.write('number', 0, scope, true)}`;
  }
}

/** A kind with the id "own". If a word is given, the formula turns on its value. */
export function randomFormulaKind(random: Random, ruleset: Ruleset, word?: Word): FormulaKind {
  const places = [...CLUE_PLACES, ...CLUE_PLACES, ...RULE_PLACES].filter(
    (place) => ruleset.tiling || place !== 'every-tile',
  );
  const kind = {
    kind: 'own',
    name: 'Own',
    sentence: 'A rule drawn at random.',
    place: random.pick(places),
    printed: random.pick([undefined, undefined, 'number', 'optional-number', 'numbers'] as const),
    allGiven: !random.below(8),
    formula: '',
  };
  if (settingsFault(kind)) return randomFormulaKind(random, ruleset, word);
  const writer = new Writer(random, { ...ruleset, kinds: [kind] });
  const scope = OWN_NAMES.filter((own) => own.isIn(kind)).map(({ name, type }) => [name, type] as const);
  if (!word) return { ...kind, formula: writer.write('truth', 2 + random.below(2), scope) };
  const type = word.gives.replace(/[TU]/, random.pick(MEMBERS));
  return { ...kind, formula: writer.about(writer.use(word, type, 1 + random.below(2), scope), type, scope) };
}
