// The rules that f-puzzles names, to and from clues, through each kind's own mapping.
import type { Board } from '../../rules/board.ts';
import { foreign } from '../../rules/clues/foreign.ts';
import type { ClueKind, FPuzzlesMapping, PlacedClue } from '../../rules/core/kind.ts';
import { isValid } from '../sheet/valid.ts';
import { checkLimit } from '../parsing/limits.ts';
import { type Fields, isFields } from '../parsing/loose.ts';

/** The clues that a kind makes of one entry under a key, if it knows the entry. */
function readEntry(
  { id, fpuzzles }: ClueKind,
  key: string,
  entry: unknown,
  board: Board,
): PlacedClue[] | undefined {
  if (!fpuzzles) return undefined;
  if ('flag' in fpuzzles)
    return key === fpuzzles.flag && entry === true ? [{ kind: id, cells: [] }] : undefined;
  if ('negative' in fpuzzles) {
    return key === 'negative' && entry === fpuzzles.negative ? [{ kind: id, cells: [] }] : undefined;
  }
  if (key !== fpuzzles.key || !isFields(entry)) return undefined;
  const clues = fpuzzles.read(entry, board.grid);
  return clues?.every((clue) => isValid(clue, board)) ? clues : undefined;
}

function keep(key: string, data: unknown, { grid }: Board): PlacedClue {
  const names = JSON.stringify(data).match(/R\d+C\d+/g) ?? [];
  const cells = new Set(names.flatMap((name) => grid.find(name) ?? []));
  return { kind: foreign.id, cells: [...cells], foreign: { key, data } };
}

/** Reads rules by their keys. An entry that makes no valid clue is kept as it came. */
export function readRules(rules: Fields, board: Board): PlacedClue[] {
  const kinds = [...board.kinds.values()];
  const clues: PlacedClue[] = [];
  for (const [key, value] of Object.entries(rules)) {
    if (!value) continue;
    const listed = Array.isArray(value);
    for (const entry of listed ? value : [value]) {
      const read = kinds.reduce<PlacedClue[] | undefined>(
        (found, kind) => found ?? readEntry(kind, key, entry, board),
        undefined,
      );
      for (const clue of read ?? [keep(key, listed ? [entry] : entry, board)]) clues.push(clue);
      checkLimit('shapes', clues.length);
    }
  }
  return clues;
}

/** How f-puzzles states a clue, unless it has no word for it, or one that would mean something else here. */
export function mappingOf(clue: PlacedClue, board: Board): FPuzzlesMapping | undefined {
  const mapping = board.kindOf(clue).fpuzzles;
  return mapping && 'flag' in mapping && mapping.fits?.(board) === false ? undefined : mapping;
}
