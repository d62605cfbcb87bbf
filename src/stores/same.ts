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

/**
 * Writes into an immer draft of `before` only what differs in `after`. Whatever is unchanged keeps its identity,
 * so a component that draws one seat is not rendered again for another's move.
 */
export function writeChanges(draft: object, before: object, after: object): void {
  const [target, old, next] = [draft, before, after] as Container[];
  for (const key of Object.keys(next)) {
    if (sameValue(old[key], next[key])) continue;
    const shape = (value: unknown) => Object.keys(value as Container).join();
    // The host's own data may have any keys at all, so it is replaced whole.
    if (key !== 'data' && areAlike(old[key], next[key]) && shape(old[key]) === shape(next[key])) {
      writeChanges(target[key] as object, old[key], next[key] as object);
    } else target[key] = next[key];
  }
}
