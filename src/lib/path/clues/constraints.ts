// What clues say of digits and of the hidden layers. Each is run on its own through the engine, so no kind needs code here.
import { stateClue } from '../../compiler/state.ts';
import { capitalised } from '../../english/words.ts';
import { Isolated } from '../../model/isolated.ts';
import { Logic } from '../../model/logic/logic.ts';
import { type Source, type Sourced } from '../../model/origin.ts';
import { Pairs, type RelatedPair } from '../../model/pairs.ts';
import { coveredCells } from '../../rules/core/covered-cells.ts';
import type { PlacedClue } from '../../rules/core/kind.ts';
import { Context } from '../core/context.ts';
import { isolatedLosses, scopeOf } from '../core/isolation.ts';
import { answererOf, type LayerLogic } from '../core/layer-logic.ts';
import { type Constraint, lossesTo, meansThat } from '../core/narrowing.ts';
import { originWords, sourceWords } from '../core/wording.ts';
import { digitsIn, type Piece, piecesOf } from './pieces.ts';

/** A reader heeds no more unknowns than this at once, however many a clue could reach. */
const MOST_READ = 32;

/** A constraint for each clue that is not a given, and for each small part of a rule of the whole grid. */
export function clueConstraints(context: Context, layers: readonly LayerLogic[]): Constraint[] {
  const { board, model } = context;
  const { distinctGroups, distinctPairs } = model;
  const [pairs, truths] = [model.collector(Pairs).stated, model.collector(Logic).stated];
  return board.activeClues().flatMap((clue) => {
    if (clue.kind === 'given') return [];
    const isOwn = ({ origin }: Sourced): boolean => 'clue' in origin && origin.clue === clue;
    const formulas = truths.filter(isOwn);
    const ofPiece = (piece: Piece): Constraint[] =>
      constraintOf(context, layers, clue, piece, formulas.length > 0);
    if (!clue.cells.length && formulas.length)
      return formulas.flatMap((stated) => piecesOf(stated, board)).flatMap(ofPiece);
    if (!clue.cells.length && [pairs, distinctGroups, distinctPairs].some((list) => list.some(isOwn)))
      return pairs.filter(isOwn).map((pair) => pairConstraint(context, pair));
    const place = coveredCells(clue, board);
    return ofPiece({
      cells: formulas.length
        ? digitsIn(
            formulas.map(({ truth }) => truth),
            board,
          )
        : place,
      place,
      write: (own) => stateClue(clue, own, board),
      subject: () => sourceWords({ type: 'clue', clue }, board),
    });
  });
}

function constraintOf(
  { board, model }: Context,
  layers: readonly LayerLogic[],
  clue: PlacedClue,
  { cells, place, write, subject }: Piece,
  isFormula: boolean,
): Constraint[] {
  const source: Source = { type: 'clue', clue };
  const isolated = new Isolated(model, cells, source, (own) => {
    write(own);
    if (!isFormula) return;
    own.finish();
    for (const layer of layers) layer.relate(own);
  });
  // A clue that only makes demands of a layer is read by that layer's logic.
  if (isolated.isEmpty) return [];
  const answers = isolated.questions.map(answererOf(layers));
  const scope = scopeOf(isolated, answers);
  const kind = board.kindOf(clue);
  const read = isFormula ? Math.min(scope.length, MOST_READ) : scope.length;
  return [
    {
      scope,
      cells: isFormula ? place : isolated.cells,
      isWide: isFormula,
      origin: isolated.origin,
      technique: { name: kind.name, tier: 'rule', effort: 1 + Math.log2(read || 1) / 2 },
      subject,
      losses: isolatedLosses(isolated, answers),
      words(premises, masks, broken, used) {
        // A reading of more than the conclusion uses would promise more than it says.
        const reading = broken ? undefined : kind.reading?.(clue, (cell) => used[cell], board);
        return reading
          ? `${premises}${subject()} ${reading}, so`
          : meansThat(subject)(premises, masks, broken, used);
      },
    },
  ];
}

function pairConstraint({ board }: Context, { a, b, table, origin }: RelatedPair): Constraint {
  const cells = [a, b];
  return {
    scope: cells,
    cells,
    origin,
    technique: {
      name: capitalised(originWords(origin, board).replace(/^the /, '')),
      tier: 'rule',
      effort: 1.5,
    },
    losses(masks) {
      const second = masks[b] & table.partnersOf(masks[a]);
      return second ? lossesTo(cells, [table.flipped.partnersOf(second), second], masks) : [];
    },
    words: meansThat(() => originWords(origin, board)),
  };
}
