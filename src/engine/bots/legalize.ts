import { refuse } from '../checks';
import { ACTIONS, checkOrCall, checkOrFold, isAggressive } from '../hand/move';
import type { LegalMoves, Move } from '../hand/types';

/**
 * The legal move nearest to what a strategy asked for. A raise with no amount is the least one. What is not a
 * move at all throws.
 */
export function makeLegal(move: Move, legal: LegalMoves): Move {
  if (!ACTIONS.includes(move?.action)) {
    refuse('A decision', `an object whose action is one of ${ACTIONS.join(', ')}`, move, 'illegal-move');
  }
  const { action } = move;
  if (isAggressive(action)) {
    const amount = move.amount ?? 0;
    if (typeof amount !== 'number' || Number.isNaN(amount))
      refuse('Its amount', 'a number', amount, 'illegal-move');
    if (!legal.raise) return checkOrCall(legal);
    return { action, amount: Math.min(legal.raise.max, Math.max(legal.raise.min, Math.round(amount))) };
  }
  if (action === 'fold' && !legal.bringIn) return { action };
  return action === 'call' ? checkOrCall(legal) : checkOrFold(legal);
}
