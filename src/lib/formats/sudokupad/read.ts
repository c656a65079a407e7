import { INK, type Point, type Shape } from '../../shapes/shapes.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Board } from '../../rules/board.ts';
import { CARRIED_KEY, readCarried } from '../sheet/carried.ts';
import { readRules } from '../fpuzzles/rules.ts';
import { type Area, areaAround, cellAt, moved } from '../shapes/geometry.ts';
import { groupBy } from '../shapes/grouping.ts';
import { checkLimit, checkSize } from '../parsing/limits.ts';
import { digitOf, entriesOf, type Fields, fieldsOf, listOf, textOf } from '../parsing/loose.ts';
import { detailOf, detailsOf, type Sheet, solutionOf } from '../sheet/sheet.ts';
import { cellsNamed, fogOf, isFogCage, isFogTrigger, type Locate } from '../sheet/fog.ts';
import { plainBoard } from '../sheet/valid.ts';
import { GLOBALS } from './globals.ts';
import { LEGEND_CLASS, pointsOf, readCage, readLine, readPatch } from './shapes.ts';

export function readSudokuPad(data: Fields): Sheet {
  const rows = listOf(data.cells).map((row) => listOf(row).map(fieldsOf));
  const columns = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  checkLimit('shapes', rows.length * columns);
  const regions = listOf(data.regions).map(pointsOf);
  const lights = entriesOf(data.cages).filter(isFogCage);
  const cages = entriesOf(data.cages).filter((cage) => !isFogCage(cage));
  const unseen = cages.filter((cage) => cage.hidden || cage.type === 'rowcol' || cage.type === 'disjoint');
  const area = playingArea([...regions, ...unseen.map(({ cells }) => pointsOf(cells))], rows.length, columns);
  checkSize(area.rows, area.columns);

  const board = plainBoard(area.rows);
  const { grid, size } = board;
  const cellsOf = (points: readonly Point[]): Cell[] => [
    ...new Set(points.flatMap(({ x, y }) => cellAt(grid, { x: x - area.left, y: y - area.top }) ?? [])),
  ];
  const onBoard = <T>(at: (row: number, column: number) => T): T[] =>
    grid.cells.map((cell) => at(grid.rowOf(cell) + area.top, grid.columnOf(cell) + area.left));

  const drawn = cages.filter((cage) => !unseen.includes(cage) && !isDetail(cage));
  const details = {
    ...detailsOf(cages.filter(isDetail).map(({ value }) => value)),
    ...fieldsOf(data.metadata ?? data.metaData),
  };
  const answer = Array.isArray(details.solution) ? details.solution : [...textOf(details.solution)];
  const whole = answer.length === rows.length * columns;
  const onPuzzle = (list: unknown): Fields[] =>
    entriesOf(list).filter((entry) => entry.class !== LEGEND_CLASS);
  const shapes = [
    ...onPuzzle(data.underlays).flatMap((entry) => readPatch(entry, false)),
    ...onPuzzle(data.lines).flatMap((entry) => readLine(entry, false)),
    ...entriesOf(data.arrows).flatMap((entry) => readLine(entry, true)),
    ...drawn.map(readCage),
    ...entriesOf(data.overlays).flatMap((entry) => readPatch(entry, true)),
    ...rows.flatMap((row, y) => row.flatMap((fields, x) => cellTexts(fields, { x, y }, area))),
  ];
  const { houses, overlapping } = partRegions(regions.map(cellsOf));
  const groups = unseen
    .filter(({ unique, type }) => unique || type)
    .map(({ cells }) => cellsOf(pointsOf(cells)));
  const locate: Locate = (row, column) => grid.at(row - 1 - area.top, column - 1 - area.left);
  const lit = [
    ...[data.foglight, ...lights.map(({ cells }) => cells)].flatMap((list) => cellsOf(pointsOf(list))),
    ...lights.flatMap(({ value }) => cellsNamed(value, locate)),
  ];
  const hasFog = Array.isArray(data.foglight) || lights.length > 0;

  return {
    size,
    title: textOf(details.title ?? data.title),
    author: textOf(details.author ?? data.author),
    rules: [details.rules ?? data.rules].flat().map(textOf).join('\n'),
    regions: houses,
    givens: onBoard((row, column) => digitOf(rows[row]?.[column]?.value, size)),
    solution: solutionOf(whole ? onBoard((row, column) => answer[row * columns + column]) : answer, size),
    clues: readRules(
      {
        ...groupRules([...groups, ...overlapping.filter((cells) => cells.length <= size)], houses, board),
        ...globalRules(data, details),
        norowcol: details.norowcol === true && groups.length < 2 * size,
        triggereffect: entriesOf(data.triggereffect).filter((entry) => !isFogTrigger(entry)),
      },
      board,
    ),
    shapes: shapes.map((shape) => moved(shape, -area.left, -area.top)),
    fog: fogOf(hasFog ? lit : undefined, data.triggereffect, grid, locate),
    names: 'whole-grid',
    carried: readCarried(details[CARRIED_KEY], boardData(data, details)),
  };
}

