import { Grid } from '../../puzzle/grid.ts';
import { InputError } from '../../puzzle/input-error.ts';
import { CARRIED_KEY, readCarried } from '../sheet/carried.ts';
import { areaAround, cellAt } from '../shapes/geometry.ts';
import { checkLimit, checkSize } from '../parsing/limits.ts';
import { digitOf, fieldsOf, isFields, listOf, numberOf, parseJson, textOf } from '../parsing/loose.ts';
import { damaged, unpackDeflate } from '../parsing/packing.ts';
import type { Sheet } from '../sheet/sheet.ts';
import { withoutCheckNote } from './answer-check.ts';
import { withListsSpaced } from './fitting.ts';
import { Layer } from './layer.ts';
import { LINE, unescapeText, unpackLines, WHAT } from './payload.ts';
import { PenpaPoints } from './points.ts';
import { digitIn, readLayer } from './read-layer.ts';
import { LayerWriter } from './write-layer.ts';

export function readPenpa(payload: string, answer: string | undefined): Sheet {
  const lines = unpackLines(payload);
  const json = (line: number): unknown => parseJson(lines[line] ?? '');
  const header = lines[LINE.header].split(',');
  const [columns, rows] = [header[1], header[2]].map(numberOf);
  checkBoardType(header[0]);
  const question = json(LINE.question);
  if (!columns || !rows || !isFields(question)) throw damaged(WHAT, 'its board or its drawing is missing');

  const canvas = new PenpaPoints(columns, rows);
  let id = 0;
  const steps = listOf(json(LINE.cells));
  checkLimit('shapes', steps.length);
  const centres = steps.flatMap((step) => canvas.pointOf((id += numberOf(step) ?? NaN)) ?? []);
  if (!centres.length) throw damaged(WHAT, 'its list of cells is missing');
  const area = areaAround(centres);
  checkSize(area.rows, area.columns);
  if (centres.length < area.rows * area.columns) {
    throw new InputError('This is not a sudoku: some cells are cut out of its grid.');
  }

  const grid = Grid.of(area.rows);
  const points = new PenpaPoints(columns, rows, area.left, area.top);
  const colours = fieldsOf(json(LINE.questionColours));
  const [drawn, plain] = [false, true].map((decorative) =>
    readLayer(new Layer(question, colours, points, decorative), grid),
  );
  const solution = [...drawn.givens];
  for (const [cell, digit] of answer ? checkedDigits(answer, points, grid) : []) solution[cell] = digit;
  const checked = solution.some((digit, cell) => digit !== drawn.givens[cell]);
  // The answer layer may hold a solver's attempt, so it counts only when it is full and nothing better is stored.
  for (const item of checked ? [] : new Layer(fieldsOf(json(LINE.answer)), {}, points).items('number')) {
    const found = digitIn(item, grid);
    if (found) solution[found[0]] ||= found[1];
  }

  const text = (field: number, label = ''): string => unescapeText((header[field] ?? '').replace(label, ''));
  return {
    size: grid.size,
    title: text(15, 'Title: '),
    author: text(16, 'Author: '),
    rules: withoutCheckNote(text(18)),
    ...drawn,
    shapes: [...drawn.shapes, ...plain.shapes.map((shape) => ({ ...shape, role: 'decoration' as const }))],
    solution: checked || solution.every(Boolean) ? solution : undefined,
    clues: [],
    redrawn(shapes) {
      const writer = new LayerWriter(points, grid);
      writer.draw(withListsSpaced(shapes, grid.size));
      return [...readLayer(new Layer(writer.content, writer.colours, points), grid).shapes];
    },
    names: 'none',
    carried: readCarried(fieldsOf(json(LINE.carried))[CARRIED_KEY], [question, colours, steps]),
  };
}

function checkBoardType(type: string): void {
  if (['square', 'sudoku', 'kakuro'].includes(type)) return;
  if (/^\d+$/.test(type)) {
    throw new InputError(
      'This link is from the first Penpa. Open it in Penpa+ and share it again from there.',
    );
  }
  if (!/^\w{1,30}$/.test(type)) throw damaged(WHAT, 'some of its characters are wrong or missing');
  throw new InputError(`This is not a sudoku: its Penpa+ board is of the type "${type}", not a square grid.`);
}

/** The digits of the answer check. The puzzle is whole without them, so a damaged check is passed over. */
function checkedDigits(answer: string, points: PenpaPoints, grid: Grid): [number, number][] {
  let lists: readonly unknown[];
  try {
    lists = listOf(parseJson(unpackDeflate(answer, WHAT)));
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
  return listOf(lists.length === 6 ? lists[4] : lists.flat()).flatMap((entry): [number, number][] => {
    const [id, text, more] = textOf(entry).split(',');
    const point = points.pointOf(id);
    const [cell, digit] = [point && cellAt(grid, point), digitOf(text, grid.size)];
    return cell !== undefined && digit && more === undefined ? [[cell, digit]] : [];
  });
}
