import { INK } from '../../../shapes/shapes.ts';
import { countHighs } from '../../../model/outside/skyscraper.ts';
import { ring } from '../common/figures.ts';
import { outsideClue } from './family.ts';

export const skyscraper = outsideClue({
  id: 'skyscraper',
  name: 'Skyscraper',
  place: 'side',
  sentence: () =>
    'A boxed number outside the grid counts the skyscrapers seen from that side: the digits greater than all before them.',
  range: (size) => [1, size],
  constrain: countHighs,
  measure: (digits) => digits.filter((digit, at) => digit > Math.max(...digits.slice(0, at))).length,
  adorn: (centre) => ring('box', centre, 0.64, INK),
  fpuzzles: { key: 'skyscraper', twin: 'Skyscraper' },
  words:
    /skyscraper|building|(taller|larger|higher).{0,40}(obscure|hide|block).{0,20}(view|visible|behind|smaller)/i,
});
