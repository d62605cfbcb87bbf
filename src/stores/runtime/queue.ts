/**
 * Runs jobs one at a time. A job that is given while another runs, as from inside a callback, waits its turn;
 * by then its caller has gone, so what it throws goes to `onError`. `onIdle` runs when the queue is empty, and
 * may add more.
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

  return function run(job: () => void): void {
    if (busy) return void waiting.push(job);
    busy = true;
    try {
      job();
    } finally {
      do {
        for (let next; (next = waiting.shift());) attempt(next);
        attempt(onIdle);
      } while (waiting.length > 0);
      busy = false;
    }
  };
}

export const isThenable = <T>(value: T | PromiseLike<T>): value is PromiseLike<T> =>
  typeof (value as PromiseLike<T> | null)?.then === 'function';

/** Gives a value, or what its promise comes to, to `then`: at once if it can, or else later through `run`. */
export function whenSettled<T>(
  get: () => T | PromiseLike<T>,
  run: (job: () => void) => void,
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
