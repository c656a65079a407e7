import { SHADED, UNSHADED } from '../puzzle/shading.ts';
import type { LayerReader } from './layer-reader.ts';

export const shadingReader: LayerReader = {
  shown: 'shading',
  missing: { is: 'unshaded', advice: 'Colour the shaded cells.' },
  isBegun: ({ colours }) => colours.some(Boolean),
  readings: ({ colours }) => [
    { source: 'colours', values: colours.map((mask) => (mask ? SHADED : UNSHADED)), strays: [] },
  ],
};
