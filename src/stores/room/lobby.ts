/** The room's list of tables. A row is worked out again only when its table has changed. */
import type { TableOverrides } from '../../engine/room/settings';
import { freeze, reuseUnchanged } from '../runtime/plain-data';
import type { RoomContext } from './context';
import type { RoomTable } from './room-table';
import type { LobbyTable } from './types';

function lobbyRow({ id, name, afterRequests }: RoomTable, overrides: TableOverrides): LobbyTable {
  const { seats, settings } = afterRequests();
  const { variant, betting, smallBlind, bigBlind, smallBet, bigBet } = settings.rules;
  return {
    id,
    name,
    variant,
    betting,
    smallBlind,
    bigBlind,
    smallBet,
    bigBet,
    seats: seats.map(
      (seat) =>
        seat && { id: seat.id, name: seat.name, avatar: seat.avatar, bot: !seat.human, stack: seat.stack },
    ),
    overrides,
  };
}

export function createLobby(context: RoomContext) {
  const changed = new Set(context.tables.values());
  const rows = new Map<string, LobbyTable>();

  function getRows(): LobbyTable[] {
    for (const table of changed) {
      const row = lobbyRow(table, context.overridesOf(table));
      rows.set(table.id, freeze(reuseUnchanged(rows.get(table.id), row)));
    }
    changed.clear();
    return [...rows.values()];
  }

  return { getRows, markChanged: (table: RoomTable) => void changed.add(table) };
}
