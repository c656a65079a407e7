const saysNothing = (key: string, value: unknown): boolean =>
  value === false ||
  (Array.isArray(value) && !value.length) ||
  (key === 'sameUnder' && value === 'rotation-and-reflection');

/** The same for two parts that differ only in the order of fields, or in spelling out a default. */
export function spelling(part: unknown): string {
  return JSON.stringify(part, (_, value: unknown) => {
    if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
    const fields = Object.entries(value).filter(([key, field]) => !saysNothing(key, field));
    return Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}
