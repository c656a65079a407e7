/** For each button's words, what a click does; nothing where it is disabled. */
export type Additions = Readonly<Record<string, (() => void) | undefined>>;

export function additionsOf<Part>(
  parts: Readonly<Record<string, Part>>,
  hasRoom: boolean,
  add: (part: Part) => void,
): Additions {
  return Object.fromEntries(
    Object.entries(parts).map(([words, part]) => [words, hasRoom ? () => add(part) : undefined]),
  );
}
