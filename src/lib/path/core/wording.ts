import { countBits } from '../../engine/bits.ts';
import { listWords } from '../../english/words.ts';
import { allDigits, digitBit, type Digits, leastDigit, listDigits } from '../../model/digits.ts';
import { type Origin, type Source, sourcesOf } from '../../model/origin.ts';
import { type Cell, Grid } from '../../puzzle/grid.ts';
import type { CellName } from '../../puzzle/puzzle.ts';
import type { Shade } from '../../puzzle/shading.ts';
import { Board } from '../../rules/board.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { Context } from './context.ts';
import { Lost, type Masks } from './knowledge.ts';
import { addFact, type CellPair, type Facts } from './step.ts';

/** Lists that are longer than this are counted, not spelled out. */
const LONGEST_LIST = 7;
/** Stands for the rest of such a list. */
export const AND_SO_ON = 'and so on, as marked';

export function cellsWords(cells: readonly Cell[], grid: Grid, last: 'and' | 'or' = 'and'): string {
  return listWords(
    cells.map((cell) => grid.nameOf(cell)),
    last,
  );
}

export const digitsWords = (digits: Digits, last: 'and' | 'or' = 'or'): string =>
  listWords(listDigits(digits), last);

const sentences = new WeakMap<Source, string>();

/** A rule's sentence takes long to make, and most steps cite one. */
export function sentenceOf(rule: Source & { type: 'rule' }): string {
  if (!sentences.has(rule)) sentences.set(rule, rule.sentence());
  return sentences.get(rule) as string;
}

/** A kind's name in the middle of a sentence. "X-sum" and "German whispers" keep their capitals. */
export function clueNoun(clue: PlacedClue, board: Board): string {
  const { name } = board.kindOf(clue);
  return /^.[a-z]/.test(name) && !/^(German|Dutch)/.test(name) ? name[0].toLowerCase() + name.slice(1) : name;
}

/** Such as "row 2", "the killer cage of 17 at r1c1" or "the anti-knight rule". */
export function sourceWords(source: Source, board: Board): string {
  if (source.type === 'cells') return 'the grid';
  if (source.type === 'rule') return `the rule “${sentenceOf(source).replace(/\.$/, '')}”`;
  if (source.type === 'house') {
    const house = source.house === 'region' && board.regions === board.grid.boxes ? 'box' : source.house;
    return `${house} ${source.index + 1}`;
  }
  const { cells, from, value, values, text } = source.clue;
  const { gesture, group, name } = board.kindOf(source.clue);
  const isWritten = board.ruleset.kinds?.some(({ kind }) => kind === source.clue.kind);
  if (isWritten && !cells.length) return `the rule “${name}”`;
  const isMark = group === 'cells' && gesture.place === 'cell' && !isWritten;
  // A setter's name may be a plural, such as "Counting arrows".
  const noun =
    clueNoun(source.clue, board) + (isMark ? ' mark' : isWritten && /[^s]s$/.test(name) ? ' clue' : '');
  if (!cells.length) return /diagonal/.test(noun) ? `the ${noun}` : `the ${noun} rule`;
  const says = value ?? values?.join('') ?? text;
  const [first, last] = [cells[0], cells[cells.length - 1]].map((cell) => board.grid.nameOf(cell));
  const isLine = gesture.place === 'line' || gesture.place === 'tree';
  const place = isLine
    ? `from ${first} to ${last}`
    : `at ${from ?? (gesture.place === 'edge' ? `${first}–${last}` : first)}`;
  return `the ${noun}${says === undefined ? '' : ` ${typeof says === 'number' ? 'of ' : ''}${says}`} ${place}`;
}

export function originWords(origin: Origin, board: Board): string {
  const words = sourcesOf(origin).map((source) => sourceWords(source, board));
  return words.length > 4
    ? `${words.slice(0, 3).join(', ')} and ${words.length - 3} more`
    : listWords(words, 'and');
}

