/** What the shark remembers of its opponents. No name or id is kept. */
import { isObject } from '../../checks';
import type { TableView } from '../../table/view';
import type { Reads } from '../reads/beliefs';

export interface KnownPlayer {
  reads: Reads;
  /** The big blinds that the shark has lately won from them in heads-up pots, with all-ins counted by equity. */
  winnings: number;
}

/** By seat, what has been seen of its player, and how many hands they had played by then. Older saves have no winnings. */
export interface SharkMemory {
  seats: ({ hands: number; reads: Reads; winnings?: number } | null)[];
}

/**
 * Winnings are held between these, in big blinds, so that a change of fortune soon tells. Losses are remembered for
 * longer, so that a lucky pot does not make it trust its reads of a player who has been beating them.
 */
const [LEAST_WINNINGS, MOST_WINNINGS] = [-700, 300];

export const clampWinnings = (winnings: number): number =>
  Math.min(MOST_WINNINGS, Math.max(LEAST_WINNINGS, winnings));

/** No read is learned past this, in log-odds. */
const MOST_SHIFT = 50;

const isBelief = (belief: unknown) =>
  Array.isArray(belief) &&
  belief.every(Number.isFinite) &&
  Math.abs(belief[0] as number) < MOST_SHIFT &&
  belief[1] > 0 &&
  belief[1] < 1;

/** A seat whose count of hands has gone back has a new player. Memory comes from saves, so what is damaged is left out. */
export function recall(
  memory: SharkMemory | undefined,
  view: TableView | undefined,
  seat: number,
): KnownPlayer {
  const known = memory?.seats?.[seat];
  const isSame = known && known.hands <= (view?.seats[seat]?.stats.hands ?? 0) + 1;
  if (!isSame || !isObject(known.reads)) return { reads: {}, winnings: 0 };
  const reads = Object.values(known.reads).every(isBelief)
    ? known.reads
    : Object.fromEntries(Object.entries(known.reads).filter(([, belief]) => isBelief(belief)));
  return { reads, winnings: Number.isFinite(known.winnings) ? clampWinnings(known.winnings!) : 0 };
}
