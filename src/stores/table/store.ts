import { checkObject } from '../../engine/checks';
import type { PokerError } from '../../engine/errors';
import { visibleRecord } from '../../engine/history/visible-record';
import { pickOptions } from '../../engine/table/settings';
import type { TableState } from '../../engine/table/state';
import { createTable } from '../../engine/table/step';
import { systemClock } from '../runtime/clock';
import { createLazyStore } from '../runtime/lazy-store';
import { createPreferencesStore, type PreferencesStore } from '../client/preferences';
import { freeze } from '../runtime/plain-data';
import { readTable, type TableSnapshot } from '../saves/table-format';
import type { ViewerHistory } from '../saves/types';
import { checkStrategies, type Registry } from '../strategies/seats';
import { checkSources, drawKey } from '../runtime/sources';
import { createActions, type Shared, type Window } from './actions';
import { createCountdown } from './countdown';
import { createHost, type Host } from './callbacks';
import { changeLineup } from './lineup';
import { checkSight, project, viewerOf, type Sight } from './projection';
import { createRunner, type Change, type Runner, type RunnerOptions } from './runner';
import type { TableConfig, TableStore } from './types';

const HANDS_KEPT = 500;

/** What a tournament, a room or a saved game adds to a table. */
export interface TableExtension extends Pick<RunnerOptions, 'gather'> {
  /** Amends a table that is new. */
  prepare?: (table: TableState) => TableState;
  /** A saved table to go on from, in place of the config's `restore`. */
  saved?: TableState;
  /** Faults in the config that do not stop play. They are reported as the table first starts. */
  warnings?: PokerError[];
  /** Whether the config's `beforeHand` is the extension's own, which the host may not replace. */
  plansHands?: boolean;
  preferences?: PreferencesStore;
  /** Hears of each change before anyone else, with the step that made it where there was one. */
  onChange?: (change?: Change) => void;
  takeOver?: () => void;
  /** Stands in for the store's own, where something else decides when the table runs. */
  retain?: TableStore['retain'];
  /** Strategies that it shares with other tables. */
  registry?: Registry;
}

/** A store, with the workings that the modules around it need. */
export interface TableCore {
  store: TableStore;
  runner: Runner;
  host: Host;
  registry: Registry;
  snapshot: () => TableSnapshot;
  /** The same table through one player's eyes, whoever the config's viewer is. */
  seenBy: (playerId: string) => TableStore;
  isWatched: () => boolean;
  /** Goes on from a saved table. One that is refused changes nothing. */
  load: (table: TableState) => void;
  preferences: PreferencesStore;
  /** Each viewer's earlier hands, marked with the table's id. */
  getHistories: (id: string) => ViewerHistory[];
  setHistories: (histories: readonly ViewerHistory[]) => void;
}

export function buildTable(config: TableConfig, extension: TableExtension = {}): TableCore {
  checkObject('The config', config);
  checkSources(config);
  const {
    prepare = (table) => table,
    onChange,
    takeOver,
    gather,
    registry = new Map() as Registry,
    preferences = createPreferencesStore(),
    warnings = [],
    plansHands = false,
  } = extension;
  const { clock = systemClock, seed, rng, restore } = config;
  const host = createHost(config);
  const saved = extension.saved ?? (restore === undefined ? undefined : readTable(restore));
  const cast = { ...config, seats: config.seats ?? (saved && []) };
  const {
    lineup,
    newcomers,
    registry: brought,
  } = changeLineup({ seats: [], botStrategy: undefined }, cast, registry);
  brought.forEach((strategy, id) => registry.set(id, strategy));
  const initial =
    saved === undefined
      ? prepare(
          createTable(
            pickOptions(config),
            newcomers!.map((newcomer) => newcomer ?? null),
          ),
        )
      : checkStrategies(saved, registry);

  const runner = createRunner({
    initial,
    clock,
    host,
    registry,
    gather,
    drawKey: () => drawKey({ seed, rng }),
    getView: () => main.store.getState().view,
    onChange(change) {
      onChange?.(change);
      for (const opened of windows.values()) opened.update(change);
      timer.update();
      if (warnings.length > 0 && runner.isActive())
        for (const warning of warnings.splice(0)) host.report(warning);
      // The viewer is who it was before the step, so a player who leaves as a hand ends still gets their record.
      if (change) host.announce(change.before, change.result, viewerOf(change.before, main.window.sight));
    },
  });
  const { getTable, run } = runner;
  const timer = createCountdown(clock, runner.time, () => getTable().turn, host.report);
  const shared: Shared = {
    runner,
    host,
    registry,
    lineup,
    answeredTurn: null,
    takeOver,
    preferences,
    plansHands,
  };
  preferences.subscribe(() => run(runner.refresh));
  const holders = new Set<object>();

  function retain() {
    const holder = {};
    run(() => {
      if (runner.status() === 'idle') runner.setLife('running');
      holders.add(holder);
      runner.setHold('released', false);
    });
    return () =>
      run(() => {
        if (!holders.delete(holder) || holders.size > 0) return;
        runner.setHold('released', true);
        runner.abandonQuestion();
      });
  }

  function hold() {
    const reason = {};
    run(() => runner.setHold(reason, true));
    return () => run(() => runner.setHold(reason, false));
  }

  function openWindow(sight: Sight) {
    const window: Window = { sight, history: [] };
    const actions = createActions(shared, window);
    const { api, publish, isWatched } = createLazyStore(
      () => ({ ...project(getTable(), window.sight, runner.status()), preferences: preferences.getState() }),
      actions,
      host.report,
    );

    function update(change?: Change): void {
      if (change?.result.events.some(({ type }) => type === 'hand-end') && isWatched()) {
        const record = visibleRecord(
          change.result.state,
          change.before.seats,
          viewerOf(change.before, window.sight),
        );
        window.history = freeze([...window.history.slice(1 - HANDS_KEPT), { ...record, time: clock.now() }]);
      }
      publish();
    }
    const store: TableStore = {
      ...api,
      countdown: timer.countdown,
      retain: extension.retain ?? retain,
      hold,
    };
    return { store, window, actions, update, isWatched };
  }

  const main = openWindow(checkSight(config));
  const windows = new Map<string | null, typeof main>([[null, main]]);

  function windowOf(viewer: string) {
    if (!windows.has(viewer)) windows.set(viewer, openWindow(checkSight({ ...main.window.sight, viewer })));
    return windows.get(viewer)!;
  }

  function setHistories(histories: readonly ViewerHistory[]): void {
    for (const { window } of windows.values()) window.history = [];
    for (const { viewer, reveal, hands } of histories) {
      const opened =
        viewer === main.window.sight.viewer ? main : typeof viewer === 'string' && windowOf(viewer);
      // Hands that were seen with every card up are not for a table that no longer shows them.
      if (opened && (opened.window.sight.reveal || !reveal)) opened.window.history = freeze(hands);
    }
  }

  return {
    store: main.store,
    runner,
    host,
    registry,
    snapshot: main.actions.snapshot,
    isWatched: () => [...windows.values()].some(({ isWatched }) => isWatched()),
    seenBy: (viewer) => windowOf(viewer).store,
    load(table) {
      checkStrategies(table, registry);
      shared.answeredTurn = null;
      runner.replace(table);
    },
    preferences,
    getHistories: (table) =>
      Array.from(windows.values(), ({ window: { sight, history } }) => ({
        table,
        viewer: sight.viewer,
        reveal: sight.reveal === true,
        hands: history,
      })).filter(({ hands }) => hands.length > 0),
    setHistories,
  };
}
