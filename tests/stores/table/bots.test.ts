import { expect, test } from 'vitest';
import { scriptedStrategy } from '../../../src/engine';
import { caller, folder, setUp, shover } from '../../support/table';

const throwing = () => {
  throw new Error('boom');
};

test('a strategy gets the context and the analysis of its turn', async () => {
  const seen = [];
  const spy = {
    name: 'spy',
    decide: (context, analysis) => (seen.push({ ...context, analysis }), { action: 'fold' }),
  };
  const table = setUp({
    seats: [caller, caller, spy],
    beforeHand: () => ({ button: 2, cards: { hole: [null, null, 'AsAh'] } }),
  });
  await table.until(() => seen.length);
  expect(seen[0]).toMatchObject({
    holeCards: ['As', 'Ah'],
    communityCards: [],
    potSize: 15,
    amountToCall: 10,
    stack: 1000,
    bigBlind: 10,
    activePlayers: 3,
    position: 2,
    totalPlayers: 3,
    round: 'preflop',
    variant: 'holdem',
    legal: { call: 10 },
    view: { viewerSeat: 2 },
    analysis: { preflopCategory: 'premium', potOdds: 0.4 },
  });
});

test.each([
  ['throws', { decide: throwing }],
  ['rejects', { decide: async () => throwing() }],
  ['hangs', { decide: () => new Promise(() => {}) }],
  ['returns nothing', { decide: () => undefined }],
  ['bets NaN', { decide: () => ({ action: 'bet', amount: NaN }) }],
  ['makes up an action', { decide: () => ({ action: 'dance' }) }],
  ['remembers what JSON cannot', { decide: () => ({ action: 'call', memory: 1n }) }],
  ['fails its time-out too', { decide: throwing, onTimeout: throwing }],
  ['fails at the end of a hand', { decide: () => ({ action: 'check' }), onHandEnd: throwing }],
  ['promises its memory', { decide: () => ({ action: 'check' }), onHandEnd: async () => ({}) }],
  ['fails to give its status', { decide: () => ({ action: 'check' }), status: throwing }],
])('a strategy that %s is reported, checks or folds, and stops nothing', async (_, parts) => {
  const table = setUp({ seats: [{ name: 'broken', ...parts }, caller] });
  await table.playHands(4);
  expect(table.errors.length).toBeGreaterThan(0);
  expect(
    table.errors.every(({ code, message }) => code === 'strategy-failed' && message.includes('broken')),
  ).toBe(true);
  expect(new Set(table.actions.filter(({ seat }) => seat === 0).map(({ action }) => action))).toEqual(
    new Set(['check', 'fold']),
  );
});

test('a strategy that changes what it is given changes nothing at the table', async () => {
  const vandal = {
    name: 'vandal',
    decide({ holeCards, communityCards, legal }) {
      holeCards.fill('As');
      communityCards.length = 0;
      legal.raise = { min: 1, max: 1e9 };
      return { action: 'raise', amount: 1e9 };
    },
  };
  const table = setUp({ seats: [vandal, caller] });
  await table.playHands(1);
  expect(new Set(table.records[0].players[0].cards).size).toBe(2);
  expect(table.errors).toEqual([]);
});

test("memory is kept for each player, and the host's own objects are not frozen", async () => {
  const counts = {};
  const counter = {
    name: 'counter',
    initialMemory: { hands: 0 },
    decide: ({ memory, legal }) => ((counts[legal.seat] = memory.hands), { action: 'call' }),
    onHandEnd: (memory) => void memory.hands++,
  };
  const data = { tags: [] };
  const table = setUp({ seats: [{ strategy: counter, data }, counter, null] });
  await table.playHands(2);
  table.join(counter);
  await table.playHands(3);
  expect(counts[0]).toBe(4);
  expect(counts[1]).toBe(4);
  expect(counts[2]).toBeLessThan(3);
  expect(counter.initialMemory).toEqual({ hands: 0 });
  const hostObjects = [counter, counter.initialMemory, data, data.tags];
  expect(hostObjects.filter(Object.isFrozen)).toEqual([]);
});

test('two scripts at one table each keep their own place', async () => {
  const seats = [scriptedStrategy(['raise 30', 'fold']), scriptedStrategy(['raise 90'], caller)];
  const table = setUp({ seats, beforeHand: () => ({ button: 0 }) });
  await table.playHands(2);
  expect(table.actions.map(({ seat, action }) => `${seat} ${action}`)).toEqual([
    '0 raise',
    '1 raise',
    '0 fold',
    '0 fold',
  ]);
});

