import { lineColourOf } from '../../shapes/line-colour.ts';
import type { Shape } from '../../shapes/shapes.ts';
import { FORMAT, type Puzzle } from '../../puzzle/puzzle.ts';
import type { Ruleset } from '../../puzzle/ruleset.ts';
import { Board } from '../../rules/board.ts';
import { given } from '../../rules/clues/given.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { speaksOfLayer } from '../../rules/layer-kinds.ts';
import { resolveRuleset } from '../../rules/presets.ts';
import { generatedTexts } from '../../rules/text.ts';
import type { Carried, Listing } from '../sheet/carried.ts';
import { checkDrawing } from '../parsing/limits.ts';
import { parsePuzzle } from '../omino/file.ts';
import { fogOfSheet } from '../sheet/fog.ts';
import type { Sheet } from '../sheet/sheet.ts';
import { decorationOf } from './convert.ts';
import { answerFaults } from './doubts.ts';
import type { Figure } from './figure.ts';
import { figuresOf } from './figures.ts';
import { guessClues, withBorrowed } from './guess.ts';
import { stillDrawn } from './listed.ts';
import { inNamedColour } from './named-colours.ts';
import { withKindsInUse, withNamedKinds } from './ready-made.ts';
import { beginsAsOurs, presetStatedBy } from './own-rules.ts';
import { settleRegions, withRegions } from './regions.ts';
import { guessSwitches } from './switches.ts';
import { tilingClueAt, withoutHoles } from './tiling.ts';
import { Wording } from './wording.ts';

type Rules = string | Ruleset;

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const guessed = (clue: PlacedClue): PlacedClue => (clue.drawing ? clue : { ...clue, guessed: true });

/** Through JSON, so that the result is exactly what a stored draft gives back. */
const finished = (puzzle: Puzzle): Puzzle => parsePuzzle(JSON.parse(JSON.stringify(puzzle)));

function withClues(board: Board, clues: readonly PlacedClue[]): Puzzle {
  return { ...board.puzzle, clues: clues.map((clue) => board.name(clue)) };
}

/** What was not read as a clue, a figure to a decoration, in the order in which it was painted. */
function decorations(
  unread: readonly Figure[],
  loose: readonly Shape[],
  painted: readonly Shape[],
  board: Board,
): PlacedClue[] {
  const order = new Map(painted.map((shape, index) => [shape, index]));
  const byOrder = (a: Shape, b: Shape): number => (order.get(a) ?? 0) - (order.get(b) ?? 0);
  return [...unread.map(({ shapes }) => shapes.toSorted(byOrder)), ...loose.map((shape) => [shape])]
    .sort(([a], [b]) => byOrder(a, b))
    .map((shapes) => decorationOf(shapes, board));
}

/** A diagonal may be both stated and drawn, or drawn twice. Each whole-grid rule passes this test once at most. */
function isNewBeside(stated: readonly PlacedClue[]): (clue: PlacedClue) => boolean {
  const known = new Set(stated.map(({ kind, cells }) => (cells.length ? undefined : kind)));
  return ({ kind, cells, drawing }) =>
    cells.length > 0 || !!drawing || (!known.has(kind) && !!known.add(kind));
}

/** The clues and decorations that a sheet's shapes stand for. */
function readShapes(shapes: readonly Shape[], sheet: Sheet, board: Board, own: boolean): PlacedClue[] {
  const plain = shapes.filter(({ role }) => role === 'decoration');
  const telling = withoutHoles(
    shapes.filter(({ role }) => role !== 'decoration'),
    board,
  );
  const [drawn, marked] = [figuresOf(telling, board, own), figuresOf(plain, board, false)];

  const read = new Map<Figure, PlacedClue[]>();
  for (const figure of drawn.figures) {
    const clue = tilingClueAt(figure, board, own);
    if (clue) read.set(figure, [clue]);
  }
  const evidence = { board, wording: new Wording(sheet.rules), solution: sheet.solution, own };
  // A format that names its rules draws only decoration, but none has a name for an inequality sign.
  const mayBeRule = ({ style }: Figure): boolean => sheet.names !== 'all' || style === 'sign';
  const open = drawn.figures.filter((figure) => !read.has(figure) && mayBeRule(figure));
  for (const [figure, clues] of guessClues(open, evidence)) {
    const drawn = own ? undefined : lineColourOf(figure.shapes);
    read.set(
      figure,
      clues.map((clue) => guessed(inNamedColour(clue, drawn, board, evidence.wording))),
    );
  }

  const unread = [...drawn.figures.filter((figure) => !read.has(figure)), ...marked.figures];
  return [
    ...[...read.values()].flat(),
    ...decorations(unread, [...drawn.loose, ...marked.loose], shapes, board),
  ];
}

/** The rules that draw nothing, as far as only the text tells of them. `board` holds every other clue. */
function readSwitches({ rules, solution, names }: Sheet, board: Board, own: boolean): PlacedClue[] {
  // Our own sentences are matched whole. A setter's wording is searched, unless the link would have named the rule.
  const reworded = !beginsAsOurs(rules, board) && !board.ruleset.tiling;
  const byWords = own ? names === 'none' && reworded : names !== 'all';
  return guessSwitches({ board, wording: new Wording(rules), solution, own }, byWords).map(guessed);
}

const givensOf = ({ givens }: Sheet): PlacedClue[] =>
  givens.flatMap((value, cell) => (value ? [{ kind: given.id, cells: [cell], value }] : []));

function blankOf({ title, author, size }: Sheet, rules: object): Puzzle {
  return parsePuzzle({
    format: FORMAT,
    title: title || undefined,
    author: author || undefined,
    size,
    ...rules,
    clues: [],
  });
}

