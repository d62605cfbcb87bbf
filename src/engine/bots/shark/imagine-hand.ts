/** The shark reads a hand's log, so for a context that has no view it makes one up. */
import type { HandEvent } from '../../hand/types';
import type { BotContext } from '../strategy';
import type { HandLog } from './public-hand';

/**
 * The simplest hand that leads to a context with no view: one raiser where there is a bet, and one pot built before
 * the flop.
 */
export function imagineHand(context: BotContext): HandLog {
  const { totalPlayers, activePlayers, amountToCall, bigBlind, potSize, board: cards, stack } = context;
  const own = Math.min(context.position, totalPlayers - 1);
  const seats = Array.from({ length: totalPlayers }, (_, seat) => seat);
  const act = (seat: number, action: 'fold' | 'call' | 'raise', amount = 0): HandEvent => ({
    type: 'action',
    seat,
    street: context.street,
    action,
    amount,
    allIn: false,
  });
  const [small, big] = totalPlayers === 2 ? [1, 0] : [0, 1];
  const blinds = seats.map((seat) => (seat === big ? bigBlind : seat === small ? bigBlind / 2 : 0));
  const log: HandEvent[] = [
    { type: 'post', seat: small, kind: 'small-blind', amount: blinds[small] },
    { type: 'post', seat: big, kind: 'big-blind', amount: bigBlind },
    { type: 'street', street: 'preflop', cards: [] },
    ...seats.map((seat): HandEvent => ({ type: 'deal', seat, cards: [], faceUp: 0 })),
  ];
  const inTurn = seats.map((i) => (big + 1 + i) % totalPlayers);
  const others = inTurn.filter((seat) => seat !== own);
  const folded = others.slice(0, totalPlayers - Math.max(2, activePlayers));
  log.push(...folded.map((seat) => act(seat, 'fold')));
  const live = others.filter((seat) => !folded.includes(seat));

  if (cards.length > 0) {
    const each = Math.max(
      bigBlind,
      (potSize - amountToCall - folded.reduce((sum, seat) => sum + blinds[seat], 0)) / (live.length + 1),
    );
    log.push(each > bigBlind ? act(live[0], 'raise', each) : act(live[0], 'call', each - blinds[live[0]]));
    log.push(...[...live.slice(1), own].map((seat) => act(seat, 'call', each - blinds[seat])), {
      type: 'street',
      street: context.street,
      cards,
    });
    if (amountToCall > 0) log.push(act(live[0], 'raise', amountToCall));
  } else if (amountToCall + blinds[own] > bigBlind)
    log.push(act(live[0], 'raise', amountToCall + blinds[own]));
  else if (amountToCall === 0) log.push(...live.map((seat) => act(seat, 'call', bigBlind - blinds[seat])));
  return { log, button: totalPlayers - 1, bigBlind, stacks: seats.map(() => stack) };
}
