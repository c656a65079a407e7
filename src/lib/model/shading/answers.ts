// What the shading layer tells the rules that have asked it something.
import { not, TRUE } from '../../engine/literal.ts';
import type { Cell } from '../../puzzle/grid.ts';
import type { Model } from '../model.ts';
import { originsOf } from '../origin.ts';
import { CellGraph } from './cell-graph.ts';
import { Colours } from './colours.ts';
import { ConnectionPruner } from './connection-pruner.ts';

/** The topics of its questions. A cell is shaded; two cells are in one connected group of a colour. */
export const IS_SHADED = 'is-shaded';
export const SAME_GROUP = 'same-group';

export function answerOfColours(model: Model): void {
  const { problem, questions, grid } = model;
  const { shaded } = Colours.of(model);
  for (const { cells, literal, origin } of questions.on(IS_SHADED)) {
    model.from(origin, () => {
      problem.imply(literal, shaded[cells[0]]);
      problem.imply(shaded[cells[0]], literal);
    });
  }
  // One cell's group answers every question about that cell, so take the cell that is in the most.
  for (let open = questions.on(SAME_GROUP); open.length;) {
    const askedOf = grid.cells.map((cell) => open.filter(({ cells }) => cells.includes(cell)));
    const source = grid.cells.reduce((best, cell) =>
      askedOf[cell].length > askedOf[best].length ? cell : best,
    );
    model.from(originsOf(askedOf[source]), () => defineGroup(model, source));
    open = open.filter(({ cells }) => !cells.includes(source));
  }
}

/** A group has its source's colour, is connected, and has every neighbour of that colour. */
function defineGroup(model: Model, source: Cell): void {
  const { problem, questions, grid } = model;
  const colours = Colours.of(model);
  const members = grid.cells.map((cell) =>
    cell === source
      ? TRUE
      : questions.ask({ topic: SAME_GROUP, cells: [Math.min(cell, source), Math.max(cell, source)] }),
  );
  for (const cell of grid.cells) {
    if (cell === source) continue;
    const isAlike = colours.same(cell, source);
    problem.imply(members[cell], isAlike);
    for (const next of grid.neighbours[cell])
      problem.clause([not(members[next]), not(isAlike), members[cell]]);
  }
  model.prune(new ConnectionPruner(new CellGraph(grid, members)));
}
