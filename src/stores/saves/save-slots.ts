/**
 * Finds where a game is saved. Data that cannot be read is never touched: play is saved beside it instead, under
 * `key#2`, then `key#3`. So a later release, or its owner, still finds it where it was.
 */
import { isObject } from '../../engine/checks';
import { PokerError, quote } from '../../engine/errors';
import type { AsyncStorage, SavedGame } from './types';

/** The documents that `small-save.ts` keeps. */
export type SmallKind = 'lab' | 'trainer';

type Kind = SavedGame['kind'] | 'hands' | SmallKind;

const SLOTS = 50;
/** In characters. A room of 50 tables takes about a hundredth of it. */
const LONGEST_SAVE = 50_000_000;

export const toText = (kind: Kind, data: object): string => JSON.stringify({ feltkit: kind, ...data });

export function fromText(kind: Kind, text: unknown): Record<string, unknown> {
  const refuse = (why: string) => new PokerError('invalid-snapshot', `It ${why}.`);
  if (typeof text !== 'string') throw refuse(`is not text, but ${quote(text)}`);
  if (text.length > LONGEST_SAVE) throw refuse(`is longer than ${LONGEST_SAVE} characters`);
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw refuse(text.includes('"feltkit"') ? 'is cut short or garbled' : 'is not a feltkit save');
  }
  if (!isObject(data) || typeof data.feltkit !== 'string') throw refuse('is not a feltkit save');
  if (data.feltkit !== kind) throw refuse(`is a saved ${data.feltkit}, not a ${kind}`);
  return data;
}

/** A key, and the text that is known to be under it. */
export interface SaveSlot {
  key: string;
  text: string | null;
  /** The latest texts whose writes failed or hung. Any of them may be there all the same, whole or in part. */
  unconfirmed: string[];
}

export const handsKey = ({ key }: SaveSlot): string => `${key}#hands`;

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Whether this store wrote the text that was found under a slot's key. */
export const isOwnText = ({ text, unconfirmed }: SaveSlot, found: string): boolean =>
  found === text || unconfirmed.includes(found) || (unconfirmed.length > 0 && !isJson(found));

interface Search {
  storage: Pick<AsyncStorage, 'getItem'>;
  key: string;
  kind: Kind;
  /** The slot as this store last left it. If it is unchanged, the game in memory is that game or a later one. */
  last: SaveSlot | null;
  /** Goes on from saved data, or throws. */
  read: (data: Record<string, unknown>) => void;
  report: (error: PokerError) => void;
}

/** Loads the first slot that can be read, and gives it; or else gives the first empty one. */
export async function loadSlot({ storage, key, kind, last, read, report }: Search): Promise<SaveSlot> {
  let refused: { key: string; error: Error } | null = null;
  for (let n = 1; n <= SLOTS; n++) {
    const slot = n === 1 ? key : `${key}#${n}`;
    const text = (await storage.getItem(slot)) ?? null;
    if (text !== null && last?.key === slot && isOwnText(last, text)) return { ...last, text };
    try {
      if (text !== null) read(fromText(kind, text));
    } catch (error) {
      refused = { key: slot, error: error as Error };
      continue;
    }
    // If the next slot is in use, this slot's fault was already reported on an earlier visit.
    if (refused && text === null) {
      const { error } = refused;
      const message = `The data under ${quote(refused.key)} was not loaded. ${error.message} It is kept as it is, and play is saved under ${quote(slot)}.`;
      report(
        new PokerError(error instanceof PokerError ? error.code : 'invalid-snapshot', message, {
          cause: error,
        }),
      );
    }
    return { key: slot, text, unconfirmed: [] };
  }
  throw new Error(`${SLOTS} saves in a row could not be read`);
}
