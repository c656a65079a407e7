import { parsePosition } from '../puzzle/grid.ts';
import { centreOf } from '../puzzle/points.ts';
import type { Board } from '../rules/board.ts';
import { cluePlace } from '../rules/core/clue-place.ts';
import type { PlacedClue } from '../rules/core/kind.ts';
import type { Point, Shape } from '../shapes/shapes.ts';
import type { ClueUse } from './why.ts';

const HEIGHT = 0.24;

/** Beside the clue's own mark, so as not to hide it. */
function placeOf(clue: PlacedClue, board: Board): Point | undefined {
  const outside = clue.from && parsePosition(clue.from);
  if (outside) return { x: outside.column + 0.5, y: outside.row + 0.86 };
  if (!clue.cells.length) return undefined;
  const place = cluePlace(clue, board);
  const isBetween = place === 'edge' || place === 'corner';
  const { x, y } = centreOf(board.grid, ...(isBetween ? clue.cells : clue.cells.slice(0, 1)));
  return isBetween ? { x, y: y + 0.24 } : { x: x + 0.25, y: y + (clue.kind === 'given' ? 0.34 : -0.34) };
}

/** On each clue, the number of the step that first uses it. Clues that start in one place have theirs in a column. */
export function clueBadges(uses: readonly ClueUse[], board: Board): Shape[] {
  const taken: Point[] = [];
  return uses.flatMap(({ clue, step }): Shape[] => {
    const place = placeOf(clue, board);
    if (!place) return [];
    const centre = { ...place };
    while (taken.some(({ x, y }) => x === centre.x && Math.abs(y - centre.y) < HEIGHT / 2))
      centre.y += HEIGHT;
    taken.push(centre);
    const [text, fill] = step === undefined ? ['–', '#A85A00'] : [`${step + 1}`, '#3F4FD0'];
    return [
      { type: 'disc', centre, width: 0.14 + 0.11 * text.length, height: HEIGHT, fill },
      { type: 'text', centre, text, size: 0.17, colour: '#FFFFFF' },
    ];
  });
}
