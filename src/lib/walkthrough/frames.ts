import { listWords } from '../english/words.ts';
import { FACT_SORTS, type Facts, type PathStep, type Premises } from '../path/core/step.ts';
import type { CellName } from '../puzzle/puzzle.ts';
import type { Board } from '../rules/board.ts';
import { type Known, replay } from './known.ts';

/** What a picture points out. Its own facts are what is concluded. */
export type Marking = Facts & Partial<Pick<PathStep, 'tier' | 'uses' | 'chains' | 'tiles'>>;

/** One picture of a step: the whole of it, a link of one of its chains, or one of its tiles. */
export interface Frame {
  readonly text: string;
  readonly known: Known;
  readonly marking: Marking;
  /** How many assumptions it lies under. */
  readonly depth: number;
  /** It ends a chain by concluding nothing. */
  readonly contradicts?: boolean;
}

function chainFrames({ chains = [] }: PathStep, known: Known, board: Board, depth: number): Frame[] {
  return chains.flatMap((chain) => {
    const moments = replay(chain, board, known);
    return chain.flatMap((link, index) => {
      const contradicts = index > 0 && index === chain.length - 1 && !FACT_SORTS.some((sort) => link[sort]);
      const frame = { text: link.text, known: moments[index], marking: link, depth, contradicts };
      return [...chainFrames(link, moments[index], board, depth + 1), frame];
    });
  });
}

/** Several tiles drawn over each other are hard to tell apart, so each has a frame to itself. */
function tileFrames({ tiles = [], excludes = [], uses }: PathStep, known: Known): Frame[] {
  if (tiles.length + excludes.length < 2) return [];
  const isOut = (cells: readonly CellName[]): boolean => excludes.some((other) => `${other}` === `${cells}`);
  const looks: Premises = { ...uses, known: {}, clues: [] };
  return [
    ...tiles
      .filter((cells) => !isOut(cells))
      .map((cells) => ({
        text: `A tile on ${listWords(cells, 'and')}.`,
        marking: { tiles: [cells], uses: looks },
      })),
    ...excludes.map((cells) => ({
      text: `No tile lies on ${listWords(cells, 'and')}.`,
      marking: { excludes: [cells] },
    })),
  ].map((frame) => ({ ...frame, known, depth: 0 }));
}

/** The step as a whole comes first. `known` is what is known before it. */
export function framesOf(step: PathStep, known: Known, board: Board): Frame[] {
  return [
    { text: step.text, known, marking: step, depth: 0 },
    ...(step.chains ? chainFrames(step, known, board, 1) : tileFrames(step, known)),
  ];
}
