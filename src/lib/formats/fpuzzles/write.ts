import type { Shape } from '../../shapes/shapes.ts';
import type { Board } from '../../rules/board.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { CARRIED_KEY } from '../sheet/carried.ts';
import { cellAt, isCellFill } from '../shapes/geometry.ts';
import { outsideLists } from '../shapes/outside-lists.ts';
import { asciiJson, fieldsOf, listOf, textOf } from '../parsing/loose.ts';
import { packLz } from '../parsing/packing.ts';
import {
  approximations,
  carriedOf,
  drawingOf,
  type Publication,
  type Written,
} from '../publishing/publication.ts';
import { PENCIL_MARKS_KEY } from './cosmetics.ts';
import { fogEntries } from './fog.ts';
import { boardData, defaultRegions } from './read.ts';
import { mappingOf } from './rules.ts';
import { cellFillFor, listAsTexts, writeCosmetics } from './write-cosmetics.ts';

/** An f-puzzles object in the making. */
class Output {
  readonly cells: Record<string, unknown>[];
  /** A map, since a kept rule's key may be any text. */
  readonly keys = new Map<string, unknown>();
  rough = 0;
  private readonly board: Board;

  constructor({ board, givens }: Publication) {
    this.board = board;
    const defaults = defaultRegions(board.grid);
    this.cells = givens.map((value, cell) => {
      const region = board.regions.findIndex((cells) => cells.includes(cell));
      return {
        ...(value && { value, given: true }),
        ...(region !== defaults[cell] && { region: region < 0 ? null : region }),
      };
    });
  }

  append(key: string, entry: unknown): void {
    const list = this.keys.get(key);
    if (Array.isArray(list)) list.push(entry);
    else this.keys.set(key, [entry]);
  }

  /** Writes a clue in the words of f-puzzles. False if it has none for it. */
  state(clue: PlacedClue): boolean {
    const { board } = this;
    const kind = board.kindOf(clue);
    const mapping = mappingOf(clue, board);
    if (clue.foreign) {
      const { key, data } = clue.foreign;
      if (Array.isArray(data)) for (const entry of data) this.append(key, entry);
      else this.keys.set(key, data);
    } else if (!mapping) return false;
    else if ('flag' in mapping) this.keys.set(mapping.flag, true);
    else if ('negative' in mapping) this.append('negative', mapping.negative);
    else {
      this.append(mapping.key, mapping.write(mapping.restate?.(clue, board) ?? clue, board.grid));
      const fromConstraint = mapping.twin?.(clue, board.grid);
      if (fromConstraint)
        for (const shape of kind.draw(clue, board)) this.cosmetic(shape, { fromConstraint });
    }
    return true;
  }

  draw(shape: Shape): void {
    const cell = isCellFill(shape) ? cellAt(this.board.grid, shape.centre) : undefined;
    if (cell === undefined || !isCellFill(shape) || this.cells[cell].c) {
      this.cosmetic(shape, shape.role === 'decoration' ? { isDecoration: true } : {});
    } else {
      this.cells[cell].c = cellFillFor(shape.fill);
    }
  }

  /** Allowed digits are the one rule that f-puzzles keeps in the cells. */
  movePencilMarks(): void {
    for (const { cell: name, values } of listOf(this.keys.get(PENCIL_MARKS_KEY)).map(fieldsOf)) {
      const fields = this.cells[this.board.grid.find(textOf(name)) ?? -1] ?? {};
      const allowed = listOf(fields[PENCIL_MARKS_KEY] ?? values).filter((digit) =>
        listOf(values).includes(digit),
      );
      Object.assign(fields, {
        [PENCIL_MARKS_KEY]: allowed,
        centerPencilMarks: allowed.toSorted((a, b) => Number(a) - Number(b)),
      });
    }
    this.keys.delete(PENCIL_MARKS_KEY);
  }

  private cosmetic(shape: Shape, marks: object): void {
    const cosmetics = writeCosmetics(shape, this.board.grid);
    for (const { key, entry } of cosmetics) this.append(key, { ...entry, ...marks });
    if (cosmetics.some(({ rough }) => rough)) this.rough++;
  }
}

export function writeFPuzzles(publication: Publication): Written {
  const { board, title, author, rules, clues, answer } = publication;
  const output = new Output(publication);
  const drawn = clues.filter((clue) => !output.state(clue));
  const { lists, rest } = outsideLists(drawingOf(drawn, board), board.size);
  for (const shape of [...rest, ...lists.flatMap(listAsTexts)]) output.draw(shape);
  output.movePencilMarks();
  const { fog } = board.puzzle;
  for (const [key, entry] of fogEntries(fog)) output.append(key, entry);

  const data = {
    size: board.size,
    ...Object.fromEntries(output.keys),
    title: title || undefined,
    author: author || undefined,
    ruleset: rules,
    grid: board.grid.rows.map((row) => row.map((cell) => output.cells[cell])),
    solution: answer,
  };
  const carried = carriedOf(publication, boardData(data));
  const mappings = clues.map((clue) => [clue, mappingOf(clue, board)] as const);
  const unchecked = mappings.flatMap(
    ([clue, mapping]) => (mapping && 'key' in mapping && mapping.unchecked?.(clue)) || [],
  );
  return {
    link: `https://www.f-puzzles.com/?load=${packLz(asciiJson({ ...data, [CARRIED_KEY]: carried }))}`,
    enforced(clue) {
      const mapping = mappingOf(clue, board);
      return !!mapping && !('key' in mapping && (mapping.twin || mapping.key === PENCIL_MARKS_KEY));
    },
    losses: [
      'f-puzzles has no answer check: it accepts any full grid that breaks none of the rules it knows.',
      ...[...new Set(unchecked)].map((part) => `f-puzzles does not check ${part}.`),
      ...(fog
        ? ['f-puzzles itself shows no fog, so players there see every clue. Give them the SudokuPad link.']
        : []),
      ...(lists.length
        ? [
            'f-puzzles has one ring of cells round the grid, so lists of numbers are small there. A column’s list reads from left to right.',
          ]
        : []),
      ...approximations(
        output.rough + lists.flatMap(({ entries }) => entries.flatMap(({ frames }) => frames)).length,
      ),
    ],
  };
}
