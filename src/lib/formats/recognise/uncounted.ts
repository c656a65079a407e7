import type { Board } from '../../rules/board.ts';
import { foreign, impossible } from '../../rules/clues/foreign.ts';

/** "Killer cage ×2, Arrow" for a list of names. */
export function tally(names: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(', ');
}

/** Sentences that qualify a count: what it leaves out, and what it takes on trust from an imported drawing. */
export function uncountedNotes(board: Board): string[] {
  const clues = board.clues.filter((clue) => !clue.muted);
  const drawings = clues.filter((clue) => board.kindOf(clue).decorative && !clue.foreign).length;
  const keysOf = (kind: string): string[] =>
    clues.flatMap((clue) => (clue.kind === kind ? [`"${clue.foreign?.key}"`] : []));
  const [unknown, unreachable] = [keysOf(foreign.id), keysOf(impossible.id)];
  const guesses = clues.filter((clue) => clue.guessed).map((clue) => board.kindOf(clue).name);

  const notes: string[] = [];
  if (drawings) notes.push(`${drawings} ${drawings > 1 ? 'drawings are' : 'drawing is'} not in the count.`);
  if (unknown.length)
    notes.push(`Not in the count, as the studio does not know the rule: ${tally(unknown)}.`);
  if (unreachable.length) notes.push(`No digits can make the number of a clue: ${tally(unreachable)}.`);
  if (guesses.length) {
    const clues = guesses.length > 1 ? `${guesses.length} clues were` : '1 clue was';
    notes.push(`${clues} guessed from the link's drawing and rules text: ${tally(guesses)}.`);
  }
  return notes;
}
