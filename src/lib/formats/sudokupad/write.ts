import type { Cell } from '../../puzzle/grid.ts';
import type { Board } from '../../rules/board.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { layersIn } from '../../rules/registry.ts';
import { boundsOf } from '../../shapes/bounds.ts';
import type { CageShape } from '../../shapes/shapes.ts';
import { mappingOf } from '../fpuzzles/rules.ts';
import { asciiJson, type Fields } from '../parsing/loose.ts';
import { hash, packLz } from '../parsing/packing.ts';
import { legendOf, TOO_LARGE } from '../publishing/legend.ts';
import { carriedOf, drawingOf, type Publication, type Written } from '../publishing/publication.ts';
import { groupBy } from '../shapes/grouping.ts';
import { CARRIED_KEY } from '../sheet/carried.ts';
import { writeTriggers } from '../sheet/fog.ts';
import { GLOBALS } from './globals.ts';
import { boardData } from './read.ts';
import { LEGEND_CLASS, writeShape } from './shapes.ts';

/** The side of a square in the picture of the shapes. The player shrinks the grid to make room for that. */
const LEGEND_UNIT = 0.3;

/** SudokuPad's name for a clue that covers the whole grid, if it has one. */
function globalOf(clue: PlacedClue, board: Board): string | undefined {
  const mapping = JSON.stringify(mappingOf(clue, board));
  return GLOBALS.find(({ fpuzzles }) => JSON.stringify(fpuzzles) === mapping)?.name;
}

function killerCageOf(clue: PlacedClue, board: Board): CageShape | undefined {
  const shapes = board.kindOf(clue).draw(clue, board);
  return shapes.find((shape): shape is CageShape => shape.type === 'cage' && shape.role === 'killer');
}

/** The regions, and the cages that stand in for what the player would get wrong about them. */
function writeRegions({ grid, size, regions }: Board): { regions: number[][][]; cages: Fields[] } {
  const pairs = (cells: readonly Cell[]): number[][] =>
    cells.map((cell) => [grid.rowOf(cell), grid.columnOf(cell)]);
  const whole = regions.filter((cells) => cells.length === size);
  // It wants a region of N cells to sum to 1 + … + N.
  const short = regions.filter((cells) => cells.length > 0 && cells.length < size);
  // It takes the grid to end where its regions and cages do.
  const extent = whole.length < size ? [{ cells: pairs(grid.cells), hidden: true, unique: false }] : [];
  return {
    regions: whole.map(pairs),
    cages: [...short.map((cells) => ({ cells: pairs(cells), unique: true, style: 'box' })), ...extent],
  };
}

export function writeSudokuPad(publication: Publication): Written {
  const { board, title, author, rules, givens, clues, answer } = publication;
  const { grid, size, ruleset } = board;
  const fits = size <= 9;
  const global = clues.flatMap((clue) => globalOf(clue, board) ?? []);
  // Unless it is told yes or no, the player guesses these rules from the text.
  const switches = Object.fromEntries(
    GLOBALS.filter(({ inMetadata }) => inMetadata).map(({ name }) => [name, global.includes(name)]),
  );
  const { regions, cages } = writeRegions(board);
  const { fog } = board.puzzle;
  // A short link drops an empty list, but keeps this cage.
  if (fog && !fog.lit.length) cages.push({ value: 'foglight: ' });
  const shapes = drawingOf(clues, board);
  const { x, width } = boundsOf(size, shapes);
  const legend = publication.showsShapes
    ? legendOf(board, Math.round(x + width) + 0.4, LEGEND_UNIT)
    : undefined;
  const beside = (typeof legend === 'object' ? legend.shapes : [])
    .map(writeShape)
    .map(({ list, entry }) => ({ list, entry: { ...entry, class: LEGEND_CLASS } }));
  const lists = groupBy(
    [...beside, ...shapes.map(writeShape), ...cages.map((entry) => ({ list: 'cages', entry }))],
    ({ list }) => list,
  );
  const drawing = {
    cells: grid.rows.map((row) => row.map((cell) => (givens[cell] ? { value: givens[cell] } : {}))),
    regions,
    global: global.length ? global : undefined,
    foglight: fog?.lit.map((name) => board.cell(name)).map((cell) => [grid.rowOf(cell), grid.columnOf(cell)]),
    triggereffect: writeTriggers(fog),
    ...Object.fromEntries([...lists].map(([list, items]) => [list, items.map(({ entry }) => entry)])),
  };
  const metadata = {
    source: 'Omino Studio',
    title: title || undefined,
    author: author || undefined,
    rules,
    solution: fits ? answer?.join('') : undefined,
    ...switches,
    [CARRIED_KEY]: carriedOf(publication, boardData(drawing, switches)),
  };
  const data = { cellSize: 64, metadata, ...drawing };
  // The player files a solver's progress under the id, so a changed puzzle needs a new one.
  const id = `omino-${hash(asciiJson(data))}`;
  // Tiles are drawn with the pen, which is off at first.
  const settings = layersIn(ruleset).length ? '?setting-toolpen=1' : '';
  const hasSums = clues.some((clue) => killerCageOf(clue, board)?.label);
  return {
    link: `https://sudokupad.app/scl${encodeURIComponent(packLz(asciiJson({ id, ...data })))}${settings}`,
    enforced: (clue) => !!switches[globalOf(clue, board) ?? ''] || !!killerCageOf(clue, board),
    losses: [
      ...(legend === 'too-large' ? [TOO_LARGE] : []),
      ...(hasSums ? ['SudokuPad checks a cage for repeats, but not its sum.'] : []),
      ...(fog && !answer
        ? ['Without the solution in the link, any digit clears the fog, right or wrong.']
        : []),
      ...(fits
        ? []
        : [
            'SudokuPad takes no digit above 9, so players cannot fill this grid there, and it has no answer check.',
          ]),
    ],
  };
}
