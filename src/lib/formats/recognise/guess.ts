// Chooses which standard kind, if any, the figures of an imported drawing stand for.
import type { Cell } from '../../puzzle/grid.ts';
import { PAPER } from '../../shapes/shapes.ts';
import { Board } from '../../rules/board.ts';
import { ends } from '../../rules/clues/lines/family.ts';
import type { ClueKind, PlacedClue } from '../../rules/core/kind.ts';
import { clueFault } from '../../rules/validate.ts';
import { mappingOf } from '../fpuzzles/rules.ts';
import { LIKE_COLOUR, OWN_COLOUR, SAME_COLOUR, toneOf } from '../shapes/colours.ts';
import { isCellFill } from '../shapes/geometry.ts';
import { isBacking } from '../shapes/glyphs.ts';
import { groupBy } from '../shapes/grouping.ts';
import { contradicts, isWhole } from './doubts.ts';
import { forkedLine } from '../sheet/valid.ts';
import type { Figure } from './figure.ts';
import { figuresOf } from './figures.ts';
import { clueAt, likeness } from './readings.ts';
import { cutAt, shadedAs } from './regroup.ts';
import { amountIn, gapToNamed, kindsWithWords, namesColour, type Wording } from './wording.ts';

export interface Evidence {
  readonly board: Board;
  readonly wording: Wording;
  /** The link's stored answer, 0 for a blank. */
  readonly solution: readonly number[] | undefined;
  /** The link is one of ours, so its drawing is exactly what the kinds draw. */
  readonly own: boolean;
}

interface Reading {
  readonly figure: Figure;
  readonly clues: readonly PlacedClue[];
  /** The higher, the likelier. */
  readonly score: number;
  /** Neither the rules text nor the format vouches for it, so the answer must bear out every one. */
  readonly doubtful: boolean;
}

/** What else is in the drawing. */
interface Surroundings {
  /** All figures of this type look alike, so a kind that the rules name can mean no other. */
  readonly sole: boolean;
  readonly circled: ReadonlySet<Cell>;
}

/** A line's value, such as a whisper's difference, is seldom printed on it, but the rules may state it. */
function withStatedValue(clue: PlacedClue, sentences: readonly string[], board: Board): PlacedClue {
  const valued = { value: sentences.map(amountIn).find((amount) => amount !== undefined), ...clue };
  const kind = board.kindOf(clue);
  return !clueFault(valued, board) && kind.sentence(board, [valued]) !== kind.sentence(board, [clue])
    ? valued
    : clue;
}

/** A formula's kind has no usual look, and a figure is only taken for it if the answer bears out every one. */
const isDefined = ({ id }: ClueKind, { ruleset }: Board): boolean =>
  !!ruleset.kinds?.some(({ kind }) => kind === id);

function read(figure: Figure, kind: ClueKind, around: Surroundings, evidence: Evidence): Reading | undefined {
  const { board, wording, solution, own } = evidence;
  // A formula's arrow is a line from its circle, one for each shaft.
  const shafts = figure.type === 'arrow' && isDefined(kind, board) ? figure.lines : undefined;
  const plain = clueAt(
    shafts ? { ...figure, type: 'line', cells: shafts[0], lines: undefined } : figure,
    kind,
    board,
  );
  // Shading is put to so many uses that only a whole house of it is telling.
  if (!plain || (figure.type === 'shade' && figure.cells.length !== board.size)) return undefined;
  const byColour = figure.type === 'line' ? figure.colour : undefined;
  const sentences = wording.about(kind, byColour);
  const clue = figure.type === 'line' && !own ? withStatedValue(plain, sentences, board) : plain;
  const like = likeness(plain, figure, board);
  if (!like) return undefined;

  const quoted = wording.text.includes(kind.sentence(board, [clue]) || '\0');
  const score = -like.gap + (like.sameStyle ? 100 : 0) + (sentences.length ? 200 : 0) + (quoted ? 50 : 0);
  const alike = like.sameStyle && like.gap < LIKE_COLOUR;
  if (own) {
    // Penpa+ moves the signs of a minimum or maximum onto its edges, but only an inequality has a backing.
    const isStray = figure.style === 'sign' && !figure.shapes.some(isBacking);
    const exact = alike && !isStray && like.gap < OWN_COLOUR && (quoted || figure.type !== 'shade');
    return exact ? { figure, clues: [clue], score, doubtful: false } : undefined;
  }

  if (sentences.length) {
    const colourNamed = !!byColour && sentences.some((sentence) => namesColour(sentence, byColour));
    // Setters draw the ends of lines, the frames of outside numbers and dots with numbers as they please.
    const isFree =
      figure.type === 'line' || figure.type === 'outside' || (figure.style === 'grey dot' && !!plain.value);
    const fits = like.gap < LIKE_COLOUR || colourNamed || around.sole || !byColour;
    // A sentence without a colour may speak of every line whose colour no other sentence claims.
    const isStyled = like.sameStyle || isFree || (like.sameOutline && isDefined(kind, board));
    if (!isStyled || (!fits && (wording.mentions(byColour) || toneOf(byColour) === 'white')))
      return undefined;
    const pieces = like.hasEnds ? cutAt(around.circled, clue.cells) : (shafts ?? [clue.cells]);
    const clues = pieces.map((cells) => ({ ...clue, cells }));
    return {
      figure,
      clues,
      score: score + (colourNamed ? 500 - 3 * gapToNamed(sentences.join(' '), byColour) : 0),
      doubtful: !fits || isDefined(kind, board),
    };
  }

  // Nothing names it. A line may still give itself away by having the very colour that tools use for the kind.
  if (!alike || !(kind.customary || (byColour && like.gap < SAME_COLOUR))) return undefined;
  const vouched = wording.silent || figure.shapes.some(({ role }) => role);
  return vouched || isWhole(solution) ? { figure, clues: [clue], score, doubtful: !vouched } : undefined;
}

