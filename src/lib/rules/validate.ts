import { type Cell, type Grid, parsePosition } from '../puzzle/grid.ts';
import { InputError } from '../puzzle/input-error.ts';
import type { Puzzle } from '../puzzle/puzzle.ts';
import { Board } from './board.ts';
import type { Entry, Gesture, PlacedClue } from './core/kind.ts';
import { directionOf } from './core/rays.ts';
import { rulesetFaults } from './ruleset-faults.ts';

/** A sentence that says what is wrong, or nothing if all is well. */
type Fault = string | undefined;

const unless = (sound: boolean, fault: string): Fault => (sound ? undefined : fault);

function repeatFault(cells: readonly Cell[], grid: Grid): Fault {
  const repeated = cells.find((cell, index) => cells.indexOf(cell) < index);
  return repeated === undefined ? undefined : `It lists ${grid.nameOf(repeated)} twice.`;
}

const areaFault = (cells: readonly Cell[], grid: Grid): Fault =>
  unless(cells.length > 0, 'It needs at least one cell.') ?? repeatFault(cells, grid);

/** A line may leap and may cross itself, as published ones do. */
const lineFault = (cells: readonly Cell[]): Fault =>
  unless(cells.length > 1, 'A line needs at least two cells.') ??
  unless(
    cells.every((cell, index) => cell !== cells[index - 1]),
    'A line cannot step from a cell to itself.',
  );

const linesFault = (lines: readonly (readonly Cell[])[]): Fault => lines.map(lineFault).find(Boolean);

function isBlock(cells: readonly Cell[], grid: Grid): boolean {
  const first = Math.min(...cells);
  const others = [grid.step(first, 0, 1), grid.step(first, 1, 0), grid.step(first, 1, 1)];
  return cells.length === 4 && others.every((cell) => cell !== undefined && cells.includes(cell));
}

/** An outside clue's cells run from the one beside `from`, straight on, to the far side of the grid. */
function sightFault({ cells, from }: PlacedClue, grid: Grid, diagonal: boolean): Fault {
  const origin = from === undefined ? undefined : parsePosition(from);
  if (!origin || grid.at(origin.row, origin.column) !== undefined) {
    return 'Its "from" must name a place just outside the grid, such as "r0c1".';
  }
  const fault = `Its cells must be the whole ${diagonal ? 'diagonal' : 'row or column'} seen from ${from}, in order.`;
  if (!cells.length) return fault;
  const down = grid.rowOf(cells[0]) - origin.row;
  const right = grid.columnOf(cells[0]) - origin.column;
  const oneStep = down ** 2 + right ** 2 === (diagonal ? 2 : 1);
  return unless(
    oneStep && cells.every((cell, index) => grid.step(cell, down, right) === cells[index + 1]),
    fault,
  );
}

const oneCellFault = ({ cells }: PlacedClue): Fault =>
  unless(cells.length === 1, 'It needs exactly one cell.');

function raysFault({ cells: [cell], lines = [] }: PlacedClue, grid: Grid): Fault {
  return (
    unless(lines.length > 0, 'It needs at least one arrow, in "lines".') ??
    unless(
      lines.every((ray) => ray[0] === cell && directionOf(grid, ray)),
      'Each arrow must be its own cell and then one of the eight around it.',
    ) ??
    unless(new Set(lines.map((ray) => ray[1])).size === lines.length, 'Two of its arrows point the same way.')
  );
}

const PLACE_FAULTS: Readonly<Record<Gesture['place'], (clue: PlacedClue, grid: Grid) => Fault>> = {
  digit: oneCellFault,
  cell: oneCellFault,
  rays: (clue, grid) => oneCellFault(clue) ?? raysFault(clue, grid),
  edge: ({ cells }, grid) =>
    unless(
      cells.length === 2 && grid.edgeBetween(cells[0], cells[1]) >= 0,
      'It needs two cells that share a side.',
    ),
  corner: ({ cells }, grid) => unless(isBlock(cells, grid), 'It needs the four cells around one corner.'),
  point: ({ cells }, grid) =>
    unless(
      cells.length === 1 ||
        (cells.length === 2 && grid.edgeBetween(cells[0], cells[1]) >= 0) ||
        isBlock(cells, grid),
      'It needs one cell, two that share a side, or the four around one corner.',
    ),
  area: ({ cells }, grid) => areaFault(cells, grid),
  line: ({ cells }) => lineFault(cells),
  tree: ({ cells, lines = [] }) =>
    linesFault([cells, ...lines]) ??
    unless(
      lines.every(([first]) => first === cells[0]),
      'Each branch must start in its first cell.',
    ),
  arrow: ({ cells, lines = [] }, grid) =>
    areaFault(cells, grid) ??
    unless(lines.length > 0, 'It needs a shaft, in "lines".') ??
    linesFault(lines) ??
    unless(
      lines.every(([first]) => cells.includes(first)),
      'Each shaft must start on the bulb.',
    ),
  copy: ({ cells, lines = [] }, grid) =>
    areaFault(cells, grid) ??
    unless(
      lines.length === 1 && lines[0].length === cells.length,
      'It needs one copy of as many cells, in "lines".',
    ) ??
    repeatFault(lines[0], grid),
  side: (clue, grid) => sightFault(clue, grid, false),
  diagonal: (clue, grid) => sightFault(clue, grid, true),
  switch: ({ cells }) => unless(cells.length === 0, 'It covers the whole grid, and takes no cells.'),
};

