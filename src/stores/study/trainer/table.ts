/** A drill's table: posed while the question is open, and live once the hand is played out. */
import { SHARK_ID, SPARE_NAMES } from '../../../engine/bots/built-in';
import type { TurnView } from '../../../engine/coach/turn';
import { stakesOf, viewOfDeal, type Deal } from '../../../engine/drills/deal';
import type { PokerError } from '../../../engine/errors';
import type { Move } from '../../../engine/hand/types';
import type { HandPlan } from '../../../engine/table/state';
import { toNewcomer, type SeatOptions } from '../../strategies/seats';
import { createTableStore } from '../../table/store';
import type { TableStore } from '../../table/types';

function seatsOf({ hand: { setup, toAct } }: Deal): (SeatOptions | null)[] {
  return setup.stacks.map((stack, seat) => {
    if (stack === 0) return null;
    const name = SPARE_NAMES[seat < toAct ? seat : seat - 1];
    return seat === toAct ? { stack, human: true } : { stack, name, strategy: SHARK_ID };
  });
}

export function posedView(deal: Deal): TurnView {
  const players = seatsOf(deal).map((seat, at) => seat && toNewcomer(new Map(), `seats[${at}]`, seat));
  return viewOfDeal(deal, players) as TurnView;
}

interface PlayOptions {
  plan: HandPlan;
  /** The learner's first move. With `null` the table waits for them to choose it. */
  move: Move | null;
  onError: (error: PokerError) => void;
}

/** A table that plays this one hand on from the decision, once it is started. */
export function liveTable(deal: Deal, { plan, move, onError }: PlayOptions): TableStore {
  const table = createTableStore({
    ...stakesOf(deal.drill),
    seats: seatsOf(deal),
    seed: deal.seed,
    delay: 'fast',
    autoRebuy: false,
    beforeHand: ({ handNumber }) => (handNumber === 1 ? plan : 'stop'),
    onError,
  });
  if (!move) return table;
  const stopWaiting = table.subscribe(({ view, act }) => {
    if (!view.legal || view.status !== 'playing') return;
    stopWaiting();
    act(move);
  });
  return table;
}
