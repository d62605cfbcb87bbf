import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createTableStore } from '../../../src/stores';
import { formatHandHistory, lastViewOf } from '../../../src/stores/study/replay';
import { createRng } from '../../../src/testing';
import { GAMES } from '../../promises/saves';
import { expectRefusal } from '../../support/errors';
import { pick, SEATS } from '../../support/random-play';
import { memoryStorage } from '../../support/room';
import { openAndPlay, savesToSpoil, spoil, tryWays, waysToSpoil } from '../../support/spoil';
import { caller, setUp } from '../../support/table';

const released = Object.entries(JSON.parse(readFileSync('api/released/bac6468/saves.json', 'utf8'))).map(
  ([name, { text }]) => ({ name: `${name}, in format 1`, game: GAMES[name], text }),
);
const saves = [...(await savesToSpoil()), ...released];

describe.each(['restore', 'persist'])('through %s', (through) => {
  test.each(saves.filter(({ game }) => through === 'persist' || game.kind !== 'room'))(
    '$name, spoilt in one place, is refused or plays on with its chips whole',
    async (save) => {
      const rng = createRng(`${save.name} ${through}`);
      const ways = waysToSpoil(save.text);
      const { refused, played, faults } = await tryWays(
        save,
        Array.from({ length: 60 }, () => pick(rng, ways)),
        through,
      );
      expect(faults).toEqual([]);
      expect(refused).toBeGreaterThan(0);
      expect(played).toBeGreaterThan(0);
    },
  );

  const { game, text } = released.find(({ name }) => name.startsWith('a table with changes'));
  const flop = JSON.parse(text).table.hand.log.findIndex(({ street }) => street === 'flop');
  test.each([
    ['the flop’s cards deleted', ['hand', 'log', flop, 'cards'], undefined],
    ['nine streets dealt', ['hand', 'dealt'], 9],
    ['nobody in a seat that was dealt in', ['seats', 1], null],
    ['an unknown phase', ['hand', 'phase'], 'banana'],
    ['a hand that is over too soon', ['hand', 'phase'], 'over'],
    ['a beat that lasts for days', ['until'], 1e9],
    ['a bot with no strategy', ['seats', 0, 'strategy'], null],
    ['a card in the deck twice', ['hand', 'deck', 'board', 4], JSON.parse(text).table.hand.board[0]],
  ])('a table with %s is refused', async (_, path, value) => {
    expect(await openAndPlay(game, spoil(text, { path: ['table', ...path], value }), through)).toEqual({
      refused: true,
    });
  });
});

test('a paid pot is not undone by a save that says it has been booked', async () => {
  const table = setUp({ seats: [caller, caller, caller] });
  await table.until(() => table.view().handOver);
  const restore = spoil(JSON.stringify(table.snapshot()), { path: ['table', 'stage'], value: 'result' });
  expectRefusal(() => createTableStore({ restore, strategies: [caller] }), 'invalid-snapshot', 'result');
});

test('earlier hands that are spoilt in one place are dropped, or can be replayed and exported', async () => {
  const storage = memoryStorage();
  const config = { seats: ['tag', caller, 'maniac'], persist: 'key' };
  const table = setUp({ ...config, storage });
  table.store.subscribe(() => {});
  await table.playHands(2);
  table.stop();
  await table.clock.advance(0);
  const text = storage.data.get('key#hands');
  const [rng, ways, counts] = [createRng('hands'), waysToSpoil(text), new Set()];
  for (let tries = 0; tries < 150; tries++) {
    const spoilt = JSON.stringify(spoil(text, pick(rng, ways)));
    const back = setUp({ ...config, storage: memoryStorage([...storage.data, ['key#hands', spoilt]]) });
    back.pause();
    await back.clock.advance(0);
    expect(back.view().handNumber).toBe(2);
    for (const record of back.history()) {
      expect(lastViewOf(record).handOver).toBe(true);
      expect(formatHandHistory([record], 'pokerstars')).toContain('PokerStars Hand');
    }
    counts.add(back.history().length);
  }
  expect([...counts]).toEqual(expect.arrayContaining([0, 2]));
});

test('a refusal says where the damage is', () => {
  const { text } = saves.find(({ name }) => name === 'a table on a human’s turn');
  const restore = (path, value) => () => createTableStore({ restore: spoil(text, { path, value }) });
  expectRefusal(
    restore(['table', 'hand', 'phase'], 'banana'),
    'invalid-snapshot',
    'table.hand.phase',
    'banana',
  );
  expectRefusal(restore(['table', 'hand', 'dealt'], 9), 'invalid-snapshot', '"dealt"', 'does not follow');
});

test.each(Object.keys(SEATS))('no snapshot of a real game of %s is refused as damaged', async (variant) => {
  const rng = createRng(variant);
  const storage = memoryStorage();
  const config = {
    variant,
    seats: Array.from({ length: SEATS[variant] }, (_, seat) =>
      seat === 0
        ? 'human'
        : { strategy: pick(rng, [caller, caller, 'random', 'tilt']), stack: pick(rng, [3, 45, 400]) },
    ),
    ante: 1,
    timer: { human: 2, timeBank: 1 },
    persist: 'key',
  };
  const table = setUp({ ...config, storage });
  const meddle = [
    () => table.showCards('player-1'),
    () => table.sitOut('player-1', false),
    () => table.rebuy('player-1', 7),
    () => table.configure({ speed: pick(rng, [0.1, 1, 3]), ante: pick(rng, [0, 2]) }),
    () => table.view().legal && table.act({ action: table.view().legal.bringIn ? 'bring-in' : 'call' }),
  ];
  let moments = 0;
  table.store.subscribe(() => {
    moments++;
    createTableStore({ restore: table.snapshot(), strategies: [caller] });
  });
  while (table.records.length < 4) {
    await table.clock.advance(1500);
    if (rng() < 0.3) pick(rng, meddle)();
  }
  table.stop();
  await table.clock.advance(0);
  expect(table.errors).toEqual([]);
  expect(moments).toBeGreaterThan(100);

  const reopened = setUp({ ...config, storage });
  await reopened.clock.advance(0);
  expect(reopened.errors).toEqual([]);
  expect(reopened.history()).toEqual(table.history());
});

test('a step that fails stops the table, and is not tried again', async () => {
  let asked = 0;
  const broken = {
    ...caller,
    get onHandEnd() {
      if (++asked > 100) return undefined;
      throw new Error('no review');
    },
  };
  const table = setUp({ seats: [broken, 'tag'] });
  await table.clock.advance(600_000);
  expect(table.errors).toMatchObject([
    { code: 'step-failed', message: expect.stringContaining('no review') },
  ]);
  expect(table.view().status).toBe('ended');
  expect(table.clock.pending()).toBe(0);
});
