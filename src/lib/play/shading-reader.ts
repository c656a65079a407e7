// Players show a shading with the marks made for it, or with colours of their own choice.
import { digitBit, listDigits } from '../model/digits.ts';
import type { Cell } from '../puzzle/grid.ts';
import { otherShade, type Shade, SHADES } from '../puzzle/shading.ts';
import type { LayerReader, LayerReading } from './layer-reader.ts';
import { inSight, type Marks, shadeMark, shadeOf } from './marks.ts';

/** A way to take the cells that have no mark of the shading. */
interface Filling {
  readonly source: string;
  shadeAt(cell: Cell): Shade;
}

export const shadingReader: LayerReader = {
  shown: 'shading',
  missing: { is: 'unshaded', advice: 'Shade the cells, or colour them.' },
  isBegun: ({ shades, colours }) => shades.some(Boolean) || colours.some(Boolean),
  readings(marks, handout) {
    const { shades } = inSight(marks, handout);
    const fillings = shades.every(Boolean)
      ? [{ ...blanksAs('unshaded'), source: 'marks' }]
      : fillingsOf(marks);
    const found = new Map<string, LayerReading>();
    for (const { source, shadeAt } of fillings) {
      const values = shades.map((mark, cell) => SHADES.indexOf(shadeOf(mark) ?? shadeAt(cell)));
      if (!found.has(`${values}`)) found.set(`${values}`, { source, values, strays: [] });
    }
    return [...found.values()];
  },
};

const blanksAs = (shade: Shade): Filling => ({
  source: `marks, blank cells being ${shade}`,
  shadeAt: () => shade,
});

/** It is enough to mark one colour. Any of the player's own colours, or all together, may stand for either. */
function fillingsOf({ shades, colours }: Marks): Filling[] {
  const marked = SHADES.filter((shade) => shades.includes(shadeMark(shade))).toReversed();
  const used = colours.reduce((all, mask) => all | mask, 0);
  const coloured = (used ? [used, ...listDigits(used).map(digitBit)] : []).flatMap((mask) =>
    SHADES.toReversed().map((shade) => ({
      source: 'colours',
      shadeAt: (cell: Cell) => (colours[cell] & mask ? shade : otherShade(shade)),
    })),
  );
  const fillings = [...marked.map(otherShade).map(blanksAs), ...coloured];
  return fillings.length ? fillings : [blanksAs('unshaded')];
}
