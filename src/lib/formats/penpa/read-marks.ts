// Penpa+'s numbers and symbols as neutral shapes.
import { type Colour, INK, PAPER, type Point, type Shape } from '../../shapes/shapes.ts';
import { listOf, numberOf, textOf } from '../parsing/loose.ts';
import { ARROW_GREY, directionOf, FONTS, INKS, PILLS, SYMBOL_PAINTS, SYMBOL_SIZES } from './styles.ts';

/** The arrow that a number's suffix `_0` to `_7` draws beside it. */
const SUFFIX_DIRECTIONS = [3, 1, 5, 7, 2, 4, 8, 6];

function littleArrow({ x, y }: Point, variant: number, from: number, to: number, colour: Colour): Shape {
  const along = directionOf(variant);
  const points = [from, to].map((reach) => ({ x: x + reach * along.x, y: y + reach * along.y }));
  return { type: 'line', points, colour, width: 0.035, head: 0.14 };
}

export function readNumber(centre: Point, entry: unknown, small: boolean): Shape[] {
  const [content, ink, kind] = listOf(entry);
  const colour = INKS.get(textOf(ink)) ?? INK;
  const candidates = listOf(content).flatMap((on, index) => (on ? [index + 1] : []));
  const [, body, suffix] = /^([^]*?)(?:_([0-7]))?$/.exec(candidates.join('') || textOf(content))!;
  const size = small ? 0.26 : (FONTS.get(textOf(kind)) ?? 0.7);
  const shapes: Shape[] = [];
  if (body.trim()) shapes.push({ type: 'text', layer: 'over', centre, text: body.trim(), size, colour });
  if (suffix) shapes.push(littleArrow(centre, SUFFIX_DIRECTIONS[Number(suffix)], 0.25, 0.48, colour));
  return shapes;
}

/** Symbols that a character stands in for, by the start of their name and then by variant. */
const CHARACTERS: readonly (readonly [RegExp, string])[] = [
  [/^star$/, '☆★★✧✦✦'],
  [/^inequality$/, '<∧>∨<∧>∨'],
  [/^ox_/, '○△□×'],
  [/^math/, '∞+−×*÷/=≠'],
  [/^sun_moon$/, '☀☾'],
  [/^triup_/, '△▲'],
  [/^tridown_/, '▽▼'],
  [/^triright_/, '▷▶'],
  [/^trileft_/, '◁◀'],
  [/^hex/, '⬡⬢'],
];

export function readSymbol(centre: Point, entry: unknown, custom: Colour | undefined): Shape[] {
  const [variants, symbol, depth] = listOf(entry);
  const [name, variant] = [textOf(symbol), numberOf(variants) ?? 0];
  const layer = depth === 2 ? 'over' : undefined;

  const [, outline, ending] = /^(circle|square|diamond)_(\w+)$/.exec(name) ?? [];
  if (outline) {
    const paint = SYMBOL_PAINTS.get(`${variant}`) ?? { fill: PAPER, stroke: INK };
    const side = (SYMBOL_SIZES.get(ending) ?? 0.7) / (outline === 'diamond' ? Math.SQRT2 : 1);
    const form = { width: side, height: side, angle: outline === 'diamond' ? 45 : undefined };
    const recoloured = custom && (paint.fill && variant !== 10 ? { fill: custom } : { stroke: custom });
    return [{ type: outline === 'circle' ? 'disc' : 'box', layer, centre, ...form, ...paint, ...recoloured }];
  }

  const pill = name === 'sudokumore' && PILLS.get(`${variant}`);
  if (pill) {
    const [across, down] = pill;
    const middle = { x: centre.x + (across - 1) / 2, y: centre.y + (down - 1) / 2 };
    const paint = { fill: PAPER, stroke: custom ?? ARROW_GREY, strokeWidth: 0.06 };
    return [
      { type: 'disc', layer: 'over', centre: middle, width: across - 0.2, height: down - 0.2, ...paint },
    ];
  }

  if (name === 'arrow_eight') {
    const arrows = listOf(variants).slice(0, 8);
    return arrows.flatMap((on, index) =>
      on ? [littleArrow(centre, index + 1, 0.2, 0.45, custom ?? INK)] : [],
    );
  }
  if (/^arrow_(S|Short|[BN]_.|tri_.)$/.test(name))
    return [littleArrow(centre, variant, -0.25, 0.25, custom ?? INK)];

  if (name.startsWith('bars_')) {
    const [width, height] = variant % 2 ? [0.12, 0.5] : [0.5, 0.12];
    const fill = custom ?? { B: INK, G: ARROW_GREY }[name.slice(5)] ?? PAPER;
    return [{ type: 'box', layer, centre, width, height, fill, stroke: INK }];
  }

  // A symbol we cannot picture is shown by its name, so that the setter sees that something stood there.
  const characters = CHARACTERS.find(([pattern]) => pattern.test(name))?.[1];
  const text = characters ? (characters[variant - 1] ?? characters[0]) : name;
  const colour = custom ?? (name === 'star' && variant % 3 === 0 ? '#999999' : INK);
  const size = characters ? (name === 'star' ? 0.8 : 0.45) : 0.18;
  return text ? [{ type: 'text', layer, centre, text, size, colour }] : [];
}
