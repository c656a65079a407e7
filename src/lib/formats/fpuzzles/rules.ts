// The rules that f-puzzles names, to and from clues, through each kind's own mapping.
import type { Board } from '../../rules/board.ts';
import { foreign, impossible } from '../../rules/clues/foreign.ts';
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
  return fpuzzles.read(entry, board.grid);
}

/** A clue that is sound but for a number that no digits can make. */
function isOutOfReach(clue: PlacedClue, board: Board): boolean {
  const { entry } = board.kindOf(clue).gesture;
  if (entry?.field !== 'value' || clue.value === undefined) return false;
  const [, most] = entry.range(board.size);
  return clue.value > most && isValid({ ...clue, value: most }, board);
}

function keep(key: string, data: unknown, { grid }: Board): PlacedClue {
  const names = JSON.stringify(data).match(/R\d+C\d+/g) ?? [];
  const cells = new Set(names.flatMap((name) => grid.find(name) ?? []));
  return { kind: foreign.id, cells: [...cells], foreign: { key, data } };
}

/**
 * Reads rules by their keys. An entry that makes no valid clue is kept as it came, and is left out of the count
 * unless it may be `impossible`.
 */
export function readRules(rules: Fields, board: Board, may = { impossible: false }): PlacedClue[] {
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
      const kept = (): PlacedClue => keep(key, listed ? [entry] : entry, board);
      if (read?.every((clue) => isValid(clue, board))) for (const clue of read) clues.push(clue);
      else if (may.impossible && read?.length === 1 && isOutOfReach(read[0], board))
        clues.push({ ...kept(), kind: impossible.id, drawing: board.kindOf(read[0]).draw(read[0], board) });
      else clues.push(kept());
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
