/** Compares, freezes and reuses JSON-like data. */
type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null;

const areAlike = (a: unknown, b: unknown): a is Container =>
  isContainer(a) && isContainer(b) && Array.isArray(a) === Array.isArray(b);

/** Whether two pieces of plain data are equal by value. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!areAlike(a, b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b as Container).length &&
    keys.every((key) => sameValue(a[key], (b as Container)[key]))
  );
}

/** JSON with each object's keys in order, so that equal data gives equal text. */
export const sortedJson = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) =>
    isContainer(part) && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

/** Freezes data all the way down. It does not look inside what is frozen already. */
export function freeze<T>(value: T): T {
  if (isContainer(value) && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/**
 * Gives `after`, but with the object from `before` wherever the two are equal. React then sees that a seat has not
 * changed, and does not render it again. A frozen part comes from a store, and is kept whole.
 */
export function reuseUnchanged<T>(before: unknown, after: T): T {
  if (sameValue(before, after)) return before as T;
  if (!areAlike(before, after) || Object.isFrozen(after)) return after;
  const parts = Object.entries(after as Container).map(
    ([key, part]) => [key, reuseUnchanged(Object.hasOwn(before, key) && before[key], part)] as const,
  );
  return (Array.isArray(after) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as T;
}
