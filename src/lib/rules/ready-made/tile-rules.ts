// Rules for the whole tiling.
import { capitalised } from '../../english/words.ts';
import { wordsOf } from './questions.ts';
import { oneOf, readyMade, wholeNumber } from './ready-made.ts';
import { PAIR_QUESTIONS, pairFormula, pairSentence } from './tile-lines.ts';

export const noBlock = readyMade({
  id: 'no-2x2',
  title: 'No 2×2 in a tile',
  group: 'tile-rules',
  keywords: ['2x2', 'block', 'thin', 'chaos construction', 'region'],
  words: /(no region|regions? (cannot|can't|may not|must not)).{0,60}2\s?[x×]\s?2/i,
  needs: ['tiling'],
  define: () => ({
    name: 'No 2×2 in a tile',
    sentence: 'No tile covers a whole 2×2 block.',
    place: 'every-block',
    formula: '!all(cells, c => sameTile(c, first(cells)))',
  }),
});

export const noCrossing = readyMade({
  id: 'no-crossing',
  title: 'No four tiles at a corner',
  group: 'tile-rules',
  keywords: ['tatami', 'tatamibari', 'cross', 'meet', 'region'],
  words: /tatami|(no )?four (regions|rectangles).{0,40}(meet|share)/i,
  needs: ['tiling'],
  define: () => ({
    name: 'No four tiles at a corner',
    sentence: 'Four tiles never meet at one corner.',
    place: 'every-block',
    formula: 'countTiles(cells) < 4',
  }),
});

export const borderDigits = readyMade({
  id: 'border-digits',
  title: 'Neighbours in a tile and across borders',
  group: 'tile-rules',
  keywords: ['parity', 'consecutive', 'adjacent', 'edge', 'region'],
  words: /(adjacent|neighbou?ring).{0,60}(separated by|across).{0,40}border/i,
  needs: ['tiling'],
  questions: PAIR_QUESTIONS,
  form: ({ inside, across }) => ['Neighbours in one tile', inside, 'and others', across],
  define: (answers) => ({
    name: 'Neighbours and borders',
    sentence: pairSentence('Side-by-side digits', answers),
    place: 'every-edge',
    formula: pairFormula(answers),
  }),
});

const TOTALS = { sum: 'sum', count: 'number of cells' } as const;

export const tileTotals = readyMade({
  id: 'tile-totals',
  title: 'Totals compared between tiles',
  group: 'tile-rules',
  keywords: ['equal sums', 'different sums', 'same total', 'sizes', 'region'],
  words: /(no two|all|every|each).{0,40}(regions?|galax(y|ies)|shapes?).{0,60}(same|different) (sum|total)/i,
  needs: ['tiling'],
  questions: {
    which: oneOf('Which tiles', {
      equal: 'All tiles',
      different: 'No two tiles',
      touching: 'No two tiles that share an edge',
    }),
    total: oneOf('What is compared', TOTALS),
  },
  form: ({ which, total }) => [which, 'have the same', total],
  define({ which, total }) {
    const same = `have the same ${TOTALS[total]}.`;
    const noun = total === 'sum' ? 'sums' : 'sizes';
    if (which === 'touching') {
      return {
        name: `Touching ${noun} differ`,
        sentence: `No two tiles that share an edge ${same}`,
        place: 'every-edge',
        formula: `sameTile(a, b) || !inTile(a) || ${total}(tile(a)) != ${total}(tile(b))`,
      };
    }
    return {
      name: `${capitalised(which)} tile ${noun}`,
      sentence: `${which === 'equal' ? 'All' : 'No two'} tiles ${same}`,
      place: 'grid',
      formula: `${which === 'equal' ? 'allEqual' : 'distinct'}(map(tiles, ${total === 'sum' ? 't => tileSum(first(t))' : total}))`,
    };
  },
});

export const houseTiles = readyMade({
  id: 'house-tiles',
  title: 'Tiles in every row, column or box',
  group: 'tile-rules',
  keywords: ['meets', 'house', 'number of regions'],
  words: /(each|every) (row|column|box).{0,80}(exactly|at most|at least) \w+ (different )?regions/i,
  needs: ['tiling'],
  questions: {
    houses: oneOf('Which houses', { rows: 'row', columns: 'column', boxes: 'box' }),
    bound: oneOf('Bound', { '==': 'exactly', '<=': 'at most', '>=': 'at least' }),
    tiles: wholeNumber('Number of tiles', 3, (size) => [1, size]),
  },
  form: ({ houses, bound, tiles }) => ['Every', houses, 'meets', bound, tiles, 'tiles.'],
  define({ houses, bound, tiles }) {
    const house = houses === 'boxes' ? 'box' : houses.slice(0, -1);
    const words = { '==': 'exactly', '<=': 'at most', '>=': 'at least' }[bound];
    return {
      name: `Tiles in a ${house}`,
      sentence: `Every ${house} meets ${words} ${tiles} ${tiles === 1 ? 'tile' : 'different tiles'}.`,
      place: 'grid',
      formula: `all(${houses}, house => countTiles(house) ${bound} ${tiles})`,
    };
  },
});

/** Things that a tile `t` can be. `#` stands for a number that the form asks for. */
const TRAITS = {
  'no-repeats': { words: 'has no repeated digit', formula: 'distinct(t)' },
  consecutive: { words: 'holds consecutive digits, in any order', formula: 'consecutive(t)' },
  'not-consecutive': { words: 'does not hold a set of consecutive digits', formula: '!consecutive(t)' },
  sum: { words: 'adds up to #', formula: 'sum(t) == #' },
  multiple: { words: 'adds up to a multiple of #', formula: 'sum(t) % # == 0' },
  'odd-sum': { words: 'has an odd sum', formula: 'odd(sum(t))' },
  'prime-sum': { words: 'has a prime sum', formula: 'prime(sum(t))' },
  'one-parity': { words: 'holds only odd or only even digits', formula: '(all(t, odd) || all(t, even))' },
  holds: { words: 'holds the digit #', formula: 'any(t, c => c == #)' },
  size: { words: 'has exactly # cells', formula: 'count(t) == #' },
  large: { words: 'has at least # cells', formula: 'count(t) >= #' },
  small: { words: 'has at most # cells', formula: 'count(t) <= #' },
  rectangle: { words: 'is a rectangle or a square', formula: 'count(t) == width(t) * height(t)' },
  'not-rectangle': {
    words: 'is neither a rectangle nor a square',
    formula: 'count(t) != width(t) * height(t)',
  },
  square: { words: 'is a square', formula: '(width(t) == height(t) && count(t) == width(t) * height(t))' },
  straight: { words: 'is one cell wide or one cell high', formula: '(width(t) == 1 || height(t) == 1)' },
  rim: { words: 'touches the rim of the grid', formula: 'any(t, onRim)' },
  inland: { words: 'does not touch the rim of the grid', formula: '!any(t, onRim)' },
} as const;

type Trait = keyof typeof TRAITS;

const takesNumber = (trait: Trait): boolean => TRAITS[trait].formula.includes('#');
const TRAIT_WORDS = Object.fromEntries(
  Object.entries(wordsOf(TRAITS)).map(([trait, words]) => [trait, words.replace('#', 'N')]),
) as Record<Trait, string>;

const filled = (trait: Trait, number: number): { words: string; formula: string } => ({
  words: TRAITS[trait].words.replace(number === 1 ? /#( cells)?/ : '#', (found) =>
    found.replace('#', `${number}`).replace('cells', 'cell'),
  ),
  formula: TRAITS[trait].formula.replace('#', `${number}`),
});

const { large, ...OTHER_TRAITS } = TRAIT_WORDS;

export const someTiles = readyMade({
  id: 'some-tiles',
  title: 'Rule for tiles of some sizes or shapes',
  group: 'tile-rules',
  keywords: ['if', 'large', 'small', 'rectangle', 'rim', 'renban', 'prime', 'region'],
  words: /(regions?|galax(y|ies)) (with|of) (at least|at most|exactly) \w+ cells/i,
  needs: ['tiling'],
  questions: {
    when: oneOf<Trait | 'any'>('Which tiles', { large, any: 'is in the grid', ...OTHER_TRAITS }),
    whenNumber: wholeNumber('Number for which tiles', 3, () => [1, 256]),
    then: oneOf('What they do', TRAIT_WORDS),
    thenNumber: wholeNumber('Number for what they do', 5, () => [1, 256]),
  },
  form: ({ when, whenNumber, then, thenNumber }, answers) => [
    'Every tile that',
    when,
    ...(answers.when !== 'any' && takesNumber(answers.when) ? ['with N =', whenNumber] : []),
    then,
    ...(takesNumber(answers.then) ? ['with N =', thenNumber] : []),
  ],
  define({ when, whenNumber, then, thenNumber }) {
    const condition = when === 'any' ? undefined : filled(when, whenNumber);
    const demand = filled(then, thenNumber);
    return {
      name: condition ? 'Rule for some tiles' : 'Rule for every tile',
      sentence: condition
        ? `If a tile ${condition.words}, it ${demand.words}.`
        : `Every tile ${demand.words}.`,
      place: 'every-tile',
      formula: `let t = cells;\n${condition ? `!(${condition.formula}) || ` : ''}${demand.formula}`,
    };
  },
});

export const tileTally = readyMade({
  id: 'tile-tally',
  title: 'Rule for exactly so many tiles',
  group: 'tile-rules',
  keywords: ['number of tiles', 'count', 'at least', 'at most', 'region'],
  words: /exactly \w+ (of the )?(regions|galaxies)/i,
  needs: ['tiling'],
  questions: {
    trait: oneOf<Trait | 'any'>('Which tiles', { ...TRAIT_WORDS, any: 'is in the grid' }),
    number: wholeNumber('Number for which tiles', 5, () => [1, 256]),
    bound: oneOf('Bound', { '==': 'exactly', '<=': 'at most', '>=': 'at least' }),
    tiles: wholeNumber('Number of tiles', 1, (size) => [0, size * size]),
  },
  form: ({ trait, number, bound, tiles }, answers) => [
    'Count each tile that',
    trait,
    ...(answers.trait !== 'any' && takesNumber(answers.trait) ? ['with N =', number] : []),
    'and there are',
    bound,
    tiles,
  ],
  define({ trait, number, bound, tiles }) {
    const counted = trait === 'any' ? undefined : filled(trait, number);
    const amount = `${{ '==': 'exactly', '<=': 'at most', '>=': 'at least' }[bound]} ${tiles}`;
    return {
      name: 'Number of tiles',
      sentence: counted
        ? `Count each tile that ${counted.words}: the total is ${amount}.`
        : `The number of tiles is ${amount}.`,
      place: 'grid',
      formula: `count(tiles${counted ? `, t => ${counted.formula}` : ''}) ${bound} ${tiles}`,
    };
  },
});
