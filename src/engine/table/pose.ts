import type { Hand } from '../hand/types';
import type { TableState } from './state';

/**
 * A seated table with a hand on it that was played elsewhere, such as in a replay or a test. It is good for making
 * views, and not for playing on: it has no key and no timer.
 */
export function poseTable(seated: TableState, hand: Hand): TableState {
  const { button, rules, stacks } = hand.setup;
  const turn = { seat: hand.toAct, startedAt: 0, limit: null, bank: 0, pending: null, expired: false };
  return {
    ...seated,
    settings: { ...seated.settings, rules },
    stage: 'playing',
    handNumber: 1,
    positions: { button, small: button, big: button },
    hand,
    dealtTo: seated.seats.map((player, seat) => (stacks[seat] > 0 ? player!.id : null)),
    turn: hand.toAct < 0 ? null : turn,
  };
}
