import type { Random } from '../../engine/random.ts';
import { parsePosition, positionName } from '../../puzzle/grid.ts';
import { centreOf, cornerOf } from '../../puzzle/points.ts';
import { type Colour, INK, type PatchShape, type Point, type Shape } from '../../shapes/shapes.ts';
import type { BoardView, ClueKind, PlacedClue } from '../core/kind.ts';

type Looks = Pick<ClueKind, 'id' | 'name' | 'gesture' | 'draw' | 'imported'> & {
  sample?(random: Random, board: BoardView): Omit<PlacedClue, 'kind'>;
};

/** A kind that is drawn and published, but demands nothing of a solution. */
export function decorativeKind({ sample, ...looks }: Looks): ClueKind {
  return {
    ...looks,
    group: 'decoration',
    order: looks.gesture.place === 'line' ? 'reversible' : 'free',
    decorative: true,
    sentence: () => '',
    constrain: () => {},
    check: () => true,
    sample: (random, board) => sample && { kind: looks.id, ...sample(random, board) },
  };
}

/** The cell colours of f-puzzles, which loses any other. */
const CELL_COLOURS: Readonly<Record<string, Colour>> = {
  grey: '#A8A8A8',
  red: '#FFA0A0',
  orange: '#FFE060',
  yellow: '#FFFFB0',
  green: '#B0FFB0',
  blue: '#D0D0FF',
  purple: '#FF80FF',
  pink: '#FFD0D0',
};

const LINE_COLOURS: Readonly<Record<string, Colour>> = {
  grey: '#9A9A9A',
  black: INK,
  red: '#E6473C',
  orange: '#F59A23',
  green: '#3FB96B',
  blue: '#4A86E8',
  purple: '#A85FD6',
};

const OUTLINE = { stroke: '#5A6FD8', strokeWidth: 0.04 };

const PATCHES: Readonly<Record<string, Omit<PatchShape, 'centre'>>> = {
  circle: { type: 'disc', width: 0.7, height: 0.7, ...OUTLINE },
  square: { type: 'box', width: 0.7, height: 0.7, ...OUTLINE },
  diamond: { type: 'box', width: 0.56, height: 0.56, angle: 45, ...OUTLINE },
};

/** The entry of a table that a clue's text names, or else the first. */
function chosen<T>(table: Readonly<Record<string, T>>, name = ''): T {
  return Object.hasOwn(table, name) ? table[name] : Object.values(table)[0];
}

/** Shrinks as the text grows, so that a short word still fits its cell. */
function writing(centre: Point, text: string): Shape {
  const size = Math.max(0.22, Math.min(0.5, 1.4 / [...text].length));
  return { type: 'text', layer: 'over', centre, text, size, colour: '#5A5F6B' };
}

const twoCells = (random: Random, { grid }: BoardView): number[] => [...random.pick(grid.edges)];

/** Shapes from an imported link that were not read as a clue. Its `cells` are those they lie on. */
export const drawing = decorativeKind({
  id: 'drawing',
  name: 'Imported drawing',
  imported: true,
  gesture: { place: 'area' },
  draw: (clue) => [...(clue.drawing ?? [])],
});

const text = decorativeKind({
  id: 'decorative-text',
  name: 'Text',
  gesture: { place: 'cell', entry: { field: 'text' } },
  draw: ({ cells, text = '?' }, { grid }) => [writing(centreOf(grid, ...cells), text)],
  sample: (random, { grid }) => ({ cells: [random.pick(grid.cells)], text: 'A' }),
});

const outsideText = decorativeKind({
  id: 'decorative-outside-text',
  name: 'Text outside',
  gesture: { place: 'side', entry: { field: 'text' } },
  draw({ from = '', text = '?' }) {
    const place = parsePosition(from);
    return place ? [writing({ x: place.column + 0.5, y: place.row + 0.5 }, text)] : [];
  },
  sample(random, { grid }) {
    const row = random.below(grid.size);
    return { cells: grid.rows[row], from: positionName({ row, column: -1 }), text: 'A' };
  },
});

const line = decorativeKind({
  id: 'decorative-line',
  name: 'Plain line',
  gesture: { place: 'line', entry: { field: 'text', choices: Object.keys(LINE_COLOURS) } },
  draw: ({ cells, text }, { grid }) => [
    {
      type: 'line',
      points: cells.map((cell) => centreOf(grid, cell)),
      colour: chosen(LINE_COLOURS, text),
      width: 0.08,
    },
  ],
  sample: (random, board) => ({ cells: twoCells(random, board), text: 'red' }),
});

const shape = decorativeKind({
  id: 'decorative-shape',
  name: 'Plain shape',
  gesture: { place: 'cell', entry: { field: 'text', choices: Object.keys(PATCHES) } },
  draw: ({ cells, text }, { grid }) => [{ ...chosen(PATCHES, text), centre: centreOf(grid, ...cells) }],
  sample: (random, { grid }) => ({ cells: [random.pick(grid.cells)], text: 'diamond' }),
});

const cage = decorativeKind({
  id: 'decorative-cage',
  name: 'Plain cage',
  gesture: { place: 'area', entry: { field: 'text' } },
  draw: ({ cells, text }, { grid }) => [
    {
      type: 'cage',
      cells: cells.toSorted((a, b) => a - b).map((cell) => cornerOf(grid, cell)),
      ...(text && { label: text }),
      colour: OUTLINE.stroke,
    },
  ],
  sample: (random, board) => ({ cells: twoCells(random, board), text: 'A' }),
});

const cellColour = decorativeKind({
  id: 'cell-colour',
  name: 'Cell colour',
  gesture: { place: 'area', entry: { field: 'text', choices: Object.keys(CELL_COLOURS) } },
  draw: ({ cells, text }, { grid }) =>
    cells.map((cell) => ({
      type: 'box',
      centre: centreOf(grid, cell),
      width: 1,
      height: 1,
      fill: chosen(CELL_COLOURS, text),
    })),
  sample: (random, board) => ({ cells: twoCells(random, board), text: 'green' }),
});

export const DECORATION_KINDS: readonly ClueKind[] = [
  text,
  outsideText,
  line,
  shape,
  cage,
  cellColour,
  drawing,
];
