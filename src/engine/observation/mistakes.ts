import { analyze } from '../equity/analysis';
import { isKnown } from '../cards/card';
import { isAggressive } from '../hand/move';
import type { Hand } from '../hand/types';

/**
 * How many of a player's calls after the first street were far off the odds, where their cards were shown. A
 * bettor holds better than a random hand, so a call that lacks the odds even against a random one is far off.
 * Judging by the bettor's real cards instead would call every cooler a mistake.
 */
export function countBadCalls(hand: Hand, seat: number): number {
  const { shown, cards } = hand.players[seat];
  if (!shown || !isKnown(cards)) return 0;
  const { variant, tripsBeatStraight } = hand.setup.rules;
  let bets = hand.players.map(() => 0);
  let pot = 0;
  let streets = 0;
  let held = 0;
  let board = 0;
  let mistakes = 0;
  for (const event of hand.log) {
    if (event.type === 'street') {
      if (streets++ > 0) bets = bets.map(() => 0);
      board += event.cards.length;
    } else if (event.type === 'deal' && event.seat === seat) held += event.cards.length;
    else if (event.type === 'return') pot -= event.amount;
    if (event.type !== 'post' && event.type !== 'action') continue;

    const raises = event.type === 'action' && isAggressive(event.action);
    const added = raises ? event.amount - bets[event.seat] : event.amount;
    if (event.type === 'action' || (event.kind !== 'ante' && event.kind !== 'dead'))
      bets[event.seat] += added;
    pot += added;
    if (event.type !== 'action' || event.action !== 'call' || event.seat !== seat || streets < 2) continue;
    // What others have bet beyond a short call cannot be won.
    const winnable = bets.reduce((sum, bet) => sum - Math.max(0, bet - bets[seat]), pot);
    const { equity, potOdds } = analyze({
      variant,
      tripsBeatStraight,
      holeCards: cards.slice(0, held),
      board: hand.board.slice(0, board),
      amountToCall: added,
      potSize: winnable - added,
    });
    if (equity < potOdds) mistakes++;
  }
  return mistakes;
}
