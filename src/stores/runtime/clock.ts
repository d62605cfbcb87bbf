/** Where a store gets its time. Tests pass a manual one. */
export interface Clock {
  /** Milliseconds. */
  now(): number;
  setTimeout(callback: () => void, ms: number): unknown;
  clearTimeout(handle: unknown): void;
  /**
   * Only for a clock that does not follow real time. It should stand still until `work`, such as a read from
   * storage, has settled, or until `limit` real milliseconds have passed; and resolve then.
   */
  waitFor?(work: Promise<unknown>, limit: number): Promise<void>;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  setTimeout: (callback, ms) => setTimeout(callback, ms),
  clearTimeout: (handle) => clearTimeout(handle as number),
};

/** A table's own time. It starts at 0 and passes only while it runs, so a table is paused by stopping it. */
export interface Stopwatch {
  now(): number;
  isRunning(): boolean;
  setRunning(running: boolean): void;
  /** Moves forward to `time`, if that is not yet past. */
  skipTo(time: number): void;
}

export function createStopwatch(clock: Pick<Clock, 'now'>): Stopwatch {
  let elapsed = 0;
  let lastRead: number | null = null;
  const now = () => {
    if (lastRead === null) return elapsed;
    const time = clock.now();
    // A system clock that is set back must not rewind a countdown.
    elapsed += Math.max(0, time - lastRead);
    lastRead = time;
    return elapsed;
  };
  return {
    now,
    isRunning: () => lastRead !== null,
    setRunning(running) {
      now();
      lastRead = running ? (lastRead ?? clock.now()) : null;
    },
    skipTo(time) {
      elapsed = Math.max(now(), time);
    },
  };
}

/** One timer that can be set again and again; each setting replaces the last. */
export function createAlarm(clock: Clock) {
  let pending: { handle: unknown } | null = null;
  const clear = () => {
    if (pending) clock.clearTimeout(pending.handle);
    pending = null;
  };
  const set = (ms: number, callback: () => void) => {
    clear();
    const ring = () => {
      pending = null;
      callback();
    };
    pending = { handle: clock.setTimeout(ring, Math.max(0, ms)) };
  };
  return { set, clear };
}
