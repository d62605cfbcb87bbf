import { knownCards } from '../cards/card';
import type { LegalMoves } from '../hand/types';
import type { Rng } from '../rng';
import type { TableView } from '../table/view';
import type { TableContext } from '../bots/strategy';

/** What a bot would be told in the seat that is to act. */
export function contextOf(view: TableView, legal: LegalMoves, rng: Rng): TableContext<never> {
  const { seats, button, bigBlind, variant } = view;
  const own = seats[legal.seat]!;
  const dealt = seats
    .map((_, step) => seats[((button ?? -1) + 1 + step) % seats.length])
    .filter((seat) => seat && ['playing', 'all-in', 'folded'].includes(seat.state));
  return {
    holeCards: knownCards(own.cards),
    board: view.board,
    communityCards: view.board,
    potSize: seats.reduce((sum, seat) => sum + (seat?.bet ?? 0), view.pot),
    amountToCall: legal.call,
    stack: own.stack,
    bigBlind,
    activePlayers: dealt.filter((seat) => seat!.state !== 'folded').length,
    position: dealt.indexOf(own),
    totalPlayers: dealt.length,
    street: view.street!,
    round: view.street!,
    variant,
    legal,
    rng,
    view,
  };
}
