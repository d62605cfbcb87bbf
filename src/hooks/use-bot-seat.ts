import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { StrategyId } from '../engine/bots/built-in';
import type { Strategy } from '../engine/bots/strategy';
import type { SeatView } from '../engine/table/view';
import type { TableStore } from '../stores/table/types';

/** One bot, as the table's viewer may know it. */
export interface BotSeat extends Pick<
  SeatView,
  'tilt' | 'tiltLabel' | 'mood' | 'lastDecision' | 'stats' | 'classification'
> {
  /** It is this bot's turn. */
  thinking: boolean;
  setStrategy: (strategy: StrategyId | Strategy) => void;
  resetTilt: () => void;
}

/** The bot in a seat, or `null` if the seat is empty or a human's. */
export function useBotSeat(store: TableStore, seat: number): BotSeat | null {
  const player = useStore(store, ({ view }) => view.seats[seat]);
  const thinking = useStore(store, ({ view }) => view.toAct === seat);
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
      setStrategy: (strategy) => store.getState().setStrategy(id, strategy),
      resetTilt: () => store.getState().resetTilt(id),
    };
  }, [store, player, thinking]);
}
