import { useEffect, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import type { TableView } from '../engine/table/view';
import type { TrainerStore } from '../stores/study/trainer/store';
import { useRunning } from './use-running';

const noTable = () => () => {};

/** Runs a trainer while it is mounted. `live` is the view of the hand that is being played out, once that is dealt. */
export function useTrainer(trainer: TrainerStore, runWhenHidden?: boolean) {
  const state = useStore(trainer);
  useEffect(() => trainer.start(), [trainer]);

  const table = state.playOut?.table ?? null;
  useRunning(table, runWhenHidden);
  const viewOf = (): TableView | undefined => table?.getState().view;
  const view = useSyncExternalStore(table?.subscribe ?? noTable, viewOf, viewOf);
  return { ...state, live: view && view.handNumber > 0 ? view : null };
}
