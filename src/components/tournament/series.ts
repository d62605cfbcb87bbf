import type { TournamentStoreState } from '../../stores/tournament/types';

/** Fractions of a point that were added in another order can differ by this much, and are still equal. */
const ROUNDING = 1e-9;

/** Whether more than one game is played. A tournament may start from any game's number. */
export const isSeries = ({ lastGame, games, gamestate }: TournamentStoreState): boolean =>
  lastGame !== (games[0]?.game ?? gamestate.gameProgressiveId);

/** Everyone's place in the series, best first. Equal points share a place, and the places after it are skipped. */
export function seriesPlaces({ standings, games }: TournamentStoreState) {
  return standings.map(({ playerId, points }) => ({
    playerId,
    points,
    place: 1 + standings.filter((other) => other.points - points > ROUNDING).length,
    tied: standings.filter((other) => Math.abs(other.points - points) <= ROUNDING).length > 1,
    gamesWon: games.filter(({ rank }) => rank[0].playerId === playerId).length,
  }));
}
