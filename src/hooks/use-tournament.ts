import { useMemo } from 'react';
import { useStore } from 'zustand';
import { createTournamentStore } from '../stores/tournament/store';
import type { TournamentConfig, TournamentStore, TournamentStoreState } from '../stores/tournament/types';
import { useOwnStore } from './use-own-store';
import { useRunning, type RunOptions } from './use-running';

/** A running tournament, with its store to hand to `PokerTournament`. */
export interface UseTournamentResult extends TournamentStoreState {
  store: TournamentStore;
}

const CALLBACKS = ['onState', 'onGameComplete', 'onEvent', 'onAction', 'onHandComplete', 'onError'] as const;

/** The tournament that was passed, or else one that is made from the props. */
export const useTournamentStore = (props: TournamentConfig & { store?: TournamentStore }) =>
  useOwnStore<TournamentConfig, TournamentStore>(props, createTournamentStore, CALLBACKS);

/** Runs a tournament while the component is mounted. A config is read once, except for its callbacks. */
export function useTournament(
  source: (TournamentConfig & RunOptions) | TournamentStore = {},
  options?: RunOptions,
): UseTournamentResult {
  const props = 'getState' in source ? { store: source, runWhenHidden: false } : source;
  const made = useTournamentStore(props);
  if (!made.store) throw made.error;
  const { store } = made;
  useRunning(store.table, (options ?? props).runWhenHidden);

  const state = useStore(store);
  return useMemo(() => ({ ...state, store }), [state, store]);
}
