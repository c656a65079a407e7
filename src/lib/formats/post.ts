// All that a post on a puzzle portal takes, such as Logic Masters Deutschland's.
import { catalogueSvg } from '../drawing/catalogue.ts';
import { escaped } from '../drawing/svg.ts';
import type { WorkedExample } from '../guidance/worked-example.ts';
import type { Puzzle, Solution } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { rulesSections } from '../rules/text.ts';
import { exampleSvg, puzzleSvg } from './publishing/pictures.ts';
import { forPlayers } from './publishing/publication.ts';
import { type Player, PLAYERS, publish, type WriteOptions } from './write.ts';

export interface PostOptions extends Omit<WriteOptions, 'solution'> {
  /** For the links' answer checks. The caller vouches for it. */
  readonly solution?: Solution;
  readonly example?: WorkedExample;
  /** The ending of the pictures' file names, by which the post marks their places. */
  readonly pictureType: 'png' | 'svg';
}

export interface Post {
  readonly html: string;
  /** As SVG, in the order of their places in the post. None shows the solution. */
  readonly pictures: readonly { readonly name: string; readonly file: string; readonly svg: string }[];
  readonly links: Partial<Record<Player, string>>;
  /** What those links cannot hold, as sentences. */
  readonly losses: readonly string[];
}

/** The sites on which the puzzle can be played as it is meant. */
function playersOf({ size, fog }: Puzzle): Player[] {
  if (fog) return ['sudokupad'];
  return size > 9 ? ['penpa'] : ['sudokupad', 'penpa'];
}

/** A setter's own line gets a bold heading too, if it starts with a few words and a colon. */
function rulesMarkup(board: Board): string[] {
  const { rules } = board.puzzle;
  const own = rules?.split(/[\r\n]+/).filter((line) => line.trim());
  const sections =
    own?.map((line) => {
      const [, heading = '', text = line] =
        /^([\p{L}'’-]{1,20}(?: [\p{L}'’-]{1,20}){0,2}): +(.+)$/u.exec(line) ?? [];
      return { heading, text };
    }) ?? rulesSections(board);
  return sections.map(
    ({ heading, text }) => `<p>${heading && `<b>${escaped(heading)}:</b> `}${escaped(text)}</p>`,
  );
}

/** The example's lines go by the same rules text as the puzzle's, so they take the same colours. */
function inColoursOf({ rules, clues }: Puzzle, example: WorkedExample): WorkedExample {
  const painted = example.puzzle.clues.map((clue) => ({
    ...clue,
    colour: clues.find(({ kind }) => kind === clue.kind)?.colour,
  }));
  return { ...example, puzzle: { ...example.puzzle, rules, clues: painted } };
}

export function writePost(puzzle: Puzzle, { example, pictureType, ...options }: PostOptions): Post {
  const board = new Board(forPlayers(puzzle));
  const pictures = Object.entries({
    Shapes: catalogueSvg(board),
    Example: example && exampleSvg(inColoursOf(puzzle, example)),
    Puzzle: puzzleSvg(puzzle),
  }).flatMap(([name, svg]) => (svg ? { name, file: `${name.toLowerCase()}.${pictureType}`, svg } : []));
  const published = playersOf(puzzle).map((player) => ({ player, ...publish(puzzle, player, options) }));
  const size = example?.puzzle.size;
  const about = example?.cells ? 'part of another grid, solved.' : `a solved ${size}×${size} grid.`;
  const html = [
    ...rulesMarkup(board),
    ...pictures.flatMap(({ name, file }) => [
      name === 'Example'
        ? `<p><b>Example:</b> ${about}</p>`
        : `<p><b>${name === 'Puzzle' ? 'The puzzle' : 'The shapes'}</b></p>`,
      `<p>[Put ${file} here]</p>`,
    ]),
    ...published.map(
      ({ player, link }) => `<p><a href="${escaped(link)}">Play in ${PLAYERS[player].name}</a></p>`,
    ),
  ];
  return {
    html: `${html.join('\n')}\n`,
    pictures,
    links: Object.fromEntries(published.map(({ player, link }) => [player, link])),
    losses: [...new Set(published.flatMap(({ losses }) => losses))],
  };
}
