import { describe, expect, test, vi } from 'vitest';
import { scriptedStrategy } from '../../../src/engine';
import { createTableStore, httpStrategy, runTournament } from '../../../src/stores';
import { expectRefusal } from '../../support/errors';
import { serveBot } from '../../support/http-bot';
import { caller, shover } from '../../support/table';

/** Plays a cash table in real time up to the HTTP bot's `turn`th action, and gives that. The bot has the button. */
async function actionOf(
  bot,
  { others = [caller, caller], stacks = [200, 500, 500], turn = 1, timeout, ...config } = {},
) {
  const actions = [];
  const errors = [];
  const store = createTableStore({
    seats: [{ id: 'web', strategy: httpStrategy(bot.url, { timeout }) }, ...others],
    seed: 1,
    delay: 'instant',
    beforeHand: ({ handNumber }) => (handNumber > 1 ? 'stop' : { button: 0, stacks }),
    onAction: (action) => action.seat === 0 && actions.push(action),
    onError: (error) => actions.length < turn && errors.push(error),
    ...config,
  });
  store.getState().start();
  await vi.waitUntil(() => actions.length >= turn, { timeout: 20_000, interval: 5 });
  store.getState().stop();
  const { action, amount } = actions[turn - 1];
  return { move: `${action} ${amount}`, errors };
}

describe('the reply table, facing a big blind of 10 with 200 chips', () => {
  test.each([
    ['200', 'raise 200'],
    ['1e9', 'raise 200'],
    ['Infinity', 'raise 200'],
    ['0', 'fold 0'],
    ['9.99', 'fold 0'],
    ['10', 'call 10'],
    ['19', 'call 10'],
    ['20', 'raise 20'],
    ['37.9', 'raise 37'],
    [' 45\r\n', 'raise 45'],
    ['\ufeff45', 'raise 45'],
    ['"45"', 'raise 45'],
  ])('%j is %s', async (reply, move) => {
    expect(await actionOf(await serveBot(() => reply))).toEqual({ move, errors: [] });
  });

  test('the reply is the chips to add, not the total', async () => {
    const bot = await serveBot(({ spinCount }) => (spinCount === 0 ? 10 : 70));
    const others = [scriptedStrategy(['raise 40'], caller), caller];
    expect((await actionOf(bot, { others, turn: 2 })).move).toBe('raise 80');
  });

  test('the whole stack calls all-in though it is less than the call', async () => {
    const bot = await serveBot(({ spinCount, players }) => (spinCount === 0 ? 10 : players[0].chips));
    expect((await actionOf(bot, { others: [shover, caller], turn: 2 })).move).toBe('call 190');
    expect(bot.requests[1].body).toMatchObject({ callAmount: 490, minimumRaiseAmount: 980 });
  });

  test('the whole stack is a call where no raise is allowed', async () => {
    const bot = await serveBot(({ spinCount }) => (spinCount === 0 ? 100 : 9999));
    const played = await actionOf(bot, { others: [shover, caller], stacks: [500, 130, 500], turn: 2 });
    expect(played.move).toBe('call 30');
  });

  test('a raise is held to the limit of the game', async () => {
    expect((await actionOf(await serveBot(() => 150), { betting: 'pot-limit' })).move).toBe('raise 35');
  });

  const failures = {
    words: [() => 'raise', 'replied "raise"'],
    'an empty body': [() => '', 'replied ""'],
    JSON: [() => '{"bet":20}', 'not a number'],
    'a number and more': [() => '20 chips', 'not a number'],
    hexadecimal: [() => '0x20', 'not a number'],
    NaN: [() => 'NaN', 'not a number'],
    'a negative number': [() => '-0.5', 'not a number'],
    'an error status': [(_, response) => void response.writeHead(500).end('20'), 'status 500'],
    'a redirect': [(_, response) => void response.writeHead(307, { location: '/bet' }).end(), 'status 307'],
    'a reset': [(_, response) => void response.socket.resetAndDestroy(), 'could not be reached'],
    'an oversized body': [() => '2'.padEnd(5000), 'longer than 4096'],
    'an endless body': [
      (_, response) => {
        const timer = setInterval(() => response.write('1'.repeat(1000)), 1);
        response.on('close', () => clearInterval(timer));
      },
      'longer than 4096',
    ],
    silence: [() => undefined, 'no answer in 300 ms', 300],
    'half a body': [(_, response) => void response.write('2'), 'no answer in 300 ms', 300],
  };

  test.each(Object.keys(failures))('%s folds, and is reported once with no retry', async (name) => {
    const [reply, words, timeout] = failures[name];
    const bot = await serveBot(reply);
    const { move, errors } = await actionOf(bot, { timeout });
    expect(move).toBe('fold 0');
    expect(errors).toMatchObject([{ code: 'strategy-failed', message: expect.stringContaining(words) }]);
    expect(bot.requests.length).toBeLessThanOrEqual(1);
  });

  test('a failure checks where that is free', async () => {
    const bot = await serveBot(({ callAmount }) => callAmount || 'oops');
    const { move, errors } = await actionOf(bot, { turn: 2 });
    expect(move).toBe('check 0');
    expect(errors).toHaveLength(1);
  });

  test('a tournament plays to its end despite failing and unreachable bots', async () => {
    const dead = await serveBot(() => 0);
    dead.close();
    const broken = ['words', 'an error status', 'a reset', 'an oversized body', 'silence'];
    const bots = [dead, ...(await Promise.all(broken.map((name) => serveBot(failures[name][0]))))];
    const failed = new Set();
    const { games } = await runTournament({
      players: [...bots.map(({ url }, i) => ({ id: `bot${i}`, serviceUrl: url })), shover],
      smallBlinds: [50, 200],
      timeout: 100,
      seed: 1,
      onError: (error) => failed.add(/of (bot\d)/.exec(error.message)[1]),
    });
    expect(games[0].rank).toHaveLength(7);
    expect(failed.size).toBe(6);
  });
});

