import { InputError } from '../../puzzle/input-error.ts';
import { parseJson, parseWith } from '../../puzzle/parse-with.ts';
import { FORMAT, type Puzzle } from '../../puzzle/puzzle.ts';
import { presetId } from '../../rules/presets.ts';
import { puzzleSchema } from '../../rules/puzzle-schema.ts';
import { validatePuzzle } from '../../rules/validate.ts';

/** Scripts write `"author": null` for a puzzle that has none. */
function withoutNulls(json: unknown): unknown {
  if (!json || typeof json !== 'object') return json;
  return Object.fromEntries(Object.entries(json).filter(([, value]) => value !== null));
}

/** Checks the form and the sense of a puzzle file's data. Throws an `InputError` that names the field or cell. */
export function parsePuzzle(json: unknown): Puzzle {
  const format = (json as { format?: unknown } | null)?.format;
  if (typeof format === 'string' && /^omino\/\d{1,6}$/.test(format) && format !== FORMAT) {
    throw new InputError(
      `The puzzle has format "${format}", and this version of Omino Studio reads "${FORMAT}".`,
    );
  }
  if (typeof format === 'string' && format.startsWith('omino-backup/')) {
    throw new InputError('This is a backup, not one puzzle. Open it with "Restore a backup" in the library.');
  }
  const written = parseWith(puzzleSchema, withoutNulls(json), 'The puzzle');
  const { ruleset } = written;
  const puzzle = { ...written, ruleset: typeof ruleset === 'string' ? presetId(ruleset) : ruleset };
  validatePuzzle(puzzle);
  return puzzle;
}

export function readPuzzleFile(text: string): Puzzle {
  return parsePuzzle(parseJson(text, 'The puzzle file'));
}

/** A field to a line and a clue to a line, so that files read and compare well. `oneLine` is for pipes. */
export function writePuzzleFile(puzzle: Puzzle, { oneLine = false } = {}): string {
  const { format, title, author, size, ruleset, clues, ...rest } = puzzle;
  const fields = { format, title, author, size, ruleset, ...rest };
  if (oneLine) return JSON.stringify({ ...fields, clues });
  const head = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const list = clues.map((clue) => `\n    ${JSON.stringify(clue)}`).join(',');
  return `{\n${head.join('')}  "clues": [${list}${list && '\n  '}]\n}\n`;
}
