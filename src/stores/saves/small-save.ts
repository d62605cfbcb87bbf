/**
 * Keeps one small document, such as the lab's settings. Unlike a game, it belongs to no one tab: each change is made
 * to what is stored at that moment, so tabs add to each other's work.
 */
import { blame, quote, type PokerError } from '../../engine/errors';
import { systemClock, type Clock } from '../runtime/clock';
import { hasWebLocks, indexedDbStorage } from './browser';
import { readSaved, versionOf, type Format } from './chain';
import { loadSlot, toText, type SmallKind } from './save-slots';
import { inTime } from './time-limit';
import type { AsyncStorage } from './types';

export interface SmallSaveOptions<Shape, Value> {
  kind: SmallKind;
  key: string;
  /** What `makeSense` gives is also what is written, so it must fit the schema. */
  format: Format<Shape, Value>;
  /** Default: the browser's IndexedDB. Where there is none, the document lasts only as long as this object. */
  storage?: AsyncStorage;
  /** Hears of data that cannot be read, and of a storage that begins to fail. */
  report?: (error: PokerError) => void;
  clock?: Clock;
}

/** Makes the next document from the last, or from `null` at first. It may be called again, so it must be pure. */
export type Edit<Value> = (saved: Value | null) => Value;

/** Each call gives the stored document with any changes that could not be written yet. Neither fails with the storage. */
export interface SmallSave<Value> {
  read(): Promise<Value | null>;
  change(edit: Edit<Value>): Promise<Value>;
}

/** Runs a job while no other tab runs one for the key. */
async function inTurn(key: string, clock: Clock, job: () => Promise<void>): Promise<void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  if (hasWebLocks()) {
    const granted = new Promise<void>((grant, refuse) => {
      const hold = () => {
        grant();
        return released;
      };
      navigator.locks.request(`feltkit-change:${key}`, hold).catch(refuse);
    });
    // A sandboxed frame is refused locks, and a frozen tab may never release one. The job then runs without.
    await inTime(clock, granted).catch(() => {});
  }
  await job().finally(release);
}

/** Data that cannot be read is left as it is, and the document is saved beside it. */
export function openSmallSave<Shape, Value extends object>({
  kind,
  key,
  format,
  storage = typeof indexedDB === 'undefined' ? undefined : indexedDbStorage(),
  report = () => {},
  clock = systemClock,
}: SmallSaveOptions<Shape, Value>): SmallSave<Value> {
  let stored: Value | null = null;
  const unsaved: Edit<Value>[] = [];
  /** A write that failed or hung may have been made all the same. Its edits must not then be made twice. */
  let unconfirmed: { text: string; edits: number } | null = null;
  let lastFault: string | null = null;
  let jobs: Promise<unknown> = Promise.resolve();

  const latest = () => unsaved.reduce<Value | null>((value, edit) => edit(value), stored);

  function reportOnce(error: PokerError): void {
    if (error.message !== lastFault) report(error);
    lastFault = error.message;
  }

  async function sync(storage: AsyncStorage): Promise<void> {
    let found: Value | null = null;
    const slot = await loadSlot({
      storage: { getItem: (name) => inTime(clock, storage.getItem(name)) },
      key,
      kind,
      last: null,
      read: (data) => (found = readSaved(format, data)),
      report: reportOnce,
    });
    stored = found;
    if (unconfirmed?.text === slot.text) unsaved.splice(0, unconfirmed.edits);
    unconfirmed = null;
    if (unsaved.length === 0) return;

    const [value, edits] = [latest(), unsaved.length];
    const text = toText(kind, { format: versionOf(format), ...value });
    unconfirmed = { text, edits };
    if (text !== slot.text) await inTime(clock, storage.setItem(slot.key, text));
    unconfirmed = null;
    unsaved.splice(0, edits);
    stored = value;
  }

  function queue(isNeeded: () => boolean): Promise<Value | null> {
    const done = jobs.then(async () => {
      try {
        if (storage && isNeeded()) await inTurn(key, clock, () => sync(storage));
      } catch (error) {
        reportOnce(blame('storage-failed', `Keeping the ${format.name} under ${quote(key)}`, error));
      }
      return latest();
    });
    jobs = done.catch(() => {});
    return done;
  }

  return {
    read: () => queue(() => true),
    change(edit) {
      unsaved.push(edit);
      // Changes that come faster than the storage are written together.
      return queue(() => unsaved.length > 0) as Promise<Value>;
    },
  };
}
