import type { Board } from '../../rules/board.ts';
import type { PlacedClue } from '../../rules/kind.ts';
import { mappingOf } from '../fpuzzles/rules.ts';
import { groupBy } from '../grouping.ts';
import { asciiJson } from '../loose.ts';
import { packLz } from '../packing.ts';
import { drawingOf, type Publication, type Written } from '../publish.ts';
import { CARRIED_KEY } from '../sheet.ts';
import { GLOBALS } from './globals.ts';
import { writeShape } from './shapes.ts';

/** SudokuPad's name for a clue that covers the whole grid, if it has one. */
function globalOf(clue: PlacedClue, board: Board): string | undefined {
  const mapping = JSON.stringify(mappingOf(clue, board));
  return GLOBALS.find(({ fpuzzles }) => JSON.stringify(fpuzzles) === mapping)?.name;
}

/** FNV-1a. The player files a solver's progress under the id, so a changed puzzle needs a new one. */
function hash(text: string): string {
  let state = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  return (state >>> 0).toString(36);
}

export function writeSudokuPad({
  board,
  title,
  author,
  rules,
  givens,
  clues,
  answer,
  carried,
}: Publication): Written {
  const { grid, size, regions } = board;
  const fits = size <= 9;
  const global = clues.flatMap((clue) => globalOf(clue, board) ?? []);
  const lists = groupBy(drawingOf(clues, board).map(writeShape), ({ list }) => list);
  const data = {
    cellSize: 64,
    metadata: {
      source: 'Omino Studio',
      title: title || undefined,
      author: author || undefined,
      rules,
      solution: fits ? answer?.join('') : undefined,
      ...Object.fromEntries(
        GLOBALS.flatMap(({ name, inMetadata }) =>
          inMetadata && global.includes(name) ? [[name, true]] : [],
        ),
      ),
      [CARRIED_KEY]: carried,
    },
    cells: grid.rows.map((row) => row.map((cell) => (givens[cell] ? { value: givens[cell] } : {}))),
    regions: regions.map((cells) => cells.map((cell) => [grid.rowOf(cell), grid.columnOf(cell)])),
    global: global.length ? global : undefined,
    ...Object.fromEntries([...lists].map(([list, items]) => [list, items.map(({ entry }) => entry)])),
  };
  const id = `omino-${hash(asciiJson(data))}`;
  return {
    link: `https://sudokupad.app/scl${encodeURIComponent(packLz(asciiJson({ id, ...data })))}`,
    enforced: (clue) =>
      GLOBALS.some(({ name, inMetadata }) => inMetadata && name === globalOf(clue, board)) ||
      board
        .kindOf(clue)
        .draw(clue, board)
        .some(({ role }) => role === 'killer'),
    losses:
      answer && !fits
        ? ['SudokuPad cannot store an answer with digits above 9, so there is no answer check.']
        : [],
  };
}
