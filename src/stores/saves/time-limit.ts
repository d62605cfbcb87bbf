import { createAlarm, type Clock } from '../runtime/clock';

/** A storage that has not answered in this many milliseconds is taken to be unavailable. */
const TIME_LIMIT = 15_000;

/** How long a test's manual clock stands still for a storage, in real milliseconds. */
export const REAL_WAIT = 2000;

export class TooSlow extends Error {
  constructor() {
    super(`it gave no answer in ${TIME_LIMIT / 1000} seconds`);
  }
}

/**
 * Gives a storage's answer, or rejects with `TooSlow`. A manual clock reaches the limit at once, so there the
 * storage gets some real time too, unless it has `hungBefore`.
 */
export function inTime<T>(clock: Clock, answer: T | Promise<T>, hungBefore = false): Promise<T> {
  const work = Promise.resolve(answer);
  const alarm = createAlarm(clock);
  return new Promise<T>((resolve, reject) => {
    work.then(resolve, reject);
    alarm.set(TIME_LIMIT, () => {
      const lastChance = hungBefore ? undefined : clock.waitFor?.(work, REAL_WAIT);
      void Promise.resolve(lastChance).then(() => reject(new TooSlow()));
    });
  }).finally(alarm.clear);
}