/** What a cell is, or is not, whichever is shorter to say. */
function candidatesWords(lost: Digits, left: Digits, size: number, several: boolean): string {
  const count = countBits(left);
  const is = several ? 'are' : 'is';
  if (count && (count <= 3 || count <= countBits(lost)) && count <= 5)
    return `${is}${several ? ' each' : ''} ${digitsWords(left)}`;
  if (!count)
    return `${is} not ${digitsWords(lost)}, ${several ? 'their' : 'its'} last ${countBits(lost) > 1 ? 'candidates' : 'candidate'}`;
  if (countBits(lost) > 1 && lost === allDigits(countBits(lost)))
    return `${is} at least ${countBits(lost) + 1}`;
  if (countBits(lost) > 1 && (lost ^ allDigits(size)) === allDigits(size - countBits(lost)))
    return `${is} at most ${size - countBits(lost)}`;
  return `${is} not ${digitsWords(lost)}`;
}

/** Cells of which the same is said are named together. */
function digitClauses(
  { places = [], removes = [] }: Facts,
  masks: Masks,
  { grid }: Board,
  spelled?: Lost,
): string[] {
  const alike = new Map<string, { cells: CellName[]; lost: Digits; left: Digits }>();
  for (const { cell, digits } of removes) {
    const [lost, left] = [
      digits.reduce((all, digit) => all | digitBit(digit), 0),
      masks[grid.find(cell) as Cell],
    ];
    const key = candidatesWords(lost, left, grid.size, false);
    alike.set(key, { cells: [...(alike.get(key)?.cells ?? []), cell], lost, left });
  }
  return [
    ...places.map(({ cell, digit }) => {
      const lost = spelled?.get(grid.find(cell) as Cell);
      return lost ? `${cell} is ${digit} rather than ${digitsWords(lost)}` : `${cell} is ${digit}`;
    }),
    ...[...alike.values()].map(
      ({ cells, lost, left }) =>
        `${listWords(cells, 'and')} ${candidatesWords(lost, left, grid.size, cells.length > 1)}`,
    ),
  ];
}

function joinClauses(joins: readonly CellPair[]): string[] {
  let groups: CellName[][] = [];
  for (const pair of joins) {
    const met = groups.filter((group) => pair.some((cell) => group.includes(cell)));
    groups = [
      ...groups.filter((group) => !met.includes(group)),
      [...new Set([...met.flat(), ...pair])].sort(),
    ];
  }
  if (groups.length > 4) return [`${joins.length} marked pairs of cells each share a tile`];
  return groups.map((cells) => `${listWords(cells, 'and')} share a tile`);
}

function borderClauses(borders: readonly CellPair[]): string[] {
  if (!borders.length) return [];
  if (borders.length > 4) return [`${borders.length} marked edges are borders`];
  const edges = listWords(
    borders.map((pair) => pair.join('–')),
    'and',
  );
  return [`${edges} ${borders.length > 1 ? 'are borders' : 'is a border'}`];
}

function apartClauses(apart: readonly CellPair[]): string[] {
  if (apart.length < 2) return apart.map((pair) => `${pair.join(' and ')} do not share a tile`);
  const hub = apart[0].find((cell) => apart.every((pair) => pair.includes(cell)));
  if (hub) {
    const others = apart.flat().filter((cell) => cell !== hub);
    return [
      `${hub} shares no tile with ${others.length > LONGEST_LIST ? `${others.length} marked cells` : listWords(others, 'or')}`,
    ];
  }
  return apart.length > 2
    ? [`${apart.length} marked pairs of cells do not share a tile`]
    : apart.flatMap((pair) => apartClauses([pair]));
}

function colourClauses(cells: readonly CellName[], shade: Shade): string[] {
  if (!cells.length) return [];
  const subject = cells.length > LONGEST_LIST ? `${cells.length} marked cells` : listWords(cells, 'and');
  return [`${subject} ${cells.length > 1 ? 'are' : 'is'} ${shade}`];
}

