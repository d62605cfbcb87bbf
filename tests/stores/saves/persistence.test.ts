import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { createRoomStore, createTableStore, createTournamentStore } from '../../../src/stores';
import { createManualClock } from '../../../src/testing';
import { lockingStorage, memoryStorage, openRoom } from '../../support/room';

const bots = ['tag', 'lag', 'tilt'];
const KINDS = {
  table: (config) => createTableStore({ seats: bots, ...config }),
  tournament: (config) => createTournamentStore({ players: bots, buyIn: 5000, ...config }),
  room: (config) => createRoomStore({ tables: [{ id: 'a', seats: bots }], ...config }),
};

async function open(kind, storage, { hangs, ...config } = {}) {
  const clock = createManualClock();
  const errors = [];
  const store = KINDS[kind]({
    persist: 'key',
    storage,
    clock,
    onError: (error) => errors.push(error),
    ...config,
  });
  const table = kind === 'room' ? store.table('a') : (store.table ?? store);
  const view = () => table.getState().view;
  const loaded = () => vi.waitUntil(() => view().status !== 'loading', { timeout: 30_000, interval: 1 });
  const release = store.hold?.() ?? table.hold();
  store.getState().start();
  if (!hangs) await loaded();
  const restored = { ...view(), status: 'playing' };
  release();
  const hands = (count) => clock.advanceUntil(() => view().handNumber >= count && view().street === 'flop');
  const stop = async () => (store.getState().stop(), await clock.advance(0));
  return { ...store.getState(), table, clock, errors, view, restored, hands, stop, loaded };
}

async function savedText(kind) {
  const storage = memoryStorage();
  const game = await open(kind, storage, { seed: 1 });
  await game.hands(3);
  await game.stop();
  return storage.data.get('key');
}

