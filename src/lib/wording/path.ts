import { plural } from '../english/words.ts';
import { firstGuess, GUESS, isGuess, type PathStep, type Tier } from '../path/core/step.ts';
import type { SolvingPath } from '../path/path.ts';
import type { Stage } from '../puzzle/puzzle.ts';

export const TIER_NAMES: Record<Tier, string> = {
  rule: 'Rule',
  pattern: 'Pattern',
  'what-if': 'What-if',
  cases: 'Cases',
  search: 'Search',
};

/** How many steps logic takes before it first needs a search. */
export function stepsByLogic(steps: readonly PathStep[]): number {
  const first = steps.findIndex(({ tier }) => tier === 'search');
  return first < 0 ? steps.length : first;
}

/** Such as "solvable by logic · 3 of 5" or "logic stalls after 12 digits". */
export function logicWords({ steps, complete, difficulty }: SolvingPath): string {
  if (complete) return `solvable by logic${difficulty ? ` · ${difficulty.grade} of 5` : ''}`;
  const guess = firstGuess(steps);
  const before = steps.slice(0, guess < 0 ? stepsByLogic(steps) : guess);
  const digits = before.flatMap(({ places = [] }) => places).length;
  if (guess >= 0)
    return `${steps[guess].technique === GUESS ? 'needs' : 'may need'} a guess in the fog ${digits ? `after ${plural(digits, 'digit')}` : 'at the start'}`;
  return digits ? `logic stalls after ${plural(digits, 'digit')}` : 'logic stalls before the first digit';
}

/** What a finished path says of its puzzle, in one line. */
export function describePath(path: SolvingPath, stage: Stage): string {
  if (path.ending === 'contradiction') return 'no solution: logic finds a contradiction';
  if (path.ending === 'timeout') return `${logicWords(path)} · out of time before it was proved unique`;
  if (path.ending !== 'solved') return `not unique · ${logicWords(path)}`;
  if (stage === 'final') return `unique · ${logicWords(path)}`;
  return `exactly 1 completion of this sketch · ${logicWords({ ...path, difficulty: undefined })}`;
}

/** One thing that a grade rests on, and the step that shows it. */
export interface Ground {
  readonly words: string;
  readonly step?: number;
}

export function groundsOf({ steps, difficulty }: SolvingPath): Ground[] {
  if (!difficulty) return [];
  const { hardestStep, narrowestStep, whatIfs } = difficulty;
  if (hardestStep === undefined || narrowestStep === undefined) return [];
  const { technique } = steps[hardestStep];
  const firstWhatIf = steps.findIndex(({ tier }) => tier === 'what-if' || tier === 'cases');
  const [guess, guesses] = [firstGuess(steps), steps.filter(isGuess).length];
  const others = guesses > 1 ? `, one of ${guesses}` : '';
  return [
    ...(guesses ? [{ words: `${steps[guess].technique}: step ${guess + 1}${others}`, step: guess }] : []),
    ...(!guesses && steps.some(({ lights }) => lights) ? [{ words: 'No guess in the fog' }] : []),
    ...(isGuess(steps[hardestStep])
      ? []
      : [{ words: `Hardest: step ${hardestStep + 1} (${technique})`, step: hardestStep }]),
    whatIfs ? { words: plural(whatIfs, 'what-if'), step: firstWhatIf } : { words: 'No what-ifs' },
    {
      words: `Narrowest: step ${narrowestStep + 1} (${steps[narrowestStep].onOffer} on offer)`,
      step: narrowestStep,
    },
  ];
}
