import { OPTION_NAMES } from '../engine/table/settings';
import { sameValue } from '../stores/same';
import { DEFAULT_SEATS, splitCast, type SeatConfig } from '../stores/seats';
import { CALLBACK_NAMES } from '../stores/table/host';
import type { TableChanges, TableConfig } from '../stores/table/types';

const PLAIN_NAMES = [...OPTION_NAMES, 'viewer', 'reveal'] as const;

/** A seat's stack is read once, so a change to it is no change. */
const withoutStack = (seat: SeatConfig | undefined) =>
  typeof seat === 'object' && seat !== null ? { ...seat, stack: undefined } : seat;

/**
 * What to pass to `configure` after a render. Data goes only where its value has changed, so that a render
 * never undoes what was set through the store. Functions always go, so that the latest are called.
 */
export function configChanges(last: TableConfig, next: TableConfig): TableChanges {
  const before = splitCast(last);
  const after = splitCast(next);
  const names = [...CALLBACK_NAMES, ...PLAIN_NAMES.filter((name) => !sameValue(last[name], next[name]))];
  const changes: TableChanges = Object.fromEntries(names.map((name) => [name, next[name]]));
  changes.strategies = Object.fromEntries(after.registry);
  if (before.botStrategy !== after.botStrategy) changes.botStrategy = after.botStrategy;

  const oldSeats = before.seats ?? DEFAULT_SEATS;
  const seats = (after.seats ?? DEFAULT_SEATS).map((seat, index) =>
    sameValue(withoutStack(seat), withoutStack(oldSeats[index])) ? undefined : (seat ?? null),
  );
  if (seats.length !== oldSeats.length || seats.some((seat) => seat !== undefined)) changes.seats = seats;
  return changes;
}
