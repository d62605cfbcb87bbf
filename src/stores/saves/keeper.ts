/** Takes a key, loads the game under it, and saves the game for as long as it has the key. */
import { blame, PokerError, quote } from '../../engine/errors';
import { createAlarm } from '../clock';
import { hasWebLocks, indexedDbStorage, isPageHidden, onPageHidden, webLock } from './browser';
import { loadSlot, type Slot } from './slots';
import { inTime, REAL_WAIT } from './time-limit';
import type { Keeper, KeeperOptions, LockRequest } from './types';
import { readVisit } from './visit-format';
import { createWriter } from './writer';

const SAVE_EVERY = 30_000;
const ASK_FOR_LOCK_EVERY = 2000;

/** This store's hold on its key. */
interface Ownership {
  /** `null` where there is no lock to be had. */
  release: (() => unknown) | null;
  stopListening: () => void;
}

/** Why the key is asked for: the game starts, the visitor takes it from another tab, or that tab may have closed. */
type Reason = 'start' | 'take-over' | 'retry';

/** Whatever goes wrong is reported, and play goes on. */
export function createKeeper({ game, key, clock, report, run, setGate, ...options }: KeeperOptions): Keeper {
  const storage = options.storage ?? indexedDbStorage();
  const writer = createWriter({ game, storage, clock, report, saveAgain: save });
  const saveAlarm = createAlarm(clock);
  const lockAlarm = createAlarm(clock);
  let slot: Slot | null = null;
  let ownership: Ownership | null = null;
  let isOpen = false;
  let isSaveQueued = false;
  /** Counts openings, closings and take-overs. Work that began before the latest of them leaves the gate alone. */
  let generation = 0;

  let jobs = Promise.resolve();
  const queue = (job: () => Promise<void>) => (jobs = jobs.then(job).catch(report));
  /** For a job that a test must be able to wait for. */
  const queueAwaited = (job: () => Promise<void>) => {
    const done = queue(job);
    void clock.waitFor?.(done, REAL_WAIT);
  };

  function nextGeneration(): number {
    lockAlarm.clear();
    return ++generation;
  }

  async function write(): Promise<void> {
    isSaveQueued = false;
    if (ownership && slot && !(await writer.write(slot, ownership.release !== null))) onTaken(false);
  }

  function save(): void {
    if (isSaveQueued || !ownership) return;
    isSaveQueued = true;
    void queue(write);
  }

  function saveWhole(): void {
    writer.tryHandsAgain();
    save();
  }

  function saveRegularly(): void {
    saveAlarm.set(SAVE_EVERY, () => {
      saveWhole();
      saveRegularly();
    });
  }

  async function giveUpKey(): Promise<void> {
    const owned = ownership;
    ownership = null;
    saveAlarm.clear();
    owned?.stopListening();
    try {
      await inTime(clock, owned?.release?.());
    } catch (error) {
      report(blame('storage-failed', `Releasing the lock on ${quote(key)}`, error));
    }
  }

  async function saveAndGiveUpKey(): Promise<void> {
    writer.tryHandsAgain();
    await write();
    await giveUpKey();
  }

  function onTaken(canSave: boolean): void {
    if (!ownership) return;
    const hadLock = ownership.release !== null;
    void (canSave ? queue(saveAndGiveUpKey) : giveUpKey());
    if (!isOpen) return;
    const current = nextGeneration();
    setGate('locked');
    // With no lock, nothing tells when the other store has gone.
    if (hadLock) askAgainSoon(current);
  }

  function askAgainSoon(current: number): void {
    lockAlarm.set(ASK_FOR_LOCK_EVERY, () => {
      // A tab that nobody looks at must not take the game from one that is only reloading.
      if (isPageHidden()) askAgainSoon(current);
      else queueAwaited(() => enter(current, 'retry'));
    });
  }

  /** Gives whether this store now has the key. */
  async function takeKey(reason: Reason): Promise<boolean> {
    const request: LockRequest = { takeOver: reason === 'take-over', onTaken };
    let release: Ownership['release'] = null;
    if (storage.lock || hasWebLocks()) {
      const asked = storage.lock ? storage.lock(key, request) : webLock(key, request, reason === 'start');
      try {
        release = await inTime(clock, asked);
      } catch (error) {
        // A lock that is granted too late would otherwise be held for ever.
        Promise.resolve(asked)
          .then((late) => late?.())
          .catch(() => {});
        if (reason !== 'retry') throw error;
      }
      if (!release) return false;
    }
    ownership = { release, stopListening: onPageHidden(saveWhole) };
    return true;
  }

  /** The game comes first: if what was saved around it is damaged, the game goes on without that. */
  function read(data: Record<string, unknown>): void {
    let refusal: Error | undefined;
    run(() => {
      try {
        game.read(data);
      } catch (error) {
        refusal = error as Error;
        return;
      }
      try {
        game.setVisit(data.visit === undefined ? { preferences: {}, tables: [] } : readVisit(data.visit));
      } catch (cause) {
        const message = `${(cause as Error).message} The game goes on without its earlier hands and display choices.`;
        report(new PokerError('invalid-snapshot', message, { cause }));
      }
    });
    if (refusal) throw refusal;
  }

  async function load(onRefusal: KeeperOptions['report']): Promise<Slot> {
    const getItem = (name: string) => inTime(clock, storage.getItem(name));
    return loadSlot({ storage: { getItem }, key, kind: game.kind, last: slot, read, report: onRefusal });
  }

  /** Shows the game as the other store last saved it. That store reports whatever is wrong with the save. */
  async function loadWithoutKey(): Promise<void> {
    slot = null;
    await load(() => {}).catch(() => {});
  }

  async function enter(current: number, reason: Reason): Promise<void> {
    if (current !== generation) return;
    let isLocked = false;
    try {
      isLocked = !ownership && !(await takeKey(reason));
      if (!isLocked) slot = await load(report);
      else if (reason !== 'retry') await loadWithoutKey();
    } catch (cause) {
      // What is stored is unknown, so nothing may be written over it.
      await giveUpKey();
      const { message } = blame('storage-failed', `Loading the ${game.kind} under ${quote(key)}`, cause);
      const told = `${message.replace(/\.?$/, '.')} Play goes on, and is not saved.`;
      report(new PokerError('storage-failed', told, { cause }));
    }
    if (current !== generation) return;
    if (isLocked) askAgainSoon(current);
    if (!isLocked || reason !== 'retry') setGate(isLocked ? 'locked' : null);
    if (!ownership) return;
    save();
    saveRegularly();
  }

  return {
    open(takeOver = false) {
      if (takeOver && ownership) return;
      isOpen = true;
      const current = nextGeneration();
      setGate('loading');
      queueAwaited(() => enter(current, takeOver ? 'take-over' : 'start'));
    },
    save,
    close() {
      isOpen = false;
      nextGeneration();
      queueAwaited(saveAndGiveUpKey);
    },
  };
}
