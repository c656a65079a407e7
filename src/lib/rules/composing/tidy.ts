import { withField } from '../../puzzle/edits.ts';
import { Grid } from '../../puzzle/grid.ts';
import type { TileRule, Tiling } from '../../puzzle/ruleset.ts';
import { catalogueOf } from '../../tiles/catalogue.ts';
import { parsePicture } from '../../tiles/shape.ts';
import { ruleSentence } from '../tiling/sentences.ts';
import { listWords } from '../tiling/words.ts';
import type { Design } from './design.ts';

export interface Tidied {
  readonly design: Design;
  /** A phrase for each thing that had to go. */
  readonly dropped: readonly string[];
}

/** A file leaves an empty list out. */
export const unlessEmpty = <Item>(list: readonly Item[] | undefined): readonly Item[] | undefined =>
  list?.length ? list : undefined;

/** Undefined if the rule would speak of no tile, which must not come to mean all tiles. */
function narrowed(rule: TileRule, { catalogue, markers }: Tiling): TileRule | undefined {
  const hasMarker = (kind: string): boolean => markers?.some((marker) => marker.kind === kind) ?? false;
  if (rule.rule === 'no-touching') return rule;
  if (rule.rule === 'marker-count') {
    const counted = rule.markers.filter(hasMarker);
    return counted.length ? { ...rule, markers: counted } : undefined;
  }
  if (rule.marker !== undefined && !hasMarker(rule.marker)) return undefined;
  if (!rule.shapes) return rule;
  const shapes = rule.shapes.filter((name) => catalogue.shapes?.some((shape) => shape.name === name));
  return shapes.length ? { ...rule, shapes } : undefined;
}

/** Takes out whatever an edit left speaking of a cell, shape or marker that is gone, and says what. */
export function tidied(design: Design, before: Design): Tidied {
  const { size, ruleset } = design;
  if (!ruleset.tiling) return { design, dropped: before.ruleset.tiling ? ['every rule about tiles'] : [] };
  const { holes = [], catalogue, rules } = ruleset.tiling;
  const dropped: string[] = [];
  let tiling = ruleset.tiling;

  const offGrid = holes.filter((hole) => Grid.of(size).find(hole) === undefined);
  if (offGrid.length) {
    tiling = withField(tiling, 'holes', unlessEmpty(holes.filter((hole) => !offGrid.includes(hole))));
    dropped.push(`the shading of ${listWords(offGrid, 'and')}`);
  }

  const admitted = catalogueOf(tiling, size);
  const strays = catalogue.shapes?.filter(({ picture }) => !admitted.shapeOfForm(parsePicture(picture)));
  if (strays?.length) {
    const shapes = catalogue.shapes?.filter((shape) => !strays.includes(shape));
    tiling = { ...tiling, catalogue: withField(catalogue, 'shapes', unlessEmpty(shapes)) };
    const names = strays.map(({ name }) => name);
    dropped.push(`${names.length > 1 ? 'the shapes' : 'shape'} ${listWords(names, 'and')}`);
  }

  const left = rules.map((rule) => narrowed(rule, tiling));
  for (const rule of rules.filter((_, index) => !left[index])) {
    dropped.push(`the rule “${ruleSentence(rule, before.ruleset.tiling ?? tiling).slice(0, -1)}”`);
  }
  tiling = { ...tiling, rules: left.filter((rule) => rule !== undefined) };
  return { design: { size, ruleset: { ...ruleset, tiling } }, dropped };
}
