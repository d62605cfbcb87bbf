import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { createRng, PokerError } from '../../../src/engine';
import { expectRefusal } from '../../support/errors';
import { between, pick, randomMove, sum, VARIANTS } from '../../support/random-play';
import { caller, folder, setUp, shover } from '../../support/table';

const named = (strategy) => ({ ...strategy, name: 'mine' });
const strategiesOf = (table) => table.store.getState().setup.seats;
const firstMoves = (table) =>
  table.view().seats.map((seat) => table.actions.find((action) => action.seat === seat?.seat)?.action);

test('whatever is called, and whenever, every chip is accounted for and the table plays on', async () => {
  for (let seed = 0; seed < 12; seed++) {
    const rng = createRng(seed);
    const seat = () => between(rng, 0, 5);
    const bot = () => pick(rng, ['tilt', 'random', 'maniac', caller]);
    const calls = [
      () => table.join(bot()),
      () => table.leave(seat()),
      () => table.rebuy(seat(), 77),
      () => table.sitOut(seat(), rng() < 0.4),
      () => table.setStrategy(seat(), bot()),
      () => table.showCards(seat()),
      () => table.resetTilt(),
      () => table.skipHand(),
      () => table.configure({ variant: pick(rng, VARIANTS), bigBlind: between(rng, 2, 60) }),
      () => table.configure({ botStrategy: bot() }),
      () =>
        table.configure({
          seats: Array.from({ length: between(rng, 2, 6) }, () => pick(rng, [undefined, 'bill', 'human'])),
        }),
      () => (table.pause(), table.resume()),
      () => (table.stop(), table.start()),
    ];
    let chips = 6000;
    const onEvent = ({ type, stack, amount }) => {
      chips += { join: stack, leave: -stack, rebuy: amount }[type] ?? 0;
      if (rng() < 0.01) pick(rng, calls)();
    };
    const table = setUp({ seed, timer: { human: 5 }, onEvent }, false);
    table.start();
    for (let round = 0; round < 150; round++) {
      await table.clock.advance(between(rng, 0, 4000));
      try {
        if (table.view().legal) table.act(randomMove(table.view().legal, rng));
        else pick(rng, calls)();
      } catch (error) {
        expect(error).toBeInstanceOf(PokerError);
      }
      const { seats, pot, status } = table.view();
      expect(sum(seats.map((player) => (player ? player.stack + player.bet : 0))) + pot).toBe(chips);
      expect(status === 'waiting' || table.clock.pending() > 0).toBe(true);
    }
    expect(table.errors.filter(({ code }) => code.endsWith('failed'))).toEqual([]);
  }
});

test('a beforeHand that returns false is treated as giving no plan', async () => {
  const table = setUp({ seats: [folder, folder], beforeHand: ({ handNumber }) => handNumber > 2 && 'stop' });
  await table.until(() => table.view().status === 'ended');
  expect(table.records).toHaveLength(2);
  expect(table.errors).toEqual([]);
});

test('a table that is stopped and started asks for its plan again', () => {
  const table = setUp({ seats: [{ human: true, stack: 0 }, caller] });
  table.stop();
  table.configure({ beforeHand: () => ({ stacks: [500, 500] }) });
  table.start();
  expect(table.view().status).toBe('playing');
});

test.each([
  [
    { betting: 'fixed-limit', smallBet: 10, bigBet: 20 },
    { smallBet: 100, bigBet: 200 },
  ],
  [
    { variant: 'stud', smallBet: 10, bringIn: 3 },
    { smallBet: 100, bringIn: 50 },
  ],
  [{ buttonBlind: 10 }, { bigBlind: 100, smallBlind: 0 }],
])('changing the big blind also changes the stakes derived from it (%j)', async (config, stakes) => {
  const table = setUp({
    ...config,
    seats: [folder, folder],
    beforeHand: () => ({ blinds: { bigBlind: 100 } }),
  });
  await table.playHands(1);
  expect(table.records[0]).toMatchObject(stakes);
});

test('strategies with one name stay apart, however they arrive, and a refused one changes nothing', async () => {
  const table = setUp({ seats: [named(caller), 'bill', null], beforeHand: () => ({ button: 0 }) }, false);
  table.configure({ seats: [undefined, named(folder), undefined] });
  table.join(named(shover), 2);
  expectRefusal(() => table.join(named(caller), 2), 'invalid-players');
  table.start();
  await table.playHands(1);
  expect(firstMoves(table)).toEqual(['call', 'fold', 'raise']);
});

