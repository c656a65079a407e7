import * as v from 'valibot';
import { InputError } from './input-error.ts';

const PLAIN_TYPES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  Array: 'a list',
  Object: 'an object',
};

const LONGEST_QUOTE = 40;

const shorten = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

/** Such as `clues[2].cells[0]`. */
function pathOf({ path }: v.BaseIssue<unknown>): string {
  return (path ?? [])
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${shorten(String(key))}`))
    .join('')
    .replace(/^\./, '');
}

/** For the issues whose schema has no wording of its own. */
function demand({ expected }: v.BaseIssue<unknown>): string {
  if (!expected) return 'is not valid';
  return `must be ${PLAIN_TYPES[expected] ?? expected.replace(/^\((.*)\)$/, '$1').replaceAll(' | ', ' or ')}`;
}

function describe(issue: v.BaseIssue<unknown>, whole: string): string {
  const path = pathOf(issue);
  if (path && issue.expected === 'never') return `${whole} has an unknown field "${path}".`;
  if (path && issue.input === undefined) return `${whole} lacks the field "${path}".`;
  const subject = path ? `The field "${path}"` : whole;
  if (!/^(must|is) /.test(issue.message)) return `${subject}: ${issue.message.replace(/\.$/, '')}.`;
  const { input } = issue;
  const found =
    typeof input === 'object' && input ? '' : `, not ${shorten(JSON.stringify(input) ?? 'nothing')}`;
  return `${subject} ${issue.message}${found}.`;
}

/**
 * Checks data against a schema, and names the first faulty field in an `InputError`.
 * `whole` is what the data is called at the start of a sentence, such as "The puzzle".
 */
export function parseWith<T>(schema: v.GenericSchema<unknown, T>, data: unknown, whole: string): T {
  const result = v.safeParse(schema, data, { abortEarly: true, message: demand });
  if (!result.success) throw new InputError(describe(result.issues[0], whole));
  return result.output;
}

/** Parses JSON as editors save it, with or without a byte-order mark. */
export function parseJson(text: string, whole: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    throw new InputError(`${whole} is not valid JSON, so it is mistyped or cut off (${cause}).`);
  }
}
