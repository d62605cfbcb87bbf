/** Why an award was won. It is worked out from a view, so it tells no secret. */
import type { MadeHand } from '../evaluation/evaluate';
import { isAggressive } from '../hand/move';
import type { AwardEvent } from '../hand/types';
import type { TableView } from './view';

/** The hand that won an award. */
export interface WinningHand {
  hand: MadeHand;
  /** The rank of the card that beat the next best hand, where that hand has the same name. */
  kicker: string | null;
}

/** By seat, what each player who never folded has put into the hand, dead money aside. */
function stakesOf({ log }: TableView): Map<number, number> {
  const stakes = new Map<number, number>();
  const bets = new Map<number, number>();
  const add = (totals: Map<number, number>, seat: number, chips: number) =>
    totals.set(seat, (totals.get(seat) ?? 0) + chips);
  const folded: number[] = [];
  let streets = 0;
  for (const event of log) {
    // The blinds come before the first street, and are part of its bets.
    if (event.type === 'street' && streets++ > 0) bets.clear();
    else if (event.type === 'return') add(stakes, event.seat, -event.amount);
    else if (event.type === 'post' && event.kind !== 'dead') {
      add(stakes, event.seat, event.amount);
      if (event.kind !== 'ante') add(bets, event.seat, event.amount);
    } else if (event.type === 'action') {
      const { seat, action, amount } = event;
      const added = isAggressive(action) ? amount - (bets.get(seat) ?? 0) : amount;
      add(stakes, seat, added);
      add(bets, seat, added);
      if (action === 'fold') folded.push(seat);
    }
  }
  for (const seat of folded) stakes.delete(seat);
  return stakes;
}

/** The seats that contested a pot. Each different stake closes one pot. */
function contendersFor(view: TableView, pot: number): number[] {
  const stakes = stakesOf(view);
  const levels = [...new Set(stakes.values())].sort((a, b) => a - b);
  return [...stakes.keys()].filter((seat) => stakes.get(seat)! >= levels[pot]);
}

/** Gives `null` where no hand won the award: it was not contested, or it is a cash-out. */
export function winningHandOf(view: TableView, award: AwardEvent): WinningHand | null {
  const { seat, half, hands = view.seats.map((player) => player?.hand) } = award;
  const handOf = (at: number) => (half === 'low' ? hands[at]?.low : hands[at]);
  const hand = handOf(seat);
  const contested = contendersFor(view, 0).length > 1;
  if (!hand || award.cashOut || !contested || !view.seats[seat]?.faceUp[0]) return null;

  const rivals = contendersFor(view, award.pot).filter((other) => other !== seat);
  // A site's payment that names no half may be for either.
  if (!half && hands[seat]?.low && rivals.some((other) => view.seats[other]?.faceUp[0])) return null;
  const [next] = rivals
    .flatMap((other) => handOf(other) ?? [])
    .filter(({ value, description }) => value < hand.value && description === hand.description)
    .sort((a, b) => b.value - a.value);
  return { hand, kicker: (next && hand.cards.find(([rank], i) => rank !== next.cards[i][0])?.[0]) ?? null };
}
