import { useEffect, useRef } from 'react';
import type { TableStore } from '../stores/table/types';
import { restWhileHidden } from '../stores/runtime/visibility';

/** Runs a store while the component is mounted, and rests it in a hidden tab. */
export function useRunning(store: Pick<TableStore, 'hold' | 'retain'>, runWhenHidden = false): void {
  // The hold comes first and goes last, so that a table in a hidden tab never runs for a moment.
  const release = useRef<() => void>(undefined);
  useEffect(() => () => release.current?.(), [store]);
  useEffect(() => (runWhenHidden ? undefined : restWhileHidden(store)), [store, runWhenHidden]);
  useEffect(() => void (release.current = store.retain()), [store]);
}
