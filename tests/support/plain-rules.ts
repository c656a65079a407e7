// Each ready-made rule stated in plain JavaScript, from its sentence. A cell here is { r, c, box, digit, tile, shade }.
const total = (cells) => cells.reduce((sum, { digit }) => sum + digit, 0);
const times = (cells) => cells.reduce((product, { digit }) => product * digit, 1);
const digitsOf = (cells) => cells.map(({ digit }) => digit);
const kinds = (list) => new Set(list).size;
const same = (a, b) => a.tile >= 0 && a.tile === b.tile;
const tilesIn = (cells) => kinds(cells.filter(({ tile }) => tile >= 0).map(({ tile }) => tile));
const isPrime = (n) => n > 1 && Array.from({ length: n - 2 }, (_, at) => at + 2).every((by) => n % by);
const steps = (cells) => cells.slice(1).map((cell, at) => [cells[at], cell]);
const apart = (a, b) => [Math.abs(a.r - b.r), Math.abs(a.c - b.c)];
const beside = (a, b) => apart(a, b)[0] + apart(a, b)[1] === 1;
const touching = (a, b) => Math.max(...apart(a, b)) === 1;
const spans = (cells) => [kinds(cells.map(({ c }) => c)), kinds(cells.map(({ r }) => r))];
const isRun = (cells) =>
  digitsOf(cells)
    .sort((a, b) => a - b)
    .every((digit, at, all) => digit === all[0] + at);
const unrepeated = (cells, { repeats }) => repeats === 'allowed' || kinds(digitsOf(cells)) === cells.length;
const within = (count, bound, limit) =>
  ({ '==': count === limit, '<=': count <= limit, '>=': count >= limit })[bound];
const said = ({ reads }, { cell, value }) => (reads === 'printed' ? value : cell.digit);
const tileOf = (cell, { grid }) => grid.filter((other) => same(cell, other));
const tilesOf = ({ grid }) =>
  [...new Set(grid.map(({ tile }) => tile))]
    .filter((tile) => tile >= 0)
    .map((tile) => grid.filter((cell) => cell.tile === tile));
const blocksOf = ({ grid, size }) =>
  grid
    .filter(({ r, c }) => r < size - 1 && c < size - 1)
    .map(({ r, c }) => grid.filter((cell) => [r, r + 1].includes(cell.r) && [c, c + 1].includes(cell.c)));
const everyTwo = ({ grid }, test) => grid.every((a) => grid.every((b) => a === b || test(a, b)));

function cut(cells) {
  const runs = [[cells[0]]];
  for (const [a, b] of steps(cells)) {
    if (same(a, b)) runs.at(-1).push(b);
    else runs.push([b]);
  }
  return runs;
}

/** From a cell to the rim, that cell first. */
const lineFrom = (cell, [down, right], { grid, size }) =>
  Array.from({ length: size }, (_, n) =>
    grid.find(({ r, c }) => r === cell.r + n * down && c === cell.c + n * right),
  ).filter(Boolean);

function counted({ counts, self }, directions, clue) {
  const { cell } = clue;
  const lines = directions.map((direction) => lineFrom(cell, direction, clue));
  if (counts === 'borders') return lines.reduce((sum, line) => sum + cut(line).length - 1, 0);
  const found = lines.flatMap((line) =>
    counts.startsWith('seen') ? cut(line)[0].slice(1) : line.slice(1).filter((c) => same(c, cell)),
  );
  if (self === 'counted') found.push(cell);
  return counts.endsWith('sum') ? total(found) : found.length;
}

const PAIRS = {
  consecutive: (a, b) => a === b + 1 || b === a + 1,
  'not-consecutive': (a, b) => a !== b + 1 && b !== a + 1,
  double: (a, b) => Math.max(a, b) / Math.min(a, b) === 2,
  'same-parity': (a, b) => a % 2 === b % 2,
  'other-parity': (a, b) => a % 2 !== b % 2,
  'far-4': (a, b) => (a - b) ** 2 > 9,
  'far-5': (a, b) => (a - b) ** 2 > 16,
  'prime-sum': (a, b) => isPrime(a + b),
  factor: (a, b) => Number.isInteger(Math.max(a, b) / Math.min(a, b)),
  any: () => true,
  never: () => false,
};
const pairPasses = ({ inside, across }, a, b) => PAIRS[same(a, b) ? inside : across](a.digit, b.digit);

