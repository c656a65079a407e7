import { digitsAlone, type Puzzle, type Solution } from '../puzzle/puzzle.ts';
import { writeFPuzzles } from './fpuzzles/write.ts';
import { writePuzzleFile } from './omino/file.ts';
import { writePenpa } from './penpa/write.ts';
import { puzzleSvg } from './publishing/pictures.ts';
import { type Publication, publicationOf, type Written } from './publishing/publication.ts';
import { writeSudokuPad } from './sudokupad/write.ts';
import { tally } from './recognise/uncounted.ts';

export const PLAYERS = {
  sudokupad: { name: 'SudokuPad', write: writeSudokuPad },
  'f-puzzles': { name: 'f-puzzles', write: writeFPuzzles },
  penpa: { name: 'Penpa+', write: writePenpa },
} as const satisfies Record<string, { name: string; write(publication: Publication): Written }>;

/** A site on which people solve. */
export type Player = keyof typeof PLAYERS;
export type Format = 'omino' | Player | 'svg';

export const FORMATS: readonly Format[] = ['omino', 'f-puzzles', 'sudokupad', 'penpa', 'svg'];

export interface WriteOptions {
  /** Its digits set up the player's answer check. The caller vouches that they are the only ones. */
  readonly solution?: Pick<Solution, 'digits'> & Partial<Solution>;
  /** Penpa+'s check wants the solution's borders or shading too. The caller vouches for those as well. */
  readonly checkLayers?: boolean;
  /** False leaves out the picture of the ruleset's shapes, which SudokuPad and Penpa+ show beside the grid. */
  readonly shapes?: boolean;
}

/** A link for players, and in plain sentences what it only draws or cannot hold. */
export function publish(
  puzzle: Puzzle,
  player: Player,
  { solution, checkLayers, shapes = true }: WriteOptions = {},
): { link: string; losses: string[] } {
  const checked = checkLayers && solution ? { ...digitsAlone(solution.digits), ...solution } : undefined;
  const publication = { ...publicationOf(puzzle, solution?.digits), checked, showsShapes: shapes };
  const { name, write } = PLAYERS[player];
  const { link, enforced, checks = [], losses } = write(publication);
  const { board, clues } = publication;

  const unenforced = clues.filter((clue) => !board.kindOf(clue).decorative && !enforced(clue));
  const isDrawn = (clue: (typeof clues)[number]): boolean => board.kindOf(clue).draw(clue, board).length > 0;
  const listed = (lead: string, names: readonly string[]): string[] =>
    names.length ? [`${lead}: ${tally(names)}.`] : [];
  const namesOf = (list: typeof clues): string[] => list.map((clue) => board.kindOf(clue).name);
  const unknown =
    player === 'f-puzzles' ? [] : clues.flatMap(({ foreign }) => (foreign ? [`"${foreign.key}"`] : []));
  return {
    link,
    losses: [
      ...board.layers
        .filter((layer) => !checks.includes(layer))
        .map(
          ({ noun }) => `${name} checks digits only, ${player === 'penpa' ? 'not' : 'never'} the ${noun}.`,
        ),
      ...listed('Drawn, but not enforced', namesOf(unenforced.filter(isDrawn))),
      ...listed(
        puzzle.rules === undefined ? 'Only in the rules text' : 'Not drawn, so your rules text must state',
        namesOf(unenforced.filter((clue) => !isDrawn(clue))),
      ),
      ...listed('Left out, as only f-puzzles can hold them', unknown),
      ...losses,
    ],
  };
}

/** A link is one line. A puzzle file keeps everything; the other formats hold only what players may see. */
export function writePuzzle(puzzle: Puzzle, format: Format, options: WriteOptions = {}): string {
  if (format === 'omino') return writePuzzleFile(puzzle);
  if (format === 'svg') return puzzleSvg(puzzle);
  return publish(puzzle, format, options).link;
}