const BOARD_KEYS = [
  'cells',
  'regions',
  'cages',
  'lines',
  'arrows',
  'underlays',
  'overlays',
  'global',
  'foglight',
];
const RULE_DETAILS = ['antiknight', 'antiking', 'norowcol'];

/** What is on the board, and the details that switch a rule on or off. */
export function boardData(data: Fields, details: Fields): Fields {
  const pick = (fields: Fields, keys: readonly string[]): [string, unknown][] =>
    keys.map((key) => [key, fields[key]]);
  return Object.fromEntries([...pick(data, BOARD_KEYS), ...pick(details, RULE_DETAILS)]);
}

const isDetail = ({ cells, value }: Fields): boolean =>
  !pointsOf(cells).length || /^(title|author|rules|solution|msg\w+)$/.test(detailOf(value)?.[0] ?? '');

/** The board may include a ring of clue cells. Then its groups mark out the square that holds the digits. */
function playingArea(groups: readonly (readonly Point[])[], rows: number, columns: number): Area {
  const side = groups.reduce((largest, group) => Math.max(largest, group.length), 0);
  const area = areaAround(groups.filter((group) => group.length === side).flat());
  return side > 2 && area.rows === side && area.columns === side ? area : { top: 0, left: 0, rows, columns };
}

/** Regions may overlap here. The first to claim a cell is its region, and the others are extra groups. */
function partRegions(regions: readonly Cell[][]): { houses: Cell[][]; overlapping: Cell[][] } {
  const claimed = new Set<Cell>();
  const parts = groupBy(
    regions.filter((cells) => cells.length),
    (cells) => {
      const isFree = cells.every((cell) => !claimed.has(cell));
      if (isFree) for (const cell of cells) claimed.add(cell);
      return isFree;
    },
  );
  return { houses: parts.get(true) ?? [], overlapping: parts.get(false) ?? [] };
}

/** What a cell shows, unless it is a given digit. */
function cellTexts({ value, pencilMarks, centremarks }: Fields, { x, y }: Point, area: Area): Shape[] {
  const inside = y >= area.top && y < area.top + area.rows && x >= area.left && x < area.left + area.columns;
  const marks = (list: unknown): string => listOf(list).map(textOf).join('');
  const texts = [
    { text: inside && digitOf(value, area.rows) ? '' : textOf(value), size: 0.66, down: 0.5 },
    { text: marks(centremarks), size: 0.25, down: 0.5 },
    { text: marks(pencilMarks), size: 0.25, down: 0.2 },
  ];
  return texts
    .filter(({ text }) => text.trim())
    .map(({ text, size, down }) => ({
      type: 'text',
      centre: { x: x + 0.5, y: y + down },
      text,
      size,
      colour: INK,
    }));
}

/** The unseen groups without repeats, in the words of f-puzzles. Those that repeat a house say nothing new. */
function groupRules(groups: readonly Cell[][], regions: readonly Cell[][], { grid, size }: Board): Fields {
  const keyOf = (cells: readonly Cell[]): string => cells.toSorted((a, b) => a - b).join();
  const left = new Map(groups.filter((cells) => cells.length > 1).map((cells) => [keyOf(cells), cells]));
  const take = (houses: readonly (readonly Cell[])[]): boolean =>
    houses.length > 0 &&
    houses.every((cells) => left.has(keyOf(cells))) &&
    houses.every((cells) => left.delete(keyOf(cells)));
  for (const cells of [...grid.rows, ...grid.columns, ...regions]) take([cells]);

  const flags = {
    'diagonal-': take([grid.rows.map((row, index) => row[index])]),
    'diagonal+': take([grid.rows.map((row, index) => row[size - 1 - index])]),
    disjointgroups: take(grid.boxes.map((_, place) => grid.boxes.map((box) => box[place]))),
  };
  const entries = [...left.values()].map((cells) => ({
    cells: cells.map((cell) => grid.nameOf(cell).toUpperCase()),
  }));
  return {
    ...flags,
    extraregion: entries.filter(({ cells }) => cells.length === size),
    killercage: entries.filter(({ cells }) => cells.length !== size),
  };
}

/** The whole-grid rules in the words of f-puzzles. One that we do not know keeps its name. */
function globalRules(data: Fields, details: Fields): Fields {
  const switched = GLOBALS.filter(
    ({ name, inMetadata }) => inMetadata && `${details[name] === true || textOf(details[name])}` === 'true',
  );
  const names = new Set(
    [...listOf(data.global).map(textOf), ...switched.map(({ name }) => name)].filter(Boolean),
  );
  const rules = [...names].map(
    (name) => GLOBALS.find((global) => global.name === name)?.fpuzzles ?? { flag: name },
  );
  return {
    ...Object.fromEntries(rules.flatMap((rule) => ('flag' in rule ? [[rule.flag, true]] : []))),
    negative: rules.flatMap((rule) => ('negative' in rule ? [rule.negative] : [])),
  };
}
