import { isOwnHand } from '../hand/scripted-move';
import type { Hand } from '../hand/types';

/** How a hand went for one player. */
export interface HandResult {
  stack: number;
  /** Chips won less chips lost. A rebuy is no part of it. */
  net: number;
  /** All the chips that were awarded. */
  potSize: number;
  bigBlind: number;
  /** The player put chips in by choice, or went to the showdown. It is false where a plan's `moves` played for them. */
  played: boolean;
  showdown: boolean;
}

/** How a finished hand went for one seat. */
export function summarize(hand: Hand, seat: number): HandResult {
  const { stack, folded } = hand.players[seat];
  let potSize = 0;
  let voluntary = false;
  for (const event of hand.log) {
    if (event.type === 'award') potSize += event.amount;
    else if (event.type === 'action' && event.seat === seat) {
      voluntary ||= event.amount > 0 && event.action !== 'bring-in';
    }
  }
  const showdown = !folded && hand.players.some((other, at) => at !== seat && !other.folded);
  const { stacks, rules } = hand.setup;
  return {
    stack,
    net: stack - stacks[seat],
    potSize,
    bigBlind: rules.bigBlind,
    played: (voluntary || showdown) && isOwnHand(hand.log, seat),
    showdown,
  };
}
