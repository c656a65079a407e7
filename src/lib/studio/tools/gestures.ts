import type { Gesture } from '$lib/rules/core/kind.ts';
import type { Lattice } from '../grid/spots.ts';
import { paintAndCopy, paintArea } from './area-gestures.ts';
import { toggleRays, turnOnEdges } from './directed-gestures.ts';
import { drawArrow, drawLine, drawTree } from './line-gestures.ts';
import type { GestureRule } from './move.ts';
import { lookAlongDiagonal, lookAlongSide, togglePoint, toggleSpots } from './spot-gestures.ts';

/** What Shift or the right button does with a tool. `touch` says it of the Add button, if that does the same. */
export interface ModifierHint {
  readonly keys: string;
  readonly touch?: string;
}

/** How strokes on the grid become clues. */
export interface Placing {
  readonly lattice: Lattice;
  readonly rule: GestureRule;
  /** A few words for the tool's button. */
  readonly brief: string;
  readonly hint: string;
  readonly modifierHint?: ModifierHint;
  /** Further strokes can change its clues, so a faulty one waits in hand to be put right. */
  readonly grows?: boolean;
  /** A stroke only points, so the cursor goes back to its start, for a digit or a further stroke. */
  readonly keepsCursor?: boolean;
  /** What to do next, for a clue that takes two strokes. */
  readonly secondStroke?: string;
}

/** Digits are typed and switches are pressed; every other gesture is a stroke. */
export const PLACINGS: Readonly<Record<Exclude<Gesture['place'], 'digit' | 'switch'>, Placing>> = {
  cell: {
    lattice: 'cells',
    rule: toggleSpots,
    brief: 'Click a cell',
    hint: 'Click a cell to place or remove it.',
  },
  rays: {
    lattice: 'path',
    rule: toggleRays,
    brief: 'Drag out of a cell',
    hint: 'Drag out of a cell, once for each arrow. The same drag takes an arrow off.',
    grows: true,
    keepsCursor: true,
  },
  edge: {
    lattice: 'edges',
    rule: toggleSpots,
    brief: 'Click an edge',
    hint: 'Click between two cells to place or remove it.',
  },
  corner: {
    lattice: 'corners',
    rule: toggleSpots,
    brief: 'Click a corner',
    hint: 'Click where four cells meet.',
  },
  point: {
    lattice: 'points',
    rule: togglePoint,
    brief: 'Cell, edge or corner',
    hint: 'Click the middle of a cell, an edge or a corner to place or remove it.',
    keepsCursor: true,
  },
  area: {
    lattice: 'cells',
    rule: paintArea,
    brief: 'Drag over cells',
    hint: 'Drag over its cells.',
    modifierHint: {
      keys: 'Shift-click adds or removes a cell.',
      touch: 'With Add on, a tap adds or removes a cell.',
    },
    grows: true,
  },
  line: {
    lattice: 'path',
    rule: drawLine,
    brief: 'Drag along cells',
    hint: 'Drag along cells. To lengthen one, click it and drag from an end.',
    grows: true,
  },
  tree: {
    lattice: 'path',
    rule: drawTree,
    brief: 'Drag from the bulb',
    hint: 'Drag from the bulb. Drag from its tip to lengthen it, or from its middle to branch.',
    grows: true,
  },
  arrow: {
    lattice: 'path',
    rule: drawArrow,
    brief: 'Drag from the bulb',
    hint: 'Drag from the bulb, once for each shaft.',
    modifierHint: { keys: 'Shift-drag draws a pill.', touch: 'With Add on, a drag draws a pill.' },
    grows: true,
    secondStroke: 'Drag a shaft from the bulb.',
  },
  copy: {
    lattice: 'cells',
    rule: paintAndCopy,
    brief: 'Drag, then click',
    hint: 'Drag over the original, then click where the copy starts.',
    grows: true,
    modifierHint: {
      keys: 'Shift-click changes the original.',
      touch: 'With Add on, a tap changes the original.',
    },
    secondStroke: 'Click where the copy starts.',
  },
  side: {
    lattice: 'ring',
    rule: lookAlongSide,
    brief: 'Click outside',
    hint: 'Click outside a row or column.',
  },
  diagonal: {
    lattice: 'ring',
    rule: lookAlongDiagonal,
    brief: 'Click outside',
    hint: 'Click outside the grid; click again to turn it.',
  },
};

/** An edge whose gesture is `directed`. */
export const DIRECTED_EDGE: Placing = {
  lattice: 'edges',
  rule: turnOnEdges,
  brief: 'Click an edge',
  hint: 'Click between two cells to place it, again to turn it round, and again to remove it.',
};
