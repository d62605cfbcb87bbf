import { describe, expect, test } from 'vitest';
import { createRoomStore } from '../../../src/stores';
import { expectRefusal } from '../../support/errors';
import { openRoom } from '../../support/room';
import { soakRoom } from '../../support/room-soak';
import { caller, folder, shover } from '../../support/table';

const scheduled = (scheduler = {}, config = {}) =>
  openRoom({ scheduler: { enabled: true, ...scheduler }, ...config });

/** How many bots a table has after each of some cycles. */
async function counts(room, cycles, id = 'a') {
  const seen = [];
  for (let cycle = 0; cycle < cycles; cycle++) {
    await room.seconds(30);
    seen.push(room.botsAt(id).length);
  }
  return seen;
}

test('the defaults are those of the manual, and by default it is off', async () => {
  const room = openRoom();
  expect(room.now().scheduler).toEqual({
    enabled: false,
    checkIntervalSeconds: 30,
    minHumanPlayers: 1,
    autoJoinThreshold: 3,
    autoDepartThreshold: 6,
    maxBotsPerTable: 3,
    cooldownMinutes: 5,
    activeHoursStart: null,
    activeHoursEnd: null,
    timeZone: 'UTC',
    stopLoss: null,
    winLimit: null,
    autoFillEnabled: false,
  });
  room.seatHumans(1);
  expect(await counts(room, 2)).toEqual([0, 0]);
});

test('a lone human gets one bot every 30 seconds, up to three', async () => {
  const room = scheduled();
  room.seatHumans(1);
  await room.clock.advance(29_999);
  expect(room.botsAt()).toEqual([]);
  await room.clock.advance(1);
  expect(await counts(room, 3)).toEqual([2, 3, 3]);
});

test.each([
  [0, [0, 0]],
  [2, [3, 3]],
  [3, [2, 2]],
  [5, [2, 2]],
  [6, [1, 0]],
])('with %i humans, two bots become %j', async (humans, expected) => {
  const room = scheduled();
  room.seatHumans(humans);
  room.addBots(2);
  expect(await counts(room, 2)).toEqual(expected);
});

test('no bot joins a full table', async () => {
  const room = scheduled({}, { tables: [{ id: 'a', seats: 2 }] });
  room.seatHumans(1);
  expect(await counts(room, 2)).toEqual([1, 1]);
  expect(room.errors).toEqual([]);
});

test('each cycle reads the current settings, and a new interval applies at once', async () => {
  const room = scheduled();
  room.seatHumans(1);
  room.setScheduler({ maxBotsPerTable: 5, checkIntervalSeconds: 2 });
  await room.seconds(20);
  expect(room.botsAt()).toHaveLength(5);
  room.setScheduler({ minHumanPlayers: 2, checkIntervalSeconds: undefined });
  expect(await counts(room, 1)).toEqual([0]);
  expect(room.now().scheduler.checkIntervalSeconds).toBe(30);
});

test('a table’s settings override the room’s, the admin’s override both, and botsEnabled: false skips the table', async () => {
  const tables = [
    { id: 'a', maxBotsPerTable: 1 },
    { id: 'b', overrides: { minHumanPlayers: 0 } },
    { id: 'c', botsEnabled: false },
  ];
  const room = scheduled({}, { tables });
  room.seatHumans(1);
  room.addBots(1, 'c');
  const all = () => tables.map(({ id }) => room.botsAt(id).length);
  await room.seconds(120);
  expect(all()).toEqual([1, 3, 1]);
  room.setOverrides('a', { maxBotsPerTable: 2 });
  room.setOverrides('c', { botsEnabled: true });
  await room.seconds(120);
  expect(all()).toEqual([2, 3, 0]);
  room.setOverrides('a', { maxBotsPerTable: undefined });
  expect(room.now().tables[0].overrides).toEqual({ maxBotsPerTable: 1 });
});

describe('active hours', () => {
  test.each([
    ['22:00', '02:00', 'UTC', '21:58', 0],
    ['22:00', '02:00', 'UTC', '22:00', 1],
    ['22:00', '02:00', 'UTC', '00:00', 1],
    ['22:00', '02:00', 'UTC', '01:59', 1],
    ['22:00', '02:00', 'UTC', '02:00', 0],
    ['9:00', '17:00', 'UTC', '12:00', 1],
    ['9:00', '17:00', 'UTC', '23:00', 0],
    ['22:00', '02:00', 'Asia/Kolkata', '16:30', 1],
    ['22:00', '02:00', 'Asia/Kolkata', '23:00', 0],
    ['22:00', null, 'UTC', '23:59', 1],
    [null, '02:00', 'UTC', '23:59', 0],
  ])(
    'from %s to %s in %s, at %s UTC %i joins',
    async (activeHoursStart, activeHoursEnd, timeZone, time, joined) => {
      const room = scheduled(
        { activeHoursStart, activeHoursEnd, timeZone },
        { at: Date.parse(`2030-01-15T${time}Z`) },
      );
      room.seatHumans(1);
      expect(await counts(room, 1)).toEqual([joined]);
    },
  );

  test('outside them, auto-fill adds nothing and removals go on', async () => {
    const hours = { activeHoursStart: '12:00', activeHoursEnd: '13:00', autoFillEnabled: true };
    const room = scheduled(hours, { tables: [{ id: 'a' }, { id: 'b', botTargetPlayers: 4 }] });
    room.addBots(2);
    expect(await counts(room, 1)).toEqual([0]);
    expect(room.botsAt('b')).toEqual([]);
  });
});

