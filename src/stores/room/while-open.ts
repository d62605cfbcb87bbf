import type { RoomStore } from './types';

/** A room that nothing shows has not read its save, or no longer writes it. It is opened for the work, and deals nothing. */
export async function whileOpen<Result>(room: RoomStore, work: () => Result): Promise<Result> {
  const status = () => room.getState().status;
  const releases = status() === 'playing' || status() === 'loading' ? [] : [room.hold(), room.retain()];
  try {
    while (status() === 'loading')
      await new Promise<void>((resolve) => {
        const stop = room.subscribe(() => resolve(void stop()));
      });
    return work();
  } finally {
    for (const release of releases.reverse()) release();
  }
}
