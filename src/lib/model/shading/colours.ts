import { type Literal, not, type Variable } from '../../engine/literal.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { type Shade, SHADED } from '../../puzzle/shading.ts';
import type { Model } from '../model.ts';

/** The facts that state a shading. Rules and clues speak of it through these literals. */
export class Colours {
  private static readonly byModel = new WeakMap<Model, Colours>();

  /** A model's colours, made on first use. */
  static of(model: Model): Colours {
    let colours = Colours.byModel.get(model);
    if (!colours) Colours.byModel.set(model, (colours = new Colours(model)));
    return colours;
  }

  /** By cell. Their values are `UNSHADED` and `SHADED`. */
  readonly variables: readonly Variable[];
  /** By cell: it has the colour. */
  readonly shaded: readonly Literal[];
  readonly unshaded: readonly Literal[];
  private readonly model: Model;
  private readonly likenesses = new Map<number, Literal>();

  private constructor(model: Model) {
    const { problem, grid } = model;
    this.model = model;
    this.variables = grid.cells.map(() => problem.variable(2));
    this.shaded = this.variables.map((variable) => problem.is(variable, SHADED));
    this.unshaded = this.shaded.map(not);
  }

  is(cell: Cell, shade: Shade): Literal {
    return this[shade][cell];
  }

  /** The literal that two different cells have one colour. */
  same(a: Cell, b: Cell): Literal {
    const key = Math.min(a, b) * this.shaded.length + Math.max(a, b);
    let same = this.likenesses.get(key);
    if (same === undefined) {
      this.likenesses.set(key, (same = this.model.problem.fact()));
      this.equateLikeness(a, b, same);
    }
    return same;
  }

  /** Two cells have one colour exactly when a literal holds. */
  equateLikeness(a: Cell, b: Cell, same: Literal): void {
    const { problem } = this.model;
    for (const colour of [this.shaded, this.unshaded]) {
      problem.clause([not(colour[a]), not(colour[b]), same]);
      problem.clause([not(colour[a]), colour[b], not(same)]);
    }
  }
}
