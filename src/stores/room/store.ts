import { checkBoolean, checkObject } from '../../engine/checks';
import { PokerError, quote } from '../../engine/errors';
import { formatProfiles } from '../../engine/room/profiles';
import { overrideNames } from '../../engine/room/settings';
import { statsOf } from '../../engine/room/state';
import { unknownOptions } from '../../engine/spelling';
import { createLazyStore } from '../runtime/lazy-store';
import { createKeeper } from '../saves/autosave';
import { checkPersist, isWorthSaving } from '../table/saving';
import { ROOM_NAMES, TABLE_NAMES } from '../table/option-names';
import { share } from '../runtime/plain-data';
import { createHost } from '../table/callbacks';
import { createAdmin } from './admin';
import { book } from './sessions';
import { createFloor } from './context';
import { createLife } from './life';
import { createManager } from './manager';
import { lobbyRow, type RoomTable } from './room-table';
import { getVisit, loadRoom, saveRoom, setVisit, STAND_IN } from './saves';
import { createScheduling } from './scheduling';
import type { LobbyTable, Outcome, RoomConfig, RoomStore, RoomStoreState } from './types';

/** The steps that the lobby and the books care about. */
const NEWS = ['hand-end', 'join', 'leave', 'rebuy'];

function unknownRoomOptions(config: RoomConfig): PokerError[] {
  const tableNames = [...TABLE_NAMES, ...overrideNames(), 'id', 'name', 'overrides'];
  return [
    ...unknownOptions(config, ROOM_NAMES, 'a room'),
    ...config.tables.flatMap((table) => unknownOptions(table, tableNames, `the table ${quote(table.id)}`)),
  ];
}

