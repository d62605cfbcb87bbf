/** Why an award was won. It is worked out from a view, so it tells no secret. */
import type { MadeHand } from '../evaluation/evaluate';
import type { TableView } from '../table/view';
import type { AwardEvent } from './types';

/** The hand that won an award. */
export interface WinningHand {
  hand: MadeHand;
  /** The rank of the card that beat the next best hand, where that hand has the same name. */
  kicker: string | null;
}

/** The seats that contested a pot. Each different stake among those who never folded closes one pot. */
function contendersFor({ log }: TableView, pot: number): number[] {
  const stakes = new Map<number, number>();
  const bets = new Map<number, number>();
  let streets = 0;
  for (const event of log) {
    // The blinds come before the first street, and are part of its bets.
    if (event.type === 'street' && streets++ > 0) bets.clear();
    if (event.type !== 'post' && event.type !== 'action' && event.type !== 'return') continue;
    const { seat, amount } = event;
    const what = event.type === 'post' ? event.kind : event.type === 'action' ? event.action : event.type;
    const bet = bets.get(seat) ?? 0;
    const added =
      what === 'bet' || what === 'raise'
        ? amount - bet
        : what === 'return'
          ? -amount
          : what === 'dead'
            ? 0
            : amount;
    if (what !== 'ante') bets.set(seat, bet + added);
    if (what === 'fold') stakes.set(seat, NaN);
    else stakes.set(seat, (stakes.get(seat) ?? 0) + added);
  }
  const levels = [...new Set(stakes.values())].filter((stake) => stake >= 0).sort((a, b) => a - b);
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
