import { refuse } from '../checks';
import { PokerError } from '../errors';
import { ACTIONS, checkMove } from './move';
import type { Action, Hand, HandEvent, Move } from './types';

/** A move, or its short form: `'call'`, `'raise 60'`. */
export type ScriptedMove = Move | Action | `${'bet' | 'raise'} ${number}`;

export function readMove(given: ScriptedMove, name = 'A move'): Move {
  const [action, amount] =
    typeof given === 'string' ? given.trim().split(/\s+/) : [given?.action, given?.amount];
  if (!ACTIONS.includes(action as Action) || Number.isNaN(Number(amount ?? 0))) {
    refuse(name, 'a move such as "call", "raise 60" or { action: "fold" }', given, 'illegal-move');
  }
  return amount === undefined
    ? { action: action as Action }
    : { action: action as Action, amount: Number(amount) };
}

/** Reads `moves[index]` of a script, which must be legal in the hand as it stands. */
export function readLegalMove(hand: Hand, given: ScriptedMove, index: number): Move {
  const move = readMove(given, `moves[${index}]`);
  try {
    checkMove(hand, move);
  } catch (error) {
    const { code, message } = error as PokerError;
    throw new PokerError(code, `moves[${index}]: ${message}`);
  }
  return move;
}

export const isScripted = (event: HandEvent): boolean => event.type === 'action' && !!event.scripted;

/** Whether a seat played a hand itself: there was no script, or the seat had a turn and the script made none of its moves. */
export function isOwnHand(log: readonly HandEvent[], seat: number): boolean {
  // A script is the start of the hand, so the first moves tell.
  const first = log.find((event) => event.type === 'action');
  if (!first?.scripted) return true;
  const own = log.find((event) => event.type === 'action' && event.seat === seat);
  return !!own && !isScripted(own);
}
