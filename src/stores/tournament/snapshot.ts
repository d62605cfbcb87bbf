import * as v from 'valibot';
import { PokerError } from '../../engine/errors';
import type { TableState } from '../../engine/table/state';
import type { Tournament } from '../../engine/tournament/state';
import { count, readVersioned } from '../schema';
import type { TableSnapshot } from '../table/snapshot';

const FORMAT = 1;

/** A whole tournament as JSON, for `restore`. Its parts are not to be read or changed. */
export interface TournamentSnapshot {
  format: number;
  tournament: unknown;
  table: TableSnapshot;
}

function schema() {
  const rank = v.array(v.object({ playerId: v.string(), playerName: v.string() }));
  return v.object({
    tournament: v.object({
      rules: v.object({
        id: v.string(),
        buyIn: count(1),
        smallBlinds: v.pipe(v.array(count(1)), v.nonEmpty()),
        smallBlindsPeriod: count(1),
        anteFromHand: v.nullable(count(1)),
        maxGames: v.nullable(count(1)),
        points: v.array(v.number()),
        recoveryId: count(1),
      }),
      game: count(1),
      hand: count(),
      travel: count(),
      rank,
      games: v.array(v.object({ game: count(1), hands: count(1), rank })),
      quitting: v.boolean(),
    }),
    table: v.object({ format: count(), table: v.unknown() }),
  });
}

export const tournamentSnapshot = (tournament: Tournament, table: TableSnapshot): TournamentSnapshot => ({
  format: FORMAT,
  tournament: structuredClone(tournament),
  table,
});

export const readTournament = (snapshot: unknown): { tournament: Tournament; table: TableSnapshot } =>
  readVersioned('tournament', FORMAT, schema(), snapshot);

/** Checks that a table is the one that a tournament was saved with. */
export function checkPair({ rules, game }: Tournament, { seats, tournament }: TableState): void {
  const chips = seats.reduce((sum, player) => sum + (player?.stack ?? NaN), 0);
  if (tournament?.id === rules.id && tournament.game === game && chips === seats.length * rules.buyIn) return;
  throw new PokerError('invalid-snapshot', 'The saved tournament is damaged: its table does not match it.');
}
