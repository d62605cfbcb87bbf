/** The order of one run through a set: what is new, and when a missed drill comes back. */

/** How many other drills come before a missed one is asked again. */
export const GAP = 3;

/** `Item` is whatever names a drill. */
export interface Schedule<Item> {
  /** How many drills have been answered. */
  readonly answered: number;
  /** How many new drills are left. An endless set has `Infinity`. */
  readonly newLeft: number;
  /** The missed drills, soonest first. Each is due once `answered` has reached `at`. */
  readonly returning: readonly { item: Item; at: number }[];
}

/** `missed` is from earlier runs. The first of those opens the run, and the others take turns with new drills. */
export const startSchedule = <Item>(newCount: number, missed: readonly Item[]): Schedule<Item> => ({
  answered: 0,
  newLeft: newCount,
  returning: missed.map((item, turn) => ({ item, at: 2 * turn })),
});

/** What to ask next, with the schedule that is left. `item` is absent for a new drill, and the run is over at `null`. */
export function takeNext<Item>(schedule: Schedule<Item>): { item?: Item; rest: Schedule<Item> } | null {
  const { answered, newLeft, returning } = schedule;
  const [soonest, ...later] = returning;
  if (soonest && (soonest.at <= answered || newLeft === 0))
    return { item: soonest.item, rest: { ...schedule, returning: later } };
  return newLeft > 0 ? { rest: { ...schedule, newLeft: newLeft - 1 } } : null;
}

/** How many drills are still to be asked, if none of them is missed. */
export const countLeft = ({ newLeft, returning }: Schedule<unknown>): number => newLeft + returning.length;

/**
 * Counts an answer. `missed` comes back after `GAP` others, or sooner where fewer are left. With none left it does not,
 * since its answer is still on the screen.
 */
export function afterAnswer<Item>(schedule: Schedule<Item>, missed?: Item): Schedule<Item> {
  const answered = schedule.answered + 1;
  if (missed === undefined || countLeft(schedule) === 0) return { ...schedule, answered };
  // It goes ahead of the misses of earlier runs that are due no sooner, however many those are.
  const returning = [{ item: missed, at: answered + GAP }, ...schedule.returning].sort((a, b) => a.at - b.at);
  return { ...schedule, answered, returning };
}
