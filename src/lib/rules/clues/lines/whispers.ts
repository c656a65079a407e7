import { centreOf } from '../../../puzzle/points.ts';
import { relate, type Relation } from '../../../model/pairs.ts';
import type { ClueKind, PlacedClue } from '../../core/kind.ts';
import { allOf, anyOf, LINE, NEGATION, without } from '../../core/words.ts';
import { label } from '../common/figures.ts';
import { readLines, readValue, writeCells, writeValue } from '../common/fpuzzles.ts';
import { between } from '../common/samples.ts';
import { type Line, line } from './family.ts';

const farApart: Relation = (a, b, gap) => Math.abs(a - b) >= gap;

const germanGap = (size: number): number => Math.ceil(size / 2);
const dutchGap = (size: number): number => germanGap(size) - 1;

interface Whispers extends Pick<Line, 'id' | 'name' | 'key' | 'colour' | 'words' | 'customary' | 'sentence'> {
  readonly twin: string;
  /** The least difference, on a line that shows none. */
  usual(size: number): number;
}

function whispering({ twin, usual, ...named }: Whispers): ClueKind {
  const kind = line({
    ...named,
    width: 0.1875,
    inFog: 'same',
    constrain: (cells, model, { value = usual(model.size) }) =>
      cells.slice(1).forEach((cell, before) => relate(model, cells[before], cell, farApart, value)),
    check: (digits, { value }, { size }) =>
      digits.every((digit, at) => at === 0 || Math.abs(digit - digits[at - 1]) >= (value ?? usual(size))),
  });
  return {
    ...kind,
    fpuzzles: {
      key: 'whispers',
      twin: () => twin,
      write: ({ cells, value }, grid) => ({
        lines: [writeCells(cells, grid)],
        ...writeValue(value ?? usual(grid.size)),
      }),
      read(entry, grid) {
        const value = readValue(entry, germanGap(grid.size));
        const isDutch = value?.value === dutchGap(grid.size);
        if (!value || isDutch !== (usual === dutchGap)) return undefined;
        return readLines(entry.lines, grid)?.map((cells) => ({
          kind: named.id,
          cells,
          ...(!isDutch && value),
        }));
      },
    },
  };
}

const isNumbered = ({ value }: PlacedClue, size: number): boolean =>
  (value ?? germanGap(size)) !== germanGap(size);

const german = whispering({
  id: 'whispers',
  name: 'German whispers',
  key: 'h',
  customary: true,
  colour: '#67F067',
  twin: 'German Whispers',
  words: anyOf(/(?<!dutch )whisper/, allOf(LINE, /differ/, /at least|or more|minimum/, without(NEGATION))),
  usual: germanGap,
  sentence: ({ size }, clues) =>
    `Neighbours on a green whispers line differ by at least ${germanGap(size)}` +
    `${clues.length && !clues.some((clue) => isNumbered(clue, size)) ? '' : ', or by at least the number on it'}.`,
});

/** German whispers alone may show another difference. */
export const whispers: ClueKind = {
  ...german,
  gesture: { place: 'line', entry: { field: 'value', optional: true, range: (size) => [1, size - 1] } },
  glimpses: (clue, isLit, board) =>
    german.glimpses?.(isNumbered(clue, board.size) ? clue : { ...clue, value: undefined }, isLit, board) ??
    [],
  draw(clue, board) {
    const shapes = german.draw(clue, board);
    if (!isNumbered(clue, board.size)) return shapes;
    const centre = centreOf(board.grid, ...clue.cells.slice(0, 2));
    return [...shapes, label(centre, `${clue.value}`, 0.3)];
  },
  sample(random, board) {
    const clue = german.sample(random, board);
    return clue && random.below(4) === 0 ? { ...clue, value: between(random, 1, board.size - 1) } : clue;
  },
};

export const dutchWhispers = whispering({
  id: 'dutch-whispers',
  name: 'Dutch whispers',
  colour: '#FF9A00',
  twin: 'Dutch Whispers',
  words: anyOf(/dutch/, allOf(LINE, /differ/, /at least (4|four)|(4|four) or more/)),
  usual: dutchGap,
  sentence: ({ size }) => `Neighbours on an orange Dutch whispers line differ by at least ${dutchGap(size)}.`,
});
