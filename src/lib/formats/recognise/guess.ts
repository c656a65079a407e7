// Chooses which kind, if any, the figures of an imported drawing stand for.
import { ends } from '../../rules/clues/lines/family.ts';
import type { ClueKind, PlacedClue } from '../../rules/core/kind.ts';
import { clueFault } from '../../rules/validate.ts';
import { groupBy } from '../shapes/grouping.ts';
import { forkedLine } from '../sheet/valid.ts';
import { contradicts } from './doubts.ts';
import { type Evidence, isDefined, type Reading, weigh, weighShading, withMore } from './evidence.ts';
import type { Figure } from './figure.ts';
import { figuresOf } from './figures.ts';
import { likeness } from './readings.ts';
import { kindsWithWords } from './wording.ts';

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
      const shading = alike[0].type === 'shade' && !own ? weighShading(alike, kind, evidence) : [];
      const readings = shading.length
        ? shading
        : alike.flatMap((figure) => weigh(figure, kind, around, evidence) ?? []);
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