test('one strategy for every bot keeps the seats of a restored table', () => {
  const table = setUp({ restore: setUp({ seats: Array(9).fill('tag') }, false).snapshot() }, false);
  table.configure({ botStrategy: 'bill' });
  expect(strategiesOf(table)).toEqual(Array(9).fill('bill'));
});

test('setting the strategy that a seat has already does not restart its turn', async () => {
  const onEvent = vi.fn(({ type, playerId }) => type === 'turn' && table.setStrategy(playerId, 'bill'));
  const table = setUp({ seats: ['bill', 'bill'], onEvent }, false);
  table.start();
  await table.playHands(1);
  expect(onEvent.mock.calls.filter(([{ type }]) => type === 'turn')).toHaveLength(table.actions.length);
});

test('a change that is waiting does not undo a later setStrategy', async () => {
  const table = setUp({ seats: ['tag', 'tag'] });
  table.configure({ botStrategy: 'nit' });
  table.setStrategy(0, 'maniac');
  await table.playHands(2);
  expect(strategiesOf(table)).toEqual(['maniac', 'nit']);
});

test('rebuys and a leave from inside a callback happen in their order', async () => {
  const table = setUp({ seats: [folder, folder] }, false);
  table.configure({ onHandComplete: () => (table.rebuy(0, 100), table.rebuy(0, 200), table.leave(0)) });
  table.start();
  await table.until(() => table.eventsOf('leave').length);
  expect(Math.abs(table.eventsOf('leave')[0].stack - 1300)).toBe(5);
  expect(table.errors).toEqual([]);
});

test.each(['200', null, { amount: 200 }])(
  'a rebuy that the host answers with %j is reported, and grants nothing',
  (answer) => {
    const table = setUp({ onRebuyRequest: () => answer }, false);
    table.rebuy();
    expect(table.view().seats[0].stack).toBe(1000);
    expect(table.errors[0].code).toBe('invalid-chips');
  },
);

test('a human with no timer who leaves mid-hand does not hold up the table', async () => {
  const table = setUp({ seats: ['human', caller, caller] });
  await table.untilTurn();
  table.leave();
  await table.clock.advanceUntil(() => table.view().seats[0] === null, 120_000);
  expect(table.records).toHaveLength(1);
});

test('a player who changes seats takes their history along', async () => {
  const [ann, bo] = ['ann', 'bo'].map((id) => ({ id, strategy: 'bill' }));
  const table = setUp({ seats: [ann, bo, folder] });
  await table.playHands(3);
  table.sitOut('ann');
  table.configure({ seats: [bo, ann, undefined] });
  await table.playHands(1);
  expect(table.view().seats).toMatchObject([
    { id: 'bo', stats: { hands: 4 } },
    { id: 'ann', sittingOut: true, stats: { hands: 3 } },
    {},
  ]);
});

test("a viewer plays another human's turn only by naming it", async () => {
  const table = setUp({
    seats: ['a', 'b'].map((id) => ({ id, human: true })),
    viewer: 'a',
    beforeHand: () => ({ button: 1 }),
  });
  await table.until(() => table.view().toAct === 1);
  expect(table.act({ action: 'fold' })).toBe(false);
  expect(table.act({ action: 'fold' }, table.view().turnId)).toBe(true);
});

test('a table saved in format 1 opens whole, and plays on', async () => {
  const table = setUp({
    restore: JSON.parse(readFileSync(new URL('../format-1.json', import.meta.url), 'utf8')),
  });
  expect(table.view()).toMatchObject({
    handNumber: 3,
    board: ['Kc', 'Ac', 'Tc'],
    seats: [
      { stack: 510, cards: ['4d', '7d'], rebuying: 100, stats: { hands: 2 } },
      { name: 'Tilt', stack: 975 },
      { stack: 1453 },
      null,
    ],
  });
  expect(table.store.countdown.getSnapshot().remaining).toBe(7);
  await table.playHands(2);
  expect(strategiesOf(table)).toEqual(['human', 'tilt', 'tag', 'nit']);
  expect(table.errors).toEqual([]);
});
