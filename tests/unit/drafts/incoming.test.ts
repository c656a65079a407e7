import { expect, test } from 'vitest';
import { backupText } from '$lib/drafts/backup.ts';
import { writePuzzleFile } from '$lib/formats/omino/file.ts';
import { writeStudioLink } from '$lib/formats/omino/link.ts';
import { readIncoming } from '$lib/studio/routing/incoming.ts';

const PUZZLE = { format: 'omino/1', size: 9, ruleset: 'classic', clues: [] };
const link = (play) => writeStudioLink('https://example.com/', PUZZLE, { play });

test.each([
  ['as it is', (text) => text],
  ['in a sentence', (text) => `Try <${text}>, please`],
  ['percent-encoded', encodeURIComponent],
  ['wrapped and quoted', (text) => text.replace('#p', '#p\n> ')],
  ['with an invisible character', (text) => text.replace('#', '#\u200b')],
  ['set as code', (text) => `\`\`\`\n${text}\n\`\`\``],
])("a tester's link is known for one %s", (_, spelled) => {
  expect(readIncoming(spelled(link(true)), { ruleset: 'pentominoku' })).toEqual({
    puzzle: PUZZLE,
    play: true,
  });
  expect(readIncoming(spelled(link(false)))).toEqual({ puzzle: PUZZLE, play: false });
});

test("a puzzle file that quotes a tester's link is the setter's", () => {
  const puzzle = { ...PUZZLE, notes: `Sent ${link(true)}` };
  expect(readIncoming(writePuzzleFile(puzzle))).toEqual({ puzzle, play: false });
});

test('a backup is known by its start, and restored from the whole file', () => {
  const text = backupText([], []);
  const file = new Blob([text]);
  for (const start of [text.slice(0, 30), JSON.stringify(JSON.parse(text), ['drafts', 'format', 'kept'], 2)])
    expect(readIncoming(start, { file }).backup).toBe(file);
});