/** A field that the kind would ignore is refused, since its author expects it to mean something. */
function strayFieldFault(clue: PlacedClue, { place, entry }: Gesture): Fault {
  const taken = {
    value: entry?.field === 'value',
    values: entry?.field === 'values',
    text: entry?.field === 'text',
    lines: place === 'tree' || place === 'arrow' || place === 'copy' || place === 'rays',
    from: place === 'side' || place === 'diagonal',
  };
  const fields = Object.keys(taken) as (keyof typeof taken)[];
  const stray = fields.find((field) => clue[field] !== undefined && !taken[field]);
  return stray && `It takes no "${stray}".`;
}

function entryFault({ value, values, text }: PlacedClue, entry: Entry, size: number): Fault {
  switch (entry.field) {
    case 'value': {
      const [least, most] = entry.range(size);
      if (value === undefined)
        return unless(!!entry.optional, `It needs a "value" from ${least} to ${most}.`);
      return unless(
        value >= least && value <= most,
        `Its value must be from ${least} to ${most}, not ${value}.`,
      );
    }
    case 'values':
      if (!values?.length) return 'It needs at least one digit, in "values".';
      return (
        unless(values.length <= (entry.most ?? Infinity), `It takes at most ${entry.most} digits.`) ??
        unless(
          values.every((digit) => digit >= 1 && digit <= size),
          `Its digits must be from 1 to ${size}.`,
        )
      );
    case 'text':
      if (!text) return 'It needs a "text".';
      return unless(
        entry.choices?.includes(text) ?? true,
        `Its text must be one of ${entry.choices?.join(', ')}.`,
      );
  }
}

/** What is wrong with a clue, judged by its kind's gesture, entry and own `fault`. */
export function clueFault(clue: PlacedClue, board: Board): Fault {
  const kind = board.kindOf(clue);
  // A decoration may lie anywhere, whatever gesture made it.
  if (kind.decorative || kind.imported) return kind.fault?.(clue, board);
  const { gesture } = kind;
  return (
    PLACE_FAULTS[gesture.place](clue, board.grid) ??
    strayFieldFault(clue, gesture) ??
    (gesture.entry && entryFault(clue, gesture.entry, board.size)) ??
    kind.fault?.(clue, board)
  );
}

function regionsFault({ regions, grid }: Board): Fault {
  const oversized = regions.findIndex((region) => region.length > grid.size);
  if (oversized >= 0) return `The field "regions[${oversized}]" has more cells than there are digits.`;
  const repeat = repeatFault(regions.flat(), grid);
  return repeat && `The field "regions" overlaps itself. ${repeat}`;
}

function solutionFault({ solution, size }: Puzzle): Fault {
  return unless(
    !solution || (solution.length === size * size && solution.every((digit) => digit >= 0 && digit <= size)),
    `The field "solution" must list ${size * size} digits from 0 to ${size}.`,
  );
}

function fogFault({ puzzle: { fog }, grid, size }: Board): Fault {
  const { lit = [], triggers = [] } = fog ?? {};
  const names = [...lit, ...triggers.flatMap(({ cells, lights }) => [...cells, ...lights])];
  const stray = names.find((name) => grid.find(name) === undefined);
  return (
    unless(stray === undefined, `The field "fog" names ${stray}, which is not on a ${size}×${size} grid.`) ??
    unless(
      triggers.every(({ cells }) => cells.length),
      'Each of the triggers in "fog" needs at least one cell.',
    )
  );
}

function cluesFault(board: Board): Fault {
  for (const [index, clue] of board.clues.entries()) {
    const fault = clueFault(clue, board);
    if (!fault) continue;
    const place = clue.from ?? board.puzzle.clues[index].cells[0];
    return `Clue ${index + 1} (${clue.kind}${place ? ` at ${place}` : ''}): ${fault}`;
  }
}

/** Throws an `InputError` that names the first field, cell or clue that does not fit the puzzle's rules. */
export function validatePuzzle(puzzle: Puzzle): void {
  const [rulesetFault] = typeof puzzle.ruleset === 'string' ? [] : rulesetFaults(puzzle.ruleset, puzzle.size);
  if (rulesetFault) throw new InputError(rulesetFault);
  const board = new Board(puzzle);
  const fault = solutionFault(puzzle) ?? regionsFault(board) ?? fogFault(board) ?? cluesFault(board);
  if (fault) throw new InputError(fault);
}
