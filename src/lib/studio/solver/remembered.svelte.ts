/** A choice that the browser remembers, where it may. */
export class Remembered<Value extends string = string> {
  private chosen: Value;
  private readonly key: string;

  /** A stored value that is not among the `options` is ignored. */
  constructor(key: string, usual: Value, options?: readonly Value[]) {
    this.key = key;
    this.chosen = $state(usual);
    try {
      const stored = localStorage.getItem(key) as Value | null;
      if (stored !== null && (options?.includes(stored) ?? true)) this.chosen = stored;
    } catch {
      // Storage is switched off, and the usual choice stands.
    }
  }

  get value(): Value {
    return this.chosen;
  }

  set value(value: Value) {
    this.chosen = value;
    try {
      localStorage.setItem(this.key, value);
    } catch {
      // The choice lasts for this visit.
    }
  }
}
