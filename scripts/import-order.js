// The order of the folders in src/lib, and the lint rule that holds imports to it, types included.
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** For each folder that has folders in it: its parts, lowest first. `.` stands for its own files. */
export const ORDER = {
  '': 'english formula shapes engine puzzle tiles model rules compiler drawing counting path guidance wording walkthrough formats play drafts threads . studio',
  model: 'terms . sets sums logic outside tiling shading',
  rules: 'core tiling shading clues formulas ready-made . composing',
  'rules/tiling': 'common digit-rules meanings markers tile-rules .',
  'rules/clues': 'common grid cages cells edges lines outside .',
  'rules/formulas': 'language words .',
  path: 'core clues digits tiles shading .',
  formats:
    'parsing shapes sheet publishing omino digit-grid fpuzzles penpa sudokupad sudokumaker recognise .',
  studio: 'ui grid tools draft routing solver path rulesets kinds exchange play workspace library shell',
};

const LIB = fileURLToPath(new URL('../src/lib', import.meta.url));

const foldersOf = (file) => relative(LIB, dirname(file)).split(sep).filter(Boolean);

/** What is wrong with one file importing another, if anything. */
export function importFault(file, imported) {
  const [from, to] = [foldersOf(file), foldersOf(imported)];
  const depth = [...from, '.'].findIndex((folder, at) => folder !== (to[at] ?? '.'));
  if (depth < 0 || to[0] === '..') return undefined;
  const parent = from.slice(0, depth).join('/');
  const order = ORDER[parent]?.split(' ') ?? [];
  const [own, other] = [from, to].map((folders) => folders[depth] ?? '.');
  const unlisted = [own, other].find((part) => !order.includes(part));
  if (unlisted) return `Give "${unlisted}" a place under "${parent}" in scripts/import-order.js.`;
  if (order.indexOf(other) > order.indexOf(own))
    return `"${own}" is below "${other}", and may not import from it.`;
}

export const importOrder = {
  create(context) {
    const check = ({ source }) => {
      const path = source?.value;
      if (typeof path !== 'string' || !/^(\.|\$lib\/)/.test(path)) return;
      const base = path.startsWith('.') ? dirname(context.filename) : LIB;
      const message = importFault(context.filename, resolve(base, path.replace('$lib/', '')));
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
