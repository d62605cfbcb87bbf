import { dealOn } from '../hand/dealer';
import { draftOf, ownAll } from '../hand/draft';
import { playMoves, type ScriptedMove } from '../hand/scripted-move';
import type { Hand } from '../hand/types';
import { afterMove } from './turn';

const dealtOn = (hand: Hand): Hand => dealOn(ownAll(draftOf(hand)));

/**
 * Plays a plan's moves, and deals on to the next decision. Where none is left, the hand stops at the last move, so that
 * the run-out and the payout are seen at the table's own pace.
 */
export function playScript(opened: Hand, moves: readonly ScriptedMove[]): Hand {
  let atLastMove = opened;
  const next = playMoves(dealtOn(opened), moves, (hand, move) => {
    atLastMove = afterMove(hand, move, { scripted: true });
    return dealtOn(atLastMove);
  });
  return next.phase === 'betting' ? next : atLastMove;
}
