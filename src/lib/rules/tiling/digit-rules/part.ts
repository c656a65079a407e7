import type { Random } from '../../../engine/random.ts';
import type { DigitSetTest, TileCases, TileDemands, TileFilter } from '../../../model/tile-demands.ts';
import type { Grid } from '../../../puzzle/grid.ts';
import type { Catalogue, TileScope } from '../../../puzzle/ruleset.ts';
import type { Form } from '../common/form.ts';
import type { FieldSchemas } from '../common/schemas.ts';
import type { SolvedTile } from '../common/solved-tile.ts';

/** Everything about one sort of rule on the digits in a tile. Which tiles it applies to is not its concern. */
export interface DigitRulePart<Rule extends TileScope & { readonly rule: string }> {
  /** The words on the ruleset editor's button. */
  readonly title: string;
  /** What that button adds. Its `rule` names the part in a file. */
  readonly initial: Rule;
  /** @internal Left out of the published declarations, which must not need the schema library. */
  readonly fields: FieldSchemas<Omit<Rule, 'rule' | keyof TileScope>>;
  /** Whether it keeps the digits in a tile different. */
  readonly distinct: boolean;

  /** `tile` stands for the tiles that it applies to, such as "tile of shape L". */
  sentence(rule: Rule, tile: string): string;
  /** Finishes a sentence that begins "In every tile". */
  form(rule: Rule): Form<Rule>;
  /** Sentences that begin with `subject`. */
  faults(rule: Rule, subject: string, catalogue: Catalogue): string[];

  /** `distinct` says that other rules already keep the digits of these tiles different. */
  filter(rule: Rule, grid: Grid, distinct: boolean): TileFilter;
  /** A stronger way than the filter to say it of all tiles at once, if there is one. */
  constrainAll?(rule: Rule, grid: Grid, tiles: TileDemands): void;
  /** The rule as a test of a set of different digits, if the tile's shape does not matter to it. */
  digitSet?(rule: Rule): DigitSetTest | undefined;
  /** The few ways in which a tile can obey the rule, if they are worth listing. */
  cases?(rule: Rule, grid: Grid): TileCases | undefined;

  /** Tests a finished tile, a player's too. Shares no logic with `filter`, so that each checks the other. */
  check(rule: Rule, tile: SolvedTile): boolean;
  /** A random rule for a small grid, for the property tests. */
  sample(random: Random, size: number): Rule;
}
