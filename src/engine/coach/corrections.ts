/** Holds an estimate to what is certain, and a method's moves to those that the table can tell apart. */
import type { Facts } from '../bots/shark/reasons';
import { isAggressive } from '../hand/move';
import type { Question, WeighedMove } from './weighing';

/** Before the flop, such a call is out only by the error of its equity, which is about this. */
const ALL_IN_MARGIN = 0.03;

/** A call that ends the betting is worth just what the equity and the price say, which is surer than any estimate. */
export function withExactCall(moves: WeighedMove[], { spot, prizes }: Question, facts: Facts): WeighedMove[] {
  const isLast = !facts.laterBets && !facts.unpaid && !facts.sidePot && !prizes;
  const [fold, call] = ['fold', 'call'].map((action) => moves.find(({ move }) => move.action === action));
  if (!isLast || !fold || !call) return moves;
  const exact = facts.equity * (spot.pot + spot.toCall) - spot.toCall;
  // Someone who has yet to come in can only make the call worse.
  const ev = facts.playersBehind ? Math.min(call.ev, exact) : exact;
  const [better, worse] = ev > 0 ? [call, fold] : [fold, call];
  const swaps = better.frequency === 0 || (better.frequency < worse.frequency && Math.abs(ev) > call.margin);
  return moves.map((each) => {
    if (each !== fold && each !== call) return each;
    const frequency = !swaps ? each.frequency : each === better ? fold.frequency + call.frequency : 0;
    const margin =
      spot.street > 0 ? each.margin : Math.min(each.margin, ALL_IN_MARGIN * (spot.pot + spot.toCall));
    return { ...each, frequency, margin, ev: each === call ? ev : 0 };
  });
}

/** An estimate can stray, but no move loses more than it puts in, since the player can always fold later. */
export function withinStake(weighed: WeighedMove, { view, own, spot }: Question): WeighedMove {
  const { action, amount = 0 } = weighed.move;
  const added = action === 'call' ? spot.toCall : isAggressive(action) ? amount / view.bigBlind - own.bet : 0;
  return weighed.ev < -Math.min(added, spot.stack)
    ? { ...weighed, ev: 0 - Math.min(added, spot.stack) }
    : weighed;
}

/** Two sizes of a tree can come to one move at the table, where chips are whole and there is a least raise. */
export function distinct(moves: readonly WeighedMove[]): WeighedMove[] {
  const byMove = new Map<string, WeighedMove>();
  for (const each of moves) {
    const { action, amount } = each.move;
    const move = isAggressive(action) ? { action, amount } : { action };
    const same = byMove.get(JSON.stringify(move));
    const kept = same && same.frequency >= each.frequency ? same : each;
    byMove.set(JSON.stringify(move), { ...kept, move, frequency: each.frequency + (same?.frequency ?? 0) });
  }
  return [...byMove.values()];
}
