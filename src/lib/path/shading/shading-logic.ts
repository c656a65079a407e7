import type { Steps } from '../../counting/steps.ts';
import type { Model } from '../../model/model.ts';
import type { Origin } from '../../model/origin.ts';
import type { Question } from '../../model/terms/question.ts';
import { answerOfColours, IS_SHADED, SAME_GROUP } from '../../model/shading/answers.ts';
import type { Cell } from '../../puzzle/grid.ts';
import { type ColourRuleName, otherShade, type Shade, SHADES, type Shading } from '../../puzzle/shading.ts';
import { againstBrokenRim, againstChequerboards, colourRuleSource } from '../../rules/shading/constrain.ts';
import { tiledSentence } from '../../rules/shading/sentences.ts';
import { TILED_RULE } from '../../rules/shading/violations.ts';
import type { Context } from '../core/context.ts';
import { type Finding, Rank, type Rule, type Split, type Technique } from '../core/finding.ts';
import { Lost } from '../core/knowledge.ts';
import type { Answer, Answerer, LayerLogic } from '../core/layer-logic.ts';
import { ruleOf } from '../core/narrowing.ts';
import { NAMING } from '../core/step.ts';
import { leaveEdgesUnasked, tiledRules } from './as-tiles.ts';
import { connectionRules } from './connection.ts';
import { adjacencyRules, blockRules, borderRule, chequerboardRules } from './figures.ts';
import { ColourUnknowns } from './unknowns.ts';

const GIVEN: Technique = { name: 'Given colour', tier: 'rule', effort: 0.25 };
const NAMED: Technique = { name: NAMING, tier: 'rule', effort: 0.5 };

const COLOUR_LOGICS: Readonly<
  Record<ColourRuleName, (colours: ColourUnknowns, shade: Shade, origin: Origin) => Rule[]>
> = {
  connected: (colours, shade, origin) => connectionRules(colours, shade, 'each-other', origin),
  'to-edge': (colours, shade, origin) => connectionRules(colours, shade, 'edge', origin),
  'no-2x2': blockRules,
  'never-adjacent': adjacencyRules,
};

/** How a person finds a hidden shading. */
export class ShadingLogic implements LayerLogic {
  private readonly colours: ColourUnknowns;
  private readonly shading: Shading;
  private readonly earlier: Answerer;
  /** By cell, how many clues ask its colour. */
  private readonly askers: number[];
  /** The cell by which the colours were named. A second way through keeps to it. */
  private named: Cell | undefined;

  /** `swaps` says that nothing tells the colours apart. `earlier` answers for the tiling, if there is one. */
  constructor(context: Context, shading: Shading, swaps: boolean, earlier: Answerer) {
    this.colours = new ColourUnknowns(context, shading, swaps, earlier);
    if (shading.tiles) leaveEdgesUnasked(this.colours, earlier);
    this.shading = shading;
    this.earlier = earlier;
    this.askers = context.grid.cells.map(() => 0);
  }

  answer({ topic, cells: [cell] }: Question): Answer | undefined {
    if (topic !== IS_SHADED) return undefined;
    this.askers[cell]++;
    return { unknown: this.colours.unknowns[cell], yes: this.colours.bits.shaded };
  }

  /** A clue works out for itself which cells are in one group, from the colours of all. */
  relate(model: Model): void {
    if (!model.questions.on(SAME_GROUP).length) return;
    for (const cell of model.grid.cells) model.questions.ask({ topic: IS_SHADED, cells: [cell] });
    answerOfColours(model);
  }

  rules(): Rule[] {
    const { colours, shading, earlier } = this;
    const [chequerboards, rim] = [againstChequerboards(shading), againstBrokenRim(shading)];
    const own = SHADES.flatMap((shade) =>
      (shading[shade] ?? []).flatMap((name) => {
        // Either colour may come to be called by either name.
        const cited = colours.swaps ? SHADES : [shade];
        return COLOUR_LOGICS[name](
          colours,
          shade,
          cited.map((each) => colourRuleSource(each, name)),
        );
      }),
    );
    const tiled: Origin = { type: 'rule', id: TILED_RULE, sentence: () => tiledSentence(shading) };
    return [
      ...this.givenRules(),
      ...own,
      ...(shading.tiles ? tiledRules(colours, shading, earlier, tiled) : []),
      ...(chequerboards ? chequerboardRules(colours, chequerboards) : []),
      ...(rim ? [borderRule(colours, rim)] : []),
    ];
  }

  freeChoices(): Finding[] {
    const { colours, askers, named } = this;
    const { grid, context } = colours;
    if (!colours.swaps || !grid.cells.every((cell) => colours.isOpen(cell, context.knowledge.masks)))
      return [];
    colours.areNamedFreely = true;
    return (named === undefined ? grid.cells.toSorted((a, b) => askers[b] - askers[a]) : [named]).map(
      (cell) => {
        const losses = colours.giving(cell, 'shaded');
        return {
          losses,
          explain: () => {
            this.named = cell;
            return {
              technique: NAMED,
              needs: new Lost(),
              origin: [],
              cells: [cell],
              words: () => 'nothing tells the two colours apart, so we are free to say that',
            };
          },
        };
      },
    );
  }

  patterns(): Rule[] {
    return [];
  }

  // eslint-disable-next-line require-yield -- there is nothing to list
  *lookFurther(): Steps<boolean> {
    return false;
  }

  rewind(): void {}

  *splits(): Generator<Split> {
    const { colours } = this;
    const { grid, context } = colours;
    for (const cell of grid.cells) {
      if (!colours.isOpen(cell, context.knowledge.masks)) continue;
      yield {
        assumptions: SHADES.map((shade) => ({
          losses: colours.giving(cell, shade),
          denial: () => colours.giving(cell, otherShade(shade)),
          words: () => `${grid.nameOf(cell)} is ${colours.nameOf(shade)}`,
          cells: [cell],
        })),
        explain: () => ({ needs: new Lost(), origin: [] }),
      };
    }
  }

  private givenRules(): Rule[] {
    const { colours } = this;
    const { context } = colours;
    return context.board.activeClues().flatMap((clue) => {
      const shade = SHADES.find((each) => each === clue.kind);
      if (!shade) return [];
      const [unknown, lost] = colours.giving(clue.cells[0], shade);
      return ruleOf(context, Rank.CLUES, {
        scope: [],
        cells: clue.cells,
        origin: { type: 'clue', clue },
        technique: GIVEN,
        losses: (masks) => (masks[unknown] & lost ? [unknown, lost] : undefined),
        words: () => 'it is given that',
      });
    });
  }
}
