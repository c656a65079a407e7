import { centreOf } from '../../puzzle/points.ts';
import type { Shape } from '../../shapes/shapes.ts';
import { parsePosition } from '../../puzzle/grid.ts';
import type { Board } from '../../rules/board.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { colourGap, LIKE_COLOUR } from '../shapes/colours.ts';
import { anchorsOf, centresAround, pointKey } from '../shapes/geometry.ts';
import { groupBy } from '../shapes/grouping.ts';
import type { Fields } from '../parsing/loose.ts';

const placesOf = (shape: Shape): string[] => anchorsOf(shape).flatMap(centresAround).map(pointKey);

const outlineOf = (shape: Shape): string =>
  [shape.type, ('angle' in shape && shape.angle) || 0, ...placesOf(shape).sort()].join(' ');

/**
 * Tells whether a cosmetic merely pictures a rule that has been read. Most twins say so; those of older scripts
 * are known by lying exactly where the rule is drawn. In our `own` links every twin says so.
 */
export function twinTest(
  clues: readonly PlacedClue[],
  board: Board,
  own: boolean,
): (shape: Shape, entry: Fields) => boolean {
  const twinned = clues.filter((clue) => 'twin' in (board.kindOf(clue).fpuzzles ?? {}));
  const pictures = groupBy(
    twinned.flatMap((clue) => board.kindOf(clue).draw(clue, board)),
    outlineOf,
  );
  const covered = new Set(
    twinned.flatMap(({ cells, lines = [], from = '' }) => {
      const outside = parsePosition(from);
      if (outside) return pointKey({ x: outside.column + 0.5, y: outside.row + 0.5 });
      return [cells, ...lines].flat().map((cell) => pointKey(centreOf(board.grid, cell)));
    }),
  );

  return (shape, { fromConstraint, isNewConstraint, isLLConstraint }) => {
    const alike = pictures.get(outlineOf(shape)) ?? [];
    if (fromConstraint || isNewConstraint || isLLConstraint) {
      return alike.length > 0 || placesOf(shape).every((place) => covered.has(place));
    }
    const sameColour = (other: Shape): boolean =>
      other.type !== 'line' || shape.type !== 'line' || colourGap(other.colour, shape.colour) < LIKE_COLOUR;
    return !own && alike.some(sameColour);
  };
}
