import { shark } from 'feltkit/engine';
import { runTournament } from 'feltkit/stores';

const { standings } = await runTournament({ players: [shark, 'tag', 'lag', 'tilt'], maxGames: 5, seed: 7 });
standings.forEach(({ playerName, points }, i) => console.log(`${i + 1}. ${playerName}: ${points} points`));
