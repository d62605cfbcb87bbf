// The build marks this entry 'use client'.
export * from './stores';

export { useBotSeat, type BotSeat } from './hooks/use-bot-seat';
export { useDecisionTimer } from './hooks/use-decision-timer';
export { useRoom, type UseRoomResult } from './hooks/use-room';
export { useTable, type UseTableResult } from './hooks/use-table';

export { Board, type BoardProps } from './components/cards/board';
export { PlayingCard, type PlayingCardProps } from './components/cards/playing-card';
export { ActionBar, type ActionBarProps } from './components/controls/action-bar';
export type { Slots } from './components/display/context';
export type { Theme } from './components/display/frame';
export type { Strings } from './components/display/strings';
export { spanish } from './components/display/spanish';
export { HandLog, type HandLogProps } from './components/panels/hand-log';
export { SeatHud, type SeatHudProps } from './components/panels/seat-hud';
export { TableSetup, type TableSetupProps } from './components/panels/table-setup';
export { PokerTable, type PokerTableProps } from './components/poker-table/poker-table';
export type { AvatarProps } from './components/seat/avatar';
export { Seat, type SeatProps } from './components/seat/seat';
export { TiltBadge, type TiltBadgeProps } from './components/seat/tilt-badge';
export { TimerRing, type TimerRingProps } from './components/seat/timer-ring';
export { PokerTournament, type PokerTournamentProps } from './components/tournament/poker-tournament';
export { BotAdmin, type BotAdminProps } from './components/admin/bot-admin';
export { HandReplayer, type HandReplayerProps } from './components/replayer/hand-replayer';
export { Coach, type CoachProps } from './components/coach/coach';
export { StrategyLab, type StrategyLabProps } from './components/lab/strategy-lab';
export { PokerRoom, type PokerRoomProps } from './components/room/poker-room';
export { Pot, type PotProps } from './components/table/pot';
export { Table, type TableProps } from './components/table/table';
