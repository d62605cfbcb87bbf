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

/** Freezes data all the way down. What is frozen already is taken to be so throughout. */
export function freeze<T>(value: T): T {
  if (isContainer(value) && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/**
 * `after`, frozen, with each part that equals its counterpart in `before` replaced by that. So a component that
 * draws one seat is not rendered again for another's move.
 */
export function share<T>(before: unknown, after: T): T {
  if (sameValue(before, after)) return before as T;
  if (!areAlike(before, after)) return freeze(after);
  const parts = Object.entries(after as Container).map(
    ([key, part]) => [key, share(Object.hasOwn(before, key) && before[key], part)] as const,
  );
  return Object.freeze(Array.isArray(after) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as T;
}
