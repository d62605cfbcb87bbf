import { expect, test } from 'vitest';
import { FAST, joinTable, startPipeServer, until } from '../support/online';

test('an online table opens at a spot, and keeps its last hand when it stops', async () => {
  const spot = {
    button: 0,
    cards: { hole: ['AhKh', 'QQ'], board: 'Kd7s2c' },
    moves: ['raise 30', 'call', 'bet 40'],
  };
  const beforeHand = ({ handNumber }) => (handNumber === 1 ? spot : 'stop');
  const server = await startPipeServer({
    room: { tables: [{ id: 'main', ...FAST, seats: [null, 'tag'], beforeHand }] },
  });
  const ann = await joinTable(server, { name: 'Ann' });
  await ann.send({ type: 'sit' });
  await until(ann, ({ view }) => view.legal);
  const { view } = ann.getState();
  expect(view).toMatchObject({ pot: 60, legal: { call: 40 }, seats: [{}, { cards: [null, null] }] });
  expect(view.log.filter(({ scripted }) => scripted)).toHaveLength(3);

  const streets = new Set();
  ann.subscribe((state) => streets.add(state.view.street));
  await ann.send({ type: 'act', move: { action: 'fold' }, turnId: view.turnId });
  await until(ann, (state) => state.view.status === 'ended');
  expect(ann.getState().view).toMatchObject({ handOver: true, board: ['Kd', '7s', '2c'] });
  expect([...streets]).toEqual(['flop']);
  expect(await ann.send({ type: 'leave' })).toEqual({ ok: true });
  const { issued, bankrolls, atTables } = await server.countChips();
  expect(bankrolls + atTables).toBe(issued);
  expect(ann.getState().bankroll.atTables).toBe(0);
});
