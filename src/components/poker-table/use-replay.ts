import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { ScreenClient } from '../../stores/table/screen-client';
import type { TableReplay } from '../replayer/table-replay';

/**
 * Loads the replayer when it is first asked for. A table in this page waits while it shows. Any other table plays
 * on, so there the replayer closes when the player's turn comes.
 */
export function useReplay(client: ScreenClient) {
  const { local } = client;
  const mayOpen = useStore(client, ({ history, can }) => history.length > 0 && (local !== null || !can.act));
  const [loaded, setLoaded] = useState<{ TableReplay: typeof TableReplay } | null>(null);
  if (loaded && !local && !mayOpen) setLoaded(null);
  useEffect(() => (loaded ? local?.hold() : undefined), [local, loaded]);
  return {
    Replay: loaded?.TableReplay,
    open: mayOpen && (() => void import('../replayer/table-replay').then(setLoaded, console.error)),
    close: () => setLoaded(null),
  };
}
