// Reads a drawing under a tiling ruleset, whose markers and dots mean what that ruleset says.
import type { Shape } from '../../shapes/shapes.ts';
import type { Board } from '../../rules/board.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { holesOf } from '../../rules/tiling/common/coverage.ts';
import { LIKE_COLOUR, OWN_COLOUR } from '../shapes/colours.ts';
import { cellAt, isCellFill } from '../shapes/geometry.ts';
import type { Figure } from './figure.ts';
import { clueAt, likeness } from './readings.ts';

/** The ruleset shades its own holes. */
export function withoutHoles(shapes: readonly Shape[], board: Board): Shape[] {
  const holes = new Set<number | undefined>(holesOf(board));
  return shapes.filter((shape) => !(isCellFill(shape) && holes.delete(cellAt(board.grid, shape.centre))));
}

const widthOf = (shapes: readonly Shape[]): number =>
  Math.max(0, ...shapes.map((shape) => (shape.type === 'disc' || shape.type === 'box' ? shape.width : 0)));

/** A Kropki dot is no wider than this, and one of our centres is. */
const WIDEST_DOT = 0.35;

/** In somebody else's drawing a marker may be shaded, and of any colour. In ours, a shaded circle or square is parity. */
export function tilingClueAt(figure: Figure, board: Board, own: boolean): PlacedClue | undefined {
  const width = widthOf(figure.shapes);
  const readings = [...board.kinds.values()].flatMap((kind) => {
    const clue = kind.group === 'tiling' && !kind.unpublished ? clueAt(figure, kind, board) : undefined;
    const like = clue && likeness(clue, figure, board);
    if (
      !like ||
      (own && kind.gesture.place === 'point' && figure.style.endsWith(' dot') && width <= WIDEST_DOT)
    )
      return [];
    const anyColour = figure.type === 'mark' || like.gap < LIKE_COLOUR;
    const fits = own ? like.sameStyle && like.gap < OWN_COLOUR : like.sameOutline && anyColour;
    return fits ? { clue, misfit: Math.abs(widthOf(kind.draw(clue, board)) - width) } : [];
  });
  // A dot and a circle differ only in size.
  return readings.sort((a, b) => a.misfit - b.misfit)[0]?.clue;
}
