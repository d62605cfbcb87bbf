/** Writes a game to its slot, and its earlier hands beside it. No failure stops the next write from being tried. */
import { blame, quote } from '../../engine/errors';
import { writeHands } from './hands-format';
import { handsKey, isOwnText, toText, type SaveSlot } from './save-slots';
import { inTime, TooSlow } from './time-limit';
import type { AsyncStorage, AutosaveOptions, ViewerHistory } from './types';
import { writeVisit } from './visit-format';

const UNCONFIRMED_KEPT = 8;

interface WriterOptions extends Pick<AutosaveOptions, 'game' | 'clock' | 'report'> {
  storage: AsyncStorage;
  /** Asks for another write, because an older one may have just landed on top of the last. */
  saveAgain: () => void;
}

const sameHands = (a: readonly ViewerHistory[], b: readonly ViewerHistory[]) =>
  a.length === b.length && a.every(({ hands }, at) => hands === b[at].hands);

export function createWriter({ game, storage, clock, report, saveAgain }: WriterOptions) {
  /** Whether the slot's text is known to be what the storage holds. */
  let isConfirmed = true;
  /** The hands that were last loaded or sent. They change only as a hand ends, so most saves do not write them. */
  let sentHands: readonly ViewerHistory[] = [];
  let hasHands = false;
  let areHandsStale = false;
  let hasHung = false;
  /** The keys whose failure has been reported, until a write to them succeeds. */
  const failing = new Set<string>();

  function failed(what: string, key: string, error: unknown): void {
    hasHung = error instanceof TooSlow;
    if (!failing.has(key))
      report(blame('storage-failed', `Play goes on, but saving ${what} under ${quote(key)}`, error));
    failing.add(key);
  }

  /** `onLate` is called if the write is given up on, and then ends after all. */
  async function put(key: string, text: string, onLate: () => void): Promise<void> {
    const written = Promise.resolve(storage.setItem(key, text));
    try {
      await inTime(clock, written, hasHung);
    } catch (error) {
      if (error instanceof TooSlow) void written.then(onLate, onLate).then(saveAgain);
      throw error;
    }
    failing.delete(key);
    hasHung = false;
  }

  /** Gives the failure, if there is one. It is only worth reporting where the game itself can be saved. */
  async function putHands(key: string): Promise<{ error: unknown } | null> {
    const { histories } = game.getVisit();
    if (sameHands(histories, sentHands)) return null;
    sentHands = histories;
    areHandsStale = false;
    try {
      await put(key, toText('hands', writeHands(histories)), () => (sentHands = []));
      hasHands = true;
      return null;
    } catch (error) {
      areHandsStale = true;
      return { error };
    }
  }

  async function putGame(slot: SaveSlot): Promise<void> {
    const { preferences, pausedTables } = game.getVisit();
    const text = toText(game.kind, {
      ...game.write(),
      visit: writeVisit({ preferences, pausedTables, hasHands }),
    });
    if (isConfirmed && text === slot.text) return;
    // Set before the write, so that an older write which finishes during this one can set it to false again.
    isConfirmed = true;
    try {
      await put(slot.key, text, () => (isConfirmed = false));
    } catch (error) {
      isConfirmed = false;
      slot.unconfirmed = [...slot.unconfirmed.slice(1 - UNCONFIRMED_KEPT), text];
      throw error;
    }
    slot.text = text;
  }

  /** Saves the game as it stands. With `mayBeTaken` it looks first, and gives false if another store has written. */
  async function write(slot: SaveSlot, mayBeTaken: boolean): Promise<boolean> {
    // A write that fails may have left half a save, so the first to fail is tried again at once.
    for (let tries = failing.has(slot.key) ? 1 : 2; tries > 0; tries--) {
      try {
        const found = mayBeTaken ? await inTime(clock, storage.getItem(slot.key), hasHung) : null;
        if (found && !isOwnText(slot, found)) return false;
        const handsFailure = await putHands(handsKey(slot));
        await putGame(slot);
        if (handsFailure) failed('the earlier hands', handsKey(slot), handsFailure.error);
        break;
      } catch (error) {
        failed(`the ${game.kind}`, slot.key, error);
      }
    }
    return true;
  }

  return {
    write,
    isFailing: (slot: SaveSlot): boolean => failing.has(slot.key),
    /** Has the next write send the hands again, if their last write failed. */
    retryHands(): void {
      if (areHandsStale) sentHands = [];
    },
    /** Takes note that a game has just been loaded, with the hands that it now has. */
    loaded(withHands: boolean): void {
      hasHands = withHands;
      sentHands = game.getVisit().histories;
    },
  };
}
