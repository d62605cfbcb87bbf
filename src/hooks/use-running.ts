import { useEffect, useRef } from 'react';
import type { Mountable } from '../stores/runtime/lifecycle';
import { restWhileHidden } from '../stores/runtime/visibility';

/** How a mounted table treats a page that nobody is looking at. */
export interface RunOptions {
  /** Keeps playing in a hidden tab or off screen. By default the table rests there. */
  runWhenHidden?: boolean;
}

/** Runs a store while the component is mounted, and rests it in a hidden tab. `null` is for a game that runs elsewhere. */
export function useRunning(store: Mountable | null, runWhenHidden = false): void {
  // The hold comes first and goes last, so that a table in a hidden tab never runs for a moment.
  const release = useRef<() => void>(undefined);
  useEffect(() => () => release.current?.(), [store]);
  useEffect(() => (runWhenHidden || !store ? undefined : restWhileHidden(store)), [store, runWhenHidden]);
  useEffect(() => void (release.current = store?.retain()), [store]);
}
