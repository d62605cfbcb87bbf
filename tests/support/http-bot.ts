import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/**
 * A real server on loopback, closed when the test ends. `reply(body, response)` gives the text to answer a bet with,
 * or `undefined` once it has dealt with the response itself.
 */
export async function serveBot(reply, version = null) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    if (method === 'GET') return void response.writeHead(version ? 200 : 404).end(version ?? 'Not found');
    const raw = await text(request);
    const body = JSON.parse(raw);
    requests.push({ method, url, headers, raw, body });
    const answer = await reply(body, response);
    if (answer !== undefined) response.end(String(answer));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}/`, requests, close };
}
