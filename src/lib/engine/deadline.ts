// A search is put down between steps, but a model is built in one go, by code that knows nothing of who waits for it.
// So the caller sets a deadline around the work, and the places that every long build passes look at it.

/** Building has passed its deadline. What was built so far is thrown away. */
class OutOfTime extends Error {
  override readonly name = 'OutOfTime';
}

/** The clock costs more than most of the work between two checks. */
const CHECKS_PER_LOOK = 32;

let deadline = Infinity;
let checks = 0;

/** What `work` returns, or undefined if it is still building a model when the clock passes `until`. */
export function buildingUntil<Result>(until: number, work: () => Result): Result | undefined {
  const outer = deadline;
  deadline = Math.min(outer, until);
  try {
    return work();
  } catch (error) {
    // If an outer deadline is the earlier one, the work that it was set on ends too.
    if (error instanceof OutOfTime && until <= outer) return undefined;
    throw error;
  } finally {
    deadline = outer;
  }
}

/** For any loop of building that may run long. It must not be in the middle of filling a cache. */
export function checkDeadline(): void {
  if (deadline === Infinity || ++checks % CHECKS_PER_LOOK) return;
  if (performance.now() > deadline) throw new OutOfTime('Building the model was cut short.');
}
