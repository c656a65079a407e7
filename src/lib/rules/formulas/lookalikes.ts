// Kinds whose clues a solver could not tell apart.
import { Random } from '../../engine/random.ts';
import { type FormulaKind, isRulePlace } from '../../puzzle/formula-kind.ts';
import type { Shape } from '../../shapes/shapes.ts';
import type { BoardView, ClueKind, PlacedClue } from '../core/kind.ts';
import { drawClue } from './look.ts';

/** A shape's role is for exports, and does not show. */
const seen = (shapes: readonly Shape[]): string =>
  JSON.stringify(shapes.map((shape) => ({ ...shape, role: undefined })));

/** The clue as one of this kind would be printed, if this kind can print that. */
function reprinted({ printed }: FormulaKind, clue: PlacedClue): PlacedClue | undefined {
  const number = clue.value === undefined ? clue.text : `${clue.value}`;
  if (number === undefined) return !printed || printed === 'optional-number' ? clue : undefined;
  if (printed === 'numbers') return { ...clue, text: number };
  return printed && /^\d+$/.test(number) ? { ...clue, value: Number(number) } : undefined;
}

/** The first of some other kinds that has a clue which this one would draw just the same. */
export function lookalikeOf(
  definition: FormulaKind,
  others: Iterable<ClueKind>,
  board: BoardView,
): ClueKind | undefined {
  const { kind, place } = definition;
  if (isRulePlace(place)) return undefined;
  const cluesOf = (other: ClueKind): readonly PlacedClue[] => {
    const placed = board.cluesOf(other.id);
    if (!board.ruleset.kinds?.some((own) => own.kind === other.id)) return placed;
    const random = new Random(1);
    return [...placed, ...Array.from({ length: 8 }, () => other.sample(random, board) ?? []).flat()];
  };
  const isDrawnAlike = (other: ClueKind, clue: PlacedClue): boolean => {
    const own = reprinted(definition, clue);
    return !!own && seen(drawClue(definition, own, board.grid)) === seen(other.draw(clue, board));
  };
  return [...others].find(
    (other) =>
      other.id !== kind &&
      !other.decorative &&
      other.gesture.place === place &&
      cluesOf(other).some((clue) => isDrawnAlike(other, clue)),
  );
}

/** A warning for each two kinds in use that look the same, of which one is a formula's. */
export function lookalikeWarnings(board: BoardView): string[] {
  const inUse = new Map(board.clues.map((clue) => [clue.kind, board.kindOf(clue)]));
  return (board.ruleset.kinds ?? []).flatMap((definition) => {
    const twin = inUse.delete(definition.kind) && lookalikeOf(definition, inUse.values(), board);
    return twin
      ? `“${definition.name}” looks the same as “${twin.name}”, so a solver could not tell them apart.`
      : [];
  });
}
