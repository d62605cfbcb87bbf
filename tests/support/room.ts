import { createRoomStore } from '../../src/stores';
import { createManualClock } from '../../src/testing';

export function memoryStorage(entries = []) {
  const data = new Map(entries);
  return {
    data,
    getItem: async (key) => data.get(key) ?? null,
    setItem: async (key, value) => void data.set(key, value),
    removeItem: async (key) => void data.delete(key),
  };
}

/** A storage with a lock of its own, as a host's server would keep it. */
export function lockingStorage() {
  let holder = null;
  async function lock(key, request) {
    if (holder && !request.takeOver) return null;
    if (holder) await new Promise((resolve) => ((holder.released = resolve), holder.onTaken(true)));
    const mine = (holder = { ...request });
    return () => ((holder = null), mine.released?.());
  }
  return { ...memoryStorage(), lock };
}

/** A seeded room on a manual clock, started. Its humans time out, so that hands end without them. */
export function openRoom({ tables = [{ id: 'a' }], at = 0, ...config } = {}) {
  const clock = createManualClock(at);
  const errors = [];
  const store = createRoomStore({
    seed: 1,
    clock,
    onError: (error) => errors.push(error),
    tables: tables.map((table) => ({ seats: 9, timer: { human: 1 }, ...table })),
    ...config,
  });
  const now = store.getState;
  let guests = 0;
  now().start();
  return {
    ...now(),
    store,
    clock,
    errors,
    now,
    view: (id = 'a') => store.table(id).getState().view,
    /** The bots that are staying at a table. */
    botsAt: (id = 'a') =>
      now()
        .tables.find((table) => table.id === id)
        .seats.filter((seat) => seat?.bot),
    seatHumans: (count, id = 'a') =>
      Array.from({ length: count }, () => now().seatHuman(id, { id: `guest-${++guests}` })),
    addBots: (count, id = 'a', options = {}) =>
      Array.from({ length: count }, () => now().addBotToTable(id, options).botId),
    seconds: (count) => clock.advance(count * 1000),
  };
}
