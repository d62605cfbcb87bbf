import type { TableState } from '../../engine/table/state';
import type { TableKey } from '../../engine/table/streams';
import type { RoomContext } from './context';

/**
 * By id, a key for each table of a seeded room that would otherwise deal another table's cards. A new table has the
 * stream of its place in the list, unless a table before it has used that.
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
