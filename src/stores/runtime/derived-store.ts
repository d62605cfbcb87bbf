import type { ReadableStore } from './lazy-store';
import { reuseUnchanged } from './plain-data';

interface Source<State> {
  getState: () => State;
  getInitialState?: () => State;
  subscribe: (listener: () => void) => () => void;
}

/**
 * A store whose state is worked out from another's. It gives the same object until a value changes, and tells its
 * listeners only then, even if the source makes a new copy of everything each time.
 */
export function deriveStore<From, State>(
  source: Source<From>,
  derive: (state: From) => State,
): ReadableStore<State> {
  let derived: State | undefined;
  let current: State;
  let initial: State | undefined;

  function getState(): State {
    const next = derive(source.getState());
    if (next !== derived) current = reuseUnchanged(current, (derived = next));
    return current;
  }

  return {
    getState,
    getInitialState: () =>
      source.getInitialState ? (initial ??= derive(source.getInitialState())) : getState(),
    subscribe(listener) {
      let lastState = getState();
      return source.subscribe(() => {
        const previous = lastState;
        lastState = getState();
        if (lastState !== previous) listener(lastState, previous);
      });
    },
  };
}
