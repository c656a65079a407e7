// A figure can be read as a clue of some kind if that kind would draw the same figure.
import type { Board } from '../../rules/board.ts';
import type { ClueKind, Entry, Gesture, PlacedClue } from '../../rules/core/kind.ts';
import { clueFault } from '../../rules/validate.ts';
import { colourGap } from '../shapes/colours.ts';
import type { Figure, FigureType } from './figure.ts';
import { figuresOf } from './figures.ts';

/** The gestures whose clues have the cells of each type of figure. */
const PLACES: Readonly<Record<FigureType, readonly Gesture['place'][]>> = {
  mark: ['cell', 'digit', 'point'],
  shade: ['area', 'cell'],
  edge: ['edge', 'point'],
  corner: ['corner', 'point'],
  cage: ['area'],
  outline: ['area'],
  linked: ['area'],
  line: ['line', 'tree'],
  thermometer: ['tree', 'line'],
  arrow: ['arrow'],
  outside: ['side', 'diagonal'],
  diagonal: ['switch'],
};

function entryOf(entry: Entry | undefined, text: string | undefined, size: number): Partial<PlacedClue> {
  if (!entry || !text) return {};
  if (entry.field === 'text') return { text };
  if (entry.field === 'value') return /^\d{1,6}$/.test(text) ? { value: Number(text) } : {};
  return { values: (text.match(size > 9 ? /\d+/g : /\d/g) ?? []).map(Number) };
}

/** The clue of a kind that has a figure's cells and printed text, if that is a valid one. */
export function clueAt(figure: Figure, kind: ClueKind, board: Board): PlacedClue | undefined {
  if (kind.decorative || !PLACES[figure.type].includes(kind.gesture.place)) return undefined;
  const { cells, lines, from, text } = figure;
  const clue = {
    kind: kind.id,
    cells,
    ...(lines && { lines }),
    ...(from && { from }),
    ...entryOf(kind.gesture.entry, text, board.size),
  };
  return clueFault(clue, board) ? undefined : clue;
}

export interface Likeness {
  readonly sameStyle: boolean;
  /** The same outline, filled in or not. */
  readonly sameOutline: boolean;
  /** The clue is a line with a figure on each end. */
  readonly hasEnds: boolean;
  /** How far apart the colours are; 0 where colour does not matter. */
  readonly gap: number;
}

const printed = ({ text = '' }: Figure): string => text.toUpperCase().replace(/[\s,]/g, '');
const sorted = (text: string): string => [...text].sort().join('');

/** How a clue's own drawing compares with a figure. Undefined if it is another figure, or prints something else. */
export function likeness(clue: PlacedClue, figure: Figure, board: Board): Likeness | undefined {
  const { figures, loose } = figuresOf(board.kindOf(clue).draw(clue, board), board, true);
  const [own] = figures;
  if (figures.length !== 1 || loose.length || own.type !== figure.type) return undefined;
  const [ours, theirs] = [printed(own), printed(figure)];
  if (figure.type === 'corner' ? sorted(ours) !== sorted(theirs) : ours !== theirs) return undefined;
  return {
    sameStyle: own.style === figure.style,
    sameOutline: own.style === figure.style.replace(' shaded', ''),
    hasEnds: own.style.endsWith(' ends'),
    gap: own.colour && figure.colour ? colourGap(own.colour, figure.colour) : 0,
  };
}
