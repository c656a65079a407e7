import { allOf, anyOf, NEGATION } from '../../core/words.ts';
import { gridRule } from './family.ts';

export const disjointGroups = gridRule({
  id: 'disjoint-groups',
  name: 'Disjoint groups',
  sentence: () => 'Cells in the same position in their boxes never hold the same digit.',
  // Positions are those in the usual boxes, whatever the regions. A prime size has none.
  constrain(model) {
    const { boxes } = model.grid;
    boxes.forEach((_, place) => model.distinct(boxes.map((box) => box[place])));
  },
  check(digits, { grid }) {
    const placed = grid.boxes.flatMap((box) => box.map((cell, place) => `${digits[cell]} at ${place}`));
    return new Set(placed).size === placed.length;
  },
  fpuzzles: { flag: 'disjointgroups' },
  words: anyOf(
    /disjoint/,
    allOf(/(same|corresponding) (\w+ )?position/, /box/, anyOf(NEGATION, /different/)),
  ),
});