/** Patches of one colour, as a kind that the text names and that we draw as shading too. */
function readShading(
  patches: readonly Figure[],
  kind: ClueKind,
  { board, wording, solution }: Evidence,
): Reading[] {
  const [{ colour = PAPER }] = patches;
  const sentences = wording.about(kind, colour);
  // Any shading can be cut into cells, so more must speak for a kind that lies in one.
  const isTelling =
    kind.gesture.place !== 'cell' || isWhole(solution) || namesColour(sentences.join(' '), colour);
  const clues = sentences.length && isTelling ? shadedAs(patches, kind, board) : [];
  const isShading = (clue: PlacedClue): boolean =>
    !clueFault(clue, board) && kind.draw(clue, board).some(isCellFill);
  if (!clues.length || !clues.every(isShading)) return [];
  return patches.map((figure, index) => ({ figure, clues: index ? [] : clues, score: 300, doubtful: true }));
}

/** A reading, unless it contradicts the answer. Strokes that only touch may hold singly. */
function agreeing(reading: Reading, { board, solution }: Evidence): Reading[] {
  const { figure, clues } = reading;
  const holds = (parts: readonly PlacedClue[]): boolean =>
    parts.every((part) => !clueFault(part, board) && !contradicts(part, board, solution));
  const whole = figure.strokes && clues.length === 1 ? forkedLine(clues[0], board) : clues;
  if (holds(whole)) return [{ ...reading, clues: whole }];
  const singly = figure.strokes?.map((cells) => ({ ...clues[0], cells }));
  return singly && holds(singly) ? [{ ...reading, clues: singly }] : [];
}

const isCircle = ({ type, style }: Figure): boolean => type === 'mark' && style.startsWith('circle');

const withMore = (board: Board, clues: readonly PlacedClue[]): Board =>
  new Board({ ...board.puzzle, clues: [...board.puzzle.clues, ...clues.map((clue) => board.name(clue))] });

