import { checkFunction, refuse } from '../../engine/checks';
import { blame } from '../../engine/errors';
import { createAlarm, systemClock } from '../clock';
import { whenSettled } from '../queue';
import type { Sources } from '../sources';
import type { Change } from '../table/runner';
import type { TableCore } from '../table/store';
import type { Keeper, Keeping, PersistOptions } from './types';

export function checkPersist({ persist, storage }: PersistOptions): void {
  if (typeof persist !== 'string' || !persist) refuse('persist', 'a key to save under', persist);
  for (const name of storage ? ['getItem', 'setItem'] : [])
    checkFunction(`storage.${name}`, Reflect.get(storage!, name));
}

/** Ties a keeper to a table's life: the key is held from the start or mount to the stop or unmount. */
export function saveWhileActive(
  config: PersistOptions & Sources,
  make: (keeping: Keeping) => Keeper | Promise<Keeper>,
) {
  if (config?.persist === undefined) return undefined;
  checkPersist(config);
  const { persist: key, storage, clock = systemClock } = config;
  let keeper: Keeper | undefined;
  let loading = false;
  let active = false;

  function follow({ runner, host: { report } }: TableCore, change?: Change): void {
    if (runner.isActive() === active) return void (change?.result.events.length && keeper?.save());
    active = !active;
    if (!active) return keeper?.close();
    const { run } = runner;
    runner.setGate('loading');
    if (keeper || loading) return keeper?.open();
    loading = true;
    whenSettled(
      () =>
        make({
          key,
          storage,
          newAlarm: () => createAlarm(clock),
          report,
          run,
          setGate: (gate) => run(() => runner.setGate(gate)),
        }),
      run,
      (made) => {
        keeper = made;
        if (active) made.open();
      },
      (error) => {
        loading = false;
        runner.setGate(null);
        report(blame('storage-failed', 'Loading the code that saves the game', error));
      },
    );
  }
  return { follow, save: () => keeper?.save(), takeOver: () => void (active && keeper?.open(true)) };
}
