export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Joins paths end to end wherever exactly two ends meet. */
export function chained<Node>(paths: readonly (readonly Node[])[], keyOf: (node: Node) => unknown): Node[][] {
  const ends = groupBy(
    paths.flatMap((path) => [
      { path, onward: path },
      { path, onward: path.toReversed() },
    ]),
    ({ onward }) => keyOf(onward[0]),
  );
  const left = new Set(paths);
  const extend = (chain: Node[]): Node[] => {
    for (;;) {
      const meeting = ends.get(keyOf(chain[chain.length - 1])) ?? [];
      const next = meeting.length === 2 && meeting.find(({ path }) => left.delete(path));
      if (!next) return chain;
      for (const node of next.onward.slice(1)) chain.push(node);
    }
  };
  const chains: Node[][] = [];
  for (const path of left) {
    left.delete(path);
    chains.push(extend(extend([...path]).reverse()).reverse());
  }
  return chains;
}

/** Splits items into the sets that hang together, where two items do if they have a key in common. */
export function clusters<Item>(items: readonly Item[], keysOf: (item: Item) => readonly number[]): Item[][] {
  const holders = groupBy(
    items.flatMap((item) => keysOf(item).map((key) => ({ key, item }))),
    ({ key }) => key,
  );
  const left = new Set(items);
  const found: Item[][] = [];
  for (const first of left) {
    const cluster = [first];
    left.delete(first);
    for (const member of cluster) {
      for (const key of keysOf(member)) {
        for (const { item } of holders.get(key) ?? []) if (left.delete(item)) cluster.push(item);
        holders.delete(key);
      }
    }
    found.push(cluster);
  }
  return found;
}
