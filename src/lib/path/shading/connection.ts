// What follows from a colour's cells being connected: with each other, or with the edge of the grid.
import type { Origin } from '../../model/origin.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { otherShade, type Shade } from '../../puzzle/shading.ts';
import { type Finding, leastKnown, Rank, type Rule, type Technique } from '../core/finding.ts';
import type { Masks } from '../core/knowledge.ts';
import { cellsWords } from '../core/wording.ts';
import { ColourMap, type Target } from './colour-map.ts';
import type { ColourUnknowns } from './unknowns.ts';

const WAY_OUT: Technique = { name: 'The only way out', tier: 'rule', effort: 1.5 };
const CUT_OFF: Technique = { name: 'A cut-off area', tier: 'rule', effort: 1.5 };
const PASSAGE: Technique = { name: 'The only way through', tier: 'pattern', effort: 3 };

export function connectionRules(
  colours: ColourUnknowns,
  shade: Shade,
  target: Target,
  origin: Origin,
): Rule[] {
  const { context, grid, unknowns } = colours;
  const map = new ColourMap(colours, shade, target);

  /** Each of the cells has a colour, because the other would leave a cell stranded. With none, one is already. */
  const finding = (technique: Technique, cells: readonly Cell[], theirs: Shade): Finding => ({
    losses: cells.flatMap((cell) => colours.giving(cell, theirs)),
    effort: technique.effort,
    explain(wanted, past) {
      const told = cells.filter((cell) => wanted.has(unknowns[cell]));
      const strandedBy = (masks: Masks, cell?: Cell): Cell[] | undefined =>
        map.read(masks, cell, otherShade(theirs)).stranded();
      const least = leastKnown(
        grid.cells.filter((cell) => !told.includes(cell)).map((cell) => unknowns[cell]),
        past,
        (masks) => (told.length ? told : [undefined]).every((cell) => strandedBy(masks, cell)),
      );
      const areas = (told.length ? told : [undefined]).map((cell) => strandedBy(least, cell) ?? []);
      const known = grid.cells.filter((cell) => colours.is(cell, shade, least));
      const inside = known.filter((cell) => areas.some((area) => area.includes(cell)));
      const outside = known.filter((cell) => !inside.includes(cell));
      const words = (): string => {
        const name = colours.nameOf(shade);
        const these = (some: readonly Cell[]): string =>
          `the ${name} ${some.length > 1 ? 'cells' : 'cell'} in ${cellsWords(some, grid)}`;
        const goal =
          target === 'edge'
            ? 'the edge of the grid'
            : outside.length
              ? cellsWords(outside, grid)
              : 'each other';
        if (!told.length) return `${these(inside)} is cut off from ${goal}`;
        if (theirs !== shade) {
          const from = target === 'edge' ? goal : these(known);
          return `the area at ${grid.nameOf(told[0])} is cut off from ${from}, so`;
        }
        const how = technique === WAY_OUT ? 'way out' : 'way through';
        return `${these(inside)} must connect with ${goal}, and ${told.length > 1 ? `there is no way round ${cellsWords(told, grid, 'or')}` : `the only ${how} is ${grid.nameOf(told[0])}`}, so`;
      };
      return {
        technique,
        needs: context.knowledge.lostBy(unknowns, least),
        origin,
        cells: theirs === shade ? [...new Set([...areas.flat(), ...told])] : told.length ? told : areas[0],
        words,
      };
    },
  });

  // A reader takes one at a time. Under an assumption all come at once, so that a chain gets far in few rounds.
  const rule = (rank: number, technique: Technique, theirs: Shade, list: () => Cell[][]): Rule => ({
    rank,
    watches: unknowns,
    find(masks) {
      if (map.read(masks).stranded())
        return rank === Rank.CLUES ? finding(CUT_OFF, [], otherShade(shade)) : undefined;
      const found = list();
      return found.length
        ? finding(technique, [...new Set(context.isAssuming ? found.flat() : found[0])], theirs)
        : undefined;
    },
  });
  return [
    rule(Rank.CLUES, WAY_OUT, shade, () => map.lastExits().map((cell) => [cell])),
    rule(Rank.CLUES, CUT_OFF, otherShade(shade), () => map.cutOffAreas()),
    rule(Rank.TILES, PASSAGE, shade, () => map.cutCells().map((cell) => [cell])),
  ];
}
