/** The browser's own storage and locks. */
import { createStore, get, promisifyRequest, type UseStore } from 'idb-keyval';
import { isPageHidden } from '../runtime/visibility';
import type { AsyncStorage, LockRequest } from './types';

export function indexedDbStorage(): AsyncStorage {
  let opened: UseStore | undefined;
  const store = () => (opened ??= createStore('feltkit', 'saves'));
  return {
    getItem: (key) => get<string>(key, store()),
    setItem: (key, value) =>
      store()('readwrite', (saves) => {
        saves.put(value, key);
        // Without this a write waits for the page's next task, which a closing page never has.
        saves.transaction.commit();
        return promisifyRequest(saves.transaction);
      }),
  };
}

/** A page that is reloading, or a table that has just unmounted, needs a moment to let go of its lock. */
const PATIENT_TRIES = 7;
const BETWEEN_TRIES = 100;
/** A tab that takes longer than this to hand over is frozen. It is safe to go on, because it saved when it was hidden. */
const HAND_OVER = 3000;

export const hasWebLocks = (): boolean => typeof navigator !== 'undefined' && !!navigator.locks;

/** With `retries`, it asks several times before it gives `null`. It counts tries and not time, because timers run late on a busy page. */
export async function webLock(
  key: string,
  { takeOver, onTaken }: LockRequest,
  retries: boolean,
): Promise<(() => void) | null> {
  const name = `feltkit:${key}`;
  const channel = new BroadcastChannel(name);

  const request = (options: LockOptions) =>
    new Promise<(() => void) | null>((resolve, reject) => {
      let held = false;
      const hold = (lock: Lock | null) => {
        held = lock !== null;
        return held ? new Promise<void>(resolve) : resolve(null);
      };
      navigator.locks.request(name, options, hold).catch((error: Error) => {
        if (held) onTaken(false);
        else if (options.signal?.aborted) resolve(null);
        else reject(error);
      });
    });

  let release: (() => void) | null = null;
  try {
    if (takeOver) {
      channel.postMessage('hand over');
      release = await request({ signal: AbortSignal.timeout(HAND_OVER) });
    }
    release ??= await request(takeOver ? { steal: true } : { ifAvailable: true });
    for (let tries = 1; retries && !release && tries < PATIENT_TRIES; tries++) {
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES));
      release = await request({ ifAvailable: true });
    }
  } finally {
    if (!release) channel.close();
  }
  if (!release) return null;
  channel.onmessage = () => onTaken(true);
  return () => {
    channel.close();
    release();
  };
}

/** Calls back when the page is hidden or closed. Returns the clean-up. */
export function onPageHidden(callback: () => void): () => void {
  if (typeof document === 'undefined') return () => {};
  const listener = () => isPageHidden() && callback();
  document.addEventListener('visibilitychange', listener);
  addEventListener('pagehide', callback);
  return () => {
    document.removeEventListener('visibilitychange', listener);
    removeEventListener('pagehide', callback);
  };
}