function hasTrait(tile, trait, n, { size }) {
  const [wide, high] = spans(tile);
  const onRim = tile.some(({ r, c }) => [r, c].some((at) => at === 0 || at === size - 1));
  return {
    any: true,
    'no-repeats': kinds(digitsOf(tile)) === tile.length,
    consecutive: isRun(tile),
    'not-consecutive': !isRun(tile),
    sum: total(tile) === n,
    multiple: total(tile) % n === 0,
    'odd-sum': total(tile) % 2 === 1,
    'prime-sum': isPrime(total(tile)),
    'one-parity': kinds(tile.map(({ digit }) => digit % 2)) === 1,
    holds: digitsOf(tile).includes(n),
    size: tile.length === n,
    large: tile.length >= n,
    small: tile.length <= n,
    rectangle: wide * high === tile.length,
    'not-rectangle': wide * high > tile.length,
    square: wide === high && wide ** 2 === tile.length,
    straight: Math.min(wide, high) === 1,
    rim: onRim,
    inland: !onRim,
  }[trait];
}

// prettier-ignore
const DIRECTIONS = {
  row: [[0, 1], [0, -1]],
  column: [[1, 0], [-1, 0]],
  cross: [[0, 1], [0, -1], [1, 0], [-1, 0]],
  diagonals: [[1, 1], [1, -1], [-1, 1], [-1, -1]],
};

const alike = (a, b) => a.shade === b.shade;
const totalled = (cells, how) => (how === 'sum' ? total(cells) : cells.length);
const ofShade = (cells, shade) => cells.filter((cell) => cell.shade === shade);
const ofColour = (cells, { counted }, own) =>
  cells.filter(
    (cell) => ({ own: alike(cell, own), other: !alike(cell, own) })[counted] ?? cell.shade === counted,
  );
const gives = (cells, settings, clue) =>
  ['either', clue.cell.shade].includes(settings.stands) &&
  said(settings, clue) === totalled(cells, settings.total);
const colourRuns = (cells) => cut(cells.map((cell) => ({ ...cell, tile: Number(cell.shade === 'shaded') })));
const runsOfShade = (cells, shade) => colourRuns(cells).filter(([cell]) => cell.shade === shade);

const SHADING_RULES = {
  minesweeper(settings, clue) {
    const { cell, grid } = clue;
    const isIn = (other) =>
      ({
        around: touching(cell, other),
        sides: beside(cell, other),
        block: touching(cell, other) || other === cell,
        row: other.r === cell.r,
        column: other.c === cell.c,
        box: other.box === cell.box,
      })[settings.area];
    return gives(ofColour(grid.filter(isIn), settings, cell), settings, clue);
  },
  'colour-sight'(settings, clue) {
    const lines = [
      [0, 1],
      [0, -1],
      [1, 0],
      [-1, 0],
    ].map((direction) => lineFrom(clue.cell, direction, clue));
    return gives([clue.cell, ...lines.flatMap((line) => colourRuns(line)[0].slice(1))], settings, clue);
  },
  'group-marker'(settings, clue) {
    const grown = (group) =>
      clue.grid.filter((cell) =>
        group.some((member) => member === cell || (beside(member, cell) && alike(member, cell))),
      );
    return gives(clue.grid.reduce(grown, [clue.cell]), settings, clue);
  },
  'colour-arrows'(settings, clue) {
    const found = clue.arrows.map((arrow) =>
      ofColour(lineFrom(clue.cell, arrow, clue).slice(1), settings, clue.cell),
    );
    return (settings.combined === 'each' ? found : [found.flat()]).every((cells) =>
      gives(cells, settings, clue),
    );
  },
  'colour-dot': ({ colours, test }, { cells: [a, b] }) =>
    alike(a, b) === (colours === 'same') && PAIRS[test](a.digit, b.digit),
  'colour-line'({ rule }, { cells }) {
    const runs = colourRuns(cells);
    return {
      'equal-runs': runs.length > 1 && kinds(runs.map(total)) === 1,
      balanced: 2 * total(ofShade(cells, 'shaded')) === total(cells),
      plain: runs.length === 1,
      alternating: runs.length === cells.length,
    }[rule];
  },
  'colour-cage'({ total: how, shade, repeats }, { cells, value }) {
    const own = ofShade(cells, shade);
    return (
      (repeats === 'may' || kinds(digitsOf(own)) === own.length) &&
      [undefined, totalled(own, how)].includes(value)
    );
  },
  'japanese-sums'({ of, shade }, { cells, text }) {
    const found = runsOfShade(cells, shade).map((run) => totalled(run, of));
    return new RegExp(`^${text.replaceAll('?', '[1-9]\\d*')}$`).test(found.join(' ') || '0');
  },
  'colour-outside'({ measure, shade }, { cells, value }) {
    const own = ofShade(cells, shade);
    const tallest = digitsOf(own).map((_, at, all) => Math.max(...all.slice(0, at + 1)));
    const others = {
      runs: runsOfShade(cells, shade).length,
      first: own[0]?.digit ?? 0,
      skyscrapers: kinds(tallest),
    };
    return value === (others[measure] ?? totalled(own, measure));
  },
  'colour-digits': ({ shade, digit: sort }, { grid, size }) =>
    ofShade(grid, shade).every(
      ({ digit }) =>
        ({
          odd: digit % 2,
          even: !(digit % 2),
          prime: isPrime(digit),
          low: digit <= Math.ceil(size / 2),
          high: digit > size - Math.ceil(size / 2),
        })[sort],
    ),
  'colour-neighbours': ({ where, test }, clue) =>
    everyTwo(clue, (a, b) => {
      const applies =
        { same: alike(a, b), different: !alike(a, b) }[where] ?? (alike(a, b) && a.shade === where);
      return !beside(a, b) || !applies || PAIRS[test](a.digit, b.digit);
    }),
  'colour-quota': ({ houses, number, shade }, { grid }) =>
    ({ houses: ['r', 'c', 'box'], rows: ['r'], columns: ['c'], boxes: ['box'] })[houses].every((key) =>
      grid.every(
        (cell) => ofShade(grid, shade).filter((other) => other[key] === cell[key]).length === number,
      ),
    ),
  'counting-shading': ({ shade }, { grid }) =>
    digitsOf(ofShade(grid, shade)).every(
      (digit, _, all) => all.filter((other) => other === digit).length === digit,
    ),
};

