import { expect, test, vi } from 'vitest';
import { connectAdmin, connectTable } from '../../src/online/client';
import { networkOf } from '../../src/server/connections/allowance';
import { joinLobby, joinTable, startPipeServer, startServer, temporaryFile, until } from '../support/online';

const refusal = (promise) =>
  promise.then(
    () => 'no refusal',
    ({ code, message }) => ({ code, message }),
  );

/** Skips the pauses between a client's tries, which go on for a quarter of a minute. */
async function withoutPauses(work) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }).setTimerTickMode('nextTimerAsync');
  return work().finally(vi.useRealTimers);
}

test("a guest's token makes them the same player, across a restart", async () => {
  const database = temporaryFile();
  const first = await startPipeServer({ database });
  const { token, playerId } = await joinLobby(first, { name: 'Ann' });
  await first.addToBankroll(playerId, 7);
  await first.close();

  const second = await startPipeServer({ database });
  const ann = await joinLobby(second, { token });
  expect(ann.playerId).toBe(playerId);
  expect(ann.getState()).toMatchObject({ name: 'Ann', bankroll: { chips: 5007 } });
  expect(second.adminToken).toBe(first.adminToken);
  expect(JSON.stringify(second.logged)).not.toContain(token);
});

test('a token that is forged, cut short or from another server is refused', async () => {
  const [server, other] = [await startPipeServer(), await startPipeServer()];
  const [ann, bob] = [await joinLobby(server), await joinLobby(server)];
  const tokens = [
    ann.playerId,
    ann.token.slice(0, -1),
    bob.token.replace(bob.playerId, ann.playerId),
    (await joinLobby(other)).token,
    server.adminToken,
  ];
  for (const token of tokens)
    expect(await refusal(joinTable(server, { token }))).toMatchObject({ code: 'not-signed-in' });
  expect(other.adminToken).not.toBe(server.adminToken);
});

test.each([
  ['  Ann \n Lee\u202e ', 'Ann Lee'],
  ['<img src=x onerror=alert(1)>', '<img src=x onerror=alert(1)>'],
  ['Zoe\u0308', 'Zoë'],
  ['👩‍👩‍👧 李', '👩‍👩‍👧 李'],
])('the name %j is kept as %j', async (name, kept) => {
  expect((await joinLobby(await startPipeServer(), { name })).getState().name).toBe(kept);
});

test.each([
  [' \u200b\u3164', 'The name is empty.'],
  ['x'.repeat(65), 'The name has 65 characters, and the limit is 64.'],
])('the name %j is refused', async (name, message) => {
  expect(await refusal(joinLobby(await startPipeServer(), { name }))).toMatchObject({ message });
});

test('two players with one name are told apart at the table', async () => {
  const server = await startPipeServer();
  const [first, second] = [
    await joinTable(server, { name: 'Ann' }),
    await joinTable(server, { name: 'ann' }),
  ];
  await first.send({ type: 'sit' });
  await second.send({ type: 'sit' });
  expect(second.getState().ledger.map(({ name }) => name)).toEqual(['Ann', 'ann 2']);
});

test('authenticate says who a connection is, from its token or its cookie', async () => {
  const users = { 'ann-session': { id: 'u1', name: 'Ann', avatar: '/ann.png' } };
  const asked = [];
  function authenticate(request) {
    asked.push(request);
    return request.name === 'Visitor' ? 'guest' : (users[request.token] ?? null);
  }
  const server = await startServer({ authenticate });
  const ann = await joinTable(server, { token: 'ann-session', name: 'Somebody Else' });
  await ann.send({ type: 'sit', seat: 0 });
  expect(ann.getState().view.seats[0]).toMatchObject({ id: 'u1', name: 'Ann', avatar: '/ann.png' });
  expect(asked[0]).toMatchObject({ address: '127.0.0.1', headers: { host: new URL(server.url).host } });

  const lobby = await joinLobby(server, { token: 'ann-session' });
  expect(await lobby.send({ type: 'rename', name: 'Bob' })).toMatchObject({ code: 'not-allowed' });
  expect(await refusal(joinTable(server, { token: 'u1' }))).toEqual({
    code: 'not-signed-in',
    message: 'Sign in to play here.',
  });
  expect((await joinTable(server, { name: 'Visitor' })).playerId).toMatch(/^guest-/);
});

test.each([
  [() => Promise.reject(new Error('password is hunter2')), 'hunter2'],
  [() => ({ id: 'bot-1', name: 'Ann' }), 'unlike the ids of the bots'],
  [() => ({ id: 'guest-abc', name: 'Ann' }), "unlike a guest's id"],
  [() => true, 'What authenticate gives'],
])('a fault in authenticate is for the log, and not for the client: %#', async (authenticate, words) => {
  const server = await startPipeServer({ authenticate });
  expect(await withoutPauses(() => refusal(joinTable(server)))).toEqual({
    code: 'server-failed',
    message: 'The site could not check who you are.',
  });
  expect(server.logged.at(-2)).toMatchObject({
    event: 'authenticate-failed',
    error: expect.stringContaining(words),
  });
});

test('a second window takes over from the first, with the same cards', async () => {
  const server = await startPipeServer();
  const [ann, bob] = [await joinTable(server), await joinTable(server)];
  await ann.send({ type: 'sit', seat: 0 });
  await bob.send({ type: 'sit' });
  const { view } = await until(ann, ({ view }) => view.toAct !== null);

  const second = await joinTable(server, { token: ann.token });
  expect(second.getState().view).toEqual(view);
  const { closedBy } = await until(ann, ({ connection }) => connection === 'closed');
  expect(closedBy.code).toBe('replaced');
  expect(await ann.send({ type: 'leave' })).toMatchObject({ ok: false, code: 'replaced' });
  expect(bob.getState().view.seats[0].away).toBeUndefined();
});

