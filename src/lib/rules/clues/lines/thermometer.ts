import { centreOf } from '../../../puzzle/points.ts';
import type { Colour } from '../../../shapes/shapes.ts';
import { relate, type Relation, rises } from '../../../model/pairs.ts';
import type { Cell } from '../../../puzzle/grid.ts';
import type { Solution } from '../../../puzzle/puzzle.ts';
import type { ClueKind, Glimpse, PlacedClue } from '../../core/kind.ts';
import { allOf, anyOf, without } from '../../core/words.ts';
import { GREY, patch, stroke } from '../common/figures.ts';
import { readLines, writeCells } from '../common/fpuzzles.ts';
import { stretchesInSight } from '../common/glimpses.ts';
import { crowdingFault, digitsIn, eachOnce } from '../common/lists.ts';
import { between, samplePath } from '../common/samples.ts';
import { freePaths } from './family.ts';

interface Thermometer extends Pick<
  ClueKind,
  'id' | 'name' | 'key' | 'sentence' | 'fault' | 'words' | 'customary'
> {
  readonly colour: Colour;
  /** Whether each step must rise, and not merely never fall. */
  readonly strict: boolean;
}

const neverFalls: Relation = (a, b) => a <= b;

/** Every way from the bulb to a tip. */
const paths = ({ cells, lines = [] }: PlacedClue): (readonly Cell[])[] => [cells, ...lines];

function bulbed({ colour, strict, ...named }: Thermometer): ClueKind {
  const { id: kind } = named;
  const role = strict ? ({ role: 'thermometer' } as const) : {};
  const check = (clue: PlacedClue, solution: Solution): boolean =>
    paths(clue).every((path) =>
      digitsIn(path, solution).every(
        (digit, at, digits) => at === 0 || digit - digits[at - 1] >= (strict ? 1 : 0),
      ),
    );
  return {
    ...named,
    group: 'lines',
    gesture: { place: 'tree' },
    order: 'fixed',
    constrain(clue, model) {
      for (const path of paths(clue)) {
        for (let at = 1; at < path.length; at++)
          relate(model, path[at - 1], path[at], strict ? rises : neverFalls);
      }
    },
    check,
    glimpses: (clue, isLit, { grid }) =>
      paths(clue)
        .flatMap((path) => stretchesInSight(path, isLit, grid))
        .flatMap(({ cells, hasStart, hasEnd }): Glimpse[] => {
          const part = { kind, cells };
          // Only the bulb or a tip shows which way it rises.
          if (hasStart || hasEnd) return [{ part }];
          return strict ? [{ part, constrain: (model) => model.distinct(eachOnce(cells)) }] : [];
        }),
    draw: (clue, { grid }) => [
      ...paths(clue).map((path) => ({ ...stroke(grid, path, colour, 0.3), ...role })),
      { ...patch('disc', centreOf(grid, clue.cells[0]), 0.8, colour), ...role },
    ],
    sample(random, { grid, size }) {
      const cells = samplePath(random, grid, between(random, 3, Math.min(size, 4)));
      const branch = samplePath(random, grid, 2, cells[0]);
      return { kind, cells, ...(random.below(4) === 0 && !cells.includes(branch[1]) && { lines: [branch] }) };
    },
    propose: (solution, board) =>
      freePaths(board)
        .map((cells) => ({ kind, cells }))
        .filter((clue) => check(clue, solution)),
    fpuzzles: {
      key: kind.replace('-', ''),
      ...(!strict && { twin: () => 'Slow Thermometer' }),
      write: (clue, grid) => ({ lines: paths(clue).map((path) => writeCells(path, grid)) }),
      read(entry, grid) {
        const all = readLines(entry.lines, grid);
        return (
          all &&
          [...new Set(all.map(([bulb]) => bulb))].map((bulb) => {
            const [cells, ...lines] = all.filter(([first]) => first === bulb);
            return { kind, cells, ...(lines.length > 0 && { lines }) };
          })
        );
      },
    },
  };
}

const SLOW = /\bslow\b|(stay|remain)s? the same|(not|never) decrease|increase or stay/;

export const thermometer = bulbed({
  id: 'thermometer',
  name: 'Thermometer',
  key: 't',
  colour: GREY,
  strict: true,
  sentence: () => 'Digits rise along a grey thermometer, from its bulb.',
  fault: (clue, { size }) =>
    paths(clue)
      .map((path) => crowdingFault(path, size))
      .find(Boolean),
  words: allOf(anyOf(/thermo/, allOf(/bulb/, /increas/)), without(SLOW)),
  customary: true,
});

export const slowThermometer = bulbed({
  id: 'slow-thermometer',
  name: 'Slow thermometer',
  colour: '#A9C4F5',
  strict: false,
  sentence: () => 'Digits rise or stay the same along a blue slow thermometer, from its bulb.',
  words: allOf(/thermo|bulb/, SLOW),
});