export const PLAIN_RULES = {
  ...SHADING_RULES,
  'sight-arrows': (s, clue) =>
    (s.combined === 'each' ? clue.arrows.map((arrow) => [arrow]) : [clue.arrows]).every(
      (some) => counted(s, some, clue) === said(s, clue),
    ),
  'sight-marker': (s, clue) => counted(s, DIRECTIONS[s.directions], clue) === said(s, clue),
  'nearby-count'(s, clue) {
    const { cell, grid } = clue;
    const isNear = { around: touching, sides: beside, box: (a, b) => a !== b && a.box === b.box }[s.area];
    const others = grid.filter((other) => isNear(cell, other));
    const area = s.self === 'counted' ? [cell, ...others] : others;
    const own = area.filter((other) => same(cell, other));
    const outside = others.filter((other) => !same(cell, other));
    return (
      said(s, clue) ===
      { own: own.length, other: outside.length, tiles: tilesIn(area), sum: total(own) }[s.counts]
    );
  },
  'border-count'(s, clue) {
    const sides = DIRECTIONS.cross.map((direction) => lineFrom(clue.cell, direction, clue)[1]);
    return (
      said(s, clue) === sides.filter((next) => (next ? !same(next, clue.cell) : s.rim === 'counted')).length
    );
  },
  'tile-span'(s, clue) {
    const [wide, high] = spans(tileOf(clue.cell, clue));
    return { width: [wide], height: [high], either: [wide, high], sum: [wide + high] }[s.span].includes(
      said(s, clue),
    );
  },
  'width-and-height'(_, clue) {
    const both = clue.marked.filter((other) => same(other, clue.cell));
    return `${digitsOf(both).sort()}` === `${spans(tileOf(clue.cell, clue)).sort()}`;
  },
  'tile-extreme': (s, clue) =>
    clue.cell.digit === Math[s.end === 'least' ? 'min' : 'max'](...digitsOf(tileOf(clue.cell, clue))),
  'corner-count': (s, { cells, value }) =>
    value ===
    (s.counts === 'tiles' ? tilesIn(cells) : cut([0, 1, 3, 2, 0].map((at) => cells[at])).length - 1),
  'run-line'(s, { cells }) {
    const runs = cut(cells);
    const sums = runs.map(total);
    const holds = {
      'equal-sums': kinds(sums) === 1,
      'different-sums': kinds(sums) === sums.length,
      'rising-sums': steps(sums).every(([a, b]) => a < b),
      total: sums.every((sum) => sum === s.total),
      consecutive: runs.every(isRun),
      length: runs.every((run) => digitsOf(run).includes(run.length)),
    }[s.test];
    return holds && (s.cut === 'maybe' || runs.length > 1);
  },
  'border-line': (s, { cells }) => steps(cells).every(([a, b]) => pairPasses(s, a, b)),
  'crossing-line': (s, { cells }) =>
    cells[0].digit === (s.counts === 'tiles' ? tilesIn(cells) : cut(cells).length - 1),
  'tile-cage'(s, { cells, value }) {
    const covered = cells.filter(({ tile }) => tile >= 0);
    const parts = tilesOf({ grid: cells }).map(total);
    const adds = value === undefined || value === total(cells);
    return {
      tiles: parts.length === value,
      'one-tile': adds && parts.length === 1 && covered.length === cells.length,
      apart: adds && parts.length === covered.length,
      'equal-parts': kinds(value === undefined || !parts.length ? parts : [...parts, value]) <= 1,
    }[s.test];
  },
  'outside-count'(s, { cells, value }) {
    const runs = cut(cells);
    const measures = {
      tiles: tilesIn(cells),
      borders: runs.length - 1,
      'first-sum': total(runs[0]),
      'first-length': runs[0].length,
      'first-tile': total(cells.filter((cell) => same(cell, cells[0]))),
      entries: total(runs.map(([first]) => first)),
      longest: Math.max(...runs.map(({ length }) => length)),
      greatest: Math.max(...runs.map(total)),
    };
    return value === measures[s.measure];
  },
  'outside-runs': (s, { cells, text }) =>
    new RegExp(`^${text.replaceAll('?', '\\d+')}$`).test(
      cut(cells)
        .map((run) => (s.of === 'sum' ? total(run) : run.length))
        .join(' '),
    ),
  'tile-sandwich'(s, { cells, value, size }) {
    const [from, to] = [1, size].map((digit) => digitsOf(cells).indexOf(digit)).sort((a, b) => a - b);
    const filling = cells.slice(from + 1, to);
    const isOne = (some) => some.length < 2 || cut(some).length === 1;
    const touchesEnd = filling.some((cell) => same(cell, cells[from]) || same(cell, cells[to]));
    const lies = {
      whole: isOne(cells.slice(from, to + 1)),
      filling: isOne(filling),
      apart: isOne(filling) && !touchesEnd,
    };
    return total(filling) === value && lies[s.ends];
  },
  'no-2x2': (_, clue) => blocksOf(clue).every((block) => cut(block).length > 1),
  'no-crossing': (_, clue) => blocksOf(clue).every((block) => tilesIn(block) !== 4),
  'border-digits': (s, clue) => everyTwo(clue, (a, b) => !beside(a, b) || pairPasses(s, a, b)),
  'tile-totals'(s, clue) {
    const tiles = tilesOf(clue);
    const measure = (tile) => (s.total === 'sum' ? total(tile) : tile.length);
    if (s.which !== 'touching')
      return s.which === 'equal'
        ? kinds(tiles.map(measure)) <= 1
        : kinds(tiles.map(measure)) === tiles.length;
    return everyTwo(
      { grid: tiles },
      (a, b) => measure(a) !== measure(b) || !a.some((one) => b.some((other) => beside(one, other))),
    );
  },
  'house-tiles'(s, { grid }) {
    const key = { rows: 'r', columns: 'c', boxes: 'box' }[s.houses];
    return grid.every((cell) =>
      within(tilesIn(grid.filter((other) => other[key] === cell[key])), s.bound, s.tiles),
    );
  },
  'some-tiles': (s, clue) =>
    tilesOf(clue)
      .filter((tile) => hasTrait(tile, s.when, s.whenNumber, clue))
      .every((tile) => hasTrait(tile, s.then, s.thenNumber, clue)),
  'tile-tally': (s, clue) =>
    within(tilesOf(clue).filter((tile) => hasTrait(tile, s.trait, s.number, clue)).length, s.bound, s.tiles),

  'counting-circle': (_, { cell, marked }) =>
    marked.filter(({ digit }) => digit === cell.digit).length === cell.digit,
  'prime-cell': (s, { cell: { digit }, size }) =>
    ({
      prime: isPrime(digit),
      'not-prime': !isPrime(digit),
      low: 2 * digit < size + 1,
      high: 2 * digit > size + 1,
    })[s.sort],
  'digit-count'(s, clue) {
    const near = digitsOf(
      clue.grid.filter((other) => (s.reach === 'around' ? touching : beside)(other, clue.cell)),
    );
    const tests = {
      odd: (digit) => digit % 2,
      even: (digit) => !(digit % 2),
      smaller: (digit) => digit < clue.cell.digit,
      greater: (digit) => digit > clue.cell.digit,
      different: (digit, at) => near.indexOf(digit) === at,
    };
    return said(s, clue) === near.filter(tests[s.counts]).length;
  },
  'pair-sum': (s, { cells }) => (s.is === 'prime' ? isPrime(total(cells)) : total(cells) === s.total),
  'parity-line': (_, { cells }) => kinds(cells.map(({ digit }, at) => (digit + at) % 2)) === 1,
  'ten-line': function splits(s, { cells }) {
    return (
      !cells.length ||
      cells.some(
        (_, at) => total(cells.slice(0, at + 1)) === s.total && splits(s, { cells: cells.slice(at + 1) }),
      )
    );
  },
  'same-difference': (_, { cells }) => kinds(steps(digitsOf(cells)).map(([a, b]) => (a - b) ** 2)) === 1,
  'split-peas'(_, { cells }) {
    const [a, b] = digitsOf([cells[0], cells.at(-1)]);
    return [`${a}${b}`, `${b}${a}`].includes(`${total(cells.slice(1, -1))}`);
  },
  'product-arrow': (s, { cells: [bulb, ...shaft] }) =>
    bulb.digit === (s.of === 'product' ? times(shaft) : total(shaft) / shaft.length),
  'neighbour-line': (s, { cells }) => steps(digitsOf(cells)).every(([a, b]) => PAIRS[s.test](a, b)),
  'product-cage': (s, { cells, value }) => times(cells) === value && unrepeated(cells, s),
  'repeat-cage': (_, { cells, value }) => total(cells) === value,
  'equal-cage': (s, { cells, all }) =>
    kinds(all.map(total)) === (s.sums === 'equal' ? 1 : all.length) && unrepeated(cells, s),
  'prime-cage': (s, { cells }) => isPrime(total(cells)) && unrepeated(cells, s),
  'magic-square'(s, { cells }) {
    const side = Math.sqrt(cells.length);
    if (spans(cells).some((span) => span !== side)) return false;
    const indices = Array.from({ length: side }, (_, at) => at);
    const lines = [
      ...indices.flatMap((n) => [indices.map((m) => n * side + m), indices.map((m) => m * side + n)]),
      indices.map((n) => n * side + n),
      indices.map((n) => n * side + side - 1 - n),
    ];
    return kinds(lines.map((line) => total(line.map((at) => cells[at])))) === 1 && unrepeated(cells, s);
  },
  'numbered-room': (_, { cells, value }) => cells[cells[0].digit - 1].digit === value,
  frame(s, { cells, value }) {
    const near = cells.slice(0, s.cells);
    const sorted = digitsOf(near).sort((a, b) => a - b);
    const values = {
      sum: [total(near)],
      product: [times(near)],
      among: sorted,
      greatest: [sorted.at(-1)],
      range: [sorted.at(-1) - sorted[0]],
    };
    return values[s.is].includes(value);
  },
  'anti-leaper': (s, clue) =>
    everyTwo(
      clue,
      (a, b) => a.digit !== b.digit || `${apart(a, b).sort()}` !== `${[s.along, s.across].sort()}`,
    ),
  'block-entropy'(s, clue) {
    const thirds = { 4: '1123', 6: '112233', 9: '111222333' }[clue.size];
    const sortOf = {
      thirds: (digit) => thirds[digit - 1],
      remainders: (digit) => digit % 3,
      parities: (digit) => digit % 2,
    }[s.sorts];
    return blocksOf(clue).every(
      (block) => kinds(digitsOf(block).map(sortOf)) === (s.sorts === 'parities' ? 2 : 3),
    );
  },
  'anti-queen': (s, clue) =>
    everyTwo(clue, (a, b) => a.digit !== s.digit || b.digit !== s.digit || kinds(apart(a, b)) > 1),
};
