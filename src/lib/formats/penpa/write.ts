import { boundsOf } from '../../shapes/bounds.ts';
import { KIND_LIMITS } from '../../puzzle/formula-kind.ts';
import { centreOf } from '../../puzzle/points.ts';
import type { Board } from '../../rules/board.ts';
import { bordersOf, regionsWithin, sameRegions } from '../shapes/borders.ts';
import { CARRIED_KEY } from '../sheet/carried.ts';
import { packDeflate } from '../parsing/packing.ts';
import { legendOf, TOO_LARGE } from '../publishing/legend.ts';
import {
  approximations,
  carriedOf,
  drawingOf,
  type Publication,
  type Written,
} from '../publishing/publication.ts';
import { answerCheckOf } from './answer-check.ts';
import { withListsSpaced } from './fitting.ts';
import { DECORATIONS_KEY, LEGEND_KEY } from './layer.ts';
import { escapeName, escapeRules, packLines } from './payload.ts';
import { PenpaPoints } from './points.ts';
import { BORDER_STYLE, CELL_PIXELS } from './styles.ts';
import { LayerWriter } from './write-layer.ts';

/** In cells: room for the longest list of numbers. */
const WIDEST_MARGIN = KIND_LIMITS.numbers + 1;
/** Penpa+ has points half a cell apart, so the squares in the picture of the shapes are that large. */
const LEGEND_UNIT = 0.5;

/** The genre picks the conflict checker, and a conflict silences the answer check, so it must never be too strict. */
function genreOf({ size, grid, regions }: Board, checkable: boolean): string {
  if (size === 9 && sameRegions(regions, grid.boxes)) return 'classic';
  return regions.length && checkable ? 'irregular' : 'latin';
}

export function writePenpa(publication: Publication): Written {
  const { board, title, author, rules, givens, clues, answer } = publication;
  const { grid, size, regions } = board;
  const shapes = withListsSpaced(drawingOf(clues, board), size);
  const { x, y, width, height } = boundsOf(size, shapes);
  const reaches = [-y, y + height - size, -x, x + width - size];
  const ring = Math.max(...reaches) > 0.4 ? 1 : 0;
  const margins = reaches.map((reach) => Math.max(ring, Math.min(WIDEST_MARGIN, Math.ceil(reach - 0.4))));
  const [top, below, left, after] = margins;
  const legend = publication.showsShapes
    ? legendOf(board, size + after + LEGEND_UNIT, LEGEND_UNIT)
    : undefined;
  const beside = typeof legend === 'object' ? legend : { shapes: [], right: size, bottom: size };
  // Half a cell of canvas lies beyond the margins.
  const right = Math.max(after, Math.ceil(beside.right - size - 0.4));
  const bottom = Math.max(below, Math.ceil(beside.bottom - size - 0.4));
  const [columns, rows] = [left + size + right, top + size + bottom];
  const points = new PenpaPoints(columns, rows, left, top);
  const ids = grid.cells.map((cell) => points.idOf(centreOf(grid, cell)));

  const layer = new LayerWriter(points, grid);
  const borders = bordersOf(regions, grid);
  for (const edge of borders) layer.border(centreOf(grid, ...grid.edges[edge]));
  givens.forEach((digit, cell) => digit && layer.given(centreOf(grid, cell), digit));
  layer.draw(shapes);
  const legendItems = layer.legend(beside.shapes);
  const check = answerCheckOf(publication, points, layer);
  const regionsShow = sameRegions(regionsWithin(borders, grid) ?? [], regions);
  const bordersAlone = Object.values(layer.content.lineE).every((style) => style === BORDER_STYLE);
  // With a margin of outside cells Penpa+'s check of regions throws, and leaves the board blank.
  const genre = genreOf(board, regionsShow && bordersAlone && !right);
  // The Sudoku tool takes one character a cell.
  const tool = size > 9 ? '"number"~["1",9]' : '"sudoku"~["1",9]';
  const steps = ids.map((id, cell) => id - (ids[cell - 1] ?? 0));
  const colours = {
    ...layer.colours,
    [DECORATIONS_KEY]: [...layer.decorations],
    ...(legendItems.length > 0 && { [LEGEND_KEY]: legendItems }),
  };

  const middle = points.idOf({ x: columns / 2 - left, y: rows / 2 - top });
  const name = (text: string): string => escapeName(text.replace(/\s*[\r\n]\s*/g, ' '));
  const texts = [`Title: ${name(title)}`, `Author: ${name(author)}`, '', escapeRules(rules + check.note)];
  const json = JSON.stringify;
  const payload = packLines([
    [
      'square',
      columns,
      rows,
      CELL_PIXELS,
      0,
      1,
      1,
      (columns + 1) * CELL_PIXELS,
      (rows + 1) * CELL_PIXELS,
      middle,
      middle,
      0,
      0,
      0,
      0,
      ...texts,
      'OFF',
      false,
    ].join(),
    json([top, bottom, left, right]),
    `["1","2","1"]~${tool}`, // solid lines and a frame, and the tool that the solver starts with
    json(layer.content),
    '', // no answer layer
    json(steps),
    '[]',
    json(check.settings),
    ...['"x"', '"x"', '[3,2,3]', '', '"x"'],
    '1', // custom colours are on
    json(colours),
    ...['', '{}', json([genre]), ''],
    json({ [CARRIED_KEY]: carriedOf(publication, [layer.content, colours, steps]) }),
  ]);
  return {
    link: `https://swaroopg92.github.io/penpa-edit/#m=solve&p=${payload}${check.lists ? `&a=${packDeflate(json(check.lists))}` : ''}`,
    enforced: () => false,
    checks: check.layers,
    losses: [
      ...(board.puzzle.fog ? ['Penpa+ has no fog, so players there see every clue.'] : []),
      ...(regionsShow ? [] : ['Penpa+ shows regions only by their borders, which do not tell these apart.']),
      ...(regions.length && genre === 'latin'
        ? ['Penpa+ marks repeats only in the rows and columns of this grid.']
        : []),
      ...(size > 9
        ? ['Penpa+ takes digits above 9 only with its Number tool, with which the link opens.']
        : []),
      ...(legend === 'too-large' ? [TOO_LARGE] : []),
      ...(right && answer ? ['A digit that a player notes outside the grid stops the answer check.'] : []),
      ...(/[\r\n]/.test(title + author) ? ['Line breaks in the title and author become spaces.'] : []),
      ...approximations(layer.rough),
    ],
  };
}
