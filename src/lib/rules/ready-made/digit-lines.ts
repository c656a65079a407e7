import { readyMade } from './ready-made.ts';

export const parityLine = readyMade({
  id: 'parity-line',
  title: 'Parity line',
  group: 'lines',
  keywords: ['odd', 'even', 'alternating'],
  words: /parity line|line.{0,120}alternate.{0,40}(odd|even|parity)/i,
  define: () => ({
    name: 'Parity line',
    sentence: 'Digits along a red line are odd and even by turns.',
    place: 'line',
    look: { figure: 'line', colour: '#F66F6F' },
    formula: 'all(pairs(cells), (a, b) => odd(a + b))',
  }),
});
