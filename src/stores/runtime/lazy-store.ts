import { createStore } from 'zustand/vanilla';
import { freeze, reuseUnchanged } from './plain-data';

/**
 * A Zustand store of `compute()` and some actions. While nobody subscribes, the state is worked out only when it
 * is asked for, which is what lets a room run hundreds of tables. What has not changed keeps its identity.
 */
export function createLazyStore<Shown extends object, Actions extends object>(
  compute: () => Shown,
  actions: Actions,
  report: (error: unknown) => void,
) {
  type State = Shown & Actions;
  const store = createStore<State>(() => freeze({ ...compute(), ...actions }));
  const watchers = new Set<object>();
  let stale = false;

  function getState(): State {
    try {
      if (stale) {
        stale = false;
        store.setState(freeze(reuseUnchanged(store.getState(), { ...compute(), ...actions })), true);
      }
    } catch (error) {
      report(error);
    }
    return store.getState();
  }

  const api: ReadableStore<State> = {
    getState,
    getInitialState: store.getInitialState,
    subscribe(listener) {
      getState();
      const unsubscribe = store.subscribe(listener);
      watchers.add(listener);
      return () => {
        watchers.delete(listener);
        unsubscribe();
      };
    },
  };

  return {
    api,
    isWatched: () => watchers.size > 0,
    /** Call this after anything that `compute` reads has changed. */
    publish: () => {
      stale = true;
      if (watchers.size > 0) getState();
    },
  };
}

/** The part of a store that Zustand's `useStore` takes. */
export interface ReadableStore<State> {
  getState: () => State;
  getInitialState: () => State;
  subscribe: (listener: (state: State, previous: State) => void) => () => void;
}
