import { describe, expect, test, vi } from 'vitest';
import { replayHand, scriptedStrategy } from '../../../src/engine';
import { createTableStore } from '../../../src/stores';
import { expectRefusal } from '../../support/errors';
import { caller, folder, setUp, shover } from '../../support/table';

const humanFirst = { seats: ['human', caller], beforeHand: () => ({ button: 0 }) };
const dealt = ({ records }) => records.map(({ players }) => players.map(({ cards }) => cards));

describe('before the start', () => {
  test('creating a store draws no random number and reads no clock', () => {
    const touched = vi.fn();
    const store = createTableStore({
      rng: touched,
      clock: { now: touched, setTimeout: touched, clearTimeout: touched },
    });
    expect(store.countdown.getSnapshot()).toBeNull();
    expect(store.getState().view).toEqual(createTableStore().getState().view);
    expect(touched).not.toHaveBeenCalled();
  });

  test('the default table is the visitor and five different bots at 5/10 with 1,000 chips', () => {
    const { view } = createTableStore().getState();
    expect(view).toMatchObject({ status: 'idle', smallBlind: 5, bigBlind: 10, viewerSeat: 0, legal: null });
    expect(view.seats).toMatchObject(
      ['You', 'Vera', 'Bill', 'Dot', 'Tilt', 'Rico'].map((name) => ({
        name,
        bot: name !== 'You',
        stack: 1000,
      })),
    );
  });

  test.each([
    [{ seats: ['human'] }, 'invalid-players', '1'],
    [{ seats: ['human', 'bil'] }, 'unknown-strategy', '"bil"'],
    [{ seats: ['human', 'constructor'] }, 'unknown-strategy', 'constructor'],
    [{ seats: ['human', { name: 'Max' }] }, 'invalid-players', 'Max'],
    [{ seats: ['human', 7] }, 'invalid-players', '7'],
    [{ seats: 'human' }, 'invalid-option', 'seats'],
    [
      {
        seats: [
          { id: 'a', human: true },
          { id: 'a', strategy: 'bill' },
        ],
      },
      'invalid-players',
      '"a"',
    ],
    [{ seats: ['human', { strategy: 'bill', stack: -5 }] }, 'invalid-chips', '-5'],
    [{ stack: 10.5 }, 'invalid-chips', '10.5'],
    [
      { timer: { seconds: 3 } },
      'invalid-option',
      'timer.seconds must be a whole number from 5 to 30, but is 3',
    ],
    [{ timer: { seconds: 31 } }, 'invalid-option', '31'],
    [{ timer: { human: 'long' } }, 'invalid-option', 'long'],
    [{ timer: { second: 30 } }, 'invalid-option', '"second"'],
    [{ seats: ['human', { strategy: 'bill', stak: 5 }] }, 'invalid-option', '"stak"'],
    [{ delay: 'brisk' }, 'invalid-option', 'brisk'],
    [{ delay: { min: 9, max: 1 } }, 'invalid-option', 'delay.min'],
    [{ botStrategy: 'nobody' }, 'unknown-strategy', 'nobody'],
    [{ seed: NaN }, 'invalid-option', 'NaN'],
    [{ onEvent: 'log' }, 'invalid-option', 'onEvent'],
  ])('%j is refused by name', (config, code, named) =>
    expectRefusal(() => createTableStore(config), code, named),
  );
});

describe('chance', () => {
  test('a seed deals the same cards whatever the bots do', async () => {
    const [first, second] = [
      [caller, 'random', 'tilt'],
      [folder, shover, 'bill'],
    ].map((seats) => setUp({ seats, reveal: true }));
    await first.playHands(12);
    await second.playHands(12);
    expect(dealt(first)).toEqual(dealt(second));
  });

  test('an injected rng is read once, and a constant one still deals different hands', async () => {
    const rng = vi.fn(() => 0.5);
    const table = setUp({ seats: [folder, folder], seed: undefined, rng, reveal: true });
    await table.playHands(5);
    expect(rng).toHaveBeenCalledTimes(4);
    expect(new Set(dealt(table).map(String)).size).toBe(5);
  });

  test('with no seed, two tables deal differently', async () => {
    const tables = [0, 1].map(() => setUp({ seats: [folder, folder], seed: undefined, reveal: true }));
    for (const table of tables) await table.playHands(3);
    expect(dealt(tables[0])).not.toEqual(dealt(tables[1]));
  });
});

