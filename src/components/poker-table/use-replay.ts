import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { TableStore } from '../../stores/table/types';
import type { TableReplay } from '../replayer/table-replay';

/** Fetches the replayer when it is first asked for, and holds the table while it shows. */
export function useReplay(store: TableStore) {
  const played = useStore(store, ({ history }) => history().length > 0);
  const [loaded, setLoaded] = useState<{ TableReplay: typeof TableReplay } | null>(null);
  useEffect(() => (loaded ? store.hold() : undefined), [store, loaded]);
  return {
    Replay: loaded?.TableReplay,
    open: played && (() => void import('../replayer/table-replay').then(setLoaded, console.error)),
    close: () => setLoaded(null),
  };
}
