import { useEffect } from 'react';
import type { TableStore } from '../../stores/table/types';

/** Plays a table's sounds while `on`. Most tables are silent, so their code loads on demand. */
export function useSound(store: TableStore, on: boolean): void {
  useEffect(() => {
    if (!on || typeof AudioContext === 'undefined') return;
    const playing = import('./sound').then(({ playSounds }) => playSounds(store), console.error);
    return () => void playing.then((stop) => stop?.());
  }, [store, on]);
}