describe('acting', () => {
  test('a move for a turn that has passed returns false, and an illegal one throws and changes nothing', async () => {
    const table = setUp(humanFirst);
    expect(table.act({ action: 'call' })).toBe(false);
    await table.untilTurn();
    const before = table.view();
    expectRefusal(() => table.act({ action: 'raise', amount: 11 }), 'illegal-move', '11');
    expect(table.view()).toBe(before);
    expect(table.act({ action: 'call' }, before.turnId)).toBe(true);
    await table.until(() => table.view().toAct === 1);
    expect(table.act({ action: 'check' })).toBe(false);
    await table.untilTurn();
    expect(table.act({ action: 'check' }, before.turnId)).toBe(false);
  });

  test('each record has every net and stack, and replays to them', async () => {
    const table = setUp({
      seats: ['human', 'random', null, 'loose-passive', 'tilt'],
      stack: 100_000,
      ante: 1,
    });
    await table.playHands(30, ({ call }) => ({ action: call > 100 ? 'fold' : 'call' }));
    for (const record of table.records) {
      expect(record.players.reduce((sum, { net }) => sum + net, 0)).toBe(0);
      expect(
        replayHand(record)
          .at(-1)
          .players.map(({ stack }) => stack),
      ).toEqual(record.players.map(({ stack }) => stack));
    }
  });

  test("skipping a hand plays the bots' part in a moment, and keeps their times", async () => {
    const table = setUp({ seats: ['human', caller, caller], beforeHand: () => ({ button: 0 }) });
    await table.untilTurn();
    table.act({ action: 'fold' });
    table.skipHand();
    await table.clock.advance(50);
    expect(table.records).toHaveLength(1);
    expect(table.view().handNumber).toBe(2);
    expect(table.actions.slice(1).every(({ decisionTime }) => decisionTime >= 0.5)).toBe(true);
  });

  test('two humans with no viewer share the screen, and each view holds its own cards alone', async () => {
    const table = setUp({ seats: ['human', 'human'] });
    await table.until(() => table.view().toAct !== null);
    const { toAct, hotSeat, legal } = table.view();
    expect(hotSeat).toBe(true);
    expect(legal).toBeNull();
    expect(table.viewFor(toAct).seats.map(({ cards }) => cards[0] !== null)).toEqual([
      toAct === 0,
      toAct === 1,
    ]);
    expect(table.act({ action: 'fold' }, table.viewFor(toAct).turnId)).toBe(true);
  });
});

describe('callbacks', () => {
  test('during onEvent the view includes that event and no later one', async () => {
    const moments = [];
    const onEvent = (event) => moments.push(structuredClone({ event, view: table.view() }));
    const table = setUp({ seats: [shover, caller], onEvent }, false);
    table.start();
    await table.playHands(1);

    function momentsOf(type) {
      const found = moments.filter(({ event }) => event.type === type);
      expect(found, `${type} events`).not.toHaveLength(0);
      return found;
    }
    expect(momentsOf('street').map(({ view }) => view.board.length)).toEqual([0, 3, 4, 5]);
    for (const { event, view } of momentsOf('turn')) expect(view.toAct).toBe(event.seat);
    for (const { view } of momentsOf('action')) {
      expect(view.log.at(-1).type).toBe('action');
      expect(view.toAct).toBeNull();
    }
    for (const { view } of momentsOf('show')) expect(view.seats.map(({ won }) => won)).toEqual([0, 0]);
    expect(table.errors).toEqual([]);
  });

  test('a call made inside a callback runs afterwards, and a second move for the turn is refused', async () => {
    const order = [];
    const accepted = {};
    const onEvent = ({ type, seat }) => {
      if (seat !== 0 || (type !== 'turn' && type !== 'action')) return;
      order.push(type);
      if (type !== 'turn') return;
      accepted.fold = table.act({ action: 'fold' });
      accepted.call = table.act({ action: 'call' });
      order.push('callback returns');
    };
    const table = setUp({ ...humanFirst, onEvent }, false);
    table.start();
    await table.until(() => table.records.length === 1);
    expect(order).toEqual(['turn', 'callback returns', 'action']);
    expect(accepted.fold).toBe(true);
    expect(accepted.call).toBe(false);
  });

  test('a callback that throws or rejects goes to onError, and play goes on', async () => {
    const cause = new Error('oops');
    const fail = () => {
      throw cause;
    };
    const table = setUp({ seats: [folder, folder], onAction: fail, beforeHand: async () => fail() });
    await table.playHands(2);
    expect(table.errors.map(({ code, message }) => `${code} ${message}`).slice(0, 2)).toEqual([
      'callback-failed beforeHand failed: oops',
      'callback-failed onAction failed: oops',
    ]);
    expect(table.errors[0].cause).toBe(cause);
  });

  test('instant bots still leave a gap between hands, at any speed', async () => {
    const table = setUp({ seats: [folder, folder], delay: 'instant', speed: 100 });
    await table.clock.advance(0);
    expect(table.records).toHaveLength(0);
    await table.clock.advance(1000);
    expect(table.records.length).toBeGreaterThan(10);
    expect(table.records.length).toBeLessThan(1000);
  });
});

