// Turns a decoration into a clue, and back.
import type { Shape } from '../../shapes/shapes.ts';
import type { Board } from '../../rules/board.ts';
import { drawing } from '../../rules/clues/decoration.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { cellsUnder } from '../shapes/geometry.ts';
import type { Figure } from './figure.ts';
import { figuresOf } from './figures.ts';
import { clueAt, likeness } from './readings.ts';

/** Without their roles, so that no writer hands the shapes to a tool that would enforce a rule. */
export function decorationOf(shapes: readonly Shape[], { grid }: Board): PlacedClue {
  const plain = shapes.map((shape) => {
    const copy = { ...shape };
    delete copy.role;
    return copy;
  });
  return { kind: drawing.id, cells: cellsUnder(grid, shapes), drawing: plain };
}

/** What a clue looks like, without its rule. Undefined for a decoration, and for a rule that draws nothing. */
export function asDecoration(clue: PlacedClue, board: Board): PlacedClue | undefined {
  const kind = board.kindOf(clue);
  const shapes = kind.decorative ? [] : kind.draw(clue, board);
  return shapes.length ? decorationOf(shapes, board) : undefined;
}

/** A line or a dot does not show which end is its first, so a kind that cares is offered both ways. */
function turned(figure: Figure): Figure[] {
  if (figure.type === 'edge') return [{ ...figure, cells: figure.cells.toReversed() }];
  return figure.type === 'line' ? [{ ...figure, type: 'thermometer', cells: figure.cells.toReversed() }] : [];
}

/** The clues that a decoration or a guess could be instead, the likeliest first. */
export function readingsOf(clue: PlacedClue, board: Board): PlacedClue[] {
  const { figures } = figuresOf(board.kindOf(clue).draw(clue, board), board, false);
  if (figures.length !== 1) return [];
  const [figure] = figures;
  const kinds = [...board.kinds.values()].filter(({ id, unpublished }) => id !== clue.kind && !unpublished);
  const readings = kinds.flatMap((kind) =>
    [
      figure,
      ...(kind.gesture.place === 'tree' || (kind.gesture.directed && figure.style !== 'sign')
        ? turned(figure)
        : []),
    ].flatMap((way) => clueAt(way, kind, board) ?? []),
  );
  const unlikeness = (reading: PlacedClue): number => {
    const like = likeness(reading, figure, board);
    return like ? like.gap + (like.sameStyle ? 0 : 500) : 1000;
  };
  return readings.sort((a, b) => unlikeness(a) - unlikeness(b));
}