describe.each(Object.keys(KINDS))('a saved %s', (kind) => {
  test('goes on mid-hand, exactly', async () => {
    const storage = memoryStorage();
    const first = await open(kind, storage);
    await first.hands(3);
    const view = first.view();
    await first.stop();
    const second = await open(kind, memoryStorage(storage.data));
    expect(second.restored).toEqual(view);

    first.start();
    await first.loaded();
    await Promise.all([first, second].map((game) => game.hands(view.handNumber + 3)));
    expect(second.view()).toEqual(first.view());
    expect(first.errors).toEqual([]);
    expect(second.errors).toEqual([]);
  });

  test('of format 1 opens', async () => {
    const { text, seats } = JSON.parse(readFileSync(`tests/stores/saves/${kind}-1.json`, 'utf8'));
    const game = await open(kind, memoryStorage([['key', text]]));
    expect(game.restored.seats.map(({ name, stack }) => [name, stack])).toEqual(seats);
    await game.hands(game.restored.handNumber + 2);
    expect(game.errors).toEqual([]);
  });

  test.each([
    ['truncated', (text) => text.slice(0, text.length / 2), 'cut short'],
    ['foreign', () => '{"theme":"dark"}', 'not a feltkit save'],
    ['not JSON', () => 'hello', 'not a feltkit save'],
    ['of another kind', (text) => text.replace(/^\{"feltkit":"\w+"/, '{"feltkit":"lab"'), 'a saved lab'],
    ['newer', (text) => text.replace(/"format":\d+/, '"format":99'), 'format 99'],
    ['of the wrong shape', (text) => text.replace(/"pots":\[/, '"pots":[7,'), 'table.hand.pots.0'],
    ['short of chips', (text) => text.replace(/"pots":\[\{"amount":/, '$&9'), 'chips'],
  ])('that is %s is reported and kept, and play goes on beside it', async (_, spoil, words) => {
    const spoilt = spoil(await savedText(kind));
    const storage = memoryStorage([['key', spoilt]]);
    const game = await open(kind, storage);
    expect(game.errors).toMatchObject([
      { code: 'invalid-snapshot', message: expect.stringContaining(words) },
    ]);
    await game.hands(2);
    const view = game.view();
    await game.stop();
    const again = await open(kind, storage);
    expect(again.restored).toEqual(view);
    expect(again.errors).toEqual([]);
    expect(storage.data.get('key')).toBe(spoilt);
  });

  test('that cannot be read is not written over', async () => {
    const storage = { ...memoryStorage(), getItem: () => Promise.reject(new Error('disk offline')) };
    const game = await open(kind, storage);
    await game.hands(3);
    await game.stop();
    expect(game.errors).toMatchObject([
      { code: 'storage-failed', message: expect.stringMatching(/disk offline.*not saved/) },
    ]);
    expect(storage.data.size).toBe(0);
  });

  test('in a storage that never answers does not hold up play for ever', async () => {
    const getItem = vi.fn(() => new Promise(() => {}));
    const game = await open(kind, { ...memoryStorage(), getItem }, { hangs: true });
    await vi.waitUntil(() => getItem.mock.calls.length > 0, { timeout: 30_000 });
    await game.hands(1);
    expect(game.errors[0].message).toContain('no answer in 15 seconds');
  });

  test('in a full storage is reported once, keeps its last save, and is saved again when there is room', async () => {
    const text = await savedText(kind);
    const storage = memoryStorage([['key', text]]);
    const { setItem } = storage;
    storage.setItem = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
    const game = await open(kind, storage);
    await game.hands(game.restored.handNumber + 2);
    expect(game.errors).toMatchObject([
      { code: 'storage-failed', message: expect.stringContaining('quota') },
    ]);
    expect(storage.data.get('key')).toBe(text);
    storage.setItem = setItem;
    await game.clock.advance(30_000);
    expect(storage.data.get('key')).not.toBe(text);
  });

  test('is played by one store at a time, using the storage’s own lock', async () => {
    const storage = lockingStorage();
    const [first, second] = [await open(kind, storage), await open(kind, storage)];
    await first.hands(3);
    const view = first.view();
    expect(second.view().status).toBe('locked');
    second.takeOver();
    await second.loaded();
    expect(second.view()).toEqual(view);
    expect(first.view().status).toBe('locked');
  });

  test('in a storage without locks becomes locked once another store has written', async () => {
    const storage = memoryStorage();
    const first = await open(kind, storage);
    await first.clock.advance(60_000);
    const second = await open(kind, storage);
    await second.clock.advance(60_000);
    const latest = storage.data.get('key');
    await first.clock.advance(60_000);
    expect(first.view().status).toBe('locked');
    expect(storage.data.get('key')).toBe(latest);
  });
});

test.each(['table', 'room'])(
  'an unseeded %s of format 2 opens with its choices and earlier hands',
  async (kind) => {
    const { stored, seats } = JSON.parse(readFileSync(`tests/stores/saves/${kind}-2.json`, 'utf8'));
    const game = await open(kind, memoryStorage(Object.entries(stored)));
    expect(game.restored.seats.map(({ name, stack }) => [name, stack])).toEqual(seats);
    expect(
      game.table
        .getState()
        .history()
        .map(({ id }) => id),
    ).toEqual(['1', '2']);
    expect(game.table.getState().preferences).toEqual({ fourColor: true });
    expect(game.errors).toEqual([]);
  },
);

describe('a room', () => {
  async function loadedRoom(config) {
    const room = openRoom(config);
    await room.seconds(0);
    return room;
  }

  test('keeps its bots, sessions, personas, profiles, cooldowns and settings through a crash', async () => {
    const storage = memoryStorage();
    const room = await loadedRoom({ storage, profiles: [{ name: 'old' }], personas: ['Ann', 'Bob', 'Cy'] });
    room.saveProfile({ name: 'rock', tightness: 1 });
    room.removeProfile('old');
    room.savePersona('Di');
    room.removeBotFromTable(room.addBots(1)[0]);
    room.addBots(2, 'a', { strategyProfileId: 'rock' });
    room.setScheduler({ stopLoss: 50 });
    room.setOverrides('a', { maxBotsPerTable: 1 });
    await room.seconds(0);
    const afterChange = storage.data.get('room');
    await room.seconds(29);
    expect(storage.data.get('room')).toBe(afterChange);
    await room.seconds(1);
    expect(storage.data.get('room')).not.toBe(afterChange);

    const config = { storage: memoryStorage(storage.data), at: 30_000, scheduler: { winLimit: 9 } };
    const back = await loadedRoom({
      ...config,
      profiles: [{ name: 'old' }, { name: 'new' }],
      personas: ['Ann', 'Bob', 'Cy'],
    });
    for (const part of ['bots', 'sessions', 'personas', 'tables', 'totals'])
      expect(back.now()[part]).toEqual(room.now()[part]);
    expect(back.now().profiles.map(({ name }) => name)).toEqual(['new', 'rock']);
    expect(back.now().scheduler).toMatchObject({ stopLoss: 50, winLimit: 9 });
  });

  test('follows a changed config: a table that is gone pays its bots out and frees their personas', async () => {
    const storage = memoryStorage();
    const room = await loadedRoom({
      storage,
      personas: ['Ann'],
      tables: [{ id: 'a' }, { id: 'b', seats: 2 }],
    });
    room.addBots(3);
    await room.seconds(200);
    const back = await loadedRoom({
      storage: memoryStorage(storage.data),
      personas: ['Ann'],
      tables: [{ id: 'b', seats: 4, bigBlind: 50 }],
    });
    expect(back.now().sessions.map(({ reason }) => reason)).toEqual(Array(3).fill('table-closed'));
    expect(back.now().totals.profit).toBe(0);
    expect(back.errors).toEqual([]);
    back.addBots(1, 'b');
    expect(back.now().tables).toMatchObject([{ bigBlind: 50, seats: [{ name: 'Ann' }, null, null, null] }]);
  });

  test('keeps a human who sat down while it was loading', async () => {
    const storage = memoryStorage();
    const first = await loadedRoom({ storage });
    first.addBots(1);
    await first.seconds(0);
    const room = openRoom({ storage: memoryStorage(storage.data) });
    expect(room.now().status).toBe('loading');
    room.seatHumans(1);
    await room.seconds(0);
    expect(room.view().seats.flatMap((seat) => seat?.id ?? [])).toEqual(['bot-1', 'guest-1']);
  });

  const furnished = [{ id: 'a', seats: ['tag', 'lag', null] }];

  test('seats its config’s bots once, even if it was first saved without them', async () => {
    const storage = memoryStorage();
    const off = await loadedRoom({ storage, tables: furnished, botsEnabled: false });
    await off.seconds(30);
    const on = await loadedRoom({ storage: memoryStorage(storage.data), tables: furnished });
    expect(off.botsAt()).toHaveLength(0);
    expect(on.botsAt()).toHaveLength(2);

    const joined = openRoom({ storage, tables: furnished, persist: 'other' });
    joined.seatHumans(1);
    await joined.seconds(0);
    joined.removeBotFromTable('bot-1');
    await joined.seconds(0);
    const back = await loadedRoom({
      storage: memoryStorage(storage.data),
      tables: furnished,
      persist: 'other',
    });
    expect(back.getStats().totalBots).toBe(2);
    expect(back.botsAt()).toHaveLength(1);
  });

  test('loads though a bot’s strategy is missing, and says so', async () => {
    const storage = memoryStorage();
    const room = await loadedRoom({ storage });
    room.addBots(2, 'a', { strategy: { name: 'custom', decide: () => ({ action: 'call' }) } });
    await room.seconds(0);
    const back = await loadedRoom({ storage: memoryStorage(storage.data) });
    await back.clock.advanceUntil(() => back.view().handNumber > 2);
    expect(back.errors).toMatchObject([
      { code: 'unknown-strategy', message: expect.stringContaining('"custom"') },
    ]);
  });

  test('follows the host’s personas and profiles, but for those that the admin edited', async () => {
    const storage = memoryStorage();
    const profiles = (description) => ['kept', 'edited'].map((name) => ({ name, description }));
    const room = await loadedRoom({ storage, profiles: profiles('old') });
    room.saveProfile({ name: 'edited', description: 'mine' });
    await room.seconds(0);
    const back = await loadedRoom({
      storage: memoryStorage(storage.data),
      profiles: profiles('new'),
      personas: ['Only'],
    });
    expect(back.now()).toMatchObject({
      profiles: [{ description: 'new' }, { description: 'mine' }],
      personas: [{ name: 'Only' }],
    });
  });

  test.each([
    ['never settles', () => new Promise(() => {}), 'no answer in 15 seconds'],
    ['lands and then fails', () => Promise.reject(new Error('status 504')), 'status 504'],
  ])('plays on, unlocked, after a write that %s', async (_, outcome, words) => {
    const storage = memoryStorage();
    storage.setItem = (key, text) => (storage.data.set(key, text), outcome());
    const room = await loadedRoom({ storage, tables: furnished });
    await room.seconds(100);
    room.stop();
    room.start();
    await room.seconds(100);
    expect(room.now().status).toBe('playing');
    expect(room.errors).toMatchObject([{ message: expect.stringContaining(words) }]);
  });
});
