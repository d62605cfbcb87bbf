/** A room as it is saved, and how it goes on from that. */
import * as v from 'valibot';
import { PokerError, quote } from '../../engine/errors';
import { checkProfile } from '../../engine/room/profiles';
import { checkOverrides, checkScheduler } from '../../engine/room/settings';
import { SESSION_ENDS, strategyIdOf, type Room } from '../../engine/room/state';
import type { TableState } from '../../engine/table/state';
import { checkSavedTable, delaySchema, keySchema } from '../persistence/table-schema';
import { count, readVersioned } from '../schema';
import { findStrategy } from '../seats';
import { readSnapshot, strategiesAt } from '../table/snapshot';
import { endSession } from './books';
import { registerProfile, type Floor } from './floor';

const FORMAT = 1;
export const STAND_IN = 'tight-aggressive';

function schema() {
  const text = v.nullable(v.string());
  const loose = v.looseObject({});
  const session = v.object({
    botId: v.string(),
    tableId: v.string(),
    persona: text,
    startedAt: v.number(),
    endedAt: v.nullable(v.number()),
    chipsIn: count(),
    rebuys: count(),
    chipsOut: v.nullable(count()),
    hands: count(),
    profit: v.number(),
    reason: v.nullable(v.picklist(SESSION_ENDS)),
  });
  const bot = v.object({
    id: v.string(),
    name: v.string(),
    avatar: text,
    buyIn: count(1),
    strategy: v.string(),
    profileId: text,
    delay: delaySchema(),
    handsWon: count(),
    handsLost: count(),
    session: v.nullable(session),
    cooldowns: v.array(v.object({ tableId: v.string(), until: v.number() })),
    retiring: v.boolean(),
  });
  return v.object({
    room: v.object({
      key: keySchema(),
      draws: count(),
      made: count(),
      admin: v.object({
        botsEnabled: v.boolean(),
        scheduler: loose,
        tables: v.array(v.object({ id: v.string(), overrides: loose })),
      }),
      bots: v.record(v.string(), bot),
      personas: v.array(v.object({ name: v.string(), avatar: text, restsUntil: v.number() })),
      profiles: v.array(v.looseObject({ name: v.string() })),
      furnished: v.array(v.string()),
      edited: v.object({ personas: v.array(v.string()), profiles: v.array(v.string()) }),
      sessions: v.array(session),
      totals: v.object({ sessions: count(), profit: v.number() }),
    }),
    tables: v.array(
      v.object({ id: v.string(), snapshot: v.object({ format: count(), table: v.unknown() }) }),
    ),
  });
}

export const writeRoom = ({ room, tables }: Floor) => ({
  format: FORMAT,
  room,
  tables: Array.from(tables.values(), ({ id, core }) => ({ id, snapshot: core.snapshot() })),
});

/** What a bot has at a saved table, as of the last hand's end; `undefined` if it is neither there nor on its way. */
function chipsAt(table: TableState | undefined, botId: string): number | undefined {
  const join = table?.requests.find((request) => request.type === 'join' && request.player.id === botId);
  return (
    table?.seats.find((player) => player?.id === botId)?.stack ??
    (join?.type === 'join' ? join.player.stack : undefined)
  );
}

/** Goes on from a saved room, and gives the ids of the strategies that it lacks. Nothing changes unless all of it is sound. */
export function readRoom(floor: Floor, data: unknown): string[] {
  const saved = readVersioned('room', FORMAT, schema(), data);
  const { admin, profiles } = saved.room;
  const room: Room = floor.withHosts({
    ...saved.room,
    profiles: profiles.map((profile) => checkProfile(profile)),
    admin: {
      ...admin,
      scheduler: checkScheduler(admin.scheduler),
      tables: admin.tables.map(({ id, overrides }) => ({ id, overrides: checkOverrides(overrides) })),
    },
  });
  const registry = new Map(floor.registry);
  for (const profile of room.profiles) registerProfile(registry, profile);
  // One bot's missing strategy is no reason to lose a room. Another plays under its id until it is passed again.
  const named = saved.tables.map(({ id, snapshot }) => ({
    id,
    strategies: strategiesAt(checkSavedTable(snapshot).table as TableState),
  }));
  const lacks = (id: string) => !findStrategy(registry, id);
  const playing = named
    .flatMap(({ id, strategies }) => (floor.tables.has(id) ? strategies : []))
    .filter(lacks);
  for (const id of [
    ...named.flatMap(({ strategies }) => strategies),
    ...Object.values(room.bots).flatMap((bot) => [bot.strategy, strategyIdOf(bot)]),
  ].filter(lacks))
    registry.set(id, findStrategy(registry, STAND_IN)!);
  const states = new Map(saved.tables.map(({ id, snapshot }) => [id, readSnapshot(snapshot, registry)]));
  for (const [id, bot] of Object.entries(room.bots)) {
    if (id !== bot.id || (bot.session && chipsAt(states.get(bot.session.tableId), id) === undefined))
      throw new PokerError(
        'invalid-snapshot',
        `The saved room is damaged: ${quote(id)} is not where it should be.`,
      );
  }

  registry.forEach((strategy, id) => floor.registry.set(id, strategy));
  floor.room = room;
  const now = floor.clock.now();
  for (const { id, session } of Object.values(room.bots)) {
    if (!session || floor.tables.has(session.tableId)) continue;
    const chipsOut = chipsAt(states.get(session.tableId), id)!;
    floor.update((draft) => endSession(draft, id, { now, until: now, chipsOut, reason: 'table-closed' }));
  }
  for (const table of floor.tables.values()) table.restore(states.get(table.id));
  return [...new Set(playing)];
}
