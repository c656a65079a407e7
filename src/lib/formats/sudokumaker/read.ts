import type { Cell, Grid } from '../../puzzle/grid.ts';
import { InputError } from '../../puzzle/input-error.ts';
import { Board } from '../../rules/board.ts';
import { foreign } from '../../rules/clues/foreign.ts';
import { addKind } from '../../rules/composing/add-kind.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { readRules } from '../fpuzzles/rules.ts';
import { checkLimit, checkSize } from '../parsing/limits.ts';
import {
  digitOf,
  entriesOf,
  type Fields,
  fieldsOf,
  isFields,
  listOf,
  numberOf,
  textOf,
} from '../parsing/loose.ts';
import { colourOf } from '../shapes/colours.ts';
import { groupBy } from '../shapes/grouping.ts';
import { type Sheet, solutionOf } from '../sheet/sheet.ts';
import { isValid, plainBoard } from '../sheet/valid.ts';
import { COSMETICS } from './cosmetics.ts';
import { FOG_LIGHTS, FOG_TRIGGERS, fogIn } from './fog.ts';
import { NOWHERE } from './places.ts';
import { READERS } from './rules.ts';

/** The types that describe the grid itself. */
const [GIVENS, REGIONS, ROWS_AND_COLUMNS] = [0, 1, 2003];

export const isSudokuMaker = (data: Fields): boolean =>
  'formatVersion' in data || 'constraints' in fieldsOf(data.puzzle ?? data.sudoku);

function sizeOf(puzzle: Fields): number {
  const field = (name: string, usual: number): number => numberOf(puzzle[name]) ?? usual;
  const isCustom = puzzle.type === 'custom';
  const size = field(isCustom ? 'width' : 'size', 9);
  checkSize(isCustom ? field('height', 9) : size, size);
  const [least, most] = isCustom ? [field('minDigit', 1), field('maxDigit', 9)] : [1, size];
  if (least !== 1 || most !== size) {
    throw new InputError(
      `This SudokuMaker puzzle has the digits ${least} to ${most}. Here a ${size}×${size} grid has 1 to ${size}.`,
    );
  }
  return size;
}

function regionsOf({ regions }: Fields, grid: Grid): Cell[][] {
  const numbered = grid.cells.filter((cell) => (numberOf(listOf(regions)[cell]) ?? -1) >= 0);
  return [...groupBy(numbered, (cell) => listOf(regions)[cell]).values()];
}

/** The rule of rows and columns may be kept to some parts of the board. */
function coversGrid({ areas }: Fields, size: number): boolean {
  const parts = entriesOf(areas);
  return (
    !parts.length ||
    parts.some(({ width, height }) => [width, height].every((side) => numberOf(side) === size))
  );
}

/** The colours of a style, at any depth. */
const coloursIn = (style: unknown): string[] =>
  isFields(style) ? Object.values(style).flatMap(coloursIn) : /^#/.test(textOf(style)) ? [textOf(style)] : [];

/** Setters give the solver a rule in no colour, and draw what players should see over it. */
function isInvisible({ style }: Fields): boolean {
  const colours = coloursIn(style);
  return colours.length > 0 && !colours.some(colourOf);
}

/** Only its name is kept. A setter's JavaScript is neither run nor stored. */
function unknownRule({ type, name, definition }: Fields, what = ''): PlacedClue {
  const called = textOf(fieldsOf(definition).name) || textOf(name) || `type ${textOf(type)}`;
  return {
    kind: foreign.id,
    cells: [],
    foreign: { key: `SudokuMaker: ${what}${called.slice(0, 80)}`, data: true },
  };
}

