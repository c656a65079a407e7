import { plural } from '$lib/english/words.ts';
import type { FormulaKind } from '$lib/puzzle/formula-kind.ts';
import type { Board } from '$lib/rules/board.ts';
import { kindIn, sameKind } from '$lib/rules/composing/kinds.ts';
import { lookalikeOf } from '$lib/rules/formulas/lookalikes.ts';
import type { Judged, Outcome } from './outcome.ts';
import { formOf } from './ready-mades.ts';
import type { Writing } from './writing.ts';

function lookCaution(subject: string, kind: FormulaKind, board: Board): string | undefined {
  const twin = lookalikeOf(kind, board.kinds.values(), board);
  return twin && `${subject} looks the same as “${twin.name}”, so a solver could not tell them apart.`;
}

/** What the setter should know before saving, though none of it stands in the way. */
export function cautionsOn(
  writing: Writing,
  { kind }: Judged,
  outcome: Outcome | undefined,
  board: Board,
): string[] {
  const old = writing.changes ? kindIn(board, writing.kind.kind) : undefined;
  const usual = formOf(kind, board.size)?.define(kind.readyMade?.settings ?? {}, board.size);
  const isRedrawn = usual && usual.look?.figure !== kind.look?.figure && usual.sentence === kind.sentence;
  const lost = outcome?.lostClues.flatMap(({ clues }) => clues).length;
  const left = outcome?.left;
  return [
    writing.changes && !old && 'This rule has been deleted since you began. Saving adds it again.',
    old &&
      !sameKind(old, writing.start) &&
      'This rule has been changed since you began. Saving replaces that change.',
    lookCaution('It', kind, board),
    isRedrawn && 'Its figure is not the usual one. Check that the sentence still describes it.',
    lost &&
      `Saving would remove ${plural(lost, 'clue')} that it can no longer hold. You will be asked first.`,
    left &&
      `${plural(left, 'drawing')} cannot be a clue with this place and printed value, and will stay as drawn.`,
    ...(old ? (outcome?.notes ?? []) : []),
  ].filter((caution) => typeof caution === 'string');
}

/** What the setter should know of a kind that has just been added, perhaps without its form ever showing. */
export function remindersOf(kind: FormulaKind, { notes, taken }: Outcome, board: Board): string[] {
  const { name, allGiven } = kind;
  const alike = lookCaution(`“${name}”`, kind, board);
  const blanks = `All “${name}” clues count as given, so a blank place now says something. Its switch is among the tools.`;
  return [...notes, ...(allGiven && !taken ? [blanks] : []), ...(alike ? [alike] : [])];
}
