// The stored forms of a draft. Setters' browsers and backups hold them, so a form that has been released
// must stay readable for good: a change takes a new VERSION, and a new fixture in tests/fixtures/stored.
import * as v from 'valibot';
import { SYMMETRIES } from '../puzzle/design.ts';
import { InputError } from '../puzzle/input-error.ts';
import { parseWith } from '../puzzle/parse-with.ts';
import { clueSchema, puzzleSchema } from '../rules/puzzle-schema.ts';
import { withAssumptions, type Work } from '../puzzle/work.ts';
import { Board } from '../rules/board.ts';
import type { Draft, Snapshot, Step } from './draft.ts';
import { type Revision, tipOf } from './lineage.ts';

/** Version 1 is the same but for having no design. */
const VERSION = 2;

/** A draft's main record. It holds the whole present work, which no damage to the history can touch. */
export interface Head extends Omit<Draft, 'steps' | 'snapshots'> {
  /** Of this record, and of the draft's steps and snapshots. */
  readonly version: 1 | typeof VERSION;
  /** The number of steps. */
  readonly length: number;
  readonly verdict?: string;
  /** When it was put in the bin. */
  readonly deleted?: number;
}

/** What has to be written to bring a stored draft up to date. Its size does not depend on the history's. */
export interface Save {
  readonly head: Head;
  /** The stored revision that it builds on. Without one it is complete in itself. */
  readonly base?: Revision;
  /** The steps that changed since `base`, by position. */
  readonly steps: readonly (readonly [number, Step])[];
  /** All of them, if any changed. */
  readonly snapshots?: readonly Snapshot[];
}

/** A draft's records as they were found, not yet checked. A backup lists these. */
export interface RawDraft {
  readonly head: unknown;
  readonly steps: unknown;
  readonly snapshots: unknown;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const timeSchema = v.pipe(count, v.maxValue(8e15));
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, 'must be made of letters and digits'));
const verdict = v.optional(v.string());
const revision = v.strictObject({ writer: id, count });
const design = v.optional(
  v.strictObject({
    locked: v.array(clueSchema),
    barred: v.array(v.string()),
    symmetry: v.optional(v.picklist(SYMMETRIES)),
  }),
);
const work = v.strictObject({ puzzle: puzzleSchema, assumptions: v.array(clueSchema), design });

// A delta's contents are checked when it is used, by `checkWork`, so that a long history opens quickly.
const fields = v.record(v.string(), v.unknown());
const splice = v.optional(
  v.strictObject({ at: count, before: v.array(v.unknown()), after: v.array(v.unknown()) }),
);
const delta = v.strictObject({
  fields: v.optional(v.strictObject({ before: fields, after: fields })),
  clues: splice,
  assumptions: splice,
  design: v.optional(v.strictObject({ before: design, after: design })),
});
const step = v.strictObject({ label: v.string(), time: timeSchema, delta: v.optional(delta), verdict });
const snapshots = v.array(v.strictObject({ id, name: v.string(), time: timeSchema, work, verdict }));

const head: v.GenericSchema<unknown, Head> = v.strictObject({
  version: v.picklist([1, VERSION]),
  id,
  created: timeSchema,
  updated: timeSchema,
  lineage: v.pipe(v.array(revision), v.nonEmpty()),
  conflictCopy: v.optional(v.boolean()),
  work,
  position: count,
  length: count,
  verdict,
  deleted: v.optional(timeSchema),
});

export const saveSchema: v.GenericSchema<unknown, Save> = v.strictObject({
  head,
  base: v.optional(revision),
  steps: v.array(v.tuple([count, step])),
  snapshots: v.optional(snapshots),
});

function checkNames(work: Work): void {
  const board = new Board(withAssumptions(work));
  for (const clue of board.clues) board.kindOf(clue);
  for (const clue of work.design?.locked ?? []) board.kindOf(board.place(clue));
  for (const name of work.design?.barred ?? []) board.cell(name);
}

/** Throws unless the work could be stored and opened again. */
export function checkWork(candidate: Work): void {
  checkNames(parseWith(work, candidate, 'The draft'));
}

export function readHead(record: unknown): Head {
  const version = (record as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > VERSION) {
    throw new InputError('It was saved by a newer version of Omino Studio.');
  }
  const read = parseWith(head, record, 'The record');
  checkNames(read.work);
  return read;
}

function draftOf(head: Head, steps: readonly Step[], snapshots: readonly Snapshot[]): Draft {
  if (steps.length !== head.length || head.position >= head.length) {
    throw new InputError('Its history is incomplete.');
  }
  const { id, created, updated, lineage, conflictCopy, work, position } = head;
  return { id, created, updated, lineage, conflictCopy, work, position, steps, snapshots };
}

export function readDraft(raw: RawDraft): Draft {
  return draftOf(
    readHead(raw.head),
    parseWith(v.array(step), raw.steps, 'The history'),
    parseWith(snapshots, raw.snapshots, 'The list of snapshots'),
  );
}

/** A draft with no past, for when the present work is all that can be had. */
export function draftFromHead(head: Head): Draft {
  const start = { label: 'Start', time: head.updated, verdict: head.verdict };
  return draftOf({ ...head, position: 0, length: 1 }, [start], []);
}

/** What `draft` has that `stored` lacks. */
export function saveOf(draft: Draft, stored?: Draft): Save {
  const { steps, snapshots, ...rest } = draft;
  const changed: [number, Step][] = [];
  for (let index = 0; index < steps.length; index++) {
    if (steps[index] !== stored?.steps[index]) changed.push([index, steps[index]]);
  }
  return {
    head: { version: VERSION, ...rest, length: steps.length, verdict: steps[draft.position].verdict },
    base: stored && tipOf(stored.lineage),
    steps: changed,
    snapshots: snapshots === stored?.snapshots ? undefined : snapshots,
  };
}

/** The draft as it will be once the save is written. */
export function afterSave(save: Save, stored?: Draft): Draft {
  const steps = stored?.steps.slice(0, save.head.length) ?? [];
  for (const [index, step] of save.steps) if (index <= steps.length) steps[index] = step;
  return draftOf(save.head, steps, save.snapshots ?? stored?.snapshots ?? []);
}

export function rawDraftOf(draft: Draft): RawDraft {
  return { head: saveOf(draft).head, steps: draft.steps, snapshots: draft.snapshots };
}
