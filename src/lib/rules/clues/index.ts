import type { ClueKind } from '../kind.ts';
import { given } from './given.ts';

/** The kinds that every ruleset admits, in the palette's order. */
export const STANDARD_KINDS: readonly ClueKind[] = [given];