/** The clues of some entries, and a board whose ruleset has their kinds. */
function readConstraints(entries: readonly Fields[], empty: Board): { clues: PlacedClue[]; board: Board } {
  let board = empty;
  const clues: PlacedClue[] = [];
  for (const entry of entries) {
    const statements = READERS[numberOf(entry.type) ?? -1]?.(entry, empty, entries);
    if (!statements) clues.push(unknownRule(entry));
    checkLimit('shapes', clues.length + (statements?.length ?? 0));
    for (const { kind, ...fields } of statements ?? []) {
      const { puzzle, id } =
        typeof kind === 'string' ? { puzzle: board.puzzle, id: kind } : addKind(board.puzzle, kind);
      if (puzzle.ruleset !== board.puzzle.ruleset) board = new Board({ ...puzzle, clues: [] });
      const clue = {
        kind: id,
        ...fields,
        ...(isInvisible(entry) ? { invisible: true } : { colour: colourOf(fieldsOf(entry.style).color) }),
        // The setter may have wanted only its looks.
        ...(entry.solverIgnored === true && { guessed: true }),
      };
      const onGrid = ![clue.cells, ...(clue.lines ?? [])].flat().includes(NOWHERE);
      clues.push(onGrid && isValid(clue, board) ? clue : unknownRule(entry, 'a clue of '));
    }
  }
  return { clues, board };
}

/** The setter's own working, unless the export to SudokuPad was given another. */
function answerOf(puzzle: Fields, cells: readonly Fields[], size: number): number[] | undefined {
  const { type, value } = fieldsOf(fieldsOf(fieldsOf(puzzle.export).sudokuPad).solution);
  const entered = cells.map(({ value }) => digitOf(value, size));
  return solutionOf(type === 'string' ? value : entered.every(Boolean) ? entered : [], size);
}

export function readSudokuMaker(data: Fields): Sheet {
  const puzzle = fieldsOf(data.puzzle ?? data.sudoku);
  if (!Array.isArray(puzzle.cells)) throw new InputError('This SudokuMaker puzzle has no "cells".');
  const size = sizeOf(puzzle);
  const plain = plainBoard(size);
  const { grid } = plain;
  const cells = grid.cells.map((cell) => fieldsOf(listOf(puzzle.cells)[cell]));
  const entries = entriesOf(puzzle.constraints)
    .filter(({ disabled }) => !disabled)
    .map((entry): Fields => ({ ...entry, type: numberOf(entry.type) }));
  const ofType = (wanted: number): Fields[] => entries.filter(({ type }) => type === wanted);

  const [regions = [], ...further] = ofType(REGIONS).map((entry) => regionsOf(entry, grid));
  const namesOf = (region: readonly Cell[]): string[] => region.map((cell) => grid.nameOf(cell));
  const isRule = ({ type }: Fields): boolean =>
    ![GIVENS, REGIONS, ROWS_AND_COLUMNS, FOG_LIGHTS, FOG_TRIGGERS].includes(Number(type)) &&
    !COSMETICS[Number(type)];
  const { clues, board } = readConstraints(
    entries.filter(isRule),
    new Board({ ...plain.puzzle, regions: regions.map(namesOf) }),
  );
  const hasRows =
    puzzle.type !== 'custom' || ofType(ROWS_AND_COLUMNS).some((entry) => coversGrid(entry, size));
  const extraregion = further.flat().map((region) => ({ cells: namesOf(region) }));

  const [title, rules] = [textOf(puzzle.name), textOf(puzzle.comment)];
  return {
    size,
    title: /^nameless (sudoku|puzzle)$/i.test(title) ? '' : title,
    author: textOf(puzzle.author),
    rules,
    regions,
    givens: cells.map(({ given, value }) => (given && ofType(GIVENS).length ? digitOf(value, size) : 0)),
    solution: answerOf(puzzle, cells, size),
    fog: fogIn(ofType(FOG_LIGHTS), ofType(FOG_TRIGGERS), grid),
    kinds: board.ruleset.kinds,
    clues: [...clues, ...readRules({ extraregion, norowcol: !hasRows }, plain)],
    shapes: entries.flatMap((entry) => COSMETICS[Number(entry.type)]?.(entry, grid) ?? []),
    // It has no type for some common rules, so a cosmetic is one if the rules text says so.
    names: rules.trim() ? 'whole-grid' : 'all',
  };
}
