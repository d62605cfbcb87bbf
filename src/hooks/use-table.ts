import { useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { TableView } from '../engine/table/view';
import { createTableStore } from '../stores/table';
import type { TableConfig, TableStore, TableStoreState } from '../stores/table/types';
import { configChanges } from './config-changes';
import { useRunning } from './use-running';

/** How a mounted table treats a page that nobody is looking at. */
export interface RunOptions {
  /** Keeps playing in a hidden tab or off screen. By default the table rests there. */
  runWhenHidden?: boolean;
}

/** A running table. The rest of what can be done to it is on `store.getState()`. */
export interface UseTableResult extends Pick<TableStoreState, 'act' | 'pause' | 'resume'> {
  view: TableView;
  store: TableStore;
}

const isStore = (source: TableConfig | TableStore): source is TableStore => 'getState' in source;

function raise(error: unknown): void {
  if (error) throw error as Error;
}

/**
 * The store that was passed, or one made from the config and kept in step with it. `onChecked` hears after each
 * change why it was refused, or `null`; the table goes on as it was.
 */
export function useTableStore(
  source: TableConfig | TableStore,
  { runWhenHidden }: RunOptions,
  onChecked: (error: unknown) => void = raise,
): TableStore {
  const config = isStore(source) ? null : source;
  const [own, setOwn] = useState(() => config && createTableStore(config));
  let store = isStore(source) ? source : own;
  if (!store) setOwn((store = createTableStore(config!)));

  const applied = useRef(config);
  useEffect(() => {
    if (!config || applied.current === config) return;
    try {
      const { configure, setup } = store.getState();
      if (applied.current) configure(configChanges(applied.current, config, setup.seats));
    } catch (error) {
      return onChecked(error);
    }
    applied.current = config;
    onChecked(null);
  }, [store, config, onChecked]);

  useRunning(store, runWhenHidden);
  return store;
}

/**
 * Runs a table while the component is mounted, and renders it again on each beat. A config may be written
 * inline: only changes of value reach the table, from the next hand on.
 */
export function useTable(
  source: (TableConfig & RunOptions) | TableStore = {},
  options?: RunOptions,
): UseTableResult {
  const store = useTableStore(source, options ?? (isStore(source) ? {} : source));
  const { view, act, pause, resume } = useStore(store);
  return useMemo(() => ({ view, act, pause, resume, store }), [view, act, pause, resume, store]);
}