/** What a tile uses up is its shape, unless the only limit on tiles is that they keep apart. */
function takenWords({ ruleset: { tiling } }: Board): string {
  const keepsApart =
    tiling?.rules.some(({ rule }) => rule === 'apart') && tiling.catalogue.most === undefined;
  return keepsApart ? 'no other tile may touch that one' : 'that shape is taken';
}

/** Some facts as clauses of a sentence. `masks` holds what is left once they are known. A digit's last rivals are named if they are `spelled`. */
export function factClauses(facts: Facts, masks: Masks, board: Board, spelled?: Lost): string[] {
  const {
    joins = [],
    borders = [],
    together = [],
    apart = [],
    shaded = [],
    unshaded = [],
    covers = [],
    uncovers = [],
    excludes = [],
    sizes = [],
    choices = [],
  } = facts;
  const are = (cells: readonly CellName[], what: string): string[] =>
    cells.length ? [`${listWords(cells, 'and')} ${cells.length > 1 ? 'are' : 'is'} ${what}`] : [];
  // Where the tiles are one colour's groups, the colour says it already.
  const goesByColour = board.ruleset.shading?.tiles !== undefined;
  const sized = new Map<string, CellName[]>();
  for (const { cell, not } of sizes)
    sized.set(listWords(not, 'or'), [...(sized.get(listWords(not, 'or')) ?? []), cell]);
  return [
    ...digitClauses(facts, masks, board, spelled),
    ...colourClauses(shaded, 'shaded'),
    ...colourClauses(unshaded, 'unshaded'),
    ...joinClauses([...joins, ...together]),
    ...borderClauses(borders),
    ...apartClauses(apart),
    ...are(joins.length || goesByColour ? [] : covers, 'in a tile'),
    ...are(goesByColour ? [] : uncovers, 'in no tile'),
    ...[...sized].flatMap(([not, cells]) => are(cells, `in no tile of size ${not}`)),
    ...(excludes.length ? [excludes.length > 1 ? `those are ruled out` : 'that tile is ruled out'] : []),
    ...(choices.length ? [takenWords(board)] : []),
  ];
}

export function joinedClauses(clauses: readonly string[]): string {
  if (clauses.length > LONGEST_LIST) return `${clauses.slice(0, LONGEST_LIST - 1).join('; ')}; ${AND_SO_ON}`;
  // Clauses that hold lists themselves need a stronger break between them.
  if (clauses.length > 1 && clauses.some((clause) => /,| and /.test(clause)))
    return `${clauses.slice(0, -1).join('; ')}${clauses.length > 2 ? ';' : ','} and ${clauses.at(-1)}`;
  return listWords(clauses, 'and');
}

/** Some losses as facts. `masks` holds what is left; a cell that is down to one digit is said to hold it. */
export function factsOf(
  { knowledge, grid }: Context,
  lost: Lost,
  masks: Masks,
  isPlaced: (cell: Cell) => boolean,
): Facts {
  const facts: Facts = {};
  for (const [unknown, mask] of [...lost].sort(([a], [b]) => a - b)) {
    if (unknown < grid.cells.length && isPlaced(unknown))
      addFact(facts, 'places', { cell: grid.nameOf(unknown), digit: leastDigit(masks[unknown]) });
    else knowledge.meanings[unknown].note(facts, mask);
  }
  return facts;
}

/** Such as "as r1c2 is 4, ", or nothing where a finding needs nothing, or more than is worth listing. */
export function premiseWords(context: Context, needs: Lost, masks: Masks): string {
  const facts = factsOf(context, needs, masks, (cell) => countBits(masks[cell]) === 1);
  const clauses = factClauses(facts, masks, context.board);
  const isOfLayers =
    facts.shaded ?? facts.unshaded ?? facts.joins ?? facts.borders ?? facts.together ?? facts.apart;
  if (clauses.length > 4) return isOfLayers ? 'with what is marked, ' : 'with the candidates that are left, ';
  return clauses.length ? `as ${joinedClauses(clauses)}, ` : '';
}