test('a request has every field of the protocol', async () => {
  const bot = await serveBot(({ callAmount }) => callAmount);
  const stop = new AbortController();
  let cards;
  let flop;
  await runTournament({
    id: 'cup',
    players: [
      { id: 'a', strategy: scriptedStrategy(['raise 60', 'bet 100']) },
      { id: 'b', name: 'Bea', serviceUrl: bot.url.slice(0, -1) },
      { id: 'c', name: 'Cy', strategy: scriptedStrategy(['fold']) },
    ],
    buyIn: 400,
    smallBlinds: [10],
    anteFromHand: 1,
    recoveryId: 3,
    seed: 1,
    signal: stop.signal,
    onState(state) {
      [cards, flop] = [state.players[1].cards, state.commonCards];
      if (bot.requests.length === 2) stop.abort();
    },
  });
  expect(bot.requests[1]).toMatchObject({
    method: 'POST',
    url: '/bet',
    headers: { 'content-type': 'application/json' },
  });
  expect(bot.requests[1].body).toEqual({
    tournamentId: 'cup',
    game: 3,
    hand: 1,
    spinCount: 0,
    buyin: 400,
    sb: 10,
    dealer: 2,
    me: 1,
    pot: 226,
    sidepots: [],
    commonCards: flop,
    callAmount: 100,
    minimumRaiseAmount: 200,
    players: [
      { id: 'a', name: 'scripted', state: 'active', chips: 238, chipsBet: 162 },
      { id: 'b', name: 'Bea', state: 'active', chips: 338, chipsBet: 62, cards },
      { id: 'c', name: 'Cy', state: 'fold', chips: 398, chipsBet: 2 },
    ],
  });
  expect(flop).toHaveLength(3);
  expect(cards[0]).toEqual({
    rank: expect.stringMatching(/^([2-9JQKA]|10)$/),
    type: expect.stringMatching(/^[CDHS]$/),
  });
});

test('each request agrees with the gamestate, and holds no card but its own and the board', async () => {
  let state;
  const seen = [];
  const bot = await serveBot((body) => {
    seen.push([body, state]);
    return [0, body.callAmount, body.minimumRaiseAmount, body.callAmount, 9999, body.callAmount][
      seen.length % 6
    ];
  }, '"2.1"\n');
  const players = ['a', 'b', 'c', 'd', 'e'].map((id) => ({ id, serviceUrl: `${bot.url}${id}?key=1` }));
  const errors = [];
  await runTournament({
    players,
    maxGames: 12,
    seed: 2,
    onState: (next) => (state = next),
    onError: (e) => errors.push(e),
  });

  expect(errors).toEqual([]);
  expect(bot.requests[0].url).toMatch(/^\/[a-e]\/bet\?key=1$/);
  expect(state.players[0]).toMatchObject({ name: 'a', serviceUrl: players[0].serviceUrl, version: '2.1' });
  for (const [
    body,
    { players, commonCards, pot, sidepots, callAmount, spinCount, sb, dealerPosition },
  ] of seen) {
    expect(body).toMatchObject({
      commonCards,
      pot,
      sidepots,
      callAmount,
      spinCount,
      sb,
      dealer: dealerPosition,
    });
    expect(body.players).toEqual(
      players.map(({ id, name, state, chips, chipsBet, cards }, i) => ({
        id,
        name,
        state,
        chips,
        chipsBet,
        ...(i === body.me && { cards }),
      })),
    );
    expect(JSON.stringify(body).match(/"rank"/g)).toHaveLength(2 + commonCards.length);
  }
  expect(seen.some(([body]) => body.sidepots.length > 1)).toBe(true);
  expect(seen.some(([body]) => body.players[body.dealer].state === 'out')).toBe(true);
});

test('a seat with a serviceUrl plays at a cash table, among empty seats', async () => {
  const bot = await serveBot(() => 25);
  const played = await actionOf(bot, {
    seats: [{ serviceUrl: bot.url }, null, caller, caller],
    stacks: [200, 0, 500, 500],
  });
  expect(played).toEqual({ move: 'raise 25', errors: [] });
  expect(bot.requests[0].body).toMatchObject({
    tournamentId: 'table',
    me: 0,
    dealer: 0,
    buyin: 200,
    pot: 15,
  });
  expect(bot.requests[0].body.players).toHaveLength(3);
});

test('an address that is not plain http(s) is refused', () => {
  for (const serviceUrl of ['ftp://127.0.0.1/', 'localhost:3000', 'file:///bot', '', 5])
    expectRefusal(
      () => createTableStore({ seats: ['human', { serviceUrl }] }),
      'invalid-option',
      'http or https',
    );
  expect(() => httpStrategy('http://me:secret@127.0.0.1/')).toThrow(/^(?!.*secret).*password/);
  expectRefusal(
    () => createTableStore({ seats: ['human', { serviceUrl: 'http://127.0.0.1/', strategy: 'tag' }] }),
    'invalid-players',
    'one of',
  );
});
