interface Global {
  readonly name: string;
  /** The same rule in the words of f-puzzles, through which a kind is found for it. */
  readonly fpuzzles: { readonly flag: string } | { readonly negative: string };
  /** The player's checker takes it from a switch in the metadata. */
  readonly inMetadata?: boolean;
}

/** The whole-grid rules that SudokuPad has a name for. */
export const GLOBALS: readonly Global[] = [
  { name: 'antiknight', fpuzzles: { flag: 'antiknight' }, inMetadata: true },
  { name: 'antiking', fpuzzles: { flag: 'antiking' }, inMetadata: true },
  { name: 'nonconsecutive', fpuzzles: { flag: 'nonconsecutive' } },
  { name: 'disjoint', fpuzzles: { flag: 'disjointgroups' } },
  { name: 'antiratio', fpuzzles: { negative: 'ratio' } },
  { name: 'antixv', fpuzzles: { negative: 'xv' } },
];
