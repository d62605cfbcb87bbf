import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { createRoomStore } from '../stores/room/store';
import type { RoomConfig, RoomStore, RoomStoreState } from '../stores/room/types';
import { useOwnStore } from './use-own-store';
import { useRunning } from './use-running';
import type { RunOptions } from './use-table';

/** A running room, with its store to hand to `PokerRoom` and `BotAdmin`. */
export interface UseRoomResult extends RoomStoreState {
  store: RoomStore;
}

/** Runs a room while the component is mounted. A config is read once, but for `botsEnabled` and `onError`. */
export function useRoom(source: (RoomConfig & RunOptions) | RoomStore, options?: RunOptions): UseRoomResult {
  const config = 'getState' in source ? null : source;
  const made = useOwnStore<RoomConfig, RoomStore>(
    config ?? { tables: [], store: source as RoomStore },
    createRoomStore,
    ['onError'],
  );
  if (!made.store) throw made.error;
  const { store } = made;

  const botsEnabled = config && (config.botsEnabled ?? true);
  useEffect(() => {
    if (botsEnabled !== null) store.getState().configure({ botsEnabled });
  }, [store, botsEnabled]);
  useRunning(store, (options ?? config)?.runWhenHidden);

  const state = useStore(store);
  return useMemo(() => ({ ...state, store }), [state, store]);
}
