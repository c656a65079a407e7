// Rewrites the reference at the end of docs/formulas.md from the language's words:
//   npx tsx scripts/formulas-reference.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { FORMULA_LIMITS } from '../src/lib/formula/fault.ts';
import { typeWords } from '../src/lib/formula/types.ts';
import { figure } from '../src/lib/english/words.ts';
import { LARGEST } from '../src/lib/model/terms/pool.ts';
import { FIGURES, KIND_LIMITS } from '../src/lib/puzzle/formula-kind.ts';
import { mostSteps } from '../src/lib/rules/formulas/meaning.ts';
import { OWN_NAMES } from '../src/lib/rules/formulas/names.ts';
import { CHAPTERS } from '../src/lib/rules/formulas/words/index.ts';

export const FORMULAS_PATH = fileURLToPath(new URL('../docs/formulas.md', import.meta.url));
const MARK = '<!-- The rest is written by `npx tsx scripts/formulas-reference.ts`. -->';

const code = (text: string): string => `\`${text}\``;
const table = (head: readonly string[], rows: readonly (readonly string[])[]): string =>
  [head, head.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

/** A word that hands on a member of its list gives whatever that is. */
const gives = (type: string): string => (type === 'T' ? 'a member' : typeWords(type));

export async function formulasPage(page: string): Promise<string> {
  const { length, nesting, number } = FORMULA_LIMITS;
  const blocks = [
    page.split(MARK)[0] + MARK,
    '## Reference',
    '### Limits',
    `A formula has at most ${figure(length)} characters, nests at most ${nesting} deep, and has no number above ` +
      `${figure(number)}. A ruleset has at most ${KIND_LIMITS.kinds} kinds. A clue is too costly if going through its lists takes ` +
      `more than ${figure(mostSteps(9))} steps (more on grids above 9×9), or if a number in it could pass ${figure(LARGEST)}.`,
    '### Figures',
    table(
      ['Place', 'Figures, the usual one first'],
      Object.entries(FIGURES).map(([place, figures]) => [code(place), figures.map(code).join(', ')]),
    ),
    '### The clue’s own names',
    table(
      ['Name', 'Meaning', 'Known'],
      OWN_NAMES.map(({ name, help, where }) => [code(name), help, where]),
    ),
    ...CHAPTERS.flatMap(({ title, words }) => [
      `### ${title}`,
      table(
        ['Word', 'Gives', 'Meaning'],
        words.map((word) => [code(word.usage), gives(word.gives), word.help]),
      ),
    ]),
  ];
  return format(blocks.join('\n\n'), { ...(await resolveConfig(FORMULAS_PATH)), filepath: FORMULAS_PATH });
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeFileSync(FORMULAS_PATH, await formulasPage(readFileSync(FORMULAS_PATH, 'utf8')));
