import { listWords } from '../english/words.ts';
import type { CellName, Clue } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { directionOf } from '../rules/core/rays.ts';

type Spell = (cells: readonly CellName[]) => string;

const inFull: Spell = (cells) => cells.join('–');
const byEnds: Spell = (cells) => (cells.length > 2 ? `${cells[0]}…${cells.at(-1)}` : inFull(cells));

function placeWords(clue: Clue, board: Board, spell: Spell): string {
  const { cells, from, lines = [] } = clue;
  const { place, directed } = board.kindOf(clue).gesture;
  if (from) return place === 'diagonal' ? `${from} towards ${cells[0]}` : from;
  if (directed) return `${cells[0]} pointing at ${cells[1]}`;
  if (place === 'rays' && lines.length) {
    const ways = (board.place(clue).lines ?? []).flatMap((ray) => directionOf(board.grid, ray)?.name ?? []);
    return `${spell(cells)} pointing ${listWords(ways, 'and')}`;
  }
  if (place === 'arrow' && lines.length)
    return `${spell(cells)} to ${listWords(
      lines.map((shaft) => spell(shaft.slice(1))),
      'and',
    )}`;
  return listWords([cells, ...lines].map(spell), 'and');
}

function wordsOf(clue: Clue, board: Board, spell: Spell): string[] {
  const { value, values, text } = clue;
  const entry = `${value ?? values?.join(board.size > 9 ? ' ' : '') ?? text ?? ''}`;
  return [entry, placeWords(clue, board, spell)];
}

interface Options {
  /** Stands in for the kind's own. */
  readonly name?: string;
  /** The clues that it is listed with, if they are not the board's. */
  readonly beside?: readonly Clue[];
}

/**
 * Such as "Star r1c1", "Given digit 5 r2c3" or "Arrow r1c1 to r1c2–r2c3". A long run of cells is named by its ends,
 * unless another clue would then read the same.
 */
export function clueWords(clue: Clue, board: Board, options: Options = {}): string {
  const { name = board.kindOf(clue).name, beside = board.puzzle.clues } = options;
  const [brief, full] = [wordsOf(clue, board, byEnds), wordsOf(clue, board, inFull)];
  const isLookalike = (other: Clue): boolean =>
    other.kind === clue.kind &&
    `${wordsOf(other, board, byEnds)}` === `${brief}` &&
    `${wordsOf(other, board, inFull)}` !== `${full}`;
  const words = `${brief}` !== `${full}` && beside.some(isLookalike) ? full : brief;
  return [name, ...words].filter(Boolean).join(' ');
}
