import { imagesOf, overlap, spotKey } from '$lib/guidance/symmetry.ts';
import type { Symmetry } from '$lib/puzzle/design.ts';
import { withField } from '$lib/puzzle/edits.ts';
import type { Board } from '$lib/rules/board.ts';
import type { PlacedClue } from '$lib/rules/core/kind.ts';
import { placeKey } from '$lib/rules/identity.ts';
import { clueFault } from '$lib/rules/validate.ts';
import type { Change } from './changes.ts';
import { lacksEntry } from './entry.ts';

/** Symmetry is of places: an image says what the clue that it replaces said, and never copies a number. */
function worded(image: PlacedClue, old: PlacedClue | undefined, board: Board): PlacedClue {
  const { gesture, decorative } = board.kindOf(image);
  const field = gesture.entry?.field;
  return field && !decorative ? withField(image, field, old?.[field]) : image;
}

function fits(image: PlacedClue, beside: readonly PlacedClue[], board: Board): boolean {
  const isComplete = !lacksEntry(image, board.kindOf(image).gesture) && !clueFault(image, board);
  return isComplete && !beside.some((clue) => overlap(image, clue, board));
}

/** In one place and, if they have arrows, pointing the same ways. */
const liesAlike = (a: PlacedClue, b: PlacedClue, board: Board): boolean =>
  placeKey(a, board) === placeKey(b, board) && String(a.lines ?? []) === String(b.lines ?? []);

/** A change, and the same at each symmetric place that can take it. */
export function mirrored(change: Change, symmetry: Symmetry | undefined, board: Board): Change {
  if (!symmetry) return change;
  const spot = (clue: PlacedClue): string => spotKey(clue, board);
  // Typing on a clue moves nothing, and an imported drawing has no place that could be moved.
  const imagesOfMoved = (clues: readonly PlacedClue[], others: readonly PlacedClue[]): PlacedClue[][] =>
    clues
      .filter((clue) => !clue.drawing && !others.some((other) => liesAlike(other, clue, board)))
      .map((clue) => imagesOf(clue, symmetry, board));
  const [gone, come] = [imagesOfMoved(change.remove, change.add), imagesOfMoved(change.add, change.remove)];
  const [remove, add] = [[...change.remove], [...change.add]];
  const isTouched = (clue: PlacedClue): boolean =>
    [...remove, ...add].some((other) => spot(other) === spot(clue));
  const standing = (image: PlacedClue): PlacedClue[] =>
    isTouched(image) ? [] : board.cluesOf(image.kind).filter((clue) => spot(clue) === spot(image));

  for (const motion of (gone.at(0) ?? come.at(0) ?? []).keys()) {
    const old = gone.flatMap((images) => standing(images[motion]));
    const wanted = come
      .map((images) => images[motion])
      .filter((image) => !isTouched(image) && standing(image).every((clue) => old.includes(clue)));
    const placed = wanted
      .map((image) => worded(image, old.at(0), board))
      .filter((image) => fits(image, add, board));
    // A counterpart that cannot follow a change of shape stays as it is.
    if (placed.length === wanted.length) remove.push(...old);
    add.push(...placed);
  }
  return { remove, add };
}

/** The places where the symmetry wants a clue that the board lacks, each as a clue that could stand there. */
export function unmatched(symmetry: Symmetry | undefined, board: Board): PlacedClue[] {
  const clues = board.clues.filter((clue) => {
    const kind = board.kindOf(clue);
    // Where a solution dictates the clues, the setter can do nothing about their places.
    return !kind.decorative && !kind.unpublished && (board.stage === 'sketch' || !kind.dictated?.(board));
  });
  const filled = new Set(clues.map((clue) => spotKey(clue, board)));
  const images = clues.flatMap((clue) => imagesOf(clue, symmetry, board));
  return [...new Map(images.map((image) => [spotKey(image, board), image]))].flatMap(([spot, image]) =>
    filled.has(spot) ? [] : [image],
  );
}
