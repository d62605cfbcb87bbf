/** A prop that is missing from `stores/option-names.ts` would be reported as unknown, so it fails to compile here. */
import type { ROOM_NAMES, TABLE_NAMES, TOURNAMENT_NAMES } from '../stores/table/option-names';
import type { RunTournamentOptions } from '../stores/tournament/run';
import type { PokerTableProps } from './poker-table/poker-table';
import type { PokerRoomProps } from './room/poker-room';
import type { PokerTournamentProps } from './tournament/poker-tournament';

type AllKnown<Props extends Known[number], Known extends readonly string[]> = Props;

export type KnownProps = [
  AllKnown<keyof PokerTableProps, typeof TABLE_NAMES>,
  AllKnown<keyof PokerTournamentProps | keyof RunTournamentOptions, typeof TOURNAMENT_NAMES>,
  AllKnown<keyof PokerRoomProps, typeof ROOM_NAMES>,
];
