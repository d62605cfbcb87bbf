import { useSyncExternalStore } from 'react';
import type { Countdown, DecisionTimer, TableClient } from '../stores/client/types';
import { screenClientOf } from '../stores/table/screen-client';
import type { TableStore } from '../stores/table/types';

const noTimer = () => null;

export function useCountdown({ subscribe, getSnapshot }: Countdown): DecisionTimer | null {
  return useSyncExternalStore(subscribe, getSnapshot, noTimer);
}

/** The acting seat's countdown, or `null` where none runs. It renders its component once a second, and no other. */
export function useDecisionTimer(store: TableStore | TableClient): DecisionTimer | null {
  return useCountdown(screenClientOf(store).countdown);
}
