import assert from 'node:assert/strict';
import { createRng } from '../../src/testing';
import { memoryStorage, openRoom } from './room';

const distinct = (list) => new Set(list).size === list.length;

/**
 * Runs a room with humans coming and going, and audits it each simulated minute from the tables' own events.
 * `onHour` is told the size of what is stored.
 */
export async function soakRoom({ tables: count, hours, seed = 1, onHour = () => {} }) {
  const rng = createRng(seed);
  const storage = memoryStorage();
  const seated = new Map();
  const faults = [];
  const told = { hands: 0, chipsIn: 0, chipsOut: 0, botProfit: 0 };

  const tables = Array.from({ length: count }, (_, i) => {
    const id = `t${i}`;
    function onEvent({ type, playerId, stack, amount, name, turnId }) {
      const bot = playerId?.startsWith('bot-');
      if (type === 'join') {
        if (seated.has(playerId)) faults.push(`${playerId} is seated twice`);
        if (bot && [...seated.values()].some((other) => other.name === name))
          faults.push(`two players are named ${name}`);
        seated.set(playerId, { name, paid: stack });
        told.chipsIn += stack;
      } else if (type === 'rebuy') {
        seated.get(playerId).paid += amount;
        told.chipsIn += amount;
      } else if (type === 'leave') {
        if (bot) told.botProfit += stack - seated.get(playerId).paid;
        seated.delete(playerId);
        told.chipsOut += stack;
      } else if (type === 'hand-end') told.hands++;
      else if (type === 'turn' && !bot) {
        const { act, viewFor } = room.store.table(id).getState();
        const { legal } = viewFor(playerId);
        if (legal) act({ action: legal.bringIn ? 'bring-in' : rng() < 0.5 ? 'call' : 'fold' }, turnId);
      }
    }
    const game = [
      {},
      { botTargetPlayers: 4 },
      { variant: 'omaha' },
      { maxBotsPerTable: 5 },
      { variant: 'stud' },
    ][i % 5];
    return { id, seats: 6, ...game, onEvent };
  });
  const scheduler = {
    enabled: true,
    autoFillEnabled: true,
    autoDepartThreshold: 4,
    stopLoss: 150,
    winLimit: 150,
  };
  const room = openRoom({ tables, scheduler, storage, seed });
  await room.seconds(0);

  let guests = 0;
  for (let minute = 1; minute <= hours * 60; minute++) {
    for (const { id, seats } of room.now().tables) {
      const humans = seats.filter((seat) => seat && !seat.bot);
      for (const human of humans) if (human.stack === 0 || rng() < 1 / 20) room.removeHuman(id, human.id);
      if (rng() < 1 / 10) room.seatHuman(id, { id: `guest-${++guests}`, name: `Guest ${guests}` });
    }
    await room.seconds(60);
    assert.deepEqual(faults, []);

    const { bots, totals } = room.now();
    const views = tables.map(({ id }) => room.view(id));
    const players = views.flatMap(({ seats }) => seats.filter(Boolean));
    const inPlay =
      views.reduce((sum, { pot }) => sum + pot, 0) +
      players.reduce((sum, { stack, bet }) => sum + stack + bet, 0);
    assert.equal(inPlay, told.chipsIn - told.chipsOut, 'every chip is accounted for');
    assert.equal(totals.profit, told.botProfit, 'the sessions agree with the tables');
    assert(distinct(bots.flatMap(({ session }) => session?.persona ?? [])), 'no persona is held twice');
    for (const { id } of players.filter(({ bot }) => bot)) assert(bots.find((bot) => bot.id === id).session);
    assert.deepEqual(room.errors, []);
    if (minute % 60 === 0)
      onHour({ hour: minute / 60, stored: storage.data.get('room').length, bots: bots.length });
  }
  room.stop();
  return { hands: told.hands, guests, sessions: room.now().totals.sessions };
}
