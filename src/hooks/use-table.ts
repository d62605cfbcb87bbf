import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { TableView } from '../engine/table/view';
import type { TrackedState } from '../stores/client/pending-commands';
import type { TableClient } from '../stores/client/types';
import { isClient, screenClientOf } from '../stores/table/screen-client';
import type { TableConfig, TableStore, TableStoreState } from '../stores/table/types';
import { useRunning, type RunOptions } from './use-running';
import { useTableStore } from './use-table-store';

/** A running table. The rest of what can be done to it is on `store.getState()`. */
export interface UseTableResult extends Pick<TableStoreState, 'act' | 'pause' | 'resume'> {
  view: TableView;
  store: TableStore;
}

/** A table as one connected player has it. */
export interface UseTableClientResult extends Omit<TrackedState, 'failedMoves'>, Pick<TableClient, 'send'> {
  /** Sends a move. Gives false if it is not this player's turn, or a move is on its way already. */
  act: TableStoreState['act'];
  store: TableClient;
}

type Source = (TableConfig & RunOptions) | TableStore;

function throwIfAny(error: unknown): void {
  if (error) throw error as Error;
}

/** Renders the component again on each change that a player's client hears of. Whoever made the client runs the table. */
export function useTable(source: TableClient, options?: RunOptions): UseTableClientResult;
/**
 * Runs a table while the component is mounted, and renders it again on each change. A config may be written
 * inline: only changes of value reach the table, from the next hand on.
 */
export function useTable(source?: Source, options?: RunOptions): UseTableResult;
export function useTable(source: Source | TableClient = {}, options?: RunOptions) {
  const props = 'getState' in source ? { store: source, runWhenHidden: false } : source;
  const made = useTableStore(props, throwIfAny);
  if (!made.store) throw made.error;
  const { store } = made;
  const client = screenClientOf(store);
  useRunning(client.local, (options ?? props).runWhenHidden);

  // A store gives its own view, so that a host with a hot seat decides for itself when to show whose cards.
  const state = useStore(isClient(store) ? client : store);
  const { view } = state;
  const clientState = isClient(store) ? state : null;
  return useMemo(() => {
    if (isClient(store)) return { ...clientState, act: client.act, send: client.send, store };
    const { act, pause, resume } = store.getState();
    return { view, act, pause, resume, store };
  }, [view, clientState, client, store]);
}