describe('beforeHand', () => {
  test('a lesson fixes the cards, button, stacks and blinds, and then stops', async () => {
    const plan = {
      cards: { hole: ['AsAh', 'KsKh'], board: '2c7d9h3sJc' },
      button: 1,
      stacks: [300, 200],
      blinds: { bigBlind: 50 },
    };
    const seats = ['human', scriptedStrategy(['raise 200'])];
    const table = setUp({ seats, beforeHand: async ({ handNumber }) => (handNumber === 1 ? plan : 'stop') });
    await table.playHands(1);
    expect(table.records[0]).toMatchObject({
      smallBlind: 25,
      button: 1,
      players: [{ stack: 500 }, { stack: 0 }],
    });
    await table.until(() => table.view().status === 'ended');
    expect(table.clock.pending()).toBe(0);
  });

  test("a plan's stacks bring back a player who has busted", async () => {
    const plan = { cards: { hole: ['KsKh', 'AsAh'], board: '2c7d9h3sJc' }, stacks: [100, 100] };
    const table = setUp({ seats: ['human', shover], beforeHand: () => plan });
    await table.playHands(3);
    expect(table.records.map(({ players }) => players[0].net)).toEqual([-100, -100, -100]);
  });

  test('a bad plan is reported, and the hand is dealt without it', async () => {
    const table = setUp({
      seats: [folder, folder],
      beforeHand: () => ({ stacks: [1, 1], cards: { board: 'AsAs' } }),
    });
    await table.playHands(1);
    expect(table.errors[0]).toMatchObject({
      code: 'duplicate-card',
      message: expect.stringContaining('beforeHand'),
    });
    expect(table.records[0].players[0].startingStack).toBe(1000);
  });

  test('a plan that arrives during a pause waits for its end', async () => {
    const table = setUp({ seats: [folder, folder], beforeHand: async () => ({}) });
    table.pause();
    await table.clock.advance(5000);
    expect(table.view().handNumber).toBe(0);
    table.resume();
    expect(table.view().handNumber).toBe(1);
  });
});

describe('holds', () => {
  test('a pause, a hold and a release are separate, and a mount never undoes a pause', () => {
    const table = setUp({}, false);
    const status = () => table.view().status;
    const unmount = table.store.retain();
    const show = table.store.hold();
    table.pause();
    unmount();
    show();
    table.store.retain();
    expect(status()).toBe('paused');
    expect(table.clock.pending()).toBe(0);
    table.resume();
    expect(status()).toBe('playing');
  });

  test('a table runs until its last holder lets go', () => {
    const table = setUp({}, false);
    const [first, second] = [table.store.retain(), table.store.retain()];
    first();
    first();
    expect(table.view().status).toBe('playing');
    second();
    expect(table.view().status).toBe('paused');
    expect(table.clock.pending()).toBe(0);
  });

  test('stop loses nothing, a mount does not undo it, and start goes on', async () => {
    const table = setUp(humanFirst);
    await table.untilTurn();
    const before = table.view();
    table.stop();
    table.store.retain();
    expect(table.view().status).toBe('ended');
    expect(table.act({ action: 'call' })).toBe(false);
    table.start();
    expect(table.view()).toEqual(before);
  });
});
