import { runTournament } from 'feltkit/stores';

const { games, standings } = await runTournament({
  players: [{ name: 'Mine', serviceUrl: 'http://127.0.0.1:3000/' }, 'tag', 'bill'],
  maxGames: 20,
  seed: 7,
});
// games: [{ game, hands, rank }]. standings: [{ playerId, playerName, points }], best first.
export {};
