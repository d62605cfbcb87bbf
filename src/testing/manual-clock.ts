import { checkNumber } from '../engine/checks';
import { PokerError } from '../engine/errors';
import type { Clock } from '../stores/runtime/clock';
import { nextTask } from '../stores/runtime/next-task';

/** A clock that moves only when a test moves it. Between timers it lets promises settle, and a saved game load. */
export interface ManualClock extends Clock {
  /** Moves on by `ms`, firing each timer on the way at its own time. */
  advance(ms: number): Promise<void>;
  /**
   * Fires timer after timer until `test` holds. Throws if nothing is left to wait for, or if `limit`
   * milliseconds pass first; by default that is a day.
   */
  advanceUntil(test: () => unknown, limit?: number): Promise<void>;
  /** How many timers are set. */
  pending(): number;
}

/** More timers than this at one instant means that something sets them for ever. */
const RUNAWAY = 10_000;
const DAY = 86_400_000;

// Taken at import, so that a test's fake timers do not replace them.
const { setTimeout: setRealTimeout, clearTimeout: clearRealTimeout } = globalThis;

/** Makes a clock to pass to a table, starting at `start` milliseconds. */
export function createManualClock(start = 0): ManualClock {
  let now = start;
  let firedNow = 0;
  const timers = new Set<{ at: number; callback: () => void }>();

  const awaited = new Set<Promise<void>>();

  function waitFor(work: Promise<unknown>, limit: number): Promise<void> {
    const done = new Promise<void>((resolve) => {
      const timer = setRealTimeout(finish, limit);
      function finish() {
        clearRealTimeout(timer);
        awaited.delete(done);
        resolve();
      }
      work.then(finish, finish);
    });
    awaited.add(done);
    return done;
  }

  /** Lets every chain of promises run to its end, and the work that the clock has been asked to wait for. */
  async function settle(): Promise<void> {
    await nextTask();
    while (awaited.size > 0) {
      await Promise.all(awaited);
      await nextTask();
    }
  }

  /** Fires the earliest timer that is due by `end`, if there is one. */
  async function fireNext(end: number): Promise<boolean> {
    let first;
    for (const timer of timers) if (timer.at <= end && (!first || timer.at < first.at)) first = timer;
    if (!first) return false;
    firedNow = first.at > now ? 0 : firedNow + 1;
    if (firedNow > RUNAWAY) {
      throw new PokerError(
        'clock-runaway',
        `${RUNAWAY} timers fired at ${now} ms without the clock moving on.`,
      );
    }
    now = first.at;
    timers.delete(first);
    first.callback();
    await settle();
    return true;
  }

  return {
    now: () => now,
    setTimeout(callback, ms) {
      const timer = { at: now + Math.max(0, ms || 0), callback };
      timers.add(timer);
      return timer;
    },
    clearTimeout: (handle) => void timers.delete(handle as never),
    waitFor,
    pending: () => timers.size,
    async advance(ms) {
      const end = now + checkNumber('ms', ms, 0, Number.MAX_SAFE_INTEGER);
      await settle();
      while (await fireNext(end));
      now = Math.max(now, end);
    },
    async advanceUntil(test, limit = DAY) {
      const end = now + limit;
      if (test()) return;
      await settle();
      while (!test()) {
        if (await fireNext(end)) continue;
        const why =
          timers.size > 0 ? `${limit} ms passed` : 'no timer is left; a table may be waiting for a human';
        throw new PokerError('clock-runaway', `The test given to advanceUntil never held: ${why}.`);
      }
    },
  };
}
