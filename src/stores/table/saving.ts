import { checkFunction, refuse } from '../../engine/checks';
import { blame } from '../../engine/errors';
import { systemClock } from '../runtime/clock';
import { whenSettled } from '../runtime/queue';
import type { Keeper, KeeperOptions, PersistOptions, SavedGame } from '../saves/types';
import type { Sources } from '../runtime/sources';
import type { Change } from './runner';
import type { TableCore } from './store';

/** How long a test's manual clock stands still for the saving code to arrive, in real milliseconds. */
const IMPORT_WAIT = 60_000;

export function checkPersist({ persist, storage }: PersistOptions): void {
  if (typeof persist !== 'string' || !persist) refuse('persist', 'a key to save under', persist);
  for (const name of storage ? ['getItem', 'setItem'] : [])
    checkFunction(`storage.${name}`, Reflect.get(storage!, name));
}

/** Anything but a bot's making up its mind, which it would do again in the same way after a reload. */
export const isWorthSaving = (change: Change | undefined): boolean =>
  !change || change.result.events.length > 0 || change.before.turn === change.result.state.turn;

/** Ties a keeper to a table's life: the key is held from the start or mount to the stop or unmount. */
export function saveWhileActive(
  config: PersistOptions & Sources,
  game: Pick<SavedGame, 'kind' | 'write' | 'read'>,
  makeKeeper: (options: KeeperOptions) => Keeper | Promise<Keeper>,
) {
  if (config?.persist === undefined) return undefined;
  checkPersist(config);
  const { persist: key, storage, clock = systemClock } = config;
  let keeper: Keeper | undefined;
  let loading = false;
  let active = false;

  function keeperOptions({
    runner,
    host,
    preferences,
    getHistories,
    setHistories,
  }: TableCore): KeeperOptions {
    return {
      key,
      storage,
      clock,
      report: host.report,
      run: runner.run,
      setGate: (gate) => runner.run(() => runner.setGate(gate)),
      game: {
        ...game,
        getVisit: () => ({
          preferences: preferences.getState(),
          pausedTables: runner.isPaused() ? [''] : [],
          histories: getHistories(''),
        }),
        setVisit(visit) {
          setHistories(visit.histories);
          runner.restorePause(visit.pausedTables.length > 0);
          preferences.setState(visit.preferences);
        },
      },
    };
  }

  function follow(core: TableCore, change?: Change): void {
    const { runner, host } = core;
    if (runner.isActive() === active) return void (isWorthSaving(change) && keeper?.save());
    active = !active;
    if (!active) return keeper?.close();
    runner.setGate('loading');
    if (keeper || loading) return keeper?.open();
    loading = true;
    whenSettled(
      () => {
        const made = makeKeeper(keeperOptions(core));
        void clock.waitFor?.(Promise.resolve(made), IMPORT_WAIT);
        return made;
      },
      runner.run,
      (made) => {
        keeper = made;
        if (active) made.open();
      },
      (error) => {
        loading = false;
        runner.setGate(null);
        host.report(blame('storage-failed', 'Loading the code that saves the game', error));
      },
    );
  }
  return { follow, save: () => keeper?.save(), takeOver: () => void (active && keeper?.open(true)) };
}
