// What is left over when clues and houses are added up and taken from each other.
import { capitalised } from '../../english/words.ts';
import { Isolated } from '../../model/isolated.ts';
import { sourcesOf } from '../../model/origin.ts';
import { lawOfLeftovers } from '../../model/sums/irregular.ts';
import type { Sum } from '../../model/sums/sum.ts';
import { Sums } from '../../model/sums/sums.ts';
import { SumWriter } from '../../model/sums/writer.ts';
import { Grid } from '../../puzzle/grid.ts';
import { Context } from '../core/context.ts';
import { Rank, type Rule } from '../core/finding.ts';
import { isolatedLosses } from '../core/isolation.ts';
import { type Constraint, ruleOf } from '../core/narrowing.ts';
import { cellsWords, originWords } from '../core/wording.ts';

/** Such as "r1c8 + r1c9 = 17" or "r1c1 = r4c2 + 3". */
function equationWords({ cells, weights, total }: Sum, grid: Grid): string {
  const side = (sign: number): string[] =>
    cells.flatMap((cell, at) => {
      const weight = sign * weights[at];
      return weight > 0 ? `${weight > 1 ? `${weight} × ` : ''}${grid.nameOf(cell)}` : [];
    });
  const [left, right] = [side(1), side(-1)];
  if (total > 0 || !right.length) right.push(`${total}`);
  else if (total < 0) left.push(`${-total}`);
  return `${left.join(' + ')} = ${right.join(' + ')}`;
}

export function leftoverRules(context: Context): Rule[] {
  const { model, board, grid } = context;
  const sums = model
    .collector(Sums)
    .derived()
    .flatMap((sum) => {
      const isolated = new Isolated(model, sum.cells, sum.origin, (own) => new SumWriter(own).write(sum));
      const sources = sourcesOf(sum.origin);
      const houses = sources.filter(({ type }) => type === 'house');
      const clues = sources.filter(({ type }) => type !== 'house');
      const equation = (): string => equationWords(sum, grid);
      const parts = (): string => {
        const others = clues.length > 2 ? `the ${clues.length} marked clues` : originWords(clues, board);
        return houses.length
          ? `comparing the total of ${originWords(houses, board)} with ${others}`
          : `adding up ${others}`;
      };
      const constraint: Constraint = {
        scope: isolated.cells,
        cells: sum.cells,
        origin: isolated.origin,
        technique: {
          name: 'Leftover sum',
          tier: 'pattern',
          effort: 3 + houses.length + sum.cells.length / 2,
        },
        losses: isolatedLosses(isolated),
        words: (premises, _masks, broken) =>
          `${parts()} gives ${equation()}${premises ? `. ${capitalised(premises)}` : ', '}${broken ? `${premises ? 'that' : 'which'} cannot be` : premises ? 'that means' : 'so'}`,
      };
      return ruleOf(context, Rank.CLUE_PATTERNS, constraint);
    });
  const regions = lawOfLeftovers(model).map(({ origin, pruner }) => {
    const isolated = new Isolated(model, pruner.watches, origin, (own) => own.prune(pruner));
    const half = pruner.watches.length >> 1;
    const [inside, outside] = [pruner.watches.slice(0, half), pruner.watches.slice(half)].map((cells) =>
      cellsWords(cells, grid),
    );
    return ruleOf(context, Rank.CLUE_PATTERNS, {
      scope: isolated.cells,
      cells: isolated.cells,
      origin: isolated.origin,
      technique: { name: 'Law of leftovers', tier: 'pattern', effort: 4 + half },
      losses: isolatedLosses(isolated),
      words: (_premises, _masks, broken) =>
        `by the law of leftovers, ${inside} must hold the same digits as ${outside}, ${broken ? 'but cannot' : 'so'}`,
    });
  });
  return [...sums, ...regions];
}