test('each address has its share of connections, guests and tables', async () => {
  const server = await startPipeServer({
    limits: { connectionsPerAddress: 2, guestsPerHour: 2, tablesPerDay: 1 },
  });
  const [ann, bob] = [await joinLobby(server), await joinLobby(server)];
  expect(await refusal(joinLobby(server, { token: ann.token }))).toEqual({
    code: 'too-many-requests',
    message: 'Too many connections from your address. The limit is 2.',
  });
  expect(await ann.send({ type: 'make-table' })).toMatchObject({ ok: true });
  expect(await bob.send({ type: 'make-table' })).toMatchObject({
    error: 'Too many new tables from your address. The limit is 1 a day.',
  });
  bob.close();
  expect(await refusal(joinLobby(server))).toMatchObject({
    message: 'Too many new guests from your address. The limit is 2 an hour.',
  });
  await joinLobby(server, { token: bob.token });
  await joinLobby({ url: () => server.open({ address: '203.0.113.2' }) });
});

test.each([
  ['::ffff:203.0.113.7', '203.0.113.7'],
  ['2001:db8:0:1::5', '2001:db8:0:1'],
  ['2001:0DB8::1:2:3:4:5', '2001:db8:0:1'],
  ['::1', '0:0:0:0'],
])('%s is counted as %s', (address, network) => expect(networkOf(address)).toBe(network));

async function askToJoin({ url }, headers) {
  return (await fetch(`${url}/join`, { method: 'POST', body: '{"channel":"lobby"}', headers })).status;
}

test('X-Forwarded-For is believed only as far back as our own proxies', async () => {
  const limits = { connectionsPerAddress: 1 };
  const isRefusedSoon = async (server, forwarded) => {
    const statuses = await Promise.all(
      [1, 2, 3, 4, 5, 6].map((count) => askToJoin(server, { 'x-forwarded-for': forwarded(count) })),
    );
    return statuses.includes(429);
  };
  const behindProxy = await startServer({ limits });
  expect(await isRefusedSoon(behindProxy, (count) => `203.0.113.${count}`)).toBe(false);
  expect(await isRefusedSoon(behindProxy, (count) => `198.51.100.${count}, 203.0.113.99`)).toBe(true);
  expect(
    await isRefusedSoon(await startServer({ limits, proxies: [] }), (count) => `203.0.113.${count}`),
  ).toBe(true);
});

test('origins names the other sites that may connect, and authenticate allows none by default', async () => {
  const stranger = { origin: 'https://other.example' };
  const listed = await startServer({ origins: ['https://club.example/'] });
  expect(await askToJoin(listed, { origin: 'https://club.example' })).toBe(200);
  expect(await askToJoin(listed, { origin: listed.url })).toBe(200);
  expect(await askToJoin(listed, stranger)).toBe(403);
  expect(await askToJoin(await startServer(), stranger)).toBe(200);
  expect(await askToJoin(await startServer({ authenticate: () => 'guest' }), stranger)).toBe(403);
});

test('a socket from another site is refused, even with a seat', async () => {
  const { url } = await startServer({ origins: [] });
  const { seat } = await (await fetch(`${url}/join`, { method: 'POST', body: '{"channel":"lobby"}' })).json();
  const { WebSocket } = await import('ws');
  const address = `${url}/${seat.room.processId}/${seat.room.roomId}?sessionId=${seat.sessionId}`;
  const outcome = (origin) =>
    new Promise((resolve) => {
      const socket = new WebSocket(address, { origin });
      socket
        .on('error', ({ message }) => resolve(message))
        .on('open', () => (socket.close(), resolve('open')));
    });
  expect(await outcome('https://other.example')).toContain('401');
  expect(await outcome(url)).toBe('open');
});

test('a wrong address or option is named at once', async () => {
  const { url, close } = await startServer();
  await close();
  expect(await refusal(connectTable(url, { table: 'main' }))).toMatchObject({
    code: 'connection-failed',
    message: expect.stringContaining(url),
  });
  await expect(connectTable('nowhere', { table: 'main' })).rejects.toThrow(
    "url must be a poker server's address",
  );
  await expect(connectTable(url, {})).rejects.toThrow('table must be');
});

test('an address may ask for only so many pages of hands, over all its connections', async () => {
  const server = await startPipeServer();
  const { token } = await joinLobby(server);
  const clients = await Promise.all(Array.from({ length: 20 }, () => joinLobby(server, { token })));
  const replies = await Promise.all(
    clients.flatMap((client) => Array.from({ length: 10 }, () => client.send({ type: 'hands' }))),
  );
  expect(replies[0]).toEqual({ ok: true, hands: [] });
  expect(replies.map(({ error }) => error)).toContain(
    'Too many requests for hands from your address. The limit is 60 in ten seconds.',
  );
});

test("adminToken replaces the server's own", async () => {
  const database = temporaryFile();
  const first = await startPipeServer({ database });
  await first.close();
  const adminToken = 'a-new-token-of-my-own';
  const { url } = await startPipeServer({ database, adminToken });
  expect(await refusal(connectAdmin(url, { token: first.adminToken }))).toMatchObject({
    code: 'not-signed-in',
  });
  (await connectAdmin(url, { token: adminToken })).close();
});