test('a seat takes another strategy at once, even on its turn, and a human can hand theirs over and back', async () => {
  const table = setUp({
    seats: ['human', folder],
    strategies: { shover },
    beforeHand: () => ({ button: 0 }),
  });
  await table.untilTurn();
  table.setStrategy(0, 'shover');
  await table.until(() => table.view().toAct === 1);
  table.setStrategy(1, caller);
  table.setStrategy(0, null);
  await table.until(() => table.records.length);
  expect(table.actions.map(({ action }) => action)).toEqual(['raise', 'call']);
  expect(table.view().seats[0].bot).toBe(false);
});

test('one setting gives every bot a personality, and taking it away gives theirs back', async () => {
  const table = setUp({ seats: [caller, 'bill', 'random'], botStrategy: 'tilt' });
  await table.playHands(1);
  expect(table.actions.every(({ tilt }) => tilt === 0)).toBe(true);
  table.configure({ botStrategy: undefined });
  table.actions.length = 0;
  await table.playHands(1);
  expect(table.actions.some((action) => 'tilt' in action)).toBe(false);
});

test('Tilt tilts after a lost pot, plays looser, and is calm again after a quiet spell', async () => {
  let hole = 'KsKh';
  const beforeHand = () => ({
    button: 1,
    stacks: [1000, 1000],
    cards: { hole: [hole, 'AsAh'], board: '2c7d9h3sJc' },
  });
  const table = setUp({ seats: ['tilt', shover], beforeHand });
  await table.playHands(1);
  expect(table.view().seats[0]).toMatchObject({ tilt: 2, tiltLabel: 'tilted', mood: 'tilted' });
  expect(table.eventsOf('tilt')).toMatchObject([{ seat: 0, level: 2, label: 'tilted' }]);
  hole = '8d3c';
  await table.playHands(8);
  expect(table.view().seats[0]).toMatchObject({ tiltLabel: 'calm', mood: 'neutral' });

  const free = setUp({
    seats: ['tilt', 'tight-aggressive', 'loose-aggressive', 'bill', 'loose-passive', 'tight-passive'],
    delay: 'instant',
  });
  const entered = { calm: [], tilted: [] };
  for (let hand = 0; hand < 1000; hand++) {
    free.actions.length = 0;
    await free.playHands(1);
    const first = free.actions.find(({ seat }) => seat === 0);
    if (first) entered[first.tilt >= 2 ? 'tilted' : 'calm'].push(first.amount > 0);
  }
  const share = (list) => list.filter(Boolean).length / list.length;
  expect(Math.min(entered.calm.length, entered.tilted.length)).toBeGreaterThan(100);
  expect(share(entered.tilted)).toBeGreaterThan(share(entered.calm) * 1.5);
});

test('resetTilt clears the tilt of one seat or of all seats', async () => {
  const cards = { hole: ['KsKh', 'QsQh', 'AsAh'], board: '2c7d9h3s4c' };
  const table = setUp({ seats: ['tilt', 'tilt', shover], beforeHand: () => ({ button: 2, cards }) });
  const levels = () => table.view().seats.map(({ tilt }) => tilt);
  await table.playHands(1);
  table.resetTilt(0);
  expect(levels()).toEqual([0, 2, 0]);
  table.resetTilt();
  expect(levels()).toEqual([0, 0, 0]);
});

test('a style bot switches to heads-up play while only two are seated, and other bots do not', async () => {
  const played = async (table) => {
    table.actions.length = 0;
    await table.playHands(6);
    return table.actions.some(({ seat, amount }) => seat === 0 && amount > 0);
  };
  const beforeHand = () => ({ button: 0, cards: { hole: ['9s6d'] } });
  const table = setUp({ seats: ['tight-passive', folder, null], beforeHand });
  expect(await played(table)).toBe(true);
  table.join(folder);
  expect(await played(table)).toBe(false);
  expect(await played(setUp({ seats: ['bill', folder], beforeHand }))).toBe(false);
});

test('bots slow down only where no human is seated, and the host can switch that off', async () => {
  const times = async (config) => {
    const table = setUp({ delay: 'fast', ...config });
    await table.playHands(3);
    return table.actions.filter(({ seat }) => seat === 1).map(({ decisionTime }) => decisionTime);
  };
  expect(
    Math.min(...(await times({ seats: [{ id: 'human', strategy: caller }, caller] }))),
  ).toBeGreaterThanOrEqual(3);
  expect(Math.max(...(await times({ seats: [{ id: 'bot', human: true }, caller] })))).toBeLessThanOrEqual(
    0.5,
  );
  expect(Math.max(...(await times({ seats: [caller, caller], spectatorPacing: false })))).toBeLessThanOrEqual(
    0.5,
  );
});
