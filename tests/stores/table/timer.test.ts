import { expect, test } from 'vitest';
import { caller, setUp, silent } from '../../support/table';

async function onTheClock(timer, config = {}) {
  const table = setUp({ seats: ['human', caller], timer, beforeHand: () => ({ button: 0 }), ...config });
  await table.until(() => table.view().toAct === 0);
  const { countdown } = table.store;
  const started = table.clock.now();
  const shown = [{ at: 0, remaining: countdown.getSnapshot()?.remaining }];
  countdown.subscribe(() =>
    shown.push({ at: table.clock.now() - started, remaining: countdown.getSnapshot()?.remaining }),
  );
  return { ...table, shown, timer: countdown.getSnapshot };
}

test('the countdown shows each second for a second, and briefly stays at 0 after the time-out', async () => {
  const table = await onTheClock({ human: 'same' });
  expect(table.timer()).toEqual({ seat: 0, remaining: 10, duration: 10 });
  await table.clock.advance(9999);
  expect(table.actions).toEqual([]);
  await table.clock.advance(1);
  expect(table.actions).toEqual([
    { seat: 0, playerId: 'player-1', action: 'fold', amount: 0, decisionTime: 10, timedOut: true },
  ]);
  await table.clock.advance(500);
  expect(table.shown).toEqual(Array.from({ length: 11 }, (_, i) => ({ at: i * 1000, remaining: 10 - i })));
  await table.until(() => table.records.length === 1);
  expect(table.records[0].actions[0].timedOut).toBe(true);
});

test('by default a human has no limit and no countdown', async () => {
  const table = await onTheClock({});
  await table.clock.advance(3_600_000);
  expect(table.timer()).toBeNull();
  expect(table.clock.pending()).toBe(0);
  table.act({ action: 'call' });
  expect(table.actions[0].decisionTime).toBe(3600);
});

test("each turn gets a fresh countdown, of the human's own length or the bots'", async () => {
  const table = await onTheClock({ seconds: 5, human: 45 });
  await table.clock.advance(8200);
  expect(table.timer()).toEqual({ seat: 0, remaining: 37, duration: 45 });
  table.act({ action: 'call' });
  await table.until(() => table.view().toAct === 1);
  expect(table.timer()).toEqual({ seat: 1, remaining: 5, duration: 5 });
  expect(table.actions[0]).toMatchObject({ decisionTime: 8.2, timedOut: false });
});

test('a pause freezes the remaining time, and is no part of the decision time', async () => {
  const table = await onTheClock({ human: 'same' });
  await table.clock.advance(1500);
  table.pause();
  await table.clock.advance(60_000);
  expect(table.timer().remaining).toBe(9);
  expect(table.view().legal).toBeNull();
  expect(table.act({ action: 'call' })).toBe(false);
  table.resume();
  await table.clock.advance(8499);
  table.act({ action: 'call' });
  expect(table.actions).toMatchObject([{ decisionTime: 9.999, timedOut: false }]);
});

test('the time bank follows the countdown, and what is spent stays spent', async () => {
  const table = await onTheClock({ human: 5, timeBank: 20 });
  await table.clock.advance(12_000);
  expect(table.timer()).toEqual({ seat: 0, remaining: 13, duration: 20, timeBank: true });
  table.act({ action: 'call' });
  await table.untilTurn();
  await table.until(() => table.actions.at(-1).timedOut);
  expect(table.actions.at(-1)).toMatchObject({ action: 'check', decisionTime: 18 });
});

test('a human who times out twice running sits out until they return', async () => {
  const table = await onTheClock({ human: 5 });
  await table.until(() => table.records.length === 1);
  await table.playHands(1, () => ({ action: 'fold' }));
  await table.until(() => table.records.length === 3);
  expect(table.view().seats[0].sittingOut).toBe(false);
  await table.until(() => table.view().status === 'waiting');
  expect(table.records).toHaveLength(4);
  expect(table.view().seats[0].state).toBe('sitting-out');
  table.sitOut(0, false);
  expect(table.view()).toMatchObject({ status: 'playing', handNumber: 5 });
});

test('a throttled tab gets exactly one time-out, and a move after the deadline is dropped', async () => {
  const { clock } = setUp({}, false);
  const throttled = { ...clock, setTimeout: (callback, ms) => clock.setTimeout(callback, ms + 60_000) };
  const table = setUp({
    seats: ['human', caller],
    timer: { human: 5 },
    beforeHand: () => ({ button: 0 }),
    clock: throttled,
  });
  await clock.advanceUntil(() => table.view().legal);
  await clock.advance(6000);
  expect(table.act({ action: 'call' })).toBe(false);
  await clock.advanceUntil(() => table.records.length === 1);
  expect(table.actions).toMatchObject([{ action: 'fold', timedOut: true, decisionTime: 5 }]);
});

test('a bot that never answers is aborted, reported, and given its time-out action', async () => {
  let signal;
  const hanging = {
    ...silent,
    decide: (context) => ((signal = context.signal), silent.decide()),
    onTimeout: () => ({ action: 'call' }),
  };
  const table = await onTheClock({}, { seats: [hanging, 'human'] });
  await table.clock.advance(10_000);
  expect(table.actions).toMatchObject([{ action: 'call', timedOut: true, decisionTime: 10 }]);
  expect(signal.aborted).toBe(true);
  expect(table.errors).toMatchObject([
    { code: 'strategy-failed', message: expect.stringContaining('10 seconds') },
  ]);
});

test("a bot's answer that arrives after its turn is dropped", async () => {
  const answers = [];
  const late = { name: 'late', decide: () => new Promise((resolve) => answers.push(resolve)) };
  const table = await onTheClock({}, { seats: [late, caller] });
  await table.until(() => answers.length === 2);
  answers[0]({ action: 'raise', amount: 500 });
  await table.clock.advance(9000);
  expect(table.actions).toMatchObject([{ action: 'fold', timedOut: true }]);
});

test('the countdown does not call a listener as it subscribes', async () => {
  const table = setUp({ seats: ['human', 'bill'], timer: { human: 20 } });
  await table.untilTurn();
  await table.clock.advance(3000);
  const heard = [];
  table.store.countdown.subscribe(() => heard.push(table.store.countdown.getSnapshot().remaining));
  await table.clock.advance(1000);
  expect(heard).toEqual([16]);
});
