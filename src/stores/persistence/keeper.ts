import { blame, PokerError, quote } from '../../engine/errors';
import { hasWebLocks, indexedDbStorage, onPageHidden, webLock } from './browser';
import { loadSlot, toText, type Kind, type Slot } from './slots';
import type { AsyncStorage, Keeper, Keeping, LockRequest } from './types';

const SAVE_EVERY = 30_000;
/** A storage that has not answered by then is taken to be unavailable. */
const TIMEOUT = 15_000;

interface KeeperOptions extends Keeping {
  kind: Kind;
  write: () => object;
  /** Goes on from saved data. If it throws, it has changed nothing. */
  read: (data: unknown) => void;
}

/** A key while this store owns it. */
interface Tenure {
  /** `null` where there is no lock to be had. */
  release: (() => unknown) | null;
  stopListening: () => void;
}

/** Saves a game while it has the key. Whatever goes wrong is reported, and play goes on. */
export function createKeeper({
  key,
  kind,
  newAlarm,
  report,
  run,
  setGate,
  read,
  write,
  ...given
}: KeeperOptions): Keeper {
  const storage = given.storage ?? indexedDbStorage();
  const alarm = newAlarm();
  let slot: Slot | null = null;
  let tenure: Tenure | null = null;
  /** Counts openings and closings, so that one that is overtaken leaves the gate alone. */
  let era = 0;
  let due = false;
  let failing = false;
  /** The text that was last sent. A write that fails may have landed all the same. */
  let sent: string | undefined;
  /** A write that has not settled. No other is sent past it, or the older might land last. */
  let writing = false;

  let jobs = Promise.resolve();
  const queue = (job: () => Promise<void>) => void (jobs = jobs.then(job).catch(report));

  async function leave(): Promise<void> {
    const left = tenure;
    tenure = null;
    alarm.clear();
    left?.stopListening();
    await left?.release?.();
  }

  function onTaken(canSave: boolean): void {
    era++;
    setGate('locked');
    if (!canSave) return void leave().catch(report);
    queue(() => store().then(leave));
  }

  async function store(): Promise<void> {
    due = false;
    if (!tenure || !slot || writing) return;
    try {
      const text = toText(kind, write());
      if (text === slot.text) return;
      // With no lock, a change that this store did not make is the only sign of another.
      const found = tenure.release ? null : await inTime(storage.getItem(slot.key));
      if (found && found !== slot.text && found !== sent) return onTaken(false);
      const written = Promise.resolve(storage.setItem(slot.key, (sent = text)));
      writing = true;
      await inTime(written.finally(() => (writing = false)));
      slot.text = text;
      failing = false;
    } catch (error) {
      if (!failing)
        report(
          blame('storage-failed', `Play goes on, but saving the ${kind} under ${quote(slot.key)}`, error),
        );
      failing = true;
    }
  }

  function save(): void {
    if (due || !tenure) return;
    due = true;
    queue(store);
  }

  function saveRegularly(): void {
    alarm.set(SAVE_EVERY, () => {
      save();
      saveRegularly();
    });
  }

  /** Gives up on a storage that hangs, and on whatever it says afterwards. */
  function inTime<T>(promise: T | Promise<T>): Promise<T> {
    const timeout = newAlarm();
    return new Promise<T>((resolve, reject) => {
      timeout.set(TIMEOUT, () => reject(new Error(`it gave no answer in ${TIMEOUT / 1000} seconds`)));
      Promise.resolve(promise).then(resolve, reject);
    }).finally(timeout.clear);
  }

  async function enter(request: LockRequest): Promise<boolean> {
    const lock: AsyncStorage['lock'] = storage.lock?.bind(storage) ?? (hasWebLocks() ? webLock : undefined);
    const release = lock ? await inTime(lock(key, request)) : null;
    if (lock && !release) return false;
    tenure = { release, stopListening: onPageHidden(save) };
    slot = await loadSlot({
      storage: { getItem: (name) => inTime(storage.getItem(name)) },
      key,
      kind,
      last: slot,
      report,
      read(data) {
        let refusal: Error | undefined;
        run(() => {
          try {
            read(data);
          } catch (error) {
            refusal = error as Error;
          }
        });
        if (refusal) throw refusal;
      },
    });
    if (tenure) saveRegularly();
    return true;
  }

  return {
    open(takeOver = false) {
      if (takeOver && tenure) return;
      const opened = ++era;
      setGate('loading');
      queue(async () => {
        if (opened !== era) return;
        let owned = true;
        try {
          owned = !!tenure || (await enter({ takeOver, onTaken }));
        } catch (cause) {
          // What is stored is unknown, so nothing may be written over it.
          await leave();
          const { message } = blame('storage-failed', `Loading the ${kind} under ${quote(key)}`, cause);
          report(
            new PokerError(
              'storage-failed',
              `${message.replace(/\.?$/, '.')} Play goes on, and is not saved.`,
              { cause },
            ),
          );
        }
        if (opened === era) setGate(owned ? null : 'locked');
      });
    },
    save,
    close() {
      era++;
      queue(() => store().then(leave));
    },
  };
}
