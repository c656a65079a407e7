// Chooses which standard kind, if any, the figures of an imported drawing stand for.
import { digitsAlone } from '../../puzzle/puzzle.ts';
import { Board } from '../../rules/board.ts';
import type { ClueKind, PlacedClue } from '../../rules/core/kind.ts';
import { clueFault } from '../../rules/validate.ts';
import { mappingOf } from '../fpuzzles/rules.ts';
import { LIKE_COLOUR, OWN_COLOUR, SAME_COLOUR } from '../shapes/colours.ts';
import { isBacking } from '../shapes/glyphs.ts';
import { groupBy } from '../shapes/grouping.ts';
import type { Figure } from './figure.ts';
import { clueAt, likeness } from './readings.ts';
import { amountIn, namesColour, type Wording } from './wording.ts';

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
  readonly clue: PlacedClue;
  /** The higher, the likelier. */
  readonly score: number;
  /** Neither the rules text nor the format vouches for it, so the answer must bear out every one. */
  readonly doubtful: boolean;
}

const isWhole = (solution: Evidence['solution']): boolean => !!solution?.every(Boolean);

function contradicts(clue: PlacedClue, board: Board, digits: Evidence['solution']): boolean {
  const cells = [clue.cells, ...(clue.lines ?? [])].flat();
  const known = isWhole(digits) || (cells.length > 0 && cells.every((cell) => digits?.[cell]));
  return known && !board.kindOf(clue).check(clue, digitsAlone(digits ?? []), board);
}

/** A line's value, such as a whisper's difference, is seldom printed on it, but the rules may state it. */
function withStatedValue(clue: PlacedClue, sentences: readonly string[], board: Board): PlacedClue {
  const valued = { value: sentences.map(amountIn).find((amount) => amount !== undefined), ...clue };
  const kind = board.kindOf(clue);
  return !clueFault(valued, board) && kind.sentence(board, [valued]) !== kind.sentence(board, [clue])
    ? valued
    : clue;
}

/** `sole` says that all figures of this type look alike, so a kind that the rules name can mean no other. */
function read(figure: Figure, kind: ClueKind, sole: boolean, evidence: Evidence): Reading | undefined {
  const { board, wording, solution, own } = evidence;
  const plain = clueAt(figure, kind, board);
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
    return exact ? { figure, clue, score, doubtful: false } : undefined;
  }

  if (sentences.length) {
    const colourNamed = !!byColour && sentences.some((sentence) => namesColour(sentence, byColour));
    // Setters draw the ends of lines and the frames of outside numbers as they please.
    const styled = like.sameStyle || figure.type === 'line' || figure.type === 'outside';
    const fits = styled && (like.gap < LIKE_COLOUR || colourNamed || sole || figure.type !== 'line');
    return fits ? { figure, clue, score: score + (colourNamed ? 400 : 0), doubtful: false } : undefined;
  }

  // Nothing names it. A line may still give itself away by having the very colour that tools use for the kind.
  if (!alike || !(kind.customary || (byColour && like.gap < SAME_COLOUR))) return undefined;
  const vouched = wording.silent || figure.shapes.some(({ role }) => role);
  return vouched || isWhole(solution) ? { figure, clue, score, doubtful: !vouched } : undefined;
}

/** The clues that a reading comes to: none if it contradicts the answer. Strokes that only touch may hold singly. */
function agreeing({ figure, clue }: Reading, { board, solution }: Evidence): PlacedClue[] {
  if (!contradicts(clue, board, solution)) return [clue];
  const singly = (figure.strokes ?? []).map((cells) => ({ ...clue, cells }));
  return singly.every((part) => !clueFault(part, board) && !contradicts(part, board, solution)) ? singly : [];
}

/** The clues that each figure is taken for. Figures that look alike are all taken for one kind. */
export function guessClues(figures: readonly Figure[], evidence: Evidence): Map<Figure, PlacedClue[]> {
  const { board, own } = evidence;
  const kinds = [...board.kinds.values()].filter(({ words, group }) => group !== 'tiling' && (words || own));
  // An edge's letter is part of its look; any other text is a value.
  const looks = groupBy(figures, ({ type, style, colour, text }) =>
    [type, style, colour, style === 'text' && text].join(),
  );
  const types = groupBy(looks.values(), ([{ type }]) => type);

  const guesses = new Map<Figure, PlacedClue[]>();
  for (const alike of looks.values()) {
    const sole = types.get(alike[0].type)!.length === 1;
    const options = kinds.flatMap((kind) => {
      const readings = alike.flatMap((figure) => read(figure, kind, sole, evidence) ?? []);
      const borneOut = readings
        .map((reading) => ({ ...reading, clues: agreeing(reading, evidence) }))
        .filter(({ clues }) => clues.length);
      // If most contradict the answer, the figure means something else, and the rest agree by chance.
      const needed = readings.some(({ doubtful }) => doubtful) ? readings.length : readings.length / 2;
      return borneOut.length && borneOut.length >= needed ? [borneOut] : [];
    });
    const [best = []] = options.sort((a, b) => b[0].score - a[0].score || b.length - a.length);
    for (const { figure, clues } of best) guesses.set(figure, clues);
  }
  return guesses;
}

/** The whole-grid rules whose own sentence the text quotes, or, `byWords`, which it states in other words. */
export function guessSwitches({ board, wording, solution }: Evidence, byWords: boolean): PlacedClue[] {
  // Two kinds may share one word of f-puzzles, and then mean the same.
  const stated = new Set(
    board.clues.filter(({ cells }) => !cells.length).map((clue) => JSON.stringify(mappingOf(clue, board))),
  );
  return [...board.kinds.values()].flatMap((kind) => {
    const clue = { kind: kind.id, cells: [] };
    if (kind.gesture.place !== 'switch' || board.cluesOf(kind.id).length || kind.draw(clue, board).length)
      return [];
    if (stated.has(JSON.stringify(mappingOf(clue, board) ?? null))) return [];
    const sentence = kind.sentence(board, [clue]);
    const told = (!!sentence && wording.text.includes(sentence)) || (byWords && wording.affirms(kind));
    if (!told) return [];
    const switchedOn = new Board({ ...board.puzzle, clues: [...board.puzzle.clues, board.name(clue)] });
    return contradicts(clue, switchedOn, solution) ? [] : [clue];
  });
}
