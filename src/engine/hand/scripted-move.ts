import { refuse } from '../checks';
import { ACTIONS } from './move';
import type { Action, Move } from './types';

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
