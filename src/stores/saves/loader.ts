/** Loads a game, and then the choices and earlier hands that were saved beside it. */
import { PokerError } from '../../engine/errors';
import { readHands } from './hands-format';
import { fromText, handsKey, loadSlot, type SaveSlot } from './save-slots';
import { inTime } from './time-limit';
import type { AsyncStorage, AutosaveOptions, ViewerHistory } from './types';
import { NO_VISIT, readVisit } from './visit-format';

interface LoadOptions extends Pick<AutosaveOptions, 'game' | 'key' | 'clock' | 'report' | 'run'> {
  storage: AsyncStorage;
  /** The slot as this store last left it. */
  last: SaveSlot | null;
}

/** Gives the slot to save in. `hasHands` is left out where nothing was loaded, because nothing there was new. */
export async function loadGame(options: LoadOptions): Promise<{ slot: SaveSlot; hasHands?: boolean }> {
  const { game, key, clock, report, run, last } = options;
  const getItem = (name: string) => inTime(clock, options.storage.getItem(name));
  let loaded: Record<string, unknown> | undefined;

  /** The store's queue would report what a job throws, and a refusal must reach `loadSlot`. */
  function read(data: Record<string, unknown>): void {
    let refusal: Error | undefined;
    run(() => {
      try {
        game.read(data);
      } catch (error) {
        refusal = error as Error;
      }
    });
    if (refusal) throw refusal;
    loaded = data;
  }

  const slot = await loadSlot({ storage: { getItem }, key, kind: game.kind, last, read, report });
  if (!loaded) return { slot };

  // The game comes first: if what was saved around it is damaged, the game goes on without that.
  let visit = NO_VISIT;
  let histories: readonly ViewerHistory[] = [];
  try {
    if (loaded.visit !== undefined) visit = readVisit(loaded.visit);
    const text = visit.hasHands && (await getItem(handsKey(slot)));
    if (text) histories = readHands(fromText('hands', text));
  } catch (cause) {
    const lost = visit.hasHands ? 'earlier hands' : "earlier hands and the visitor's choices";
    const message = `The ${game.kind} goes on without its ${lost}, which could not be read: ${(cause as Error).message}`;
    report(new PokerError(cause instanceof PokerError ? cause.code : 'storage-failed', message, { cause }));
  }
  run(() => game.setVisit({ preferences: visit.preferences, pausedTables: visit.pausedTables, histories }));
  return { slot, hasHands: histories.length > 0 };
}
