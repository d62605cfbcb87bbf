/* eslint-disable @typescript-eslint/no-require-imports -- This example is of require. */
const { shark } = require('feltkit/engine');
const { runTournament } = require('feltkit/stores');

runTournament({ players: [shark, 'tag', 'lag', 'tilt'], maxGames: 5, seed: 7 }).then(({ standings }) =>
  standings.forEach(({ playerName, points }, i) => console.log(`${i + 1}. ${playerName}: ${points} points`)),
);
