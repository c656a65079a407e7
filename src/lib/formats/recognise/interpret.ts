import { FORMAT, type Puzzle } from '../../puzzle/puzzle.ts';
import type { Ruleset } from '../../puzzle/ruleset.ts';
import { given } from '../../rules/clues/given.ts';
import { drawing } from '../../rules/clues/decoration.ts';
import { cellsUnder } from '../geometry.ts';
import { parsePuzzle } from '../omino.ts';
import type { Sheet } from '../sheet.ts';
import { plainBoard } from '../valid.ts';

export function interpret(sheet: Sheet, ruleset: string | Ruleset = 'classic'): Puzzle {
  const board = plainBoard(sheet.size);
  const { grid, size } = board;
  const regions = sheet.regions.filter((region) => !grid.rows.some((row) => row.join() === region.join()));
  const clues = [
    ...sheet.givens.flatMap((value, cell) => (value ? [{ kind: given.id, cells: [cell], value }] : [])),
    ...sheet.clues,
    ...sheet.shapes.map((shape) => ({
      kind: drawing.id,
      cells: cellsUnder(grid, [shape]),
      drawing: [shape],
    })),
  ];
  const puzzle = {
    format: FORMAT,
    title: sheet.title || undefined,
    author: sheet.author || undefined,
    size,
    ruleset,
    regions:
      regions.join() === grid.boxes.join()
        ? undefined
        : regions.map((region) => region.map((cell) => grid.nameOf(cell))),
    clues: clues.map((clue) => board.name(clue)),
    rules: sheet.rules || undefined,
    solution: sheet.solution,
  };
  return parsePuzzle(JSON.parse(JSON.stringify(puzzle)));
}

export function readAs(puzzle: Puzzle, ruleset: string | Ruleset): Puzzle {
  return parsePuzzle({ ...puzzle, ruleset });
}
