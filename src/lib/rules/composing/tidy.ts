import { listWords } from '../../english/words.ts';
import { withField } from '../../puzzle/edits.ts';
import { Grid } from '../../puzzle/grid.ts';
import { catalogueOf } from '../../tiles/catalogue.ts';
import { parsePicture } from '../../tiles/shape.ts';
import { partOf, ruleSentence } from '../tiling/tile-rules/index.ts';
import type { Renaming } from '../tiling/tile-rules/part.ts';
import type { Design } from './design.ts';

export interface Tidied {
  readonly design: Design;
  /** A phrase for each thing that had to go. */
  readonly dropped: readonly string[];
}

/** A file leaves an empty list out. */
export const unlessEmpty = <Item>(list: readonly Item[] | undefined): readonly Item[] | undefined =>
  list?.length ? list : undefined;

/** Takes out whatever an edit left speaking of a cell, shape or marker that is gone, and says what. */
export function tidied(design: Design, before: Design): Tidied {
  const { size, ruleset } = design;
  const dropped: string[] = [];
  if (before.ruleset.shading && !ruleset.shading) dropped.push('every rule about the shading');
  if (!ruleset.tiling)
    return { design, dropped: before.ruleset.tiling ? [...dropped, 'every rule about tiles'] : dropped };
  const { holes = [], catalogue, rules } = ruleset.tiling;
  let tiling = ruleset.tiling;

  const offGrid = holes.filter((hole) => Grid.of(size).find(hole) === undefined);
  if (offGrid.length) {
    tiling = withField(tiling, 'holes', unlessEmpty(holes.filter((hole) => !offGrid.includes(hole))));
  }
  const goneHoles = ruleset.shading?.tiles ? (before.ruleset.tiling?.holes ?? []) : offGrid;
  if (goneHoles.length) dropped.push(`the gap in the tiling at ${listWords(goneHoles, 'and')}`);

  const admitted = catalogueOf(tiling, size);
  const strays = catalogue.shapes?.filter(({ picture }) => !admitted.shapeOfForm(parsePicture(picture)));
  if (strays?.length) {
    const shapes = catalogue.shapes?.filter((shape) => !strays.includes(shape));
    tiling = { ...tiling, catalogue: withField(catalogue, 'shapes', unlessEmpty(shapes)) };
    const names = strays.map(({ name }) => name);
    dropped.push(`${names.length > 1 ? 'the shapes' : 'shape'} ${listWords(names, 'and')}`);
  }

  const surviving: Renaming = {
    shape: (name) => tiling.catalogue.shapes?.find((shape) => shape.name === name)?.name,
    marker: (kind) => tiling.markers?.find((marker) => marker.kind === kind)?.kind,
  };
  const left = rules.map((rule) => partOf(rule).renamed(rule, surviving));
  for (const rule of rules.filter((_, index) => !left[index])) {
    dropped.push(`the rule “${ruleSentence(rule, before.ruleset.tiling ?? tiling).slice(0, -1)}”`);
  }
  tiling = { ...tiling, rules: left.filter((rule) => rule !== undefined) };
  return { design: { size, ruleset: { ...ruleset, tiling } }, dropped };
}
