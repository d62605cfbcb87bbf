/** How a room goes on from a save, under the host's config of today. */
import { strategyIdOf } from '../../engine/room/state';
import type { TableState } from '../../engine/table/state';
import type { TableKey } from '../../engine/table/streams';
import { chipsAt, readRoom, writeRoom } from '../saves/room-format';
import type { Visit } from '../saves/types';
import { findStrategy, strategiesAt } from '../seats';
import { endSession } from './books';
import { registerProfile, type Floor } from './floor';

export const STAND_IN = 'tight-aggressive';

export const saveRoom = ({ room, tables }: Floor) =>
  writeRoom(
    room,
    Array.from(tables.values(), ({ id, core }) => ({ id, snapshot: core.snapshot() })),
  );

/**
 * By id, a key for each table of a seeded room that would otherwise deal another table's cards. A new table has the
 * stream of its place in the list, unless a table before it has used that.
 */
function newKeys(floor: Floor, saved: ReadonlyMap<string, TableState>): Map<string, TableKey> {
  const owners = new Map<string, string>();
  const oldestFirst = [...saved].sort(([, a], [, b]) => b.dealCount - a.dealCount);
  for (const [id, { key }] of oldestFirst)
    if (key && !owners.has(JSON.stringify(key))) owners.set(JSON.stringify(key), id);

  const keys = new Map<string, TableKey>();
  const used = floor.room.tableStreams;
  let unused = Math.max(used, floor.tables.size);
  [...floor.tables.values()].forEach(({ id, hasRoomsChance }, place) => {
    if (!hasRoomsChance || owners.get(JSON.stringify(saved.get(id)?.key)) === id) return;
    let key = floor.tableKey(place < used ? unused++ : place);
    while (owners.has(JSON.stringify(key))) key = floor.tableKey(unused++);
    keys.set(id, key);
  });
  floor.update((room) => (room.tableStreams = unused));
  return keys;
}

/** Gives the ids of the strategies that the room lacks. Nothing changes unless all of the save is sound. */
export function loadRoom(floor: Floor, data: unknown): string[] {
  const { room: savedRoom, tables: saved } = readRoom(data);
  const room = (floor.room = floor.withHosts(savedRoom));
  const { registry } = floor;
  for (const profile of room.profiles) registerProfile(registry, profile);

  // One bot's missing strategy is no reason to lose a room. Another plays under its id until it is passed again.
  const lacks = (id: string) => !findStrategy(registry, id);
  const missing = [...saved]
    .flatMap(([id, table]) => (floor.tables.has(id) ? strategiesAt(table) : []))
    .filter(lacks);
  const pooled = Object.values(room.bots).flatMap((bot) => [bot.strategy, strategyIdOf(bot)]);
  for (const id of [...missing, ...pooled].filter(lacks)) registry.set(id, findStrategy(registry, STAND_IN)!);

  const now = floor.clock.now();
  for (const { id, session } of Object.values(room.bots)) {
    if (!session || floor.tables.has(session.tableId)) continue;
    const chipsOut = chipsAt(saved.get(session.tableId), id)!;
    floor.update((draft) => endSession(draft, id, { now, until: now, chipsOut, reason: 'table-closed' }));
  }
  const keys = newKeys(floor, saved);
  for (const table of floor.tables.values()) table.restore(saved.get(table.id), keys.get(table.id));
  return [...new Set(missing)];
}

export const getVisit = ({ preferences, tables }: Floor): Visit => ({
  preferences: preferences.getState(),
  tables: Array.from(tables.values(), ({ id, core }) => {
    const { paused, histories } = core.getVisit();
    // A visitor comes back to their seat, but not to a table that they only watched, which would stay paused.
    const hasHuman = core.runner.getTable().seats.some((player) => player?.human);
    return { id, paused: paused && hasHuman, histories };
  }),
});

export function setVisit({ preferences, tables }: Floor, visit: Visit): void {
  const byId = new Map(visit.tables.map((table) => [table.id, table]));
  for (const { id, core } of tables.values()) core.runner.run(() => core.setVisit(byId.get(id)));
  preferences.setState(visit.preferences);
}
