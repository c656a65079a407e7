import { digitBit } from '../model/digits.ts';
import type { PathStep } from '../path/core/step.ts';
import type { Cell, Grid } from '../puzzle/grid.ts';
import type { Board } from '../rules/board.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import { clueKey } from '../rules/identity.ts';
import { type Known, peersOf } from './known.ts';

/** What "Why?" can be asked of: a cell, one of its candidates, its colour, or an edge. */
export type Subject =
  { readonly cell: Cell; readonly digit?: number; readonly colour?: boolean } | { readonly edge: number };

export interface Answer {
  /** Such as "r1c2 is not 4". */
  readonly words: string;
  /** The step that settles it, from 0, unless it is settled from the start or not at all. */
  readonly step: number | 'start' | 'open';
}

export function subjectWords(subject: Subject, grid: Grid): string {
  if ('edge' in subject) return grid.edges[subject.edge].map((cell) => grid.nameOf(cell)).join('–');
  if (subject.colour) return `the colour of ${grid.nameOf(subject.cell)}`;
  return `${subject.digit ? `${subject.digit} in ` : ''}${grid.nameOf(subject.cell)}`;
}

function settledWords(
  subject: Subject,
  { digits, candidates, edges, shades }: Known,
  grid: Grid,
): string | undefined {
  if ('edge' in subject) {
    const state = edges[subject.edge];
    return state && `${subjectWords(subject, grid)} is ${state === 'join' ? 'inside a tile' : 'a border'}`;
  }
  const { cell, digit, colour } = subject;
  if (colour) return shades[cell] && `${grid.nameOf(cell)} is ${shades[cell]}`;
  if (digit && !(candidates[cell] & digitBit(digit))) return `${grid.nameOf(cell)} is not ${digit}`;
  return digits[cell] ? `${grid.nameOf(cell)} is ${digits[cell]}` : undefined;
}

/** `moments` is the replay of a path. */
export function why(subject: Subject, moments: readonly Known[], grid: Grid): Answer {
  for (const [moment, known] of moments.entries()) {
    const words = settledWords(subject, known, grid);
    if (words) return { words, step: moment ? moment - 1 : 'start' };
  }
  return { words: `${subjectWords(subject, grid).replace(/^the/, 'The')} stays open`, step: 'open' };
}

export interface ClueUse {
  readonly clue: PlacedClue;
  /** The first step that uses it, if any does. */
  readonly step?: number;
}

const withChains = (step: PathStep): PathStep[] => [step, ...(step.chains ?? []).flat().flatMap(withChains)];

/**
 * Every clue, in the order of first use. A given is also used by a step that needs its digit gone from a cell that
 * sees it. A search rests on everything, and so says nothing of any one clue.
 */
export function clueUses(steps: readonly PathStep[], board: Board): ClueUse[] {
  const clues = board.activeClues();
  const givens = clues.filter(({ kind }) => kind === 'given');
  const firsts = new Map<string, number>();
  steps.forEach((step, index) => {
    for (const { uses } of step.tier === 'search' ? [] : withChains(step)) {
      const { places = [], removes = [] } = uses.known;
      const isNeeded = ({ cells: [given], value = 0 }: PlacedClue): boolean =>
        [...places, ...removes].some(({ cell }) => board.cell(cell) === given) ||
        removes.some(
          ({ cell, digits }) => digits.includes(value) && peersOf(board)[given].includes(board.cell(cell)),
        );
      for (const clue of [...uses.clues, ...givens.filter(isNeeded)]) {
        const key = clueKey(clue, board);
        if (!firsts.has(key)) firsts.set(key, index);
      }
    }
  });
  return clues
    .map((clue) => ({ clue, step: firsts.get(clueKey(clue, board)) }))
    .sort((a, b) => (a.step ?? steps.length) - (b.step ?? steps.length));
}
