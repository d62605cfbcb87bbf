import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { StrategyId } from '../engine/bots/built-in';
import type { Strategy } from '../engine/bots/strategy';
import { PokerError } from '../engine/errors';
import type { SeatView } from '../engine/table/view';
import type { TableClient } from '../stores/client/types';
import { isClient, screenClientOf } from '../stores/table/screen-client';
import type { TableStore } from '../stores/table/types';

/** One bot, as the table's viewer may know it. */
export interface BotSeat extends Pick<
  SeatView,
  'tilt' | 'tiltLabel' | 'mood' | 'lastDecision' | 'stats' | 'classification'
> {
  /** It is this bot's turn. */
  thinking: boolean;
  /** This and `resetTilt` are the operator's: with a player's client they throw. */
  setStrategy: (strategy: StrategyId | Strategy) => void;
  resetTilt: () => void;
}

function operatorOf(store: TableStore | TableClient) {
  if (!isClient(store)) return store.getState();
  throw new PokerError(
    'not-allowed',
    "A player's client cannot change a bot. Pass the table's store to useBotSeat.",
  );
}

/** The bot in a seat, or `null` if the seat is empty or a human's. */
export function useBotSeat(store: TableStore | TableClient, seat: number): BotSeat | null {
  const client = screenClientOf(store);
  const player = useStore(client, ({ view }) => view.seats[seat]);
  const thinking = useStore(client, ({ view }) => view.toAct === seat);
  return useMemo(() => {
    if (!player?.bot) return null;
    const { id, tilt, tiltLabel, mood, lastDecision, stats, classification } = player;
    return {
      thinking,
      tilt,
      tiltLabel,
      mood,
      lastDecision,
      stats,
      classification,
      setStrategy: (strategy) => operatorOf(store).setStrategy(id, strategy),
      resetTilt: () => operatorOf(store).resetTilt(id),
    };
  }, [store, player, thinking]);
}