/** One of our own links, untouched: its list says what its drawing means. */
function fromListing(sheet: Sheet, { ruleset, stage }: Carried, { clues, regions }: Listing): Puzzle {
  const empty = new Board(blankOf(sheet, { ruleset, stage, regions }));
  const givens = withClues(empty, givensOf(sheet));
  return parsePuzzle({ ...givens, clues: [...givens.clues, ...clues] });
}

/** `carried` is the ruleset of one of our own links. */
function fromDrawing(sheet: Sheet, carried: unknown, asked: Rules | undefined): Puzzle {
  const own = carried !== undefined;
  const rules =
    own && (!asked || same(asked, carried))
      ? { ruleset: carried, stage: sheet.carried?.stage }
      : {
          ruleset: sheet.kinds ? { ...resolveRuleset('classic', sheet.size), kinds: sheet.kinds } : 'classic',
        };
  const { regions, shapes } = settleRegions(sheet, own);
  const plain = new Board(withRegions(blankOf(sheet, rules), regions));
  const empty =
    own || asked || sheet.names === 'all'
      ? plain
      : withNamedKinds(plain, new Wording(sheet.rules), shapes.length);

  const listed = stillDrawn(sheet, shapes, empty);
  // An edit may have added to a line or an area, but hardly to a marker.
  const kept = listed.clues.map((clue) => (speaksOfLayer(empty.kindOf(clue)) ? clue : guessed(clue)));
  const evidence = { board: empty, wording: new Wording(sheet.rules), solution: sheet.solution, own };
  const stated = [
    ...(empty === plain ? sheet.clues : withBorrowed(sheet.clues, evidence)).map((clue) =>
      inNamedColour(clue, clue.colour, empty, evidence.wording),
    ),
    ...kept.filter(isNewBeside(sheet.clues)),
  ];
  const added = (clue: PlacedClue): PlacedClue =>
    sheet.carried?.listing && !clue.drawing ? guessed(clue) : clue;
  const clues = [
    ...givensOf(sheet),
    ...stated,
    ...readShapes(listed.rest, sheet, empty, own).filter(isNewBeside(stated)).map(added),
  ];
  clues.push(...readSwitches(sheet, new Board(withClues(empty, clues)), own));
  return withKindsInUse(withClues(empty, clues), plain.puzzle.ruleset);
}

/** Makes a puzzle of what a link shows. `asked` is the ruleset that the setter wants it read under. */
export function interpret(sheet: Sheet, asked?: Rules): Puzzle {
  checkDrawing(sheet.shapes);
  const { carried, rules, solution } = sheet;
  const ownRuleset = carried?.ruleset ?? presetStatedBy(rules, sheet.size);
  const puzzle = {
    ...(carried?.listing?.intact
      ? fromListing(sheet, carried, carried.listing)
      : fromDrawing(sheet, ownRuleset, asked)),
    fog: fogOfSheet(sheet),
  };
  // Generated rules are not kept, so that they go on following the clues.
  const generated = !rules || generatedTexts(new Board(puzzle)).includes(rules);
  const imported = ownRuleset === undefined && (!generated || solution) ? {} : undefined;
  const result = finished({ ...puzzle, rules: generated ? undefined : rules, solution, imported });
  // Later edits may break the answer too, but that says nothing of the reading.
  const noted =
    imported && answerFaults(new Board(result)).length ? { ...result, imported: { misfit: true } } : result;
  return asked ? readAs(noted, asked) : noted;
}

/**
 * Puts a puzzle under another ruleset. Whatever looks like one of its markers or dots becomes that clue: a
 * decoration, or a standard clue that the setter used for its looks, such as a Kropki dot.
 */
export function readAs(puzzle: Puzzle, ruleset: Rules): Puzzle {
  if (same(puzzle.ruleset, ruleset)) return puzzle;
  const before = new Board(puzzle);
  const blank = parsePuzzle({ ...puzzle, ruleset, stage: undefined, clues: [] });
  const board = new Board(puzzle.regions ? withRegions(blank, before.regions) : blank);

  // A clue that the new rules lack goes back to being a drawing.
  const isDrawing = (clue: PlacedClue): boolean =>
    !clue.muted && (!!clue.drawing || !board.kinds.has(clue.kind));
  const drawingOf = (clue: PlacedClue): Shape[] => before.kindOf(clue).draw(clue, before);
  const shapes = withoutHoles(before.clues.filter(isDrawing).flatMap(drawingOf), board);
  const { figures, loose } = figuresOf(shapes, board, false);
  const read = figures.map((figure) => tilingClueAt(figure, board, false));

  const replaced = new Set<string>();
  const kept = before.clues
    .filter((clue) => !isDrawing(clue))
    .map((clue) => {
      if (!board.kinds.has(clue.kind)) return { ...decorationOf(drawingOf(clue), board), muted: true };
      const { group } = board.kindOf(clue);
      const [figure, more] =
        clue.kind === given.id || group === 'tiling' ? [] : figuresOf(drawingOf(clue), board, true).figures;
      const lookalike = figure && !more && !clue.muted && tilingClueAt(figure, board, false);
      if (lookalike) replaced.add(group);
      return lookalike ? guessed(lookalike) : clue;
    })
    // "All dots are given" was said of the tiling's dots, if those have taken the place of the standard ones.
    .filter((clue) => !(clue.guessed && !clue.cells.length && replaced.has(board.kindOf(clue).group)));

  const unread = figures.filter((_, index) => !read[index]);
  const found = read.filter((clue) => clue !== undefined).map(guessed);
  return finished(withClues(board, [...kept, ...found, ...decorations(unread, loose, shapes, board)]));
}