/** Makes a room: tables that fill and empty themselves. Until `start` nothing is dealt, and no storage is read. */
export function createRoomStore(config: RoomConfig): RoomStore {
  checkObject('The config', config);
  const { persist = 'room', storage } = config;
  if (persist !== false) checkPersist({ persist, storage });
  const host = createHost({ onError: config.onError });
  const floor = createFloor(config, host.report, (table, change) => {
    if (table.core.isWatched() && isWorthSaving(change)) keeper?.save();
    if (!change) return;
    const { before, result } = change;
    if (result.state.requests === before.requests && !result.events.some(({ type }) => NEWS.includes(type)))
      return;
    book(floor, table, change);
    changed.add(table);
    if (result.events.some(({ type }) => type === 'hand-end')) scheduling.afterHand(table);
    publish();
  });
  const warnings = unknownRoomOptions(config);
  const manager = createManager(floor);

  const changed = new Set(floor.tables.values());
  const rows = new Map<string, LobbyTable>();
  let problem: string | null = null;
  /** While a call is under way, nobody is told of its parts. */
  let depth = 0;

  function project() {
    for (const table of changed)
      rows.set(table.id, share(rows.get(table.id), lobbyRow(table, floor.overridesOf(table))));
    changed.clear();
    const { admin, bots, personas, profiles, sessions, totals } = floor.room;
    const policy = { host: floor.hostEnabled, admin: admin.botsEnabled };
    const tables = [...rows.values()];
    return {
      status: life.status(),
      tables,
      policy,
      scheduler: floor.scheduler(),
      bots: Object.values(bots),
      personas,
      profiles,
      sessions,
      totals,
      problem,
    };
  }

  const publish = (): void => void (depth === 0 && lazy.publish());

  function together<T>(work: () => T): T {
    depth++;
    try {
      return work();
    } finally {
      depth--;
      publish();
    }
  }

  const scheduling = createScheduling(floor, manager, (work) =>
    host.call('The scheduler', () => together(work)),
  );
  const arm = () => scheduling.setRunning(life.status() === 'playing');

  /** Calls that were made while a saved room might yet come in, and are made again over it. */
  let early: (() => unknown)[] = [];
  const isOpen = () => life.status() === 'playing' || life.status() === 'paused';

  function read(data: unknown): void {
    const missing = loadRoom(floor, data);
    for (const table of floor.tables.values()) changed.add(table);
    for (const again of early) host.call('A call that was made while the room loaded', again);
    manager.enforcePolicy();
    if (missing.length === 0) return;
    const message = `The saved room needs the strategies ${missing.map(quote).join(', ')}. Until they are in "strategies", ${STAND_IN} plays in their place.`;
    host.report(new PokerError('unknown-strategy', message));
  }

  const keeper =
    persist !== false && (storage || typeof indexedDB !== 'undefined')
      ? createKeeper({
          key: persist,
          storage,
          clock: floor.clock,
          run: together,
          setGate: (gate) => life.setGate(gate),
          report(error) {
            problem = (error as Error).message;
            publish();
            host.report(error);
          },
          game: {
            kind: 'room',
            write: () => saveRoom(floor),
            read,
            getVisit: () => getVisit(floor),
            setVisit: (visit) => setVisit(floor, visit),
          },
        })
      : undefined;

  const life = createLife(floor.tables, keeper, (apply) =>
    together(() => {
      if (isOpen()) {
        early = [];
        manager.seatResidents();
      }
      if (life.status() !== 'idle') for (const warning of warnings.splice(0)) host.report(warning);
      apply();
      arm();
    }),
  );

  /** A change by the host or the admin. `repeatable` is for one that does no harm if it is made twice. */
  const change =
    <Args extends unknown[], T>(work: (...args: Args) => T, repeatable = false) =>
    (...args: Args): T => {
      if (life.status() === 'locked')
        throw new PokerError('storage-failed', 'The room is open in another tab.');
      const result = together(() => work(...args));
      if (isOpen()) together(manager.seatResidents);
      else if (repeatable) early.push(() => work(...args));
      arm();
      keeper?.save();
      return result;
    };

  const outcome =
    <Args extends unknown[], T extends object | void>(work: (...args: Args) => T, repeatable = false) =>
    (...args: Args): Outcome => {
      try {
        return { success: true, ...change(work, repeatable)(...args) };
      } catch (error) {
        if (error instanceof PokerError) return { success: false, error: error.message };
        throw error;
      }
    };

  const atTable =
    <Args extends unknown[], T>(work: (table: RoomTable, ...args: Args) => T) =>
    (tableId: string, ...args: Args) =>
      work(floor.table(tableId), ...args);

  const admin = createAdmin(floor, manager);
  const lazy = createLazyStore(
    project,
    {
      start: life.start,
      stop: life.stop,
      takeOver: life.takeOver,
      getStats: () => statsOf(floor.room),
      configure: ({ botsEnabled = floor.hostEnabled, ...rest }) =>
        together(() => {
          for (const warning of unknownOptions(rest, ['botsEnabled'], "a room's configure"))
            host.report(warning);
          floor.hostEnabled = checkBoolean('botsEnabled', botsEnabled);
          manager.enforcePolicy();
          if (isOpen()) manager.seatResidents();
        }),
      seatHuman: outcome(atTable(manager.seatHuman), true),
      removeHuman: outcome(
        atTable((table, playerId: string) => table.send({ type: 'leave', playerId, fold: true })),
        true,
      ),
      addBotToTable: outcome((tableId, options) => manager.addBot(floor.table(tableId), options)),
      removeBotFromTable: outcome((botId, options) =>
        manager.dismiss(botId, 'removed', options?.force === true),
      ),
      removeBot: outcome(manager.retire),
      setStrategyProfile: outcome(manager.setProfile),
      autoRebuyBots: outcome(atTable(manager.rebuyBots)),
      setBotsEnabled: change(admin.setBotsEnabled, true),
      setScheduler: change(admin.setScheduler, true),
      setOverrides: change((tableId, changes) => {
        admin.setOverrides(tableId, changes);
        changed.add(floor.table(tableId));
      }, true),
      savePersona: change(admin.savePersona, true),
      removePersona: change(admin.removePersona, true),
      saveProfile: change(admin.saveProfile, true),
      removeProfile: change(admin.removeProfile, true),
      importProfiles: change(admin.importProfiles, true),
      exportProfiles: () => formatProfiles(floor.room.profiles),
    } satisfies Omit<RoomStoreState, keyof ReturnType<typeof project>>,
    host.report,
  );

  return {
    ...lazy.api,
    table(tableId, viewer) {
      const { store, seenBy } = floor.table(tableId).core;
      return viewer === undefined ? store : seenBy(viewer);
    },
    retain: life.retain,
    hold: life.hold,
  };
}
