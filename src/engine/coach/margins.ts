/** How far each method's values may be out. A loss within that is never held against a player. */
import { isAggressive } from '../hand/move';
import type { Move } from '../hand/types';
import type { Question } from './weighing';

/** A share of the pot once any bet has been called, and a share of what the move wins. */
export interface Margin {
  pot: number;
  value: number;
}

/** `headsUp` covers 19 in 20 of the errors that `npm run coach -- margins` finds. The rest are judgements. */
export const MARGINS = {
  solvedRiver: { pot: 0.02, value: 0.02 },
  solved: { pot: 0.03, value: 0.02 },
  headsUpPreflop: { pot: 0.04, value: 0.07 },
  headsUp: { pot: 0.09, value: 0.06 },
  multiwayUnraised: { pot: 0.05, value: 0.1 },
  multiwayPreflop: { pot: 0.07, value: 0.2 },
  multiway: { pot: 0.1, value: 0.6 },
  multiwayRiver: { pot: 0.1, value: 0.25 },
} satisfies Record<string, Margin>;

/**
 * Even a solve starts from estimated ranges. After the flop, these most affect how much a raise gains over a call, and
 * next how much one size gains over another. So those moves have this much more of their value as margin.
 */
const FOR_RANGES = { call: 0.3, size: 0.04 };

/** However large the pot, a call cannot be out by much of itself and still lose. */
const MOST_OF_A_LOSING_CALL = 1 / 3;

/** `more` is added for a method's own reasons. All are in big blinds. */
export function marginOf(
  { spot, cannotLose }: Question,
  { pot, value }: Margin,
  { action }: Move,
  ev: number,
  more = 0,
): number {
  if (action === 'fold' && cannotLose) return 0;
  const forRanges =
    spot.street === 0 ? 0 : action === 'call' ? FOR_RANGES.call : isAggressive(action) ? FOR_RANGES.size : 0;
  const margin = Math.max(0, pot * (spot.pot + spot.toCall) + (value + forRanges) * Math.max(0, ev) + more);
  return action === 'call' && ev < 0 ? Math.min(margin, MOST_OF_A_LOSING_CALL * spot.toCall) : margin;
}
