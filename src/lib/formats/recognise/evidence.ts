// Weighs one kind as the meaning of a figure.
import type { Cell } from '../../puzzle/grid.ts';
import { Board } from '../../rules/board.ts';
import type { ClueKind, PlacedClue } from '../../rules/core/kind.ts';
import { clueFault } from '../../rules/validate.ts';
import { PAPER } from '../../shapes/shapes.ts';
import { LIKE_COLOUR, OWN_COLOUR, SAME_COLOUR, toneOf } from '../shapes/colours.ts';
import { isCellFill } from '../shapes/geometry.ts';
import { isBacking } from '../shapes/glyphs.ts';
import { isWhole } from './doubts.ts';
import type { Figure } from './figure.ts';
import { clueAt, likeness } from './readings.ts';
import { cutAt, shadedAs } from './regroup.ts';
import { amountIn, gapToNamed, namesColour, type Wording } from './wording.ts';

export interface Evidence {
  readonly board: Board;
  readonly wording: Wording;
  /** The link's stored answer, 0 for a blank. */
  readonly solution: readonly number[] | undefined;
  /** The link is one of ours, so its drawing is exactly what the kinds draw. */
  readonly own: boolean;
}

export interface Reading {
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

export const withMore = (board: Board, clues: readonly PlacedClue[]): Board =>
  new Board({ ...board.puzzle, clues: [...board.puzzle.clues, ...clues.map((clue) => board.name(clue))] });

/** A line's value, such as a whisper's difference, is seldom printed on it, but the rules may state it. */
function withStatedValue(clue: PlacedClue, sentences: readonly string[], board: Board): PlacedClue {
  const valued = { value: sentences.map(amountIn).find((amount) => amount !== undefined), ...clue };
  const kind = board.kindOf(clue);
  return !clueFault(valued, board) && kind.sentence(board, [valued]) !== kind.sentence(board, [clue])
    ? valued
    : clue;
}

/** A formula's kind has no usual look, and a figure is only taken for it if the answer bears out every one. */
export const isDefined = ({ id }: ClueKind, { ruleset }: Board): boolean =>
  !!ruleset.kinds?.some(({ kind }) => kind === id);

/** How well a kind explains a figure, by its look and the rules text. */
export function weigh(
  figure: Figure,
  kind: ClueKind,
  around: Surroundings,
  evidence: Evidence,
): Reading | undefined {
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
  const score = -like.gap + (like.sameStyle ? 100 : 0) + (sentences.length ? 400 : 0) + (quoted ? 50 : 0);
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
    if (!like.sameStyle && !isFree && !(like.sameOutline && isDefined(kind, board))) return undefined;
    const fits = like.gap < LIKE_COLOUR || colourNamed || around.sole || !byColour;
    // A sentence without a colour may speak of every line that can be seen, and that no other sentence claims.
    if (!fits && (wording.mentions(byColour) || toneOf(byColour) === 'white')) return undefined;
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
export function weighShading(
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
  return patches.map((figure, index) => ({ figure, clues: index ? [] : clues, score: 500, doubtful: true }));
}
