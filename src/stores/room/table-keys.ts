import type { TableState } from '../../engine/table/state';
import type { TableKey } from '../../engine/table/streams';
import type { RoomContext } from './context';

/**
 * No two tables of a seeded room may deal the same cards, even after the host adds, removes or reorders tables. This
 * gives a new shuffle key, by table id, to each table that has no saved key of its own. The key comes from the stream
 * with the table's number in the list, or from an unused stream if an earlier table has had that one.
 */
export function newKeys(context: RoomContext, saved: ReadonlyMap<string, TableState>) {
  const owners = new Map<string, string>();
  // Of two tables that were saved with one key, the one that has dealt more keeps it.
  const mostDealtFirst = [...saved].sort(([, a], [, b]) => b.dealCount - a.dealCount);
  for (const [id, { key }] of mostDealtFirst)
    if (key && !owners.has(JSON.stringify(key))) owners.set(JSON.stringify(key), id);

  const keys = new Map<string, TableKey>();
  const used = context.room.tableStreams;
  let unused = Math.max(used, context.tables.size);
  [...context.tables.values()].forEach(({ id, usesRoomSeed }, place) => {
    if (!usesRoomSeed || owners.get(JSON.stringify(saved.get(id)?.key)) === id) return;
    let key = context.tableKey(place < used ? unused++ : place);
    while (owners.has(JSON.stringify(key))) key = context.tableKey(unused++);
    keys.set(id, key);
  });
  return { keys, tableStreams: unused };
}
