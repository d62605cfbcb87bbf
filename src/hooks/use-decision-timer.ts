import { useSyncExternalStore } from 'react';
import type { DecisionTimer } from '../stores/table/countdown';
import type { TableStore } from '../stores/table/types';

const noTimer = () => null;

/** The acting seat's countdown, or `null` where none runs. It renders its component once a second, and no other. */
export function useDecisionTimer({ countdown }: TableStore): DecisionTimer | null {
  return useSyncExternalStore(countdown.subscribe, countdown.getSnapshot, noTimer);
}
