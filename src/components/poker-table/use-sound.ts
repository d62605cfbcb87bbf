import { useEffect } from 'react';
import type { ScreenClient } from '../../stores/table/screen-client';

/** Plays a table's sounds while `on`. Most tables are silent, so their code loads on demand. */
export function useSound(client: ScreenClient, on: boolean): void {
  useEffect(() => {
    if (!on || typeof AudioContext === 'undefined') return;
    const playing = import('./sound').then(({ playSounds }) => playSounds(client), console.error);
    return () => void playing.then((stop) => stop?.());
  }, [client, on]);
}
