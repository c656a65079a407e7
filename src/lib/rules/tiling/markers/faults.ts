import type { Catalogue, Marker, Tiling } from '../../../puzzle/ruleset.ts';
import { entryOf, MEANINGS } from '../meanings/index.ts';

/** Whether nothing of it shows but what is printed. */
export const isPrintOnly = ({ look, gives }: Pick<Marker, 'look' | 'gives'>): boolean =>
  look === 'label' && !MEANINGS[gives].arrows;

/**
 * The same for two markers that a solver could not tell apart. A printed letter cannot be taken for a printed
 * number. Arrows do not tell one circle from another, since the rules would call both a circle.
 */
export function appearanceOf(marker: Omit<Marker, 'name'>, { catalogue }: Tiling): string {
  return `${marker.look} ${isPrintOnly(marker)} ${entryOf(marker, catalogue)?.field}`;
}

export function markerFaults(marker: Marker, catalogue: Catalogue): string[] {
  const { name, gives, reads } = marker;
  const subject = `The marker "${name}"`;
  const reading = MEANINGS[gives][reads];
  return [
    ...(typeof reading === 'string' ? [`${subject} ${reading}.`] : []),
    ...(reads === 'digit' && isPrintOnly(marker)
      ? [`${subject} is only a label, so it needs a printed value.`]
      : []),
    ...(marker.first && MEANINGS[gives].point
      ? [`${subject} stands in the middle of its tile, not in its first cell.`]
      : []),
    ...MEANINGS[gives].faults(subject, catalogue),
  ];
}
