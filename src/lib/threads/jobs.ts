import { probe } from '../counting/estimate.ts';
import { Lister } from '../counting/lister.ts';
import type { Near } from '../counting/near-edit.ts';
import { sift } from '../counting/recall.ts';
import { sample } from '../counting/sample.ts';
import type { Steps } from '../counting/steps.ts';
import { findClash } from '../guidance/clash.ts';
import { findExample } from '../guidance/example.ts';
import { kindExamples } from '../guidance/kind-examples.ts';
import { makeUnique, missingKinds } from '../guidance/make-unique.ts';
import { finishUniquely } from '../guidance/nearby.ts';
import { spareForPath } from '../guidance/path-spares.ts';
import { setToward } from '../guidance/set-toward.ts';
import { Settler, type SettlerInput } from '../guidance/settler.ts';
import { findSpares, minimise } from '../guidance/spare.ts';
import { rank, remainder } from '../guidance/suggest.ts';
import { whyClash } from '../guidance/why-clash.ts';
import { workedExample } from '../guidance/worked-example.ts';
import type { Facts } from '../path/core/step.ts';
import { findPath, type PathOptions } from '../path/path.ts';
import { type TileLeft, tilesLeft } from '../path/shapes-left.ts';
import { findFogKey } from '../play/fog-key.ts';
import { findHint } from '../play/hint.ts';
import type { FormulaKind } from '../puzzle/formula-kind.ts';
import type { CellName, Puzzle } from '../puzzle/puzzle.ts';
import { Board } from '../rules/board.ts';
import { formulaFault } from '../rules/formulas/faults.ts';
import { nextClues } from '../walkthrough/opening.ts';
import { knownSoFar } from '../walkthrough/so-far.ts';

/** Work that stays on one thread and is done a slice at a time. Orders and reports are plain data. */
export interface Job<Order, Report> {
  /** Works until the clock passes `until`. */
  advance(until: number, order: Order): Report;
}

/** The latest that is known, if the slice added anything, and whether that is the whole answer. */
export type Update<Answer> =
  { readonly done: true; readonly value: Answer } | { readonly done: false; readonly value?: Answer };

function stepwise<Answer>(steps: Steps<Answer, Answer>): Job<void, Update<Answer>> {
  return {
    advance(until) {
      let value: Answer | undefined;
      do {
        const step = steps.next();
        if (step.done) return { done: true, value: step.value };
        value = step.value ?? value;
      } while (performance.now() < until);
      return { done: false, value };
    },
  };
}

/** A board cannot cross to another thread, so jobs are sent its puzzle. */
function onBoard<Input, Answer>(
  work: (board: Board, input: Input) => Steps<Answer, Answer>,
): (input: Input & { puzzle: Puzzle }) => Job<void, Update<Answer>> {
  return (input) => stepwise(work(new Board(input.puzzle), input));
}

/** Every question that a thread can be asked. */
export const JOBS = {
  list: ({ puzzle, near }: { puzzle: Puzzle; near?: Near }): Lister => new Lister(new Board(puzzle), near),
  settle: (input: SettlerInput & { puzzle: Puzzle }): Settler => new Settler(new Board(input.puzzle), input),
  sift: onBoard(sift),
  path: onBoard((board, options: PathOptions) => findPath(board, options)),
  tilesLeft: onBoard(function* (
    board,
    { known, cell }: { known: Facts; cell: CellName },
  ): Steps<TileLeft[] | null> {
    yield;
    return tilesLeft(board, known, cell) ?? null;
  }),
  knownSoFar: onBoard(knownSoFar),
  hint: onBoard(findHint),
  fogKey: onBoard(findFogKey),
  probe: onBoard(probe),
  clash: onBoard(findClash),
  whyClash: onBoard(whyClash),
  spares: onBoard(findSpares),
  minimise: onBoard(minimise),
  sample: onBoard(sample),
  rank: onBoard(rank),
  remainder: onBoard(remainder),
  example: onBoard(findExample),
  formulaFault: onBoard(function* (
    board,
    { kind }: { kind: FormulaKind },
  ): Steps<ReturnType<typeof formulaFault> | null> {
    yield;
    return formulaFault(kind, board.ruleset, board.size) ?? null;
  }),
  workedExample: onBoard(workedExample),
  kindExamples: onBoard((board, { kind, seed }: { kind: string; seed: number }) =>
    kindExamples(board.puzzle, kind, seed),
  ),
  makeUnique: onBoard(makeUnique),
  missingKinds: onBoard(missingKinds),
  finishUniquely: onBoard(finishUniquely),
  nextClues: onBoard(nextClues),
  setToward: onBoard(setToward),
  spareForPath: onBoard(spareForPath),
};

export type JobName = keyof typeof JOBS;
export type InputOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type OrderOf<Name extends JobName> = Parameters<ReturnType<(typeof JOBS)[Name]>['advance']>[1];
export type ReportOf<Name extends JobName> = ReturnType<ReturnType<(typeof JOBS)[Name]>['advance']>;

/** The jobs that need no orders, and fill in one answer. */
export type StepwiseName = {
  [Name in JobName]: ReportOf<Name> extends Update<unknown> ? Name : never;
}[JobName];
export type AnswerOf<Name extends JobName> = Extract<ReportOf<Name>, { done: true; value: unknown }>['value'];
