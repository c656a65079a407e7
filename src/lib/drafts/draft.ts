import type { Work } from '../puzzle/work.ts';
import { applyDelta, changesOnlyWording, type Delta, deltaBetween } from './delta.ts';
import { type Lineage, newId, revise } from './lineage.ts';

/** One line of the timeline. Times are milliseconds since 1970. */
export interface Step {
  readonly label: string;
  readonly time: number;
  /** From the step before. The first step has none. */
  readonly delta?: Delta;
  /** What the count said of the work after this step. */
  readonly verdict?: string;
}

export interface Snapshot {
  readonly id: string;
  readonly name: string;
  readonly time: number;
  readonly work: Work;
  readonly verdict?: string;
}

/** A work with its past. Never changed in place, so what is not yet saved shows by identity. */
export interface Draft {
  readonly id: string;
  readonly created: number;
  readonly updated: number;
  readonly lineage: Lineage;
  /** It began as one side of a clash between two tabs, or with a backup. */
  readonly conflictCopy?: boolean;
  /** As it is after `steps[position]`. */
  readonly work: Work;
  readonly steps: readonly Step[];
  readonly position: number;
  readonly snapshots: readonly Snapshot[];
}

/** An edit discards the steps that were undone. From this many on, where they led is kept as a snapshot. */
const STEPS_WORTH_KEEPING = 10;

/** So it is if going back several steps took notes or rules text along, which is easily overlooked. */
function isWorthKeeping(undone: readonly Step[]): boolean {
  const wrote = ({ delta }: Step): boolean =>
    Boolean(delta?.fields?.after.notes || delta?.fields?.after.rules);
  return undone.length >= STEPS_WORTH_KEEPING || (undone.length > 1 && undone.some(wrote));
}

export function newDraft(work: Work, id = newId()): Draft {
  const time = Date.now();
  const steps = [{ label: 'Start', time }];
  return {
    id,
    created: time,
    updated: time,
    lineage: revise([], newId()),
    work,
    steps,
    position: 0,
    snapshots: [],
  };
}

/** Goes to another step of the timeline, keeping all of them. */
export function movedTo(draft: Draft, position: number): Draft {
  const delta = (index: number): Delta => draft.steps[index].delta ?? {};
  let { work } = draft;
  for (let index = draft.position; index > position; index--) work = applyDelta(work, delta(index), 'before');
  for (let index = draft.position + 1; index <= position; index++)
    work = applyDelta(work, delta(index), 'after');
  return { ...draft, work, position };
}

export function withSnapshot(draft: Draft, name: string): Draft {
  const { verdict } = draft.steps[draft.position];
  const snapshot = { id: newId(), name, time: Date.now(), work: draft.work, verdict };
  return { ...draft, snapshots: [...draft.snapshots, snapshot] };
}

export function withVerdict(draft: Draft, verdict: string): Draft {
  const { steps, position } = draft;
  return { ...draft, steps: steps.with(position, { ...steps[position], verdict }) };
}

/** Adds a step after the present one. The same draft comes back if the work is no different. */
export function withEdit(draft: Draft, label: string, work: Work): Draft {
  const delta = deltaBetween(draft.work, work);
  if (!delta) return draft;
  const { steps, position } = draft;
  const undone = steps.slice(position + 1);
  const { snapshots } = isWorthKeeping(undone)
    ? withSnapshot(movedTo(draft, steps.length - 1), `Before going back ${undone.length} edits`)
    : draft;
  const verdict = changesOnlyWording(delta) ? steps[position].verdict : undefined;
  const step = { label, time: Date.now(), delta, verdict };
  return {
    ...draft,
    work,
    snapshots,
    steps: [...steps.slice(0, position + 1), step],
    position: position + 1,
  };
}

/** Forgets the last edit, so that a larger one can take its place. */
export function withoutLastEdit(draft: Draft): Draft {
  return { ...movedTo(draft, draft.position - 1), steps: draft.steps.slice(0, draft.position) };
}
