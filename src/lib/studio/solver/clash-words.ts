import { listWords, plural } from '$lib/english/words.ts';
import type { Clash, Suspect } from '$lib/guidance/clash.ts';
import type { Clue } from '$lib/puzzle/puzzle.ts';
import type { Work } from '$lib/puzzle/work.ts';
import type { Board } from '$lib/rules/board.ts';
import { clueWords } from '$lib/wording/clue.ts';
import { ASSUMING } from '../tools/assumptions.ts';
import { isAssumption } from './mending.ts';

/** An assumption is written as a clue, but goes by the name of the tool that painted it. */
export function markWords(clue: Clue, work: Work, board: Board): string {
  const tool = isAssumption(work, clue) ? ASSUMING.find(({ kind }) => kind.id === clue.kind) : undefined;
  return clueWords(clue, board, { name: tool?.name });
}

/** Such as "3 clues, 1 assumption and 12 blank places". Only what the setter can see on the grid is called a clue. */
export function suspectsWords(suspects: readonly Suspect[], work: Work): string {
  const nouns = suspects.map(({ clue, implied }) =>
    implied ? 'blank place' : isAssumption(work, clue) ? 'assumption' : 'clue',
  );
  const parts = ['clue', 'assumption', 'blank place'].flatMap((noun) => {
    const { length } = nouns.filter((other) => other === noun);
    return length ? [plural(length, noun)] : [];
  });
  return listWords(parts, 'and');
}

export function clashSummary({ suspects, minimal }: Clash, work: Work): string {
  if (!suspects.length) return 'The rules have no solution, whatever the clues.';
  const words = suspectsWords(suspects, work);
  if (!minimal) {
    const { length } = suspects.filter(({ needed }) => needed);
    return `Narrowed down to ${words}, ${length} of them certain. Not yet proved minimal.`;
  }
  return suspects.length === 1
    ? `This ${words.replace('1 ', '')} can never hold.`
    : `${words} clash. With any one fewer they would not.`;
}
