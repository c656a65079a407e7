import { plural } from '../../english/words.ts';
import { type CluePlace, type FormulaKind, isRulePlace, KIND_LIMITS } from '../../puzzle/formula-kind.ts';
import type { Ruleset } from '../../puzzle/ruleset.ts';
import { between } from '../clues/common/samples.ts';
import { isInSight } from '../core/in-sight.ts';
import type { BoardView, ClueKind, Entry, KindGroup, PlacedClue } from '../core/kind.ts';
import { localChecksOf } from './local-checks.ts';
import { drawClue } from './look.ts';
import { Meaning } from './meaning.ts';
import { NUMBERS_PATTERN, printedNumbers } from './names.ts';
import { isDirected, plainClues, samplePlace } from './places.ts';
import { proposeClues } from './propose.ts';
import { SHADING } from './words/shading.ts';

const GROUPS: Readonly<Record<CluePlace, KindGroup>> = {
  cell: 'cells',
  rays: 'cells',
  edge: 'edges',
  corner: 'cells',
  point: 'cells',
  line: 'lines',
  area: 'cages',
  side: 'outside',
  diagonal: 'outside',
};

function groupOf({ place }: FormulaKind, { formula }: Meaning): KindGroup {
  if (formula?.words.some((word) => SHADING.words.includes(word))) return 'shading';
  return isRulePlace(place) ? 'grid' : GROUPS[place];
}

const ENTRIES: Readonly<Record<NonNullable<FormulaKind['printed']>, Entry>> = {
  number: { field: 'value', range: () => [0, KIND_LIMITS.value] },
  'optional-number': { field: 'value', optional: true, range: () => [0, KIND_LIMITS.value] },
  numbers: { field: 'text', numbers: true },
};

export const allGivenId = (kind: string): string => `all-${kind}`;

/** The kinds that a ruleset's formulas define, each followed by its switch for "all are given". */
export function formulaKinds(ruleset: Ruleset): ClueKind[] {
  return (ruleset.kinds ?? []).flatMap((definition) => {
    const meaning = new Meaning(definition, ruleset);
    const kind = { ...formulaKind(definition, meaning), localChecks: localChecksOf(definition, ruleset) };
    return definition.allGiven ? [kind, allGivenKind(definition, meaning)] : [kind];
  });
}

function numbersFault({ text = '' }: PlacedClue): string | undefined {
  if (!NUMBERS_PATTERN.test(text)) return 'Its text must be whole numbers or ?, with spaces between them.';
  const { numbers } = KIND_LIMITS;
  return printedNumbers(text).length > numbers ? `It takes at most ${plural(numbers, 'number')}.` : undefined;
}

function formulaKind(definition: FormulaKind, meaning: Meaning): ClueKind {
  const { kind: id, name, place, printed } = definition;
  const isRule = isRulePlace(place);
  const isOrdered = ['line', 'side', 'diagonal'].includes(place) || isDirected(definition);
  return {
    id,
    name,
    group: groupOf(definition, meaning),
    gesture: {
      place: isRule ? 'switch' : place,
      ...(printed && { entry: ENTRIES[printed] }),
      ...(isDirected(definition) && { directed: true }),
    },
    order: isOrdered ? 'fixed' : 'free',
    reads: meaning.formula?.readsKinds,
    tellsColours: meaning.tellsColours,
    sentence: () => definition.sentence,
    paragraph: (board) =>
      definition.allGiven && !board.cluesOf(allGivenId(id)).some(({ muted }) => !muted)
        ? `${definition.sentence} Not all possible such clues are necessarily given.`
        : definition.sentence,
    fault: printed === 'numbers' ? numbersFault : undefined,
    constrain: (clue, model, board) => meaning.constrain(clue, model, board),
    check: (clue, solution, board) => meaning.holds(clue, solution, board),
    draw: (clue, { grid }) => drawClue(definition, clue, grid),
    sample(random, board) {
      const clue = samplePlace(definition, random, board);
      const number = (): number => between(random, 1, random.below(2) ? board.size : 2 * board.size);
      if (printed === 'numbers')
        return { ...clue, text: Array.from({ length: between(random, 1, 2) }, number).join(' ') };
      return printed === 'number' || (printed && random.below(4)) ? { ...clue, value: number() } : clue;
    },
    propose: isRule ? undefined : (solution, board) => proposeClues(definition, meaning, solution, board),
  };
}

/** An outside clue has a place, and any other its cells. A chevron stands on one edge whichever way it points. */
const spotOf = ({ from, cells }: PlacedClue): string =>
  from ? `${from} ${cells[0]}` : `${cells.toSorted((a, b) => a - b)}`;

function allGivenKind(definition: FormulaKind, meaning: Meaning): ClueKind {
  const { kind, name } = definition;
  const id = allGivenId(kind);
  /** A muted clue leaves its place undecided. Each arrow is a place of its own. */
  const blanks = (board: BoardView): PlacedClue[] => {
    const spotsOf = (clue: PlacedClue): string[] => clue.lines?.map(String) ?? [spotOf(clue)];
    const taken = new Set(board.cluesOf(kind).flatMap(spotsOf));
    return plainClues(definition, board).filter((clue) => !taken.has(spotsOf(clue)[0]));
  };
  return {
    id,
    name: `${name}: all given`,
    heading: () => name,
    group: groupOf(definition, meaning),
    gesture: { place: 'switch' },
    order: 'free',
    reads: [kind, ...(meaning.formula?.readsKinds ?? [])],
    tellsColours: meaning.tellsColours,
    sentence: () => `Every possible “${name}” clue is given: where there is none, its rule does not hold.`,
    constrain: (_, model, board) =>
      blanks(board).forEach((clue) => meaning.constrain(clue, model, board, false)),
    glimpses: (_, isLit, board) =>
      (meaning.formula?.readsKinds.length ? [] : blanks(board))
        .filter((clue) => isInSight(clue, isLit, board))
        .map((clue) => ({
          part: { kind: id, cells: clue.cells },
          constrain: (model) => meaning.constrain(clue, model, board, false),
        })),
    check: (_, solution, board) => !blanks(board).some((clue) => meaning.holds(clue, solution, board)),
    localChecks: (solution, board) =>
      blanks(board).map((clue) => ({
        cells: clue.cells,
        holds: () => !meaning.holds(clue, solution, board),
      })),
    draw: () => [],
    sample: () => ({ kind: id, cells: [] }),
  };
}
