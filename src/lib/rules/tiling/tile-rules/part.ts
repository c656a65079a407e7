import type { Random } from '../../../engine/random.ts';
import type { TileDemands } from '../../../model/tile-demands.ts';
import type { Tiling } from '../../../puzzle/ruleset.ts';
import type { BoardView } from '../../core/kind.ts';
import type { Violation } from '../../core/violation.ts';
import type { Form } from '../common/form.ts';
import type { FieldSchemas } from '../common/schemas.ts';
import type { SolvedTile } from '../common/solved-tile.ts';

/** What an edit has made of each shape's name and each marker's kind. Undefined for one that is gone. */
export interface Renaming {
  shape(name: string): string | undefined;
  marker(kind: string): string | undefined;
}

/** Makes demands that follow from several entries of `rules` together, so that their origin names them all. */
export type Jointly = (rules: Tiling['rules'], demand: () => void) => void;

/** Everything about one sort of entry in a tiling's `rules`. */
export interface TileRulePart<Rule extends { readonly rule: string }> {
  /** The `rule` of its entries in a file. */
  readonly name: Rule['rule'];
  /** The words on the ruleset editor's button, and the section that has it. */
  readonly title: string;
  readonly section: 'rules' | 'markers';
  /** @internal Left out of the published declarations, which must not need the schema library. */
  readonly fields: FieldSchemas<Omit<Rule, 'rule'>>;

  /** What the button adds. Undefined while the tiling lacks what the rule would speak of. */
  initial(tiling: Tiling): Rule | undefined;
  sentence(rule: Rule, tiling: Tiling): string;
  /** Whether a solver must be told which shapes count as the same. */
  comparesShapes(rule: Rule): boolean;
  form(rule: Rule, tiling: Tiling): Form<Rule>;
  /** Sentences that begin with `subject`. */
  faults(rule: Rule, subject: string, tiling: Tiling): string[];
  /** The rule after an edit. Undefined if it would speak of no tile, which must not come to mean all tiles. */
  renamed(rule: Rule, renaming: Renaming): Rule | undefined;

  constrain(rule: Rule, tiling: Tiling, board: BoardView, tiles: TileDemands, jointly: Jointly): void;
  /** Where finished tiles break it, in words for a player. Shares no logic with `constrain`. */
  check(
    rule: Rule,
    tiling: Tiling,
    board: BoardView,
    tiles: readonly SolvedTile[],
  ): Omit<Violation, 'rule'>[];
  /** A random rule for a small grid, for the property tests. Undefined as for `initial`. */
  sample(random: Random, size: number, tiling: Tiling): Rule | undefined;
}
