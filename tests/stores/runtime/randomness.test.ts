import { createCipheriv } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { createRoomStore, createTableStore, createTournamentStore } from '../../../src/stores';
import { createManualClock } from '../../../src/testing';
import { memoryStorage, openRoom } from '../../support/room';
import { caller } from '../../support/table';

/** A reference generator: OpenSSL's ChaCha20, turned into numbers the way a table does it. */
function chacha(secret, nonceWords, count) {
  const counterAndNonce = Buffer.from(Uint32Array.from([0, ...nonceWords]).buffer);
  const bytes = createCipheriv('chacha20', Buffer.from(secret), counterAndNonce).update(
    Buffer.alloc(count * 4),
  );
  return Array.from({ length: count }, (_, at) => bytes.readUInt32LE(at * 4) / 2 ** 32);
}

test.each([
  ['table', (spy, clock) => createTableStore({ seats: [spy, spy], clock })],
  ['tournament', (spy, clock) => createTournamentStore({ players: [spy, spy], clock })],
  ['room', (spy, clock) => createRoomStore({ tables: [{ id: 'a', seats: [spy, spy] }], clock })],
])('a strategy at an unseeded %s draws from ChaCha20, under a key of 256 bits', async (kind, create) => {
  let drawn;
  let logLength;
  const spy = {
    name: 'spy',
    decide({ rng, view }) {
      drawn ??= Array.from({ length: 40 }, rng);
      logLength ??= view.log.length;
      return { action: 'call' };
    },
  };
  const clock = createManualClock();
  const store = create(spy, clock);
  store.getState().start();
  await clock.advanceUntil(() => drawn);
  const table = kind === 'room' ? store.table('a') : (store.table ?? store);
  const { secret } = table.getState().snapshot().table.key;
  expect(secret).toHaveLength(32);
  // The stream of decisions is the third, and this is the first hand.
  expect(drawn).toEqual(chacha(secret, [3, 1, logLength], 40));
});

describe('a seeded room that is opened again with other tables', () => {
  /** Opens the room with these tables, and returns the boards that each one dealt. */
  async function visit(storage, ids) {
    const boards = Object.fromEntries(ids.map((id) => [id, []]));
    const tables = ids.map((id) => ({
      id,
      seats: [caller, caller],
      onHandComplete: ({ board }) => boards[id].push(board.join('')),
    }));
    const room = openRoom({ storage, tables });
    await room.clock.advanceUntil(() => ids.every((id) => boards[id].length >= 3));
    room.stop();
    await room.seconds(0);
    expect(room.errors).toEqual([]);
    return boards;
  }

  test.each([
    [[['low'], ['fresh', 'low']]],
    [[['low'], ['fresh']]],
    [[['low', 'high'], ['high'], ['high', 'fresh']]],
    [[['low', 'high'], ['low'], ['low', 'high']]],
    [[['low'], ['a', 'low', 'b'], ['c', 'b', 'd', 'a', 'e']]],
  ])('%j never deals a board twice', async (visits) => {
    const storage = memoryStorage();
    const boards = [];
    for (const ids of visits) boards.push(...Object.values(await visit(storage, ids)).flat());
    expect(new Set(boards).size).toBe(boards.length);
  });

  test('deals a table that is added last the cards that it would have had from the start', async () => {
    const storage = memoryStorage();
    await visit(storage, ['low']);
    const added = (await visit(storage, ['low', 'high'])).high;
    const fromStart = (await visit(memoryStorage(), ['low', 'high'])).high;
    expect(added.slice(0, 3)).toEqual(fromStart.slice(0, 3));
  });

  test('deals different cards at two tables that were saved with the same key', async () => {
    const storage = memoryStorage();
    await visit(storage, ['low', 'high']);
    const saved = JSON.parse(storage.data.get('room'));
    saved.tables[1].snapshot.table.key = saved.tables[0].snapshot.table.key;
    storage.data.set('room', JSON.stringify(saved));
    const { low, high } = await visit(storage, ['low', 'high']);
    expect(low.filter((board) => high.includes(board))).toEqual([]);
  });
});