test('auto-fill holds a table at its target, whatever the other rules say', async () => {
  const room = scheduled({}, { tables: [{ id: 'a', botTargetPlayers: 5 }] });
  expect(await counts(room, 1)).toEqual([0]);
  room.setScheduler({ autoFillEnabled: true });
  expect(await counts(room, 2)).toEqual([5, 5]);
  room.seatHumans(2);
  expect(await counts(room, 1)).toEqual([3]);
  room.setOverrides('a', { botTargetPlayers: 10 });
  expect(await counts(room, 1)).toEqual([7]);
});

test.each([
  [{ stopLoss: 3 }, folder, 'stop-loss', -1],
  [{ winLimit: 3 }, shover, 'win-limit', 1],
])('%j ends a session, in big blinds', async (limit, strategy, reason, sign) => {
  const room = scheduled({ ...limit, minHumanPlayers: 0, maxBotsPerTable: 0, checkIntervalSeconds: 1 });
  room.addBots(1, 'a', { strategy: folder });
  room.addBots(1, 'a', { strategy: shover });
  await room.clock.advanceUntil(() => room.now().sessions.length > 0);
  const [session] = room.now().sessions;
  expect(session.reason).toBe(reason);
  expect(room.now().bots.find(({ id }) => id === session.botId).strategy).toBe(strategy.name);
  expect(session.profit * sign).toBeGreaterThanOrEqual(30);
  expect(session.profit * sign).toBeLessThanOrEqual(45);
});

test('a bot that busts where there is no rebuy gives up its seat', async () => {
  const room = scheduled(
    { minHumanPlayers: 0, maxBotsPerTable: 0 },
    { tables: [{ id: 'a', autoRebuy: false }] },
  );
  room.addBots(1, 'a', { strategy: caller });
  room.addBots(1, 'a', { strategy: shover });
  await room.clock.advanceUntil(() => room.now().sessions.length > 0);
  expect(room.now().sessions).toMatchObject([{ reason: 'busted', chipsOut: 0, profit: -1000 }]);
});

test.each([
  [{ checkIntervalSeconds: 0 }, 'checkIntervalSeconds'],
  [{ activeHoursStart: '25:00' }, '"25:00"'],
  [{ timeZone: 'Mars/Olympus' }, 'Mars/Olympus'],
  [{ stopLoss: -5 }, 'stopLoss'],
  [{ maxBots: 2 }, 'maxBots'],
])('the setting %j is refused by name', (scheduler, words) => {
  expectRefusal(() => createRoomStore({ tables: [], scheduler }), 'invalid-option', words);
  expectRefusal(() => openRoom().setScheduler(scheduler), 'invalid-option', words);
});

test('a short soak seats nobody twice, accounts for every chip, and stores a steady amount', async () => {
  const sizes = [];
  const { hands, sessions } = await soakRoom({
    tables: 10,
    hours: 3,
    onHour: ({ stored }) => sizes.push(stored),
  });
  expect(hands).toBeGreaterThan(3000);
  expect(sessions).toBeGreaterThan(200);
  expect(sizes[2] / sizes[1]).toBeLessThan(1.3);
});

test('a session ends at a limit only if the bot is still at it when its hand ends', async () => {
  const room = scheduled({
    stopLoss: 10,
    winLimit: 10,
    minHumanPlayers: 0,
    checkIntervalSeconds: 5,
    cooldownMinutes: 0,
  });
  room.setScheduler({ autoFillEnabled: true });
  room.setOverrides('a', { botTargetPlayers: 4 });
  await room.clock.advanceUntil(() => room.now().sessions.length >= 40);
  const profitsAt = (limit) =>
    room.now().sessions.flatMap(({ reason, profit }) => (reason === limit ? profit : []));
  expect(Math.max(...profitsAt('stop-loss'))).toBeLessThanOrEqual(-100);
  expect(Math.min(...profitsAt('win-limit'))).toBeGreaterThanOrEqual(100);
  expect(profitsAt('stop-loss').length).toBeGreaterThan(5);
  expect(profitsAt('win-limit').length).toBeGreaterThan(5);
});
