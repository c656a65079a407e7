import { compile } from '../compiler/compile.ts';
import { find } from '../counting/find.ts';
import type { Steps } from '../counting/steps.ts';
import { verified } from '../counting/verified.ts';
import type { Board } from '../rules/board.ts';

/** The digits that clear the fog. A tester's link holds no answer, so it is found. */
export interface FogKey {
  /** Those of the first solution. Absent if there is none. */
  readonly digits?: readonly number[];
  /** Another solution has other digits. */
  readonly hasRival: boolean;
}

export function* findFogKey(board: Board): Steps<FogKey> {
  const [first, second] = (yield* find(compile(board), { most: 2 })).solutions;
  return {
    digits: first && verified(board, first).digits,
    hasRival: !!second && `${second.digits}` !== `${first.digits}`,
  };
}
