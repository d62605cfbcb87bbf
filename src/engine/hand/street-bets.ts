/**
 * Rebuilds the bets from a hand's log, for code that has a view or a finished hand and needs an earlier moment of it.
 * The log gives a raise as "raise to" and a call as the chips added, so neither can be read without the bets so far.
 */
import type { ActionEvent, HandEvent, PostKind } from './types';

/** The chips at one moment of a log. */
export interface StreetBets {
  /** How many streets have been dealt. The blinds come before the first, and count as bets on it. */
  readonly streets: number;
  /** By seat, the chips bet on this street, as in `HandPlayer.bet`. They stay until the next street is dealt. */
  readonly bets: readonly number[];
  /** By seat, the chips put in during the hand, as in `HandPlayer.committed`. */
  readonly committed: readonly number[];
  /** Dead money, which counts toward nobody's `committed`. */
  readonly dead: number;
}

/** Whether a forced bet counts toward its player's bet on the street. Antes and dead money go straight to the pot. */
export const isLivePost = (kind: PostKind): boolean => kind !== 'ante' && kind !== 'dead';

/** The chips that an action takes from the stack of a player who has already bet `bet` on this street. */
export const chipsAdded = (
  { action, amount }: Pick<ActionEvent, 'action' | 'amount'>,
  bet: number,
): number => (action === 'bet' || action === 'raise' ? amount - bet : amount);

function chipsMoved(event: HandEvent, bets: readonly number[]): number {
  if (event.type === 'action') return chipsAdded(event, bets[event.seat]);
  if (event.type === 'post') return event.amount;
  return event.type === 'return' ? -event.amount : 0;
}

/**
 * Goes through a log, and gives the chips as they stand at its end. `visit` gets each event, the chips that it puts in
 * (negative for an uncalled bet going back), and the chips as they stand before those are counted. That last object
 * is reused, so copy whatever must be kept.
 */
export function followBets(
  log: readonly HandEvent[],
  seatCount: number,
  visit?: (event: HandEvent, added: number, before: StreetBets) => void,
): StreetBets {
  const bets = Array<number>(seatCount).fill(0);
  const committed = Array<number>(seatCount).fill(0);
  const chips = { streets: 0, bets, committed, dead: 0 };
  for (const event of log) {
    if (event.type === 'street' && ++chips.streets > 1) bets.fill(0);
    const added = chipsMoved(event, bets);
    visit?.(event, added, chips);
    if (event.type === 'street' || added === 0) continue;

    if (event.type === 'post' && event.kind === 'dead') chips.dead += added;
    else committed[event.seat] += added;
    if (event.type !== 'post' || isLivePost(event.kind)) bets[event.seat] += added;
  }
  return chips;
}
