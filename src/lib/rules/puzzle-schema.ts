import * as v from 'valibot';
import type { CageShape, LineShape, PatchShape, TextShape } from '../shapes/shapes.ts';
import { type Clue, type Fog, FORMAT, GREATEST_SIZE, LEAST_SIZE, type Puzzle } from '../puzzle/puzzle.ts';
import { cellName, rulesetSchema } from './ruleset-schema.ts';

/** Makes the type checker notice a field that a type has gained and its schema has not. */
type Fields<T> = Record<keyof T, v.GenericSchema>;

const number = v.pipe(v.number(), v.finite('must be a finite number'));
const whole = v.pipe(v.number(), v.safeInteger('must be a whole number'));
const text = v.optional(v.string());
const flag = v.optional(v.boolean());
const cellNames = v.array(cellName);
const colour = v.pipe(v.string(), v.regex(/^#([\da-f]{2}){3,4}$/i, 'must be a colour, such as "#FF8800"'));
const point = v.strictObject({ x: number, y: number });

const layered = {
  layer: v.optional(v.picklist(['under', 'over'])),
  role: v.optional(v.picklist(['thermometer', 'arrow', 'killer', 'given', 'decoration'])),
};

const shapeSchema = v.variant('type', [
  v.strictObject({
    type: v.literal('line'),
    points: v.array(point),
    colour,
    width: number,
    fill: v.optional(colour),
    dashed: flag,
    head: v.optional(number),
    ...layered,
  } satisfies Fields<LineShape>),
  v.strictObject({
    type: v.picklist(['disc', 'box']),
    centre: point,
    width: number,
    height: number,
    fill: v.optional(colour),
    stroke: v.optional(colour),
    strokeWidth: v.optional(number),
    angle: v.optional(number),
    ...layered,
  } satisfies Fields<PatchShape>),
  v.strictObject({
    type: v.literal('text'),
    centre: point,
    text: v.string(),
    size: number,
    colour,
    angle: v.optional(number),
    ...layered,
  } satisfies Fields<TextShape>),
  v.strictObject({
    type: v.literal('cage'),
    cells: v.array(point),
    label: text,
    colour,
    ...layered,
  } satisfies Fields<CageShape>),
]);

export const clueSchema: v.GenericSchema<unknown, Clue> = v.strictObject({
  kind: v.string(),
  cells: v.optional(cellNames, () => []),
  value: v.optional(whole),
  values: v.optional(v.array(whole)),
  lines: v.optional(v.array(cellNames)),
  from: v.optional(cellName),
  text,
  drawing: v.optional(v.array(shapeSchema)),
  foreign: v.optional(v.strictObject({ key: v.string(), data: v.unknown() })),
  guessed: flag,
  invisible: flag,
  colour: v.optional(colour),
  muted: flag,
} satisfies Fields<Clue>);

const fogSchema = v.strictObject({
  lit: cellNames,
  triggers: v.optional(v.array(v.strictObject({ cells: cellNames, lights: cellNames }))),
} satisfies Fields<Fog>);

const SIZE_RANGE = `must be from ${LEAST_SIZE} to ${GREATEST_SIZE}`;

/** The form of a puzzle file. Whether its clues make sense under its rules is for rules/validate.ts. */
export const puzzleSchema: v.GenericSchema<unknown, Puzzle> = v.strictObject({
  format: v.literal(FORMAT),
  title: text,
  author: text,
  size: v.pipe(whole, v.minValue(LEAST_SIZE, SIZE_RANGE), v.maxValue(GREATEST_SIZE, SIZE_RANGE)),
  // Choosing by type, where a union would, lets a fault inside a ruleset be named.
  ruleset: v.lazy((input) => (input && typeof input === 'object' ? rulesetSchema : v.string())),
  stage: v.optional(v.picklist(['sketch', 'final'])),
  regions: v.optional(v.array(cellNames)),
  clues: v.array(clueSchema),
  fog: v.optional(fogSchema),
  rules: text,
  notes: text,
  solution: v.optional(v.array(whole)),
  imported: v.optional(
    v.strictObject({ settled: v.optional(v.array(v.string())), misfit: flag, ruleset: text }),
  ),
} satisfies Fields<Puzzle>);
