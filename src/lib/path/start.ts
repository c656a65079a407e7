import { digitBit } from '../model/digits.ts';
import { Context } from './core/context.ts';
import type { Finding, Grounds, Technique } from './core/finding.ts';
import { type Losses, Lost } from './core/knowledge.ts';
import type { Facts, PathStep } from './core/step.ts';

const GIVEN: Technique = { name: 'Given', tier: 'rule', effort: 0 };

const TWO_VALUED = [
  'joins',
  'borders',
  'together',
  'apart',
  'shaded',
  'unshaded',
  'covers',
  'uncovers',
] as const;

const UNCOVERED: Technique = { name: 'Out of the fog', tier: 'rule', effort: 0 };

export const isUncovering = ({ technique }: PathStep): boolean => technique === UNCOVERED.name;

export const givenFinding = (losses: Losses): Finding => ({
  losses,
  explain: () => ({
    technique: GIVEN,
    needs: new Lost(),
    origin: [],
    cells: [],
    also: Lost.of(losses),
    words: () => 'it is given that',
  }),
});

/** The givens that have come out of the fog, and are not yet written in. */
export function uncoveredGivens(context: Context): Finding[] {
  const { masks } = context.knowledge;
  return context.board.activeClues().flatMap((clue): Finding[] => {
    const [cell] = clue.cells;
    const bit = digitBit(clue.value ?? 1);
    if (clue.kind !== 'given' || (context.isPlaced(cell, masks) && masks[cell] === bit)) return [];
    const losses = context.placing(cell, bit);
    const grounds: Grounds = {
      technique: UNCOVERED,
      needs: new Lost(),
      origin: { type: 'clue', clue },
      cells: [cell],
      also: Lost.of(losses),
      words: () => 'the fog has cleared to show that',
    };
    return [{ losses, explain: () => grounds }];
  });
}

/** The givens that are `lit` from the start, and what a player has already found. */
export function startingLosses(context: Context, known: Facts, lit: readonly boolean[]): Losses[] {
  const { board } = context;
  const givens = board
    .activeClues()
    .flatMap(({ kind, cells: [cell], value = 0 }) =>
      kind === 'given' && lit[cell] ? { cell, digit: value } : [],
    );
  const found = known.places?.map(({ cell, digit }) => ({ cell: board.cell(cell), digit })) ?? [];
  return [
    ...[...givens, ...found].map(({ cell, digit }) => context.placing(cell, digitBit(digit))),
    ...(known.removes ?? []).map(({ cell, digits }) =>
      digits.flatMap((digit) => [board.cell(cell), digitBit(digit)]),
    ),
    ...lossesStating(context, known),
  ];
}

/** The losses of two-valued unknowns that would be noted as one of some facts. */
function lossesStating({ knowledge }: Context, known: Facts): Losses[] {
  const keysOf = (facts: Facts): string[] =>
    TWO_VALUED.flatMap((sort) => (facts[sort] ?? []).map((fact) => `${sort} ${[fact].flat().sort()}`));
  const stated = new Set(keysOf(known));
  return knowledge.roots.flatMap((root, unknown) =>
    (stated.size && root === 3 ? [1, 2] : []).flatMap((lost) => {
      const facts: Facts = {};
      knowledge.meanings[unknown].note(facts, lost);
      return keysOf(facts).some((key) => stated.has(key)) ? [[unknown, lost]] : [];
    }),
  );
}
