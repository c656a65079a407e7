import { listWords, plural } from '../english/words.ts';
import { listDigits } from '../model/digits.ts';
import type { Cell, Grid } from '../puzzle/grid.ts';
import type { Board } from '../rules/board.ts';
import { COLOURS } from './colours.ts';
import type { Outcome } from './final-check.ts';
import type { Handout } from './handout.ts';
import { READERS } from './layers.ts';
import { LINES, type Marks, shadeOf } from './marks.ts';

export function outcomeWords(outcome: Outcome): { headline: string; detail: string } {
  switch (outcome.is) {
    case 'unfinished':
      return {
        headline: 'No conflict so far',
        detail: `${plural(outcome.blanks.length, 'cell')} still ${outcome.blanks.length > 1 ? 'need' : 'needs'} a digit.`,
      };
    case 'wrong':
      return outcome.source
        ? { headline: 'Not right yet', detail: `With the ${outcome.shown} read from your ${outcome.source}:` }
        : { headline: outcome.byShading ? 'Some marks conflict' : 'Some digits conflict', detail: '' };
    case 'solved':
      return {
        headline: 'Solved',
        detail: `The digits${outcome.shown ? ` and the ${outcome.shown}` : ''} follow every rule.`,
      };
    default: {
      const [{ shown, missing }] = Object.values(READERS).filter(
        (reader) => reader.missing.is === outcome.is,
      );
      return {
        headline: `Now show the ${shown}`,
        detail: `No digits conflict, but whether they are right depends on the ${shown}. ${missing.advice}`,
      };
    }
  }
}

/** What the check cannot vouch for. */
export function caveats(board: Board): string[] {
  const unchecked = board.clues.filter((clue) => board.kindOf(clue).decorative).length;
  return [
    ...(board.stage === 'sketch' ? ['This is a sketch: a blank cell or edge may still get a clue.'] : []),
    ...(unchecked
      ? [`The check leaves out ${plural(unchecked, 'drawing')}, and any rule shown that way.`]
      : []),
  ];
}

/** For the setter, whose count and play-test can disagree over a muted clue. */
export function mutedWords({ counted }: Handout): string[] {
  const muted = counted?.clues.filter((clue) => clue.muted) ?? [];
  if (!counted || !muted.length) return [];
  const [first] = muted;
  const place = first.cells.length ? ` at ${placeWords(first.cells, counted.grid)}` : '';
  const named = `${counted.kindOf(first).name}${place}${muted.length > 1 ? `, and ${muted.length - 1} more` : ''}`;
  return [
    `Muted, and so left out: ${named}. The count takes a muted clue's place as undecided, but a player sees it blank, which the rules may read as a clue.`,
  ];
}

/** Such as "r1c1, r1c2 and 3 more". */
export function placeWords(cells: readonly Cell[], grid: Grid): string {
  const names = cells.map((cell) => grid.nameOf(cell));
  return listWords(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names, 'and');
}

/** Such as "4:07" or "1:04:07". */
export function clockFace(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (figure: number): string => `${figure}`.padStart(2, '0');
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** What the player has put in a cell and round it, for a screen reader. */
export function cellWords(marks: Marks, cell: Cell, grid: Grid): string[] {
  const sideOf = (other: Cell): string =>
    other === cell - 1 ? 'left' : other === cell + 1 ? 'right' : other < cell ? 'above' : 'below';
  const lines = Object.entries(LINES).map(([name, ink]) => {
    const sides = grid.neighbours[cell].filter((other) => marks.edges[grid.edgeBetween(cell, other)] === ink);
    return sides.length ? `${name} ${listWords(sides.map(sideOf), 'and')}` : '';
  });
  return [
    marks.digits[cell] ? `digit ${marks.digits[cell]}` : '',
    ...(['corner', 'centre'] as const).map((layer) =>
      marks[layer][cell] ? `${layer} ${listDigits(marks[layer][cell]).join(' ')}` : '',
    ),
    ...listDigits(marks.colours[cell]).map((colour) => COLOURS[colour - 1].name),
    shadeOf(marks.shades[cell]) ?? '',
    ...lines,
  ].filter(Boolean);
}
