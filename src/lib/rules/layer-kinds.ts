// What the hidden layers say of their kinds of clue.
import type { ClueKind } from './core/kind.ts';
import type { Statement } from './core/layer.ts';
import { HIDDEN_LAYERS } from './layers.ts';

export const STATEMENTS: readonly Statement[] = HIDDEN_LAYERS.flatMap(({ statements = [] }) => statements);

export const statementOf = ({ kind }: { kind: string }): Statement | undefined =>
  STATEMENTS.find((statement) => statement.kind === kind);

export const speaksOfLayer = (kind: ClueKind): boolean =>
  HIDDEN_LAYERS.some(({ group }) => group === kind.group);
