// A whole botpoker bot, with no dependencies. Run it alone with: node examples/http-bot/bot.js 3000
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];

/** The chips to add: 0 checks or folds, `callAmount` calls, and `minimumRaiseAmount` or more raises. */
export function bet({ players, me, commonCards, callAmount, minimumRaiseAmount, pot, sb }) {
  const { cards, chips } = players[me];
  const [low, high] = cards.map(({ rank }) => RANKS.indexOf(rank) + 2).sort((a, b) => a - b);
  const raise = Math.max(minimumRaiseAmount, callAmount + Math.round(pot * 0.6));

  if (commonCards.length === 0) {
    const strong = low === high ? high >= 8 : low + high >= 26;
    const playable = low === high || high === 14 || low >= 10;
    if (chips <= 20 * sb) return playable ? chips : 0;
    return strong ? raise : playable && callAmount <= 6 * sb ? callAmount : 0;
  }

  const board = commonCards.map(({ rank }) => RANKS.indexOf(rank) + 2);
  const pair = low === high || board.includes(high) ? high : board.includes(low) ? low : 0;
  if (pair >= Math.max(...board)) return callAmount > 0 ? callAmount : raise;
  return pair > 0 && callAmount <= pot / 3 ? callAmount : 0;
}

async function answer(request) {
  if (request.method === 'OPTIONS') return [200, ''];
  if (request.url === '/version') return [200, 'pairs 1.0'];
  if (request.url === '/bet' && request.method === 'POST') return [200, String(bet(await json(request)))];
  return [404, 'Not found'];
}

/** Listens on loopback. Port 0 takes any free one. */
export async function startBot(port = 0) {
  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request).catch(() => [400, 'Bad request']);
    // A table in a browser can call only a bot that sends these.
    response.writeHead(status, {
      'Access-Control-Allow-Origin': '*',
      'Access-Control-Allow-Headers': 'Content-Type',
    });
    response.end(body);
  });
  await new Promise((resolve, reject) => server.once('error', reject).listen(port, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  console.log(`Listening on ${(await startBot(Number(process.argv[2] ?? 0))).url}`);
}
