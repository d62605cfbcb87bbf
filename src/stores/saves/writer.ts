/** Writes a game to its slot. No failure stops the next write from being tried. */
import { blame, quote } from '../../engine/errors';
import { isOwnText, toText, type Slot } from './slots';
import { inTime, TooSlow } from './time-limit';
import type { AsyncStorage, KeeperOptions } from './types';
import { writeVisit } from './visit-format';

const UNCONFIRMED_KEPT = 8;

interface WriterOptions extends Pick<KeeperOptions, 'game' | 'clock' | 'report'> {
  storage: AsyncStorage;
  /** Asks for another write: the last one hung, or an older one has just landed on top of it. */
  saveAgain: () => void;
}

export function createWriter({ game, storage, clock, report, saveAgain }: WriterOptions) {
  /** Whether the slot's text is known to be what the storage holds. */
  let isConfirmed = true;
  /** The failure that has been reported, until a whole save succeeds. */
  let failure: unknown = null;
  /** A storage that refuses a save may only find it too large, so the game is then saved without the earlier hands. */
  let withHands = true;

  const limited = <T>(answer: T | Promise<T>) => inTime(clock, answer, failure instanceof TooSlow);

  /** Gives false where another store has written to the slot. With no lock, that is the only sign of one. */
  async function put(slot: Slot, hasLock: boolean): Promise<boolean> {
    const text = toText(game.kind, { ...game.write(), visit: writeVisit(game.getVisit(), withHands) });
    if (isConfirmed && text === slot.text) return true;
    const found = hasLock ? null : await limited(storage.getItem(slot.key));
    if (found && !isOwnText(slot, found)) return false;

    // Set before the write, so that an older one which lands meanwhile can take it back.
    isConfirmed = true;
    let written: Promise<unknown> | undefined;
    try {
      await limited((written = Promise.resolve(storage.setItem(slot.key, text))));
    } catch (error) {
      isConfirmed = false;
      slot.unconfirmed = [...slot.unconfirmed.slice(1 - UNCONFIRMED_KEPT), text];
      if (error instanceof TooSlow) void written!.then(landedLate, landedLate);
      throw error;
    }
    slot.text = text;
    return true;
  }

  function landedLate(): void {
    isConfirmed = false;
    saveAgain();
  }

  /** Saves the game as it stands. Gives false if the slot has been taken by another store. */
  async function write(slot: Slot, hasLock: boolean): Promise<boolean> {
    // A write that fails may have left half a save, so it is tried again at once: as it was, and then smaller.
    for (const whole of withHands ? [true, true, false] : [false]) {
      withHands = whole;
      try {
        const isOurs = await put(slot, hasLock);
        if (whole) failure = null;
        return isOurs;
      } catch (error) {
        const what = `Play goes on, but saving the ${game.kind} under ${quote(slot.key)}`;
        if (failure === null) report(blame('storage-failed', what, error));
        failure = error;
        if (!(error instanceof TooSlow)) continue;
        saveAgain();
        break;
      }
    }
    return true;
  }

  return { write, tryHandsAgain: () => void (withHands = true) };
}
