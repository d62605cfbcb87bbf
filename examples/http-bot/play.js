// Starts the bot, and plays it against built-in ones: npm run example:http-bot -- --games 20 --seed 7
import { parseArgs } from 'node:util';
import { runTournament } from 'feltkit/stores';
import { startBot } from './bot.js';

const { values } = parseArgs({
  options: { games: { type: 'string', default: '10' }, seed: { type: 'string' } },
});
const bot = await startBot();
console.log(`The bot listens on ${bot.url}\n`);

try {
  let game = 0;
  const { standings } = await runTournament({
    id: 'example',
    players: [{ name: 'Pairs (HTTP)', serviceUrl: bot.url }, 'tag', 'lag', 'bill', 'tilt', 'calling-station'],
    maxGames: Number(values.games),
    seed: values.seed,
    onGameComplete: (rank) =>
      console.log(
        `Game ${++game} of ${values.games}: ${rank.map(({ playerName }) => playerName).join(', ')}`,
      ),
  });
  console.log('\nStandings');
  standings.forEach(({ playerName, points }, i) =>
    console.log(`${i + 1}. ${playerName.padEnd(14)}${points}`),
  );
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  bot.close();
}
