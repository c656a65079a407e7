import { readyMade } from './ready-made.ts';

export const countingCircle = readyMade({
  id: 'counting-circle',
  title: 'Counting circles',
  group: 'cells',
  keywords: ['self-counting', 'how many circles'],
  words: /counting circle|circle.{0,120}(how many|number of) circles/i,
  define: () => ({
    name: 'Counting circle',
    sentence: 'A digit in a circle is the number of circles that hold that digit.',
    place: 'cell',
    look: { figure: 'circle' },
    formula: 'cell == count(marked, c => c == cell)',
  }),
});
