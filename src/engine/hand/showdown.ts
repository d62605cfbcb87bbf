import { codesOf, type Card } from '../cards/card';
import { getRanking } from '../evaluation/lookup';
import { bestHand, rankingOf, score, scoreLow } from '../evaluation/score';
import { GAMES } from '../variants';
import type { Draft } from './draft';
import { cardOrder } from './opener';
import type { AwardEvent, Hand } from './types';

/** A seat's value for the whole pot or its high half, or else for its low half. A hand not fully known has 0. */
function valueAt(hand: Hand, seat: number, board: readonly number[], low: boolean): number {
  const { variant, tripsBeatStraight } = hand.setup.rules;
  const game = GAMES[variant];
  const { cards } = hand.players[seat];
  if (cards.includes(null)) return 0;
  const hole = codesOf(cards as Card[]);
  return low ? scoreLow(game, hole, board) : score(game, rankingOf(game, tripsBeatStraight), hole, board);
}

/** Who has yet to show or muck, first in order; or -1. */
export function nextToShow({ players, showsFirst }: Hand): number {
  for (let step = 0; step < players.length; step++) {
    const seat = (showsFirst + step) % players.length;
    const { folded, shown, mucked } = players[seat];
    if (!folded && !shown && !mucked) return seat;
  }
  return -1;
}

/** Whether a player may throw their hand away: nobody is all-in, and it can take no share from those shown. */
export function mayMuck(hand: Hand, seat: number): boolean {
  if (hand.players.some((player) => !player.folded && player.stack === 0)) return false;
  if (hand.dealt < GAMES[hand.setup.rules.variant].deals.length) return false;
  const board = codesOf(hand.board);
  const beaten = (low: boolean) => {
    const own = valueAt(hand, seat, board, low);
    return (
      own === 0 || hand.players.some(({ shown }, other) => shown && valueAt(hand, other, board, low) > own)
    );
  };
  return beaten(false) && (!GAMES[hand.setup.rules.variant].hiLo || beaten(true));
}

export function showHand(draft: Draft, seat: number): void {
  draft.players[seat].shown = true;
  draft.log.push({ type: 'show', seat, cards: draft.players[seat].cards });
}

export function muckHand(draft: Draft, seat: number): void {
  draft.players[seat].mucked = true;
  draft.log.push({ type: 'muck', seat });
}

function bestSeats(hand: Hand, seats: readonly number[], low: boolean): number[] {
  const board = codesOf(hand.board);
  let winners: number[] = [];
  let best = low ? 1 : 0;
  for (const seat of seats) {
    const value = valueAt(hand, seat, board, low);
    if (value > best) winners = [seat];
    else if (value === best) winners.push(seat);
    best = Math.max(best, value);
  }
  return winners;
}

/** A winner's place in the queue for odd chips; lowest first. */
function oddChipPlace(hand: Hand, seat: number, low: boolean): number {
  const { players, setup } = hand;
  const game = GAMES[setup.rules.variant];
  const { cards } = players[seat];
  if (!game.stud || cards.includes(null)) return (seat + players.length - setup.button - 1) % players.length;
  const ranking = getRanking(low ? 'low' : game.ranking);
  const { codes } = bestHand(game, ranking, codesOf(cards as Card[]), codesOf(hand.board));
  // A common card belongs to both players, so it cannot break their tie.
  const own = codes.filter((code) => !codesOf(hand.board).includes(code));
  return -Math.max(...own.map((code) => cardOrder(code, ranking.low)));
}

function share(draft: Draft, winners: number[], amount: number, half: AwardEvent['half']): void {
  if (winners.length > 1) {
    winners.sort((a, b) => oddChipPlace(draft, a, half === 'low') - oddChipPlace(draft, b, half === 'low'));
  }
  const odd = amount % winners.length;
  for (let place = 0; place < winners.length; place++) {
    const chips = (amount - odd) / winners.length + (place < odd ? 1 : 0);
    if (chips === 0) continue;
    draft.players[winners[place]].stack += chips;
    draft.log.push({ type: 'award', seat: winners[place], amount: chips, pot: draft.pots.length, half });
  }
}

/** Pays out the last side pot, or the main pot when no other is left. */
export function awardPot(draft: Draft): void {
  const pot = draft.pots[draft.pots.length - 1];
  draft.pots = draft.pots.slice(0, -1);
  const contenders = pot.seats.filter((seat) => !draft.players[seat].mucked);
  if (contenders.length === 0) {
    // A record can have all of a side pot's players muck. The last to do so had already won it.
    const mucks = draft.log.flatMap((event) => (event.type === 'muck' ? [event.seat] : []));
    return share(draft, mucks.filter((seat) => pot.seats.includes(seat)).slice(-1), pot.amount, null);
  }
  if (contenders.length === 1) return share(draft, contenders, pot.amount, null);

  const { hiLo } = GAMES[draft.setup.rules.variant];
  const lows = hiLo ? bestSeats(draft, contenders, true) : [];
  const lowHalf = lows.length > 0 ? Math.floor(pot.amount / 2) : 0;
  share(draft, bestSeats(draft, contenders, false), pot.amount - lowHalf, hiLo ? 'high' : null);
  if (lowHalf > 0) share(draft, lows, lowHalf, 'low');
}