/** The clues that each figure is taken for. Figures that look alike are all taken for one kind. */
export function guessClues(
  figures: readonly Figure[],
  evidence: Evidence,
  among: (kind: ClueKind) => boolean = () => true,
): Map<Figure, readonly PlacedClue[]> {
  const { board, own } = evidence;
  const kinds = kindsWithWords(board).filter(
    (kind) => kind.group !== 'tiling' && (kind.words || own) && among(kind),
  );
  // An edge's letter is part of its look; any other text is a value.
  const looks = groupBy(figures, ({ type, style, colour, text }) =>
    [type, style, colour, style === 'text' && text, type === 'cage' && !text].join(),
  );
  const types = groupBy(looks.values(), ([{ type }]) => type);
  const circled = new Set(
    figures.flatMap((figure) =>
      isCircle(figure) ? figure.cells : figure.style === 'circle ends' ? ends(figure.cells) : [],
    ),
  );

  const guesses = new Map<Figure, readonly PlacedClue[]>();
  for (const alike of looks.values()) {
    const around = { sole: types.get(alike[0].type)!.length === 1, circled };
    const options = kinds.flatMap((kind) => {
      const shading = alike[0].type === 'shade' && !own ? readShading(alike, kind, evidence) : [];
      const readings = shading.length
        ? shading
        : alike.flatMap((figure) => read(figure, kind, around, evidence) ?? []);
      if (!readings.length) return [];
      // A counting circle counts the others, and a fortress cell is not compared with them.
      const together = withMore(
        board,
        readings.flatMap(({ clues }) => clues),
      );
      const borneOut = readings.flatMap((reading) => agreeing(reading, { ...evidence, board: together }));
      // If most contradict the answer, the figure means something else, and the rest agree by chance.
      const needed = readings.some(({ doubtful }) => doubtful) ? readings.length : readings.length / 2;
      return borneOut.length && borneOut.length >= needed ? [borneOut] : [];
    });
    const [best = []] = options.sort((a, b) => b[0].score - a[0].score || b.length - a.length);
    for (const { figure, clues } of best) guesses.set(figure, clues);
  }

  // A line that draws its own ends needs the setter's circles no longer.
  const lines = [...guesses].flatMap(([figure, clues]) =>
    figure.type === 'line' && clues.length && likeness(clues[0], figure, board)?.hasEnds ? clues : [],
  );
  const drawn = new Set(lines.flatMap(({ cells }) => ends(cells)));
  for (const figure of figures) {
    if (isCircle(figure) && !figure.text && !guesses.has(figure) && drawn.has(figure.cells[0]))
      guesses.set(figure, []);
  }
  return guesses;
}

/** A setter may borrow a format's cage or arrow for a rule of the text. Then it has no number, or breaks the answer. */
export function withBorrowed(stated: readonly PlacedClue[], evidence: Evidence): PlacedClue[] {
  const { board, solution } = evidence;
  if (!board.ruleset.kinds) return [...stated];
  const isTelling = (clue: PlacedClue): boolean => {
    const { gesture, decorative } = board.kindOf(clue);
    return decorative || (!!gesture.entry && clue.value === undefined) || contradicts(clue, board, solution);
  };
  const borrowed = new Set(stated.filter(isTelling).map(({ kind }) => kind));
  const figures = new Map(
    stated.flatMap((clue) => {
      const [figure, more] = borrowed.has(clue.kind)
        ? figuresOf(board.kindOf(clue).draw(clue, board), board, true).figures
        : [];
      return figure && !more && ['cage', 'arrow'].includes(figure.type) ? [[clue, figure] as const] : [];
    }),
  );
  const guesses = guessClues([...figures.values()], evidence, (kind) => isDefined(kind, board));
  return stated.flatMap((clue) => {
    const figure = figures.get(clue);
    return (figure && guesses.get(figure)?.map((guess) => ({ ...guess, guessed: true }))) ?? [clue];
  });
}

/** The whole-grid rules whose own sentence the text quotes, or, `byWords`, which it states in other words. */
export function guessSwitches({ board, wording, solution }: Evidence, byWords: boolean): PlacedClue[] {
  // Two kinds may share one word of f-puzzles, and then mean the same.
  const stated = new Set(
    board.clues.filter(({ cells }) => !cells.length).map((clue) => JSON.stringify(mappingOf(clue, board))),
  );
  const definitions = new Map(board.ruleset.kinds?.map((definition) => [definition.kind, definition]));
  const taken = new Set<string | undefined>();
  return kindsWithWords(board).flatMap((kind) => {
    const clue = { kind: kind.id, cells: [] };
    if (kind.gesture.place !== 'switch' || board.cluesOf(kind.id).length || kind.draw(clue, board).length)
      return [];
    if (stated.has(JSON.stringify(mappingOf(clue, board) ?? null))) return [];
    const sentence = kind.sentence(board, [clue]);
    const told = (!!sentence && wording.text.includes(sentence)) || (byWords && wording.affirms(kind));
    if (!told) return [];
    // "All dots are given" says nothing of a colour that the puzzle does not have.
    const marks = board.kinds.get(/^all-(.*?)s?$/.exec(kind.id)?.[1] ?? '');
    if (marks && !wording.about(marks).length && !board.cluesOf(marks.id).length) return [];
    // Of the ways to read one ready-made rule, the first that holds is taken.
    const source = definitions.get(kind.id)?.readyMade?.id;
    if ((source && taken.has(source)) || contradicts(clue, withMore(board, [clue]), solution)) return [];
    taken.add(source);
    return [clue];
  });
}
