// CodeMirror, set up for the language of formulas.
import { tokenise } from '$lib/formula/tokens.ts';
import type { vocabulary } from '$lib/rules/formulas/vocabulary.ts';
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertBracket,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  hoverTooltip,
  keymap,
  type Tooltip,
} from '@codemirror/view';

export type Word = ReturnType<typeof vocabulary>[number];

/** What a formula can name just now. */
export interface Known {
  readonly words: readonly Word[];
  /** What can stand in quotes: the ids of kinds and the names of shapes. */
  readonly texts: readonly { readonly label: string; readonly detail: string }[];
}

const KEYWORDS = ['let', 'true', 'false'];

/** The names that a formula gives itself: after `let`, and before `=>`. */
export function localNames(source: string): string[] {
  const declared = source.matchAll(/\blet\s+(\w+)|(\w+)\s*=>|\(([\w\s,]*)\)\s*=>/g);
  return [...new Set([...declared].flatMap(([, ...names]) => names.join(' ').match(/[A-Za-z_]\w*/g) ?? []))];
}

function colouring(source: string, { words }: Known): DecorationSet {
  const marks = tokenise(source).flatMap(({ type, text, from, to }) => {
    const word = type === 'name' ? words.find(({ name }) => name === text) : undefined;
    const sort =
      type !== 'name'
        ? type
        : KEYWORDS.includes(text)
          ? 'keyword'
          : word && (word.isFunction ? 'function' : 'name');
    return sort ? [Decoration.mark({ class: `formula-${sort}` }).range(from, to)] : [];
  });
  return Decoration.set(marks);
}

/** The brackets go in as if typed, so that typing the closing one steps over it. */
function applyCall(view: EditorView, { label }: Completion, from: number, to: number): void {
  view.dispatch({ changes: { from, to, insert: label }, selection: { anchor: from + label.length } });
  view.dispatch(insertBracket(view.state, '(') ?? view.state.replaceSelection('('));
}

function complete(context: CompletionContext, { words, texts }: Known): CompletionResult | null {
  const source = context.state.doc.toString();
  const token = tokenise(source).find(({ from, to }) => from < context.pos && context.pos <= to);
  if (token?.type === 'comment' || token?.type === 'number') return null;
  if (token?.type === 'text')
    return context.pos < token.to
      ? { from: token.from + 1, options: texts.map(({ label, detail }) => ({ label, detail: ` ${detail}` })) }
      : null;
  const typed = token?.type === 'name' ? token : undefined;
  if (!typed && !context.explicit) return null;
  // A single letter is most often a name of the setter's own, and Enter must not turn it into a word.
  const locals = localNames(source);
  if (typed && !context.explicit && (typed.text.length < 2 || locals.includes(typed.text))) return null;
  const isCalled = source[typed?.to ?? context.pos] === '(';
  const options = words.map(({ name, usage, help, isFunction }) => {
    const option = {
      label: name,
      detail: usage.slice(name.length),
      info: help,
      boost: isFunction ? 0 : 1,
    };
    return isFunction && !isCalled ? { ...option, apply: applyCall } : option;
  });
  return {
    from: typed?.from ?? context.pos,
    options: [...locals.map((label) => ({ label, boost: 2 })), ...options],
  };
}

function helpAt(view: EditorView, position: number, { words }: Known): Tooltip | null {
  const token = tokenise(view.state.doc.toString()).find(
    ({ type, from, to }) => type === 'name' && from <= position && position <= to,
  );
  const lines = words
    .filter(({ name }) => name === token?.text)
    .map(({ usage, help }) => `${usage}: ${help}`);
  if (!token || !lines.length) return null;
  const dom = Object.assign(document.createElement('div'), {
    className: 'formula-help',
    textContent: lines.join('\n'),
  });
  return { pos: token.from, end: token.to, above: true, create: () => ({ dom }) };
}

export function formulaLanguage(known: Known): Extension {
  return [
    EditorView.decorations.compute(['doc'], ({ doc }) => colouring(doc.toString(), known)),
    autocompletion({ override: [(context) => complete(context, known)], icons: false }),
    hoverTooltip((view, position) => helpAt(view, position, known)),
  ];
}

/** Tab takes a completion, and otherwise leaves the box, so that the keyboard is never trapped. */
export const EDITING: Extension = [
  history(),
  closeBrackets(),
  bracketMatching(),
  EditorView.lineWrapping,
  keymap.of([
    { key: 'Tab', run: acceptCompletion },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
  ]),
];
