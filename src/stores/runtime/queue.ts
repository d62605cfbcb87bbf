/** Runs a job in a store's queue. */
export type Run = (job: () => void) => void;

/**
 * Runs jobs one at a time. A job that is given while another runs, as from inside a callback, waits its turn.
 * By then its caller has returned, so what it throws goes to `onError`. `onIdle` runs when the queue is empty, and
 * may add more jobs.
 */
export function createQueue(onIdle: () => void, onError: (error: unknown) => void) {
  const waiting: (() => void)[] = [];
  let busy = false;

  function attempt(job: () => void) {
    try {
      job();
    } catch (error) {
      onError(error);
    }
  }

  function runWaiting() {
    for (let next; (next = waiting.shift());) attempt(next);
  }

  const run: Run = (job) => {
    if (busy) return void waiting.push(job);
    busy = true;
    try {
      job();
    } finally {
      do {
        runWaiting();
        attempt(onIdle);
      } while (waiting.length > 0);
      busy = false;
    }
  };

  /**
   * For a caller who must know at once whether a job failed, even from inside another job. The jobs that are waiting
   * run first, so the order is kept.
   */
  const runNow: Run = (job) => {
    if (!busy) return run(job);
    runWaiting();
    job();
  };

  return { run, runNow, isBusy: () => busy };
}

export const isThenable = <T>(value: T | PromiseLike<T>): value is PromiseLike<T> =>
  typeof (value as PromiseLike<T> | null)?.then === 'function';

/** Calls `get`, which may be async. A plain result goes to `then` at once; a promise's goes there later, in the queue. */
export function whenSettled<T>(
  get: () => T | PromiseLike<T>,
  run: Run,
  then: (value: T) => void,
  otherwise: (error: unknown) => void,
): void {
  let value: T | PromiseLike<T>;
  try {
    value = get();
  } catch (error) {
    return otherwise(error);
  }
  if (!isThenable(value)) return then(value);
  value.then(
    (result) => run(() => then(result)),
    (error) => run(() => otherwise(error)),
  );
}
