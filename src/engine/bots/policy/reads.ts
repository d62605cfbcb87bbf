/**
 * What a bot that reads its opponents makes of their statistics. Each is pulled toward the usual until there is
 * evidence.
 */
import type { SeatView } from '../../table/view';
import type { Situation } from './situation';

const USUAL = { pfr: 0.18, betFrequency: 0.35, foldToBet: 0.5 };

/** After this many hands, what has been seen counts as much as what is usual. */
const HANDS_TO_TRUST = 40;

/** A player's figure as a multiple of the usual one. */
function relative({ stats }: SeatView, name: keyof typeof USUAL): number {
  const trust = stats.hands / (stats.hands + HANDS_TO_TRUST);
  return Math.max(0.2, 1 + (stats[name] / USUAL[name] - 1) * trust);
}

/**
 * How freely the last aggressor raises before the flop, or bets after it. 1 is usual, and is what a bot without reads
 * assumes.
 */
export function looseness({ style, aggressor }: Situation, name: 'pfr' | 'betFrequency'): number {
  return style.reads && aggressor ? relative(aggressor, name) : 1;
}

/** How readily the opponent who folds least does so. 1 is usual. */
export function foldTendency({ style, opponents }: Situation): number {
  return style.reads && opponents.length > 0
    ? Math.min(...opponents.map((seat) => relative(seat, 'foldToBet')))
    : 1;
}
